/** Where no chain helps: suppose a candidate, and follow the singles to a contradiction. */

import { firstFound } from "../../lists.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Mark} Mark One object stands for each candidate.
 * @typedef {import("../types.js").Need} Need
 */

/**
 * Trial: the one of the fewest forced digits. The answer only spares trying the true candidates.
 * With nothing `unmet`, singles are not enough, and it takes trials within the trial.
 * @param {Grid} grid @returns {import("../types.js").Finding | undefined}
 */
export function shortestTrial(grid) {
  const needs = needsOf(grid);
  const trials = [...needs.keys()]
    .filter(([cell, digit]) => digit !== grid.puzzle.answer[cell])
    .map((mark) => suppose(mark, needs));
  const choices = (/** @type {Mark[]} */ [[cell]]) => grid.candidates[cell].length;
  return trials.sort(
    (one, other) =>
      Number(!one.unmet) - Number(!other.unmet) ||
      one.forced.length - other.forced.length ||
      choices(one.removes) - choices(other.removes),
  )[0];
}

/** For each candidate, the needs that it could meet. @param {Grid} grid */
function needsOf(grid) {
  const byCell = grid.candidates.map((_, cell) => grid.marks([cell]));
  const ofUnits = grid.units.flatMap((cells, unit) => {
    const marks = cells.flatMap((cell) => byCell[cell]);
    return grid.digits.map((digit) => ({ unit, options: marks.filter((m) => m[1] === digit) }));
  });
  /** @type {Map<Mark, Need[]>} */
  const needs = new Map(byCell.flatMap((options) => options.map((mark) => [mark, [{ options }]])));
  for (const need of ofUnits) for (const mark of need.options) needs.get(mark)?.push(need);
  return needs;
}

/** Ends, because each candidate is placed at most once. @param {Mark} supposed @param {Map<Mark, Need[]>} needs */
function suppose(supposed, needs) {
  const needsAt = (/** @type {Mark} */ mark) => needs.get(mark) ?? [];
  /** @type {Map<Mark, Mark>} */
  const struckBy = new Map();
  /** In the order of placing. @type {Map<Mark, Need>} */
  const forcedBy = new Map([[supposed, { options: [] }]]);
  for (const placed of forcedBy.keys()) {
    const rivals = new Set(needsAt(placed).flatMap(({ options }) => options));
    const fresh = [...rivals].filter((mark) => mark !== placed && !struckBy.has(mark));
    for (const mark of fresh) struckBy.set(mark, placed);
    const unmet = firstFound(fresh.flatMap(needsAt), (need) => {
      const left = need.options.filter((mark) => !struckBy.has(mark));
      if (left.length === 1 && !forcedBy.has(left[0])) forcedBy.set(left[0], need);
      return left.length ? undefined : need;
    });
    if (!unmet) continue;
    const used = causes(unmet, struckBy, forcedBy);
    const forced = [...forcedBy.keys()].filter((mark) => mark !== supposed && used.has(mark));
    return { removes: [supposed], forced, unmet };
  }
  return { removes: [supposed], forced: [] };
}

/** The placed candidates on which a contradiction rests. @param {Need} unmet @param {Map<Mark, Mark>} struckBy @param {Map<Mark, Need>} forcedBy */
function causes(unmet, struckBy, forcedBy) {
  const found = new Set(unmet.options.map((mark) => struckBy.get(mark)));
  for (const placed of found) {
    const { options = [] } = (placed && forcedBy.get(placed)) ?? {};
    for (const mark of options) if (mark !== placed) found.add(struckBy.get(mark));
  }
  return found;
}
