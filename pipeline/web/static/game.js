/** One game's state and moves. It holds no solver: hints are the engine's steps. */

import { count } from "./storage.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Step} Step
 * @typedef {{values: number[], notes: number[][], struck: number[][]}} Position
 * @typedef {{kind: "step", step: Step} | {kind: "wrong" | "beyond", cell: number}} Hint
 */

const MAX_UNDO = 1000;

export class Game {
  /** @param {Puzzle} puzzle @param {Record<string, any>} saved */
  constructor(puzzle, saved = {}) {
    this.puzzle = puzzle;
    this.isRoute = puzzle.play === "route";
    /** What cannot be changed. A route is written over its board, so there nothing is fixed. */
    this.fixed = puzzle.cells.map((value) => (this.isRoute ? 0 : value));
    this.peers = puzzle.cells.map(
      (_, cell) => new Set(puzzle.units.filter((unit) => unit.includes(cell)).flat()),
    );
    const kept = this.isSound(saved) ? saved : {};
    const lists = () => puzzle.cells.map(() => []);
    /** @type {Position} */
    this.position = {
      values: kept.values ?? [...this.fixed],
      notes: kept.notes ?? lists(),
      struck: kept.struck ?? lists(),
    };
    this.seconds = count(kept.seconds);
    this.mistakes = count(kept.mistakes);
    this.started = kept.started === true;
    this.hinted = saved.hinted === true;
    this.revealed = saved.revealed === true;
    /** @type {Position[]} */
    this.past = [];
    /** @type {Position[]} */
    this.future = [];
  }

  /** @param {Record<string, any>} saved */
  isSound({ values, notes, struck }) {
    const { cells, symbols } = this.puzzle;
    const most = this.isRoute ? cells.length : symbols.length;
    const isValue = (/** @type {any} */ value) =>
      Number.isInteger(value) && value >= 1 && value <= most;
    const perCell = (/** @type {any} */ list) =>
      Array.isArray(list) && list.length === cells.length;
    return (
      [values, notes, struck].every(perCell) &&
      this.fixed.every((given, cell) =>
        given ? values[cell] === given : values[cell] === 0 || isValue(values[cell]),
      ) &&
      [...notes, ...struck].every((list) => Array.isArray(list) && list.every(isValue))
    );
  }

  saved() {
    const { seconds, mistakes, started, hinted, revealed, solved } = this;
    return { ...this.position, seconds, mistakes, started, hinted, revealed, solved };
  }

  get values() {
    return this.position.values;
  }

  get solved() {
    return this.values.every((value, cell) => value === this.puzzle.answer[cell]);
  }

  get inProgress() {
    return this.started && !this.solved;
  }

  /** @param {number} cell */
  isWrong(cell) {
    return this.values[cell] > 0 && this.values[cell] !== this.puzzle.answer[cell];
  }

  /** How many of a value are still to be placed. @param {number} value */
  left(value) {
    const all = (/** @type {number[]} */ list) => list.filter((each) => each === value).length;
    return Math.max(0, all(this.puzzle.answer) - all(this.values));
  }

  /** Does a value in one cell rule out a value in another? @param {number} cell @param {number} value @param {number} other @param {number} note */
  excludes(cell, value, other, note) {
    if (value === note && this.peers[cell].has(other)) return true;
    return Math.abs(value - note) < this.puzzle.gap && this.puzzle.touching[cell].includes(other);
  }

  /** What the rules, and the eliminations played so far, leave in a cell. @param {number} cell */
  candidates(cell) {
    const possible = (/** @type {number} */ note) =>
      !this.values.some((value, other) => value > 0 && this.excludes(other, value, cell, note));
    const all = this.values[cell] ? [] : this.puzzle.symbols.map((_, index) => index + 1);
    return all.filter((note) => !this.position.struck[cell].includes(note) && possible(note));
  }

