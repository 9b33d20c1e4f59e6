/** Undo and redo, as whole texts of the file. They outlive a reload, but not a change from elsewhere. */

import { keep, recall } from "./storage.js";

const MOST_STEPS = 100;
const ONE_BURST_MS = 2000;

export class History {
  /** @type {{undo: string[], redo: string[]}} */
  steps = { undo: [], redo: [] };
  #last = { typing: "", time: 0 };

  /** @param {string} name @param {string} text as the file is now */
  constructor(name, text) {
    this.name = `history\n${name}\n`;
    const [[, kept] = []] = recall("sessionStorage", this.name);
    if (kept?.text === text) this.steps = kept.steps;
  }

  /** @param {string} before @param {string} after @param {string} typing the field, for keystrokes */
  record(before, after, typing) {
    if (before === after) return;
    const goesOn = typing && typing === this.#last.typing && Date.now() - this.#last.time < ONE_BURST_MS;
    this.#last = { typing, time: Date.now() };
    const undo = goesOn ? this.steps.undo : [...this.steps.undo, before].slice(-MOST_STEPS);
    this.#store({ undo, redo: [] }, after);
  }

  /** @param {"undo" | "redo"} way @param {string} now @returns {string | undefined} the text to go to */
  step(way, now) {
    const text = this.steps[way].pop();
    if (text === undefined) return;
    this.steps[way === "undo" ? "redo" : "undo"].push(now);
    this.#last = { typing: "", time: 0 };
    this.#store(this.steps, text);
    return text;
  }

  /** An undo would take the other editor's change away with it. */
  forget() {
    this.#last = { typing: "", time: 0 };
    this.#store({ undo: [], redo: [] }, "");
  }

  /** @param {History["steps"]} steps @param {string} text */
  #store(steps, text) {
    this.steps = steps;
    keep("sessionStorage", this.name, { steps, text });
  }
}
