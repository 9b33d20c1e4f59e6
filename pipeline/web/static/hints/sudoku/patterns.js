/** The techniques that remove candidates within units. Boxes come first, then rows, then columns. */

import { common, range, sorted, within, without } from "../../lists.js";
import { remembered } from "../remembered.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Finding} Finding
 */

/** The ordered pairs of units that share two cells or more. */
const overlapsOf = remembered(({ units }) =>
  units.flatMap((cells, base) =>
    range(units.length)
      .filter((cover) => cover !== base && common(cells, units[cover]).length > 1)
      .map((cover) => [base, cover]),
  ),
);

/** Pointing: a digit's places in a box all lie in one line, whose other cells lose it. @param {Grid} grid */
export const pointing = (grid) => intersection(grid, (base) => base < grid.size);

/** Claiming: a digit's places in a line all lie in one box, whose other cells lose it. @param {Grid} grid */
export const claiming = (grid) => intersection(grid, (base) => base >= grid.size);

/** @param {Grid} grid @param {(unit: number) => boolean} isBase @returns {Finding | undefined} */
function intersection(grid, isBase) {
  const { units } = grid;
  const places = units.map((cells) => grid.placesByDigit(cells));
  for (const [base, cover] of overlapsOf(grid.puzzle).filter(([base]) => isBase(base))) {
    for (const digit of grid.digits) {
      const evidence = places[base][digit - 1];
      if (!evidence.length || !within(evidence, units[cover])) continue;
      const removes = grid.marks(without(units[cover], evidence), [digit]);
      if (removes.length)
        return { digits: [digit], bases: [base], covers: [cover], evidence, removes };
    }
  }
}

/**
 * Naked Pair, Triple, Quad: N cells of a group hold only N digits, which its other cells lose.
 * @param {Grid} grid @param {number} count @returns {Finding | undefined}
 */
export function nakedSubset(grid, count) {
  for (const [unit, cells] of grid.groups.entries()) {
    const sets = cells.map((cell) => grid.candidates[cell]);
    for (const { members, spread: digits } of locks(sets, count)) {
      const evidence = members.map((index) => cells[index]);
      const removes = grid.marks(without(cells, evidence), digits);
      if (removes.length) return { digits, bases: [unit], evidence, removes };
    }
  }
}

/**
 * Hidden Pair, Triple, Quad: N digits of a unit fit only N cells, which lose all other digits.
 * @param {Grid} grid @param {number} count @returns {Finding | undefined}
 */
export function hiddenSubset(grid, count) {
  for (const [unit, cells] of grid.units.entries()) {
    const sets = grid.placesByDigit(cells);
    for (const { members, spread: evidence } of locks(sets, count)) {
      const digits = members.map((index) => grid.digits[index]);
      const removes = grid.marks(evidence, without(grid.digits, digits));
      if (removes.length) return { digits, bases: [unit], evidence, removes };
    }
  }
}

/**
 * X-Wing, Swordfish: in N rows a digit fits only N columns, so other rows lose it there.
 * Rows and columns may swap parts.
 * @param {Grid} grid @param {number} count @returns {Finding | undefined}
 */
export function fish(grid, count) {
  const { size } = grid;
  const [rows, columns] = [range(size, size), range(size, 2 * size)];
  for (const digit of grid.digits) {
    const found =
      fishIn(grid, count, digit, rows, columns) ?? fishIn(grid, count, digit, columns, rows);
    if (found) return found;
  }
}

/**
 * @param {Grid} grid @param {number} count @param {number} digit
 * @param {number[]} lines @param {number[]} across The units that cross them, in order.
 * @returns {Finding | undefined}
 */
export function fishIn(grid, count, digit, lines, across) {
  const { units } = grid;
  const places = lines.map((line) => grid.places(units[line], digit));
  const sets = places.map((cells, at) => cells.map((cell) => units[lines[at]].indexOf(cell)));
  for (const { members, spread } of locks(sets, count)) {
    const [bases, covers] = [members.map((at) => lines[at]), spread.map((at) => across[at])];
    const evidence = members.flatMap((at) => places[at]);
    const covered = covers.flatMap((cover) => units[cover]);
    const removes = grid.marks(without(covered, evidence), [digit]);
    if (removes.length) return { digits: [digit], bases, covers, evidence, removes };
  }
}

/**
 * Each way to pick `count` of the sets, none a single, with only `count` elements between them.
 * @param {number[][]} sets @param {number} count
 */
function locks(sets, count) {
  /** The indexes picked so far, and their elements. @type {{members: number[], spread: number[]}[]} */
  const picks = [{ members: [], spread: [] }];
  // From the last set back, so that the picks end up in the reverse of dictionary order.
  for (let index = sets.length - 1; index >= 0; index--) {
    if (sets[index].length < 2 || sets[index].length > count) continue;
    for (const { members, spread } of [...picks]) {
      const wider = spread.concat(without(sets[index], spread));
      if (members.length < count && wider.length <= count)
        picks.push({ members: [index, ...members], spread: wider });
    }
  }
  const full = picks.filter(({ members }) => members.length === count).reverse();
  return full.map(({ members, spread }) => ({ members, spread: sorted(spread) }));
}
