/** The ways to make a cage's total. */

import { common, range, sorted, within, without } from "../../lists.js";
import { remembered } from "../remembered.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Cage} Cage
 *
 * @typedef {Cage & {known?: number}} Part A cage's empty cells, and what they must make.
 *   A difference or a quotient stays whole, and `known` is its other digit.
 */

export const MOST_ARRANGED = 4; // empty cells whose orders a person will try

/** @param {Cage} cage */
export const isOrdered = ({ op }) => op === "-" || op === "/";

/** @param {Grid} grid @param {Cage} cage @returns {Part} */
export function openPart({ values }, cage) {
  const filled = cage.cells.map((cell) => values[cell]).filter(Boolean);
  return filled.reduce(less, { ...cage, cells: cage.cells.filter((cell) => !values[cell]) });
}

/** What is left to make once a digit is in. @param {Part} part @param {number} digit @returns {Part} */
function less(part, digit) {
  if (isOrdered(part)) return { ...part, known: digit };
  return { ...part, total: part.op === "*" ? part.total / digit : part.total - digit };
}

/** The numbers with which a last cell makes the total. @param {Part} part */
export function closers({ op, total, known = 0 }) {
  if (op === "-") return [known - total, known + total];
  return op === "/" ? [known / total, known * total] : [total];
}

/**
 * Every way to fill a part's cells in order.
 * @param {Grid} grid @param {Part} part @param {number[][]} offered The digits to try in each.
 */
export function fillings(grid, part, offered = part.cells.map((cell) => grid.candidates[cell])) {
  const [known, key] = [knownFillings(grid), JSON.stringify([part, offered])];
  const found = known.get(key) ?? searchFillings(grid, part, offered);
  known.set(key, found);
  return found;
}

/** Several techniques ask of each cage in turn, and a removal changes few cages. */
const knownFillings = remembered(
  (/** @type {Grid} */ _) => /** @type {Map<string, number[][]>} */ (new Map()),
);

/** @param {Grid} grid @param {Part} part @param {number[][]} offered */
function searchFillings(grid, part, offered) {
  const { cells } = part;
  const rivals = cells.map((cell, slot) => range(slot).filter((at) => grid.sees(cell, cells[at])));
  /** @type {(rest: Part, chosen: number[]) => number[][]} */
  const extend = (rest, chosen) => {
    const slot = chosen.length;
    const free = offered[slot].filter((digit) => rivals[slot].every((at) => chosen[at] !== digit));
    if (slot === cells.length - 1)
      return common(free, closers(rest)).map((digit) => [...chosen, digit]);
    return free.flatMap((digit) => {
      const next = less(rest, digit);
      return next.total > 0 && Number.isInteger(next.total) ? extend(next, [...chosen, digit]) : [];
    });
  };
  return cells.length ? extend(part, []) : [];
}

/**
 * The digits that can make the rest of a cage's total, in no order of cells. There are none where
 * that is too much for a person.
 * @param {Grid} grid @param {Cage} cage @param {boolean} fitting With regard to the candidates.
 */
export function combinationsOf(grid, cage, fitting) {
  const part = openPart(grid, cage);
  const offered = part.cells.map((cell) => {
    if (fitting) return grid.candidates[cell];
    const seen = cage.cells.filter((other) => grid.values[other] && grid.sees(cell, other));
    return without(
      grid.digits,
      seen.map((other) => grid.values[other]),
    );
  });
  if (cage.distinct && cage.op === "+") {
    // A set fits if each of its digits has a cell, and each cell has one of its digits.
    const any = offered.flat();
    return setsOf(grid.size, part.cells.length, part.total).filter(
      (set) => within(set, any) && offered.every((own) => set.some((digit) => own.includes(digit))),
    );
  }
  if (part.cells.length > MOST_ARRANGED) return [];
  const ways = fillings(grid, part, offered).map((way) =>
    [...way].sort((one, other) => one - other),
  );
  return [...new Map(ways.map((way) => [String(way), way])).values()];
}

/** The digits in at least one of some ways. @param {number[][]} ways */
export const inSome = (ways) => sorted(ways.flat());

/** @param {number[][]} ways */
export const inAll = (ways) => inSome(ways).filter((digit) => ways.every((w) => w.includes(digit)));

/** @type {Map<string, number[][]>} */
const SETS = new Map();

/** The sets of `count` different digits up to `top` with a sum. @param {number} top @param {number} count @param {number} sum @returns {number[][]} */
function setsOf(top, count, sum) {
  if (count === 0 || sum <= 0) return count === 0 && sum === 0 ? [[]] : [];
  const key = String([top, count, sum]);
  const sets =
    SETS.get(key) ??
    range(top, 1).flatMap((last) =>
      setsOf(last - 1, count - 1, sum - last).map((s) => [...s, last]),
    );
  SETS.set(key, sets);
  return sets;
}