  /** Makes one move that can be undone. @param {(next: Position) => void} change */
  move(change) {
    const next = structuredClone(this.position);
    if (!this.solved) change(next);
    if (JSON.stringify(next) === JSON.stringify(this.position)) return;
    this.past = [...this.past.slice(1 - MAX_UNDO), this.position];
    this.future = [];
    this.position = next;
    this.started = true;
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Position[]} from @param {Position[]} to */
  travel(from, to) {
    const next = this.solved ? undefined : from.pop();
    if (!next) return;
    to.push(this.position);
    this.position = next;
  }

  /** @param {number} cell @param {number} value */
  enter(cell, value) {
    if (this.fixed[cell] || this.values[cell] === value) return;
    this.move(({ values, notes }) => {
      values[cell] = value;
      notes.forEach((list, other) => {
        notes[other] =
          other === cell ? [] : list.filter((note) => !this.excludes(cell, value, other, note));
      });
      if (value !== this.puzzle.answer[cell]) this.mistakes += 1;
    });
  }

  /** @param {number} cell @param {number} value */
  toggleNote(cell, value) {
    if (this.values[cell]) return;
    this.move(({ notes }) => {
      notes[cell] = notes[cell].includes(value)
        ? notes[cell].filter((note) => note !== value)
        : [...notes[cell], value];
    });
  }

  fillNotes() {
    this.move(({ notes }) => notes.forEach((_, cell) => (notes[cell] = this.candidates(cell))));
  }

  /** On a route, this takes back the last jump. @param {number} cell */
  erase(cell) {
    if (this.isRoute) this.cutRoute(this.length - 1);
    else if (!this.fixed[cell])
      this.move(({ values, notes }) => ([values[cell], notes[cell]] = [0, []]));
  }

  /** The number of cells in the route so far. */
  get length() {
    return Math.max(...this.values);
  }

  /** The cells that the route may take next. */
  get onward() {
    const { moves } = this.puzzle;
    const from = this.length ? moves[this.values.indexOf(this.length)] : (moves.at(-1) ?? []);
    return from.filter((cell) => !this.values[cell]);
  }

  /** Jumps to a cell, goes back to one of the route, or starts afresh from a corner. @param {number} cell */
  visit(cell) {
    const turn = this.values[cell];
    if (turn) this.cutRoute(turn === this.length ? turn - 1 : turn);
    else if (this.onward.includes(cell))
      this.move(({ values }) => (values[cell] = this.length + 1));
    else if (this.puzzle.moves.at(-1)?.includes(cell))
      this.move(({ values }) => (values.fill(0)[cell] = 1));
  }

  /** @param {number} length */
  cutRoute(length) {
    this.move(({ values }) =>
      values.forEach((turn, cell) => (values[cell] = turn > length ? 0 : turn)),
    );
  }

  /** A wrong entry, or else the first step that still changes something. @returns {Hint} */
  nextHint() {
    const wrong = this.values.map((_, cell) => cell).filter((cell) => this.isWrong(cell));
    if (this.isRoute) wrong.sort((one, other) => this.values[one] - this.values[other]);
    if (wrong.length) return { kind: "wrong", cell: wrong[0] };
    const step = this.puzzle.steps.find(
      ({ places, removes }) =>
        places.some(([cell]) => !this.values[cell]) ||
        removes.some(([cell, value]) => this.candidates(cell).includes(value)),
    );
    return step ? { kind: "step", step } : { kind: "beyond", cell: this.values.indexOf(0) };
  }

  /** @param {Hint} hint */
  play(hint) {
    if (hint.kind !== "step") {
      if (hint.kind === "beyond") this.enter(hint.cell, this.puzzle.answer[hint.cell]);
      else if (this.isRoute) this.cutRoute(this.values[hint.cell] - 1);
      else this.erase(hint.cell);
      return;
    }
    for (const [cell, value] of hint.step.places) this.enter(cell, value);
    // A cell with no notes gets them, so that the elimination leaves something to see.
    this.move(({ notes, struck }) => {
      for (const [cell, value] of hint.step.removes) {
        notes[cell] = (notes[cell].length ? notes[cell] : this.candidates(cell)).filter(
          (note) => note !== value,
        );
        struck[cell].push(value);
      }
    });
  }
}
