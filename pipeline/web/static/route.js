/** The mode in which cells are visited in order. A cell's value is its turn in the route. */

import { make } from "./dom.js";
import { Game } from "./game.js";
import { cellName, say } from "./words.js";

/**
 * @typedef {import("./game.js").Hint} Hint
 * @typedef {import("./board.js").View} View
 * @typedef {import("./modes.js").Mode} Mode
 */

/** @implements {Mode} */
export class RouteGame extends Game {
  /** @param {import("./types.js").Puzzle} puzzle @param {Record<string, any>} saved */
  constructor(puzzle, saved) {
    const nothingFixed = puzzle.cells.map(() => 0); // a route is written over its board
    super(puzzle, saved, nothingFixed, puzzle.cells.length);
    /** @type {string[]} */
    this.keys = [];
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
  tap(cell) {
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

  /** Takes back the last jump. */
  erase() {
    this.cutRoute(this.length - 1);
  }

  /** Where the route first goes astray, or else its next step. @returns {Hint} */
  nextHint() {
    const [wrong] = this.wrongCells.sort((one, other) => this.values[one] - this.values[other]);
    if (wrong !== undefined) return { kind: "wrong", cell: wrong };
    const step = this.puzzle.steps.find(({ places }) => places.some(([at]) => !this.values[at]));
    if (step) return { kind: "step", step };
    return { kind: "beyond", cell: this.puzzle.answer.indexOf(this.length + 1) };
  }

  /** @param {Hint} hint */
  play(hint) {
    if (hint.kind === "step") for (const [cell] of hint.step.places) this.tap(cell);
    else if (hint.kind === "wrong") this.cutRoute(this.values[hint.cell] - 1);
    else this.tap(hint.cell);
  }

  /** @param {number} cell */
  mistakeText(cell) {
    return say("wrong_turn", { cell: cellName(cell, this.puzzle.columns) });
  }

  /** @param {number} cell @param {number} turn @param {View} _ @param {boolean} calm */
  states(cell, turn, _, calm) {
    return { given: true, walked: turn > 0, next: calm && this.onward.includes(cell) };
  }

  /** @param {number} cell @param {number} turn */
  contents(cell, turn) {
    const number = String(this.puzzle.cells[cell]);
    return turn ? [number, make("span", { class: "turn" }, String(turn))] : [number];
  }

  /** @param {number} cell @param {number} turn */
  spoken(cell, turn) {
    return [String(this.puzzle.cells[cell]), turn ? say("turn", { number: turn }) : ""];
  }
}
