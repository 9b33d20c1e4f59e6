/** The techniques that fill a cell. */

import { range } from "../../lists.js";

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
  return firstSeen(grid, (cells) => onlyPlaces(grid, cells));
}

/** The digits that fit just one of some cells, the lowest first. @param {Grid} grid @param {number[]} cells @returns {Mark[]} */
export function onlyPlaces(grid, cells) {
  const places = grid.placesByDigit(cells);
  const lone = grid.digits.filter((digit) => places[digit - 1].length === 1);
  return lone.map((digit) => [places[digit - 1][0], digit]);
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
