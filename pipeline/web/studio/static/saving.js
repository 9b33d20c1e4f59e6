/** Keeps a file up to date with what is typed, and never writes over a change from elsewhere. */

/** @import {Edit, Stored} from "./types.js" */
import { refusalOf } from "./api.js";
import { keep, recall } from "./storage.js";
import { same, valueAt } from "./keys.js";

/**
 * One action's edits, and what the file held where they apply.
 * @typedef {{edits: Edit[], seen: any[], typing: string}} Change
 * @typedef {"own" | "elsewhere" | "status"} Cause
 */

/** A position means nothing once its list has changed, so the whole list counts. @param {Stored} file @param {Edit} edit */
function touched(file, edit) {
  if (edit.op === "text") return file.text;
  const list = edit.keys.findIndex((key) => typeof key === "number");
  return valueAt(file.values, list < 0 ? edit.keys : edit.keys.slice(0, list)) ?? null;
}

/** As when the server saved it and stopped before it could answer. @param {Stored} file @param {Edit} edit */
const isThere = (file, edit) =>
  edit.op === "text"
    ? file.text === edit.value
    : edit.op === "set" && same(valueAt(file.values, edit.keys), edit.value);

/** @template {Stored} File */
export class Saver {
  /** @type {Change[]} */ queue = [];
  /** Held back, since the same thing was changed elsewhere. @type {Change[]} */ clashes = [];
  /** @type {Change | null} */ sending = null;
  /** Why the server will not take the first change. @type {string} */ refusal = "";
  isAway = false;
  #timer = 0;

  /**
   * @param {string} name the same for this file in every tab
   * @param {File} file
   * @param {(revision: string, edits: Edit[]) => Promise<File>} send
   * @param {(cause: Cause, before: File, change?: Change) => void} report
   */
  constructor(name, file, send, report) {
    this.file = file;
    this.send = send;
    this.report = report;
    this.prefix = `unsaved\n${name}\n`;
    this.storedAs = `${this.prefix}${Date.now()} ${Math.random()}`;
  }

  /** Takes over what a closed page or a stopped server left unsaved. */
  resume() {
    for (const [name, left] of recall("localStorage", this.prefix)) {
      this.queue.push(...left);
      keep("localStorage", name, null);
    }
    this.#sift();
    this.flush();
  }

  get isSaved() {
    return !this.queue.length;
  }

  /** The newest edit that has not been saved yet. @param {(edit: Edit) => boolean} matches */
  unsaved(matches) {
    return this.queue.flatMap((change) => change.edits).findLast(matches);
  }

  get text() {
    return this.unsaved((edit) => edit.op === "text")?.value ?? this.file.text;
  }

  /** @param {Edit[]} edits @param {string} typing names a field whose keystrokes are one change @param {number} pause in ms */
  change(edits, typing = "", pause = 0) {
    const last = this.queue.at(-1);
    if (last && last !== this.sending && typing && last.typing === typing) this.queue.pop();
    this.queue.push({ edits, typing, seen: edits.map((edit) => touched(this.file, edit)) });
    this.#noted("status");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), pause);
  }

  async flush() {
    while (this.queue.length && !this.sending) {
      const [change, before] = [(this.sending = this.queue[0]), this.file];
      try {
        this.file = await this.send(before.revision, change.edits);
      } catch (error) {
        this.sending = null;
        const refusal = refusalOf(error);
        this.isAway = refusal.isAway;
        const newer = refusal.status === 409 && (refusal.body.document ?? refusal.body);
        if (newer?.revision && newer.revision !== before.revision) {
          this.take(newer);
          continue;
        }
        this.refusal = refusal.isAway ? "" : refusal.message;
        return this.#noted("status");
      }
      [this.sending, this.isAway, this.refusal] = [null, false, ""];
      this.queue.shift();
      for (const each of this.queue) each.seen = each.edits.map((edit) => touched(this.file, edit));
      this.#noted("own", before, change);
    }
  }

  /** The file as it is now on disk. @param {File} file */
  take(file) {
    const before = this.file;
    this.file = file;
    this.#sift();
    this.#noted(file.revision === before.revision ? "status" : "elsewhere", before);
  }

  /** @param {boolean} keepsOwn */
  settle(keepsOwn) {
    for (const { edits, typing } of this.clashes.splice(0)) if (keepsOwn) this.change(edits, typing);
    this.#noted("status");
  }

  /** Gives up the change that the server refuses. */
  discard() {
    this.queue.shift();
    this.refusal = "";
    this.#noted("status");
    this.flush();
  }

  #sift() {
    const wanted = this.queue.filter(({ edits }) => !edits.every((edit) => isThere(this.file, edit)));
    this.queue = wanted.filter(({ edits, seen }) =>
      edits.every((edit, index) => same(seen[index], touched(this.file, edit))),
    );
    this.clashes.push(...wanted.filter((change) => !this.queue.includes(change)));
  }

  /** @param {Cause} cause @param {Change} [change] */
  #noted(cause, before = this.file, change) {
    const left = [...this.clashes, ...this.queue];
    keep("localStorage", this.storedAs, left.length ? left : null);
    this.report(cause, before, change);
  }
}
