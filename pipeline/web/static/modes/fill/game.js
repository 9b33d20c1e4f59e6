/** The mode in which a value goes in every blank cell. */

import { Game } from "../../game/game.js";
import { ruledOut } from "../../hints/index.js";
import { union, without } from "../../lists.js";
import { say } from "../../words.js";
import { wordedHint } from "../hinting.js";
import { LinkedGrid } from "./links.js";
import { advice, hintMessage } from "./messages.js";
import { Pad, legend } from "./pad.js";
import { FillPainter } from "./painter.js";
import { Rules } from "./rules.js";

/**
 * @typedef {import("../../game/types.js").Mode} Mode
 * @typedef {import("../../game/types.js").View} View
 * @typedef {import("../../game/controller.js").Controller} Controller
 *
 * @typedef {object} Position
 * @property {number[]} values
 * @property {number[][]} notes
 * @property {number[][]} struck Notes that the reader or a hint took out. Fill notes leaves them out.
 * @property {number[][]} swept Notes that an entry took out. They come back when it goes.
 */

/** @extends {Game<Position>} @implements {Mode} */
export class FillGame extends Game {
  /** @type {{values?: number[], clashes: import("./rules.js").Clash[]}} */
  #judged = { clashes: [] };

  /** @param {import("../../types.js").Puzzle} puzzle */
  constructor(puzzle) {
    const lists = () => puzzle.cells.map(() => []);
    super(puzzle, { values: [...puzzle.cells], notes: lists(), struck: lists(), swept: lists() });
    this.rules = new Rules(puzzle);
    this.all = puzzle.symbols.map((_, index) => index + 1);
  }

  /** @param {Record<keyof Position, any[]>} position */
  isSound({ values, notes, struck, swept }) {
    const { cells } = this.puzzle;
    const isValue = (/** @type {any} */ value) => this.all.includes(value);
    return (
      [values, notes, struck, swept].every((list) => list.length === cells.length) &&
      cells.every((given, cell) => values[cell] === given || (!given && isValue(values[cell]))) &&
      [...notes, ...struck, ...swept].every((list) => Array.isArray(list) && list.every(isValue))
    );
  }

  /** @param {Record<string, any>} saved */
  restore(saved) {
    if (!super.restore(saved)) return false;
    // The first release kept no record of the notes that the reader took out.
    if (saved.notes && !saved.swept && !this.held)
      this.position = { ...this.position, struck: ruledOut(this.puzzle, this.position) };
    return true;
  }

  get values() {
    return this.position.values;
  }

  get clashes() {
    const { values } = this;
    if (this.#judged.values !== values) this.#judged = { values, clashes: this.rules.clashes(values) };
    return this.#judged.clashes;
  }

  get isFull() {
    return !this.values.includes(0);
  }

  get solved() {
    const { answer } = this.puzzle;
    if (!this.isFull) return false;
    return answer ? !this.values.some((_, cell) => this.isWrong(cell)) : !this.clashes.length;
  }

  get firstCell() {
    const blank = this.values.indexOf(0);
    return blank < 0 ? this.puzzle.cells.indexOf(0) : blank;
  }

  get keyHelp() {
    return say("keys_fill");
  }

  /** Against the solution, if there is one. @param {number} cell */
  isWrong(cell, values = this.values) {
    return values[cell] > 0 && values[cell] !== (this.puzzle.answer ?? values)[cell];
  }

  /** How many of a value are still to be placed, where that is known. @param {number} value */
  left(value) {
    const { quota } = this.rules;
    return quota ? Math.max(0, quota - this.values.filter((each) => each === value).length) : null;
  }

  /**
   * The entries that clear notes. A marked mistake clears none; an unmarked one must, or it would show.
   * @param {number[]} values
   */
  #trusted(values) {
    if (!this.settings.marking) return [...values];
    return values.map((value, cell) => (this.isWrong(cell, values) ? 0 : value));
  }

