/** One open config: its file, its history, its preview, and where the user is in it. */

/** @import {Book, Edit, Field, Keys, Problem} from "./types.js" */
/** @import {Cause, Change} from "./saving.js" */
import { refusalOf, request } from "./api.js";
import { Finishing } from "./finishing.js";
import { placesOf } from "./form/places.js";
import { History } from "./history.js";
import { keep, recall } from "./storage.js";
import { idOf, same } from "./keys.js";
import { toast } from "./notices.js";
import { Preview } from "./preview.js";
import { Saver } from "./saving.js";
import { redraw, redrawAll } from "./view.js";

/** A section's position, or the start of a heading. @typedef {number | string} Wanted */

const POLL_MS = 1000;
const STEP = "a step of the history";

export class Session {
  /** It outlives a reload. Page 0 is the cover. */
  view = { tab: "", page: 0, guides: false, open: /** @type {Record<string, boolean>} */ ({}) };
  /** @type {{name: string, kind: string}[]} */ files = [];
  /** A Markdown page or a word list that is being written. @type {import("./own-files.js").OwnText | null} */
  ownText = null;
  /** What to turn to when the next pages come. @type {Wanted | null} */ wanted = null;
  /** A mark of the files that the config names. */ sources = "";
  isGone = false;
  #inputs = "";
  #timer = 0;

  /** @param {string} folder @param {Book} book */
  constructor(folder, book) {
    this.path = book.path;
    this.name = `${folder}/${book.path}`;
    this.form = book.form;
    this.history = new History(this.name, book.text);
    this.preview = new Preview(book.path, () => this.turnTo(this.wanted));
    this.finishing = new Finishing(book.path);
    this.saver = new Saver(this.name, book, this.#send.bind(this), this.#changed.bind(this));
    const [[, view] = []] = recall("sessionStorage", `view\n${this.name}\n`);
    this.view = view ?? this.view;
    this.saver.resume();
    this.showPages();
    this.listFiles();
    this.#poll();
  }

  get book() {
    return this.saver.file;
  }

  /** @returns {Problem[]} */
  get problems() {
    return this.book.problems.length ? this.book.problems : this.preview.problems;
  }

  /** Each problem, with the field that it is shown beside. */
  get places() {
    return placesOf(this.problems, this.form.tabs ?? []);
  }

  /** Positions in a list are only safe to use while nothing is about to shift them. */
  get canRearrange() {
    return !this.saver.isAway && !this.saver.unsaved((edit) => edit.op !== "set");
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = -1;
    this.saver.flush();
    this.ownText?.saver.flush();
    this.preview.drop();
  }

  /** @param {Partial<Session["view"]>} change */
  look(change) {
    Object.assign(this.view, change);
    keep("sessionStorage", `view\n${this.name}\n`, this.view);
    redraw();
  }

  /** @param {string} id @param {boolean} isOpen */
  unfold(id, isOpen) {
    this.look({ open: { ...this.view.open, [id]: isOpen } });
  }

  /** @param {Wanted | null} wanted */
  turnTo(wanted) {
    const entry = this.preview.pages?.outline.find((each) =>
      typeof wanted === "string" ? each.title.startsWith(wanted) : each.section === wanted,
    );
    if (wanted === null || !entry) return;
    this.wanted = null;
    this.look({ page: entry.grids ?? entry.page });
  }

  /** As typed, even before it is saved. @param {Field} field */
  valueOf(field) {
    const edit = this.saver.unsaved((each) => each.op !== "text" && same(each.keys, field.keys));
    return (edit ? edit.value : field.value) ?? null;
  }

  /** @param {Keys} keys @param {any} value null removes the setting @param {{also?: Edit[], pause?: number}} how a pause is for typing */
  set(keys, value, { also = [], pause = 0 } = {}) {
    /** @type {Edit} */
    const edit = value === null ? { op: "remove", keys } : { op: "set", keys, value };
    this.saver.change([edit, ...also], pause ? idOf(keys) : "", pause);
  }

  /** Resolves once all that was typed has been sent, or cannot be. */
  async saved() {
    for (const saver of [this.ownText?.saver, this.saver]) {
      await saver?.flush();
      while (saver?.sending) await new Promise((resume) => setTimeout(resume, 10));
    }
    return this.saver.isSaved;
  }

  /** @param {"undo" | "redo"} way */
  async step(way) {
    const text = (await this.saved()) && this.history.step(way, this.book.text);
    if (typeof text === "string") this.saver.change([{ op: "text", keys: [], value: text }], STEP);
  }

  showPages() {
    if (this.book.problems.length) this.preview.drop();
    else this.preview.refresh(this.book.revision);
  }

  async listFiles() {
    this.files = (await request("GET", "files", { path: this.path }).catch(refusalOf)).files ?? this.files;
    redraw();
  }

  /** Reads the file again, since it or something that it names has changed. */
  async reload() {
    const before = this.book;
    const book = await request("GET", "book", { path: this.path }).catch(refusalOf);
    if (!book.revision || before !== this.book || this.saver.sending) return;
    this.saver.take(book);
    if (book.revision === before.revision) this.showPages();
  }

  /** @param {string} revision @param {Edit[]} edits @returns {Promise<Book>} */
  #send(revision, edits) {
    return edits[0].op === "text"
      ? request("PUT", "book", { path: this.path }, { revision, text: edits[0].value })
      : request("POST", "book/edit", { path: this.path }, { revision, edits });
  }

  /** @param {Cause} cause @param {Book} before @param {Change} [change] */
  #changed(cause, before, change) {
    if (this.book.values) this.form = this.book.form;
    if (cause === "elsewhere") {
      this.history.forget();
      toast("The file was changed elsewhere, and is shown as it is now.");
    } else if (change && change.typing !== STEP) {
      this.history.record(before.text, this.book.text, change.typing);
    }
    if (cause !== "status" && this.#timer !== -1) {
      this.#inputs = "";
      this.showPages();
    }
    (cause === "elsewhere" || change?.typing === STEP ? redrawAll : redraw)();
  }

  async #poll() {
    const [{ saver }, before] = [this, this.book];
    const wasAway = saver.isAway;
    try {
      const now = await request("GET", "book/revision", { path: this.path });
      [saver.isAway, this.isGone] = [false, false];
      if (before === this.book && !saver.sending) {
        const hasNewInputs = this.#inputs && now.inputs !== this.#inputs;
        [this.#inputs, this.sources] = [now.inputs, now.sources];
        if (now.revision !== before.revision || hasNewInputs || wasAway) await this.reload();
      }
      await this.ownText?.poll();
      if (wasAway) saver.flush();
    } catch (error) {
      const refusal = refusalOf(error);
      [saver.isAway, this.isGone] = [refusal.isAway, refusal.status === 404];
    }
    redraw();
    if (this.#timer !== -1) this.#timer = setTimeout(() => this.#poll(), POLL_MS);
  }
}
