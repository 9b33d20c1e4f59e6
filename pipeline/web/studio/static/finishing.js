/** The jobs that write files: the latest of each task, also from before a reload. */

/** @import {Job} from "./types.js" */
import { follow, refusalOf, request } from "./api.js";
import { redraw } from "./view.js";

export class Finishing {
  /** @type {Record<string, Job>} */ jobs = {};
  /** What is chosen beside the buttons. */
  options = { format: "png", transparent: false };

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    request("GET", "jobs", { path }).then(
      ({ jobs }) => jobs.forEach((/** @type {Job} */ job) => this.#watch(job, async () => job)),
      refusalOf,
    );
  }

  get isBusy() {
    return Object.values(this.jobs).some((job) => job.state === "running");
  }

  /** @param {string} task @param {string} revision @param {object} options */
  start(task, revision, options) {
    /** @type {Job} */
    const asked = { id: "", task, revision, state: "running", progress: null, problems: [], result: null };
    return this.#watch(asked, () => request("POST", "jobs", { path: this.path }, { task, revision, options }));
  }

  /** @param {Job} known @param {() => Promise<Job>} begin */
  async #watch(known, begin) {
    const take = (/** @type {Job} */ job) => {
      this.jobs[known.task] = job;
      redraw();
      return true;
    };
    take(known);
    try {
      await follow(await begin(), take);
    } catch (error) {
      take({ ...known, state: "failed", problems: refusalOf(error).problems });
    }
  }
}