  /** Writes or clears a value, and sweeps or brings back the notes around it. @param {Position} position @param {number} cell @param {number} value */
  #set({ values, notes, swept }, cell, value) {
    const before = this.#trusted(values);
    values[cell] = value;
    const after = this.#trusted(values);
    for (const other of this.rules.around(cell)) {
      const fits = (/** @type {number} */ note) =>
        !values[other] && this.rules.allows(after, other, note);
      const gone = notes[other].filter(
        (note) => !fits(note) && (other === cell || this.rules.allows(before, other, note)),
      );
      const back = swept[other].filter(fits);
      if (!gone.length && !back.length) continue;
      notes[other] = union(without(notes[other], gone), back);
      swept[other] = union(without(swept[other], back), gone);
    }
  }

  /** @param {number} cell @param {number} value */
  enter(cell, value) {
    if (this.puzzle.cells[cell] || this.values[cell] === value) return;
    this.move((position) => {
      this.#set(position, cell, value);
      if (this.isWrong(cell, position.values)) this.mistakes += 1;
    });
  }

  /** @param {number} cell @param {number} value */
  toggleNote(cell, value) {
    if (this.values[cell]) return;
    this.move(({ notes, struck, swept }) => {
      swept[cell] = without(swept[cell], [value]);
      if (!notes[cell].includes(value)) {
        notes[cell] = union(notes[cell], [value]);
        struck[cell] = without(struck[cell], [value]);
        return;
      }
      notes[cell] = without(notes[cell], [value]);
      // A lone note put in and taken out again was a slip, and rules nothing out.
      const isSlip = !notes[cell].length && !struck[cell].length && !swept[cell].length;
      if (!isSlip) struck[cell] = union(struck[cell], [value]);
    });
  }

  /** Notes all that the rules allow, less what was struck. What only entries rule out is swept. */
  fillNotes() {
    const { rules, puzzle } = this;
    const trusted = this.#trusted(this.values);
    this.move(({ values, notes, struck, swept }) => {
      for (const cell of values.keys()) {
        if (puzzle.cells[cell]) continue;
        const open = without(this.all, struck[cell]).filter((note) =>
          rules.allows(puzzle.cells, cell, note),
        );
        notes[cell] = open.filter((note) => !values[cell] && rules.allows(trusted, cell, note));
        swept[cell] = without(open, notes[cell]);
      }
    });
  }

  /** Takes out a cell's value, or else its notes. @param {number} cell */
  erase(cell) {
    if (this.puzzle.cells[cell]) return;
    this.move((position) => {
      const { values, notes, struck, swept } = position;
      if (values[cell]) this.#set(position, cell, 0);
      else notes[cell] = struck[cell] = swept[cell] = [];
    });
  }

  /**
   * What a key of the pad does. A value that the hint on show names does what the hint says.
   * @param {View} view @param {number} value @param {boolean} asNote
   */
  put({ selected: cell, hint }, value, asNote) {
    /** @type {import("../../hints/types.js").Step | undefined} */
    const step = hint?.step;
    const names = (/** @type {number[][]} */ marks = []) =>
      marks.some((mark) => mark[0] === cell && mark[1] === value);
    const isPointedAt = hint?.cell === cell && hint.value === value;
    if (hint && (isPointedAt || names(step?.places))) this.play(/** @type {any} */ (hint));
    else if (names(step?.removes) || names(hint?.done)) this.#strike(cell, value);
    else if (asNote) this.toggleNote(cell, value);
    else this.enter(cell, value);
  }

  /** A cell with no notes gets them, so that there is something to see. @param {number} cell @param {number} value */
  #strike(cell, value) {
    this.move(({ values, notes, struck }) => {
      const open = this.all.filter((note) => this.rules.allows(values, cell, note));
      struck[cell] = union(struck[cell], [value]);
      notes[cell] = without(notes[cell].length ? notes[cell] : open, struck[cell]);
    });
  }

  /** @param {View} view */
  advice(view) {
    return advice(this, view);
  }

  nextHint() {
    return wordedHint(this.puzzle, this.position, (hint) => hintMessage(this.puzzle, hint));
  }

  /** @param {import("../../hints/types.js").Hint} hint */
  play(hint) {
    if (hint.kind !== "step") {
      if (hint.kind === "wrong") this.erase(hint.cell);
      else if (hint.kind === "deleted") this.toggleNote(hint.cell, hint.value);
      else this.enter(hint.cell, hint.value);
      return;
    }
    this.move((position) => {
      for (const { cell, notes, struck } of hint.step.leaves) {
        [position.notes[cell], position.struck[cell]] = [[...notes], [...struck]];
        position.swept[cell] = without(position.swept[cell], struck);
      }
      for (const [cell, value] of hint.step.places) this.#set(position, cell, value);
    });
  }

  /** @param {Controller} controller */
  makeBoard(controller) {
    return new LinkedGrid(this.puzzle, controller, new FillPainter(this));
  }

  /** @param {Controller} controller */
  makePanel(controller) {
    return new Pad(this, controller);
  }

  legend() {
    return legend(this.puzzle);
  }
}
