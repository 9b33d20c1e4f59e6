/** What a game keeps in any mode: its position, its history and its score. It holds no solver. */

import { count } from "./storage.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Step} Step
 * @typedef {{values: number[], notes: number[][], struck: number[][]}} Position
 * @typedef {{kind: "step", step: Step} | {kind: "wrong" | "beyond", cell: number}} Hint
 */

const MAX_UNDO = 1000;

export class Game {
  /**
   * @param {Puzzle} puzzle @param {Record<string, any>} saved
   * @param {number[]} fixed What cannot be changed, or 0. @param {number} most The largest value.
   */
  constructor(puzzle, saved, fixed, most) {
    this.puzzle = puzzle;
    this.fixed = fixed;
    const kept = this.isSound(saved, most) ? saved : {};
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

  /** @param {Record<string, any>} saved @param {number} most */
  isSound({ values, notes, struck }, most) {
    const { cells } = this.puzzle;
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

  get wrongCells() {
    return this.values.map((_, cell) => cell).filter((cell) => this.isWrong(cell));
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
}
