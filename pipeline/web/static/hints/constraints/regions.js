/**
 * The rule of 45: a region is some boxes, rows or columns, so its sum is known.
 *
 * Take away its digits and the cages that lie inside it, and what is left is the sum of its innies:
 * the empty cells whose cages cross its edge. Those cages' empty cells outside are its outies.
 */

import { firstFound, sum, within } from "../../lists.js";
import { remembered } from "../remembered.js";
import { unmatched } from "./cages.js";
import { layoutOf } from "./layout.js";
import { openPart } from "./ways.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Finding} Finding
 * @typedef {"innies" | "outies"} Side
 */

const MOST_STRAYS = 3;

/** Innie, Outie: the only one takes the sum. @param {Grid} grid @param {Side} side @returns {Finding | undefined} */
export const loneStray = (grid, side) =>
  firstFound(surveyOf(grid), ({ bases, [side]: { cells, total } }) =>
    cells.length === 1 && grid.candidates[cells[0]].includes(total)
      ? { place: [cells[0], total], bases, number: total }
      : undefined,
  );

/** Innies, Outies: two or three are as a cage with that sum. @param {Grid} grid @param {Side} side @returns {Finding | undefined} */
export const fewStrays = (grid, side) =>
  firstFound(surveyOf(grid), ({ bases, [side]: strays }) => {
    if (strays.cells.length > MOST_STRAYS) return;
    const found = unmatched(grid, { ...strays, op: "+", distinct: false });
    return found && { ...found, bases, number: strays.total };
  });

/** Each region's strays. They depend on the entries alone. */
const surveyOf = remembered((/** @type {Grid} */ grid) => {
  const sums = (grid.puzzle.cages ?? []).filter(({ op }) => op === "+" || op === "=");
  const parts = sums.map((cage) => openPart(grid, cage));
  const partOf = new Map(parts.flatMap((part) => part.cells.map((cell) => [cell, part])));
  return layoutOf(grid.puzzle).regions.map((bases) => {
    const inside = bases.flatMap((unit) => grid.units[unit]);
    const missing = bases.length * sum(grid.digits) - sum(inside.map((cell) => grid.values[cell]));
    const empty = inside.filter((cell) => !grid.values[cell]);
    // A cell in no cage of sums is an innie, and leaves the outies unknown.
    const met = [...new Set(empty.map((cell) => partOf.get(cell) ?? cell))];
    const cages = met.filter((each) => typeof each !== "number");
    const whole = cages.filter((part) => within(part.cells, empty));
    const strays = met.flatMap((each) =>
      typeof each === "number" ? [each] : whole.includes(each) ? [] : each.cells,
    );
    const innies = {
      cells: strays.filter((cell) => empty.includes(cell)),
      total: missing - sum(whole.map((part) => part.total)),
    };
    const outies = {
      cells: strays.filter((cell) => cages.length === met.length && !empty.includes(cell)),
      total: sum(cages.map((part) => part.total)) - missing,
    };
    return { bases, innies, outies };
  });
});
