/** What the rules alone say of a board on which cells are filled. They never look at the answer. */

import { canComplete } from "./cages.js";

/**
 * @typedef {import("../../types.js").Cage} Cage
 * @typedef {{rule: "twice" | "gap" | "less" | "cage", cells: number[], cage?: Cage}} Clash
 */

export class Rules {
  /** @param {import("../../types.js").Puzzle} puzzle */
  constructor({ cells, symbols, units, touching, gap, cages = [], less = [] }) {
    this.top = symbols.length;
    this.gap = gap;
    this.cages = cages;
    this.less = less;
    /** @template Item @param {Item[]} items @param {(item: Item) => number[]} cellsOf */
    const byCell = (items, cellsOf) => {
      const lists = cells.map(() => /** @type {Item[]} */ ([]));
      for (const item of items) for (const cell of cellsOf(item)) lists[cell].push(item);
      return lists;
    };
    const groups = [...units, ...cages.filter((cage) => cage.distinct).map((cage) => cage.cells)];
    /** The cells that may not hold what each does. */
    this.peers = byCell(groups, (group) => group).map((lists, cell) =>
      [...new Set(lists.flat())].filter((other) => other !== cell),
    );
    this.touching = cells.map((_, cell) => touching[cell] ?? []);
    this.cagesAt = byCell(cages, (cage) => cage.cells);
    this.signsAt = byCell(less, (pair) => pair);
    const count = cells.filter((value) => value >= 0).length / this.top;
    const isEven = units.length > 0 && units.every((unit) => unit.length === this.top);
    /** How often each value comes on a full board, or 0 if that is not known. */
    this.quota = isEven && Number.isInteger(count) ? count : 0;
  }

  /** A cell, and all whose notes its value bears on. @param {number} cell */
  around(cell) {
    const mates = this.cagesAt[cell].flatMap((cage) => cage.cells);
    const signed = this.signsAt[cell].flat();
    return new Set([cell, ...this.peers[cell], ...this.touching[cell], ...mates, ...signed]);
  }

  /** @param {Cage} cage @param {number[]} held */
  #canComplete(cage, held) {
    return canComplete(cage, held, this.top, (cell, other) => this.peers[cell].includes(other));
  }

  /** May a blank cell take a value? @param {number[]} values @param {number} cell @param {number} value */
  allows(values, cell, value) {
    const at = (/** @type {number} */ each) => (each === cell ? value : values[each]);
    return (
      !values[cell] &&
      this.peers[cell].every((other) => values[other] !== value) &&
      this.touching[cell].every((other) => !this.#tooClose(values[other], value)) &&
      this.signsAt[cell].every(([low, high]) => this.#rises(at(low), at(high))) &&
      this.cagesAt[cell].every((cage) => this.#canComplete(cage, cage.cells.map(at)))
    );
  }

  /** @param {number} one @param {number} other */
  #tooClose(one, other) {
    return one > 0 && other > 0 && Math.abs(one - other) < this.gap;
  }

  /** A blank may yet be the least or the greatest value. @param {number} low @param {number} high */
  #rises(low, high) {
    return (low || 1) < (high || this.top);
  }

  /** Every broken rule, with the filled cells that break it. @param {number[]} values */
  clashes(values) {
    /** @type {Clash[]} */
    const found = [];
    const filled = (/** @type {number[]} */ cells) => cells.filter((cell) => values[cell] > 0);
    for (const cell of filled([...values.keys()])) {
      for (const other of this.peers[cell])
        if (other > cell && values[other] === values[cell])
          found.push({ rule: "twice", cells: [cell, other] });
      for (const other of this.touching[cell])
        if (other > cell && this.#tooClose(values[cell], values[other]))
          found.push({ rule: "gap", cells: [cell, other] });
    }
    for (const [low, high] of this.less)
      if (!this.#rises(values[low], values[high]))
        found.push({ rule: "less", cells: filled([low, high]) });
    for (const cage of this.cages) {
      const held = cage.cells.map((cell) => values[cell]);
      if (held.some(Boolean) && !this.#canComplete(cage, held))
        found.push({ rule: "cage", cells: filled(cage.cells), cage });
    }
    return found;
  }
}
