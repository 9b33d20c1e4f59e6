/** How a sentence names a cage, a unit, or a cell with its digits. */

import { OPERATORS } from "../../modes/fill/cages.js";
import { sortOf } from "./layout.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../speaker.js").Speaker} Speaker
 */

/** A board with no units is a kakuro, whose cages are runs. @param {import("../types.js").Cage} cage @param {Grid} grid @param {Speaker} speaker */
export function withinCage({ cells, total, op, distinct }, { units, puzzle }, speaker) {
  const run = cells.includes(cells[0] + puzzle.columns) ? "down" : "across";
  return speaker.say(`constraints.within.${units.length ? "cage" : run}`, {
    total: total + (distinct ? "" : OPERATORS[op]),
    cell: () => speaker.cells([cells[0]]),
  });
}

/** @param {number[]} units @param {Grid} grid @param {Speaker} speaker */
export const unitNames = (units, grid, speaker) =>
  speaker.joined(units.map((unit) => unitName(unit, grid, speaker)));

/** On a board of several grids, a line's number is not enough, and a box has none. @param {number} unit @param {Grid} grid @param {Speaker} speaker */
function unitName(unit, { units, size, puzzle: { columns } }, speaker) {
  const cells = units[unit];
  const [first, last] = [0, size - 1].map((at) => () => speaker.cells([cells[at]]));
  const [sort, isAlone] = [sortOf(cells, columns), columns === size];
  if (sort === "box" && !isAlone) return speaker.say("constraints.box", { cell: first });
  if (sort === "box") return speaker.say("unit.box", { number: unit + 1 });
  const index = sort === "row" ? Math.floor(cells[0] / columns) : cells[0] % columns;
  speaker.mention(sort === "row" ? "rows" : "columns", index);
  const line = speaker.say(`unit.${sort}`, { number: index + 1 });
  return isAlone ? line : speaker.say("constraints.span", { line, first, last });
}

/** Like "R1C2 (3 or 4)". @param {number} cell @param {number[]} digits @param {Speaker} speaker */
export const holding = (cell, digits, speaker) =>
  speaker.say("constraints.holding", {
    cell: () => speaker.cells([cell]),
    digits: speaker.joined(digits.map(String), "or"),
  });
