/** Sudoku's ladder, in the order of pipeline/puzzles/sudoku/ladder.py. */

import { shortestChain } from "./chains.js";
import { explainChain, explainTrial } from "./explain-chains.js";
import { explain, lastCandidate } from "./explain.js";
import { claiming, fish, hiddenSubset, nakedSubset, pointing } from "./patterns.js";
import { fullHouse, hiddenSingle, nakedSingle } from "./singles.js";
import { shortestTrial } from "./trial.js";
import { xyWing, xyzWing } from "./wings.js";

/** @type {import("../types.js").Logic} */
export const SUDOKU = {
  ladder: [
    { technique: "full-house", find: fullHouse, places: true },
    { technique: "hidden-single", find: hiddenSingle, places: true },
    { technique: "naked-single", find: nakedSingle, places: true },
    { technique: "pointing", find: pointing },
    { technique: "claiming", find: claiming },
    { technique: "naked-pair", find: (grid) => nakedSubset(grid, 2) },
    { technique: "hidden-pair", find: (grid) => hiddenSubset(grid, 2) },
    { technique: "naked-triple", find: (grid) => nakedSubset(grid, 3) },
    { technique: "hidden-triple", find: (grid) => hiddenSubset(grid, 3) },
    { technique: "x-wing", find: (grid) => fish(grid, 2) },
    { technique: "xy-wing", find: xyWing },
    { technique: "naked-quad", find: (grid) => nakedSubset(grid, 4) },
    { technique: "hidden-quad", find: (grid) => hiddenSubset(grid, 4) },
    { technique: "swordfish", find: (grid) => fish(grid, 3) },
    { technique: "xyz-wing", find: xyzWing },
    { technique: "alternating-chain", find: shortestChain, slow: true },
    { technique: "trial", find: shortestTrial, slow: true },
  ],
  explain: (deduction, grid, speaker) =>
    (deduction.nodes ? explainChain : deduction.forced ? explainTrial : explain)(
      deduction,
      grid,
      speaker,
    ),
  lastCandidate,
};
