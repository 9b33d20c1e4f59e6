/** The techniques that fill a cell. */

import { range } from "../lists.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Finding} Finding
 * @typedef {import("../types.js").Mark} Mark
 */

/** Full House: a unit's last empty cell takes the digit that is missing. @param {Grid} grid */
export function fullHouse(grid) {
  return firstSeen(grid, (cells) => {
    const empty = cells.filter((cell) => !grid.values[cell]);
    return empty.length === 1 ? grid.marks(empty) : [];
  });
}

/** Hidden Single: a digit has just one place in a unit. @param {Grid} grid */
export function hiddenSingle(grid) {
  return firstSeen(grid, (cells) => {
    const counts = Array(grid.size + 1).fill(0);
    for (const cell of cells) for (const digit of grid.candidates[cell]) counts[digit] += 1;
    const lone = grid.digits.filter((digit) => counts[digit] === 1);
    return lone.length ? grid.marks(cells, lone) : [];
  });
}

/** Naked Single: a cell has just one candidate. @param {Grid} grid @returns {Finding | undefined} */
export function nakedSingle(grid) {
  const cell = grid.open.find((each) => grid.candidates[each].length === 1);
  return cell === undefined ? undefined : { place: [cell, grid.candidates[cell][0]] };
}

/**
 * People see a single in a box sooner than one in a line, so boxes come first.
 * @param {Grid} grid @param {(cells: number[]) => Mark[]} singlesIn @returns {Finding | undefined}
 */
function firstSeen({ units, size }, singlesIn) {
  for (const group of [range(size), range(units.length - size, size)]) {
    const [first] = group
      .flatMap((unit) => singlesIn(units[unit]).map((place) => ({ place, bases: [unit] })))
      .sort((one, other) => one.place[0] - other.place[0]);
    if (first) return first;
  }
}
