/** A board whose blank cells have candidates. Techniques read it, and know nothing of notes. */

import { range, sorted } from "../lists.js";
import { remembered } from "./remembered.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Mark} Mark
 */

const layoutOf = remembered(({ cells, units, cages = [] }) => {
  const groups = [...units, ...cages.filter((cage) => cage.distinct).map((cage) => cage.cells)];
  const homes = cells.map(() => /** @type {number[]} */ ([]));
  groups.forEach((members, group) => members.forEach((cell) => homes[cell].push(group)));
  const peers = homes.map((own, cell) =>
    [...new Set(own.flatMap((group) => groups[group]))].filter((peer) => peer !== cell),
  );
  return { groups, homes, peers };
});

export class Grid {
  /** The candidates are what the entries leave by the rules. @param {Puzzle} puzzle @param {number[]} values */
  constructor(puzzle, values) {
    this.puzzle = puzzle;
    this.values = values;
    this.units = puzzle.units;
    this.size = puzzle.symbols.length;
    this.digits = range(this.size, 1);
    /** The units, then the cages, in which no digit may repeat. */
    this.groups = layoutOf(puzzle).groups;
    /** The groups of each cell. */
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
    for (const cell of cells)
      for (const digit of this.candidates[cell]) places[digit - 1].push(cell);
    return places;
  }

  /** The candidates of some cells, or those among some digits. @param {number[]} cells */
  marks(cells, digits = this.digits) {
    /** @type {Mark[]} */
    const marks = [];
    for (const cell of cells) {
      for (const digit of this.candidates[cell])
        if (digits.includes(digit)) marks.push([cell, digit]);
    }
    return marks;
  }

  /** @param {number[]} groups */
  cellsIn(groups) {
    return sorted(groups.flatMap((group) => this.groups[group]));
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
