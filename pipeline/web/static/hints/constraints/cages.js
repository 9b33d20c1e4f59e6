/** The techniques of one cage, or one run of a kakuro. */

import { common, firstFound, without } from "../../lists.js";
import { layoutOf } from "./layout.js";
import { confined, onlyPlace } from "./units.js";
import { closers, combinationsOf, fillings, inAll, inSome, openPart } from "./ways.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Cage} Cage
 * @typedef {import("../types.js").Finding} Finding
 * @typedef {import("./ways.js").Part} Part
 */

/** Last Cell: one candidate of a cage's only empty cell makes its total. @param {Grid} grid */
export const lastCell = (grid) =>
  inCages(grid, (_, part) => {
    if (part.cells.length > 1) return;
    const digits = common(grid.candidates[part.cells[0]], closers(part));
    return digits.length === 1 ? { place: [part.cells[0], digits[0]] } : undefined;
  });

/** Sole Combination: one set of digits makes a cage's total, so it loses all others. @param {Grid} grid */
export const soleCombination = (grid) =>
  inCages(grid, (cage, part) => {
    const ways = combinationsOf(grid, cage, false);
    const found = unused(grid, part, ways);
    return found && inAll(ways).length === inSome(ways).length ? found : undefined;
  });

/** Combinations: a cage loses the digits of no way to make its total. @param {Grid} grid */
export const combinations = (grid) =>
  inCages(grid, (cage, part) => unused(grid, part, combinationsOf(grid, cage, false)));

/** Fitting Combinations: the same, of the ways that its candidates leave. @param {Grid} grid */
export const fittingCombinations = (grid) =>
  inCages(grid, (cage, part) => unused(grid, part, combinationsOf(grid, cage, true)));

/**
 * Partners, Arrangements: a cell loses a digit that the cage's other cells cannot complete.
 * @param {Grid} grid @param {number} most Of the cage's empty cells.
 */
export const arrangements = (grid, most) =>
  inCages(grid, (_, part) => (part.cells.length <= most ? unmatched(grid, part) : undefined));

/** Needed Digit: a digit of every fitting combination has just one place in the cage. @param {Grid} grid */
export const cageSingle = (grid) =>
  inCages(grid, (cage) => onlyPlace(grid, cage.cells, inAll(combinationsOf(grid, cage, true))));

/** Cage Pointing: such a digit's places all lie in one unit, whose other cells lose it. @param {Grid} grid */
export function cagePointing(grid) {
  const { boxes, rows, columns } = layoutOf(grid.puzzle);
  const units = [...boxes, ...rows, ...columns];
  return inCages(grid, (cage) =>
    confined(grid, cage.cells, inAll(combinationsOf(grid, cage, true)), units),
  );
}

/** The candidates that are in no filling of some cells. @param {Grid} grid @param {Part} part @returns {Finding | undefined} */
export function unmatched(grid, part) {
  const fills = fillings(grid, part);
  const removes = part.cells.flatMap((cell, slot) =>
    grid.marks([cell]).filter(([, digit]) => !fills.some((fill) => fill[slot] === digit)),
  );
  if (fills.length && removes.length)
    return { digits: inSome(fills), evidence: part.cells, removes };
}

/** @param {Grid} grid @param {Part} part @param {number[][]} ways @returns {Finding | undefined} */
function unused(grid, part, ways) {
  const digits = inSome(ways);
  const removes = grid.marks(part.cells, without(grid.digits, digits));
  if (ways.length && removes.length) return { digits, evidence: part.cells, removes };
}

/** @param {Grid} grid @param {(cage: Cage, part: Part) => Finding | undefined} look @returns {Finding | undefined} */
const inCages = (grid, look) =>
  firstFound(grid.puzzle.cages ?? [], (cage) => {
    const part = openPart(grid, cage);
    const found = part.cells.length ? look(cage, part) : undefined;
    return found && { ...found, cage };
  });
