/** A board whose blank cells have candidates. Techniques read it, and know nothing of notes. */

import { range, sorted } from "./lists.js";
import { remembered } from "./remembered.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Mark} Mark
 */

const layoutOf = remembered(({ cells, units }) => {
  const homes = cells.map(() => /** @type {number[]} */ ([]));
  units.forEach((members, unit) => members.forEach((cell) => homes[cell].push(unit)));
  const peers = homes.map((own, cell) =>
    [...new Set(own.flatMap((unit) => units[unit]))].filter((peer) => peer !== cell),
  );
  return { homes, peers };
});

export class Grid {
  /** The candidates are what the entries leave by the rules. @param {Puzzle} puzzle @param {number[]} values */
  constructor(puzzle, values) {
    this.puzzle = puzzle;
    this.values = values;
    this.units = puzzle.units;
    this.size = puzzle.symbols.length;
    this.digits = range(this.size, 1);
    /** The units of each cell. */
    this.homes = layoutOf(puzzle).homes;
    /** The cells that cannot hold what a cell does. */
    this.peers = layoutOf(puzzle).peers;
    this.open = range(values.length).filter((cell) => values[cell] === 0);
    this.candidates = values.map((value, cell) => (value ? [] : this.allowed(cell)));
  }

  /** @param {number} cell */
  allowed(cell) {
    const { touching, gap } = this.puzzle;
    const isTaken = Array(this.size + 1).fill(false);
    for (const peer of this.peers[cell]) isTaken[this.values[peer]] = true;
    const near = (touching[cell] ?? []).map((other) => this.values[other]).filter(Boolean);
    return this.digits.filter(
      (digit) => !isTaken[digit] && near.every((value) => Math.abs(value - digit) >= gap),
    );
  }

  /** @param {number} cell @param {number} other */
  sees(cell, other) {
    return this.peers[cell].includes(other);
  }

  /** Those of some cells in which a digit still fits. @param {number[]} cells @param {number} digit */
  places(cells, digit) {
    return cells.filter((cell) => this.candidates[cell].includes(digit));
  }

  /** The places of every digit at once, from 1 up. @param {number[]} cells */
  placesByDigit(cells) {
    const places = this.digits.map(() => /** @type {number[]} */ ([]));
    for (const cell of cells) for (const digit of this.candidates[cell]) places[digit - 1].push(cell);
    return places;
  }

  /** The candidates of some cells, or those among some digits. @param {number[]} cells @returns {Mark[]} */
  marks(cells, digits = this.digits) {
    return cells.flatMap((cell) =>
      this.candidates[cell]
        .filter((digit) => digits.includes(digit))
        .map((digit) => /** @type {Mark} */ ([cell, digit])),
    );
  }

  /** @param {number[]} units */
  cellsIn(units) {
    return sorted(units.flatMap((unit) => this.units[unit]));
  }

  /** @param {Mark[]} marks */
  remove(marks) {
    for (const [cell, digit] of marks)
      this.candidates[cell] = this.candidates[cell].filter((each) => each !== digit);
  }

  copy() {
    const copy = new Grid(this.puzzle, this.values);
    copy.candidates = [...this.candidates];
    return copy;
  }
}
