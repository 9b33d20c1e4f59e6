/** Asks for the pages of each saved revision, and keeps the last good ones. */

/** @import {Job, Pages, Problem} from "./types.js" */
import { cancel, follow, refusalOf, request } from "./api.js";
import { redraw } from "./view.js";

const IDLE_MS = 500;

export class Preview {
  /** @type {Pages | null} */ pages = null;
  /** @type {Job | null} */ job = null;
  /** @type {Problem[]} */ problems = [];
  /** @type {string[]} */ notes = [];
  /** The pages' ID once edits have paused. Thumbnails follow this, so that they never hold up pages. */
  settled = "";
  isBusy = false;
  isCancelled = false;
  #asked = 0;

  /** @param {string} path @param {() => void} arrived */
  constructor(path, arrived) {
    this.path = path;
    this.arrived = arrived;
  }

  /** Whatever is still on its way is ignored. */
  drop() {
    this.#asked += 1;
    [this.job, this.isBusy, this.isCancelled, this.problems] = [null, false, false, []];
  }

  /** @param {string} revision */
  async refresh(revision) {
    const problems = this.problems;
    this.drop();
    [this.isBusy, this.problems] = [true, problems];
    const asked = this.#asked;
    const isNewest = () => asked === this.#asked;
    try {
      const first = await request("POST", "preview", { path: this.path }, { revision });
      await follow(first, (job) => isNewest() && this.#take(job));
      if (isNewest() && this.job?.state === "done") setTimeout(() => this.#settle(isNewest), IDLE_MS);
    } catch (error) {
      const refusal = refusalOf(error);
      const isOutdated = refusal.isAway || refusal.status === 409;
      if (isNewest()) [this.job, this.isBusy, this.problems] = [null, false, isOutdated ? [] : refusal.problems];
    }
    redraw();
  }

  cancel() {
    if (this.job) cancel(this.job);
    this.drop();
    this.isCancelled = true;
    redraw();
  }

  /** @param {Job} job */
  #take(job) {
    this.job = job;
    this.isBusy = job.state === "running";
    this.isCancelled = job.state === "cancelled";
    if (job.result || !this.isBusy) this.problems = [...job.problems, ...(job.result?.cover_problems ?? [])];
    if (job.result && job.result.id !== this.pages?.id) {
      this.pages = job.result;
      this.arrived();
    }
    redraw();
    return true;
  }

  /** @param {() => boolean} isNewest */
  async #settle(isNewest) {
    const pages = this.pages;
    if (!pages || !isNewest()) return;
    this.settled = pages.id;
    redraw();
    const late = await request("GET", `previews/${pages.id}/notes`).catch(refusalOf);
    if (!isNewest()) return;
    this.notes = [...new Set([...pages.notes, ...(late.notes ?? [])])];
    if (late.notes) this.problems = [...this.problems, ...late.problems];
    redraw();
  }
}
