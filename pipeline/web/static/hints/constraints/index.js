/** One engine for every family of cages, sums and signs: the twin of pipeline/puzzles/constraints. */

import { filling } from "../fill.js";
import { remembered } from "../remembered.js";
import { lastCandidate } from "../sudoku/explain.js";
import { hiddenSubset, nakedSubset } from "../sudoku/patterns.js";
import { nakedSingle } from "../sudoku/singles.js";
import * as cages from "./cages.js";
import { explain } from "./explain.js";
import { arranged } from "./layout.js";
import { fewStrays, loneStray } from "./regions.js";
import { sign, signChain, signFork, signLimits } from "./signs.js";
import * as units from "./units.js";
import { MOST_ARRANGED } from "./ways.js";

/** A puzzle's file lists those of its family's ladder, as `ladder_techniques`. @type {import("../types.js").Technique[]} */
const TECHNIQUES = [
  { technique: "full-house", find: units.fullHouse, places: true },
  { technique: "last-cell", find: cages.lastCell, places: true },
  { technique: "hidden-single", find: units.hiddenSingle, places: true },
  { technique: "naked-single", find: nakedSingle, places: true },
  { technique: "sole-combination", find: cages.soleCombination },
  { technique: "sign", find: sign },
  { technique: "sign-chain", find: signChain },
  { technique: "partners", find: (grid) => cages.arrangements(grid, 2) },
  { technique: "combinations", find: cages.combinations },
  { technique: "sign-fork", find: signFork },
  { technique: "sign-limits", find: signLimits },
  { technique: "innie", find: (grid) => loneStray(grid, "innies"), places: true },
  { technique: "outie", find: (grid) => loneStray(grid, "outies"), places: true },
  { technique: "cage-single", find: cages.cageSingle, places: true },
  { technique: "fitting-combinations", find: cages.fittingCombinations },
  { technique: "pointing", find: units.pointing },
  { technique: "claiming", find: units.claiming },
  { technique: "cage-pointing", find: cages.cagePointing },
  { technique: "naked-pair", find: (grid) => nakedSubset(grid, 2) },
  { technique: "hidden-pair", find: (grid) => hiddenSubset(grid, 2) },
  { technique: "arrangements", find: (grid) => cages.arrangements(grid, MOST_ARRANGED) },
  { technique: "innies", find: (grid) => fewStrays(grid, "innies") },
  { technique: "outies", find: (grid) => fewStrays(grid, "outies") },
  { technique: "naked-triple", find: (grid) => nakedSubset(grid, 3) },
  { technique: "hidden-triple", find: (grid) => hiddenSubset(grid, 3) },
  { technique: "x-wing", find: units.xWing },
  { technique: "xy-wing", find: units.xyWing },
];

const finderOf = remembered(({ ladder_techniques: names = [] }) => {
  const ladder = names.flatMap((name) => TECHNIQUES.filter((each) => each.technique === name));
  return filling({ ladder, explain, lastCandidate });
});

/** @type {import("../types.js").Finder} */
export const constrained = (puzzle, position, speaker) =>
  finderOf(puzzle)(arranged(puzzle), position, speaker);
