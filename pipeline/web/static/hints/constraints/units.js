/** The sudoku's techniques, in the order of search of pipeline/puzzles/constraints/kernel. */

import { common, firstFound, range, same, within, without } from "../../lists.js";
import { fishIn } from "../sudoku/patterns.js";
import { onlyPlaces } from "../sudoku/singles.js";
import { cellsWith, seenByAll } from "../sudoku/wings.js";
import { layoutOf } from "./layout.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Finding} Finding
 */

/** Full House: a unit's last empty cell takes the digit that is missing. @param {Grid} grid */
export const fullHouse = (grid) =>
  inUnits(grid, range(grid.units.length), (cells) =>
    cells.filter((cell) => !grid.values[cell]).length === 1 ? onlyPlace(grid, cells) : undefined,
  );

/** Hidden Single: a digit has just one place in a unit. @param {Grid} grid */
export const hiddenSingle = (grid) =>
  inUnits(grid, range(grid.units.length), (cells) => onlyPlace(grid, cells));

/** Pointing: a digit's places in a box all lie in one line, whose other cells lose it. @param {Grid} grid */
export function pointing(grid) {
  const { boxes, rows, columns } = layoutOf(grid.puzzle);
  return inUnits(grid, boxes, (cells) => confined(grid, cells, grid.digits, [...rows, ...columns]));
}

/** Claiming: a digit's places in a line all lie in one box, whose other cells lose it. @param {Grid} grid */
export function claiming(grid) {
  const { boxes, rows, columns } = layoutOf(grid.puzzle);
  return inUnits(grid, [...rows, ...columns], (cells) => confined(grid, cells, grid.digits, boxes));
}

/** X-Wing: in two rows of one grid a digit fits only two columns, so other rows lose it there. @param {Grid} grid */
export function xWing(grid) {
  const { rows, columns } = layoutOf(grid.puzzle);
  const [lines, across] = [rows.concat(columns), columns.concat(rows)];
  return firstFound(range(lines.length / grid.size), (index) => {
    const span = [index * grid.size, (index + 1) * grid.size];
    return firstFound(grid.digits, (digit) =>
      fishIn(grid, 2, digit, lines.slice(...span), across.slice(...span)),
    );
  });
}

/** XY-Wing: a pivot XY sees XZ and YZ. One of those two is Z, so what sees both is not. @param {Grid} grid @returns {Finding | undefined} */
export function xyWing(grid) {
  const { candidates } = grid;
  for (const pivot of cellsWith(grid, 2)) {
    const [x, y] = candidates[pivot];
    const wings = grid.peers[pivot].filter((cell) => candidates[cell].length === 2);
    for (const one of wings.filter((cell) => same(common(candidates[cell], [x, y]), [x]))) {
      const digits = without(candidates[one], [x]);
      for (const other of wings.filter((cell) => same(candidates[cell], [y, ...digits]))) {
        const removes = seenByAll(grid, [one, other], digits);
        if (removes.length) return { digits, evidence: [pivot, one, other], removes };
      }
    }
  }
}

/** A digit that some cells need fits just one of them. @param {Grid} grid @param {number[]} cells @returns {Finding | undefined} */
export function onlyPlace(grid, cells, needed = grid.digits) {
  const place = onlyPlaces(grid, cells).find(([, digit]) => needed.includes(digit));
  return place && { place };
}

/**
 * A digit that some cells need fits only where they meet one of the units, whose other cells lose it.
 * @param {Grid} grid @param {number[]} cells @param {number[]} needed @param {number[]} units
 * @returns {Finding | undefined}
 */
export function confined(grid, cells, needed, units) {
  for (const digit of needed) {
    const evidence = grid.places(cells, digit);
    for (const cover of common(grid.homes[evidence[0]] ?? [], units)) {
      if (!within(evidence, grid.units[cover])) continue;
      const removes = grid.marks(without(grid.units[cover], cells), [digit]);
      if (removes.length) return { digits: [digit], covers: [cover], evidence, removes };
    }
  }
}

/** @param {Grid} grid @param {number[]} units @param {(cells: number[]) => Finding | undefined} look @returns {Finding | undefined} */
const inUnits = (grid, units, look) =>
  firstFound(units, (unit) => {
    const found = look(grid.units[unit]);
    return found && { ...found, bases: [unit] };
  });
