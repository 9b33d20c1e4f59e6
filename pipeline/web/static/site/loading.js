/** Fetches files, and tells the reader what failed. */

import { byId, write } from "../dom.js";
import { say } from "../words.js";

const PATIENCE_MS = 60_000;

/** The host's answer was no. Our own server gives its reason. */
export class Refusal extends Error {
  /** @param {string} reason @param {number} status */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/** Its message is for the reader. */
export class Failure extends Error {}

/** @param {string} path @param {RequestInit} options */
export async function get(path, options = {}) {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
  if (response.ok) return response;
  throw new Refusal((await response.json().catch(() => null))?.error ?? "", response.status);
}

/** @param {string} path @param {RequestInit} options */
export const getJson = async (path, options = {}) => (await get(path, options)).json();

/** For these the page has words of its own, to use until the wording is loaded. @param {"list" | "words"} what */
export function failureOf(what) {
  const key = `player.failed_${what}`;
  return new Failure(say(key) === key ? byId("failure-text").dataset[what] : say(key));
}

/** Runs an action. If it fails, says so and offers to run it again. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    const isWorded = error instanceof Failure || error instanceof Refusal;
    if (!isWorded) console.error(error);
    const isStarted = !byId("library").hidden;
    if (isStarted || isWorded) write("failure-text", (isWorded && error.message) || say("failed"));
    byId("loading").hidden = true;
    byId("failure").hidden = false;
    byId("failure-close").hidden = !isStarted;
    byId("failure-close").onclick = clearFailure;
    byId("retry").onclick = () => {
      clearFailure();
      attempt(action);
    };
  }
}

export function clearFailure() {
  if (!document.documentElement.dataset.unstyled) byId("failure").hidden = true;
}
