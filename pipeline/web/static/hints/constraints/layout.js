/** A board's units in the order in which they are searched, and the regions that the rule of 45 adds up. */

import { range } from "../../lists.js";
import { remembered } from "../remembered.js";

const MAX_REGION_UNITS = 4;
const MAX_CAGE_CELLS = 16;

/** @param {number[]} unit @param {number} columns */
export function sortOf(unit, columns) {
  const [first, last] = [unit[0], unit[unit.length - 1]];
  if (Math.floor(first / columns) === Math.floor(last / columns)) return "row";
  return first % columns === last % columns ? "column" : "box";
}

/** The same puzzle with its boxes first, since people look there first, then rows, then columns. */
export const arranged = remembered((puzzle) => ({
  ...puzzle,
  units: ["box", "row", "column"].flatMap((sort) =>
    puzzle.units.filter((unit) => sortOf(unit, puzzle.columns) === sort),
  ),
  cages: (puzzle.cages ?? []).filter(({ cells }) => cells.length <= MAX_CAGE_CELLS),
}));

/** The indexes of each sort of unit, and the regions as lists of them, the smallest first. */
export const layoutOf = remembered(({ units, columns: width, symbols }) => {
  const [boxes, rows, columns] = ["box", "row", "column"].map((sort) =>
    range(units.length).filter((unit) => sortOf(units[unit], width) === sort),
  );
  const size = symbols.length;
  const across = boxes.filter((box) => units[box][0] < size).length;
  const bands = [rows, columns].flatMap((lines) => spans(lines));
  // A region of over half the board says what the rest of the board does.
  const most = Math.min(MAX_REGION_UNITS, Math.floor(size / 2));
  const regions = (
    rows.length === size && width === size ? [...oblongs(size, across), ...bands] : []
  )
    .filter((region) => region.length <= most)
    .sort((one, other) => one.length - other.length);
  return { boxes, rows, columns, regions };
});

/** The oblongs of boxes that are not also bands of lines. @param {number} size @param {number} across */
function oblongs(size, across) {
  const short = (/** @type {number} */ length) =>
    spans(range(length)).filter((span) => span.length < length);
  return short(across && size / across).flatMap((high) =>
    short(across).map((wide) => high.flatMap((row) => wide.map((box) => row * across + box))),
  );
}

/** Every run of neighbours in a list. @param {number[]} list */
const spans = (list) =>
  list.flatMap((_, start) =>
    range(list.length - start, 1).map((n) => list.slice(start, start + n)),
  );
