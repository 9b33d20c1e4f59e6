/** The techniques that remove candidates through cells that see each other. */

import { common, same, sorted, without } from "../../lists.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Finding} Finding
 */

/** XY-Wing: a pivot XY sees XZ and YZ. One of those two is Z, so what sees both is not. @param {Grid} grid */
export const xyWing = (grid) => wing(grid, 2);

/** XYZ-Wing: a pivot XYZ sees XZ and YZ. One of the three is Z, so what sees all is not. @param {Grid} grid */
export const xyzWing = (grid) => wing(grid, 3) ?? clippedWing(grid);

/** @param {Grid} grid @param {number} count Of the pivot's candidates. @returns {Finding | undefined} */
function wing(grid, count) {
  const { candidates } = grid;
  const pairCells = cellsWith(grid, 2);
  for (const pivot of cellsWith(grid, count)) {
    for (const [one, other] of pairs(pairCells.filter((cell) => grid.sees(pivot, cell)))) {
      const digits = common(candidates[one], candidates[other]);
      const both = sorted([...candidates[one], ...candidates[other]]);
      const wanted = count === 2 ? without(both, digits) : both;
      if (digits.length !== 1 || !same(candidates[pivot], wanted)) continue;
      const evidence = [pivot, one, other];
      const removes = seenByAll(grid, grid.places(evidence, digits[0]), digits);
      if (removes.length) return { digits, evidence, removes };
    }
  }
}

/**
 * An XYZ-Wing whose pivot has lost X: two peers YZ, so what sees both is neither. On a classic
 * board that is a Naked Pair, but elsewhere three cells can see each other without sharing a unit.
 * @param {Grid} grid @returns {Finding | undefined}
 */
function clippedWing(grid) {
  for (const [one, other] of pairs(cellsWith(grid, 2))) {
    const digits = grid.candidates[one];
    if (!same(digits, grid.candidates[other]) || !grid.sees(one, other)) continue;
    const removes = seenByAll(grid, [one, other], digits);
    if (removes.length) return { digits, evidence: [one, other], removes };
  }
}

/** @param {Grid} grid @param {number} count */
export const cellsWith = (grid, count) =>
  grid.open.filter((cell) => grid.candidates[cell].length === count);

/** @param {number[]} cells */
const pairs = (cells) =>
  cells.flatMap((one, index) => cells.slice(index + 1).map((other) => [one, other]));

/** @param {Grid} grid @param {number[]} cells @param {number[]} digits */
export const seenByAll = (grid, cells, digits) =>
  grid.marks(sorted(cells.map((cell) => grid.peers[cell]).reduce(common)), digits);
