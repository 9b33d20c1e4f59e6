/** Requests to the studio's server. Addresses are relative, so each carries the token. */

/** @import {Job, Problem} from "./types.js" */

class Refusal extends Error {
  /** @param {number} status 0 if the server is not there @param {any} body */
  constructor(status, body) {
    const cause = status ? "The studio could not do that." : "The studio has stopped.";
    /** @type {Problem[]} */
    const problems = body?.problems ?? [{ cause, mend: "", file: "", line: 0, keys: [] }];
    super(problems.map(sentence).join(" "));
    this.status = status;
    this.body = body;
    this.problems = problems;
  }

  /** A new server has a new token, and so refuses this page. */
  get isAway() {
    return this.status === 0 || (this.status === 403 && !this.body);
  }
}

/** @param {{cause: string, mend: string}} problem */
export const sentence = (problem) => `${problem.cause} ${problem.mend}`.trim();

/** @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {string} method @param {string} route @param {Record<string, string>} [query] @param {any} [body] */
export async function request(method, route, query = {}, body = undefined) {
  const isJson = body !== undefined && !(body instanceof Blob);
  let response, answer;
  try {
    response = await fetch(`api/${route}?${new URLSearchParams(query)}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: isJson ? { "Content-Type": "application/json" } : {},
    });
    const isData = response.headers.get("Content-Type")?.includes("json");
    answer = isData ? await response.json() : null;
  } catch {
    throw new Refusal(0, null);
  }
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

/**
 * Reports a job until it ends, or `report` returns false. The server paces the questions.
 * @param {Job} job @param {(job: Job) => boolean} report
 */
export async function follow(job, report) {
  while (report(job) && job.state === "running") job = await request("GET", `jobs/${job.id}`);
}

/** @param {Job} job */
export const cancel = (job) => request("DELETE", `jobs/${job.id}`).catch(refusalOf);
