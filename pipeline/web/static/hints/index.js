/** The next hint for a board as the reader has it. Nothing in this folder touches the page. */

import { APART } from "./apart.js";
import { constrained } from "./constraints/index.js";
import { filling } from "./fill.js";
import { Grid } from "./grid.js";
import { explainJump } from "./maze.js";
import { Notes } from "./notes.js";
import { routing } from "./route.js";
import { Speaker } from "./speaker.js";
import { SUDOKU } from "./sudoku/index.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Position} Position
 * @typedef {import("./types.js").Words} Words
 * @typedef {import("./types.js").Step} Step
 * @typedef {import("./types.js").Hint} Hint
 */

/** @type {Record<string, import("./types.js").Finder>} */
const FINDERS = {
  sudoku: filling(SUDOKU),
  apart: filling(APART),
  maze: routing(explainJump),
};

/** The first release's files name no family. @param {Puzzle} puzzle */
const familyOf = ({ family, play, gap }) =>
  family ?? (play === "route" ? "maze" : gap ? "apart" : "sudoku");

/**
 * The puzzle must have its answer, and the position must be unsolved. Both are left as they are.
 * @param {Puzzle} puzzle @param {Position} position @param {Words} words @returns {Hint}
 */
export function nextHint(puzzle, position, words) {
  const family = familyOf(puzzle);
  const speaker = new Speaker(puzzle, words);
  const find = FINDERS[family] ?? (puzzle.play === "fill" ? constrained : untaught);
  const found = find(puzzle, position, speaker);
  if (found.kind !== "step") {
    speaker.cell(found.cell);
    return { ...found, ...speaker.mentioned };
  }
  const title = speaker.say(`${family}.technique.${found.step.technique}`);
  return { ...found, step: { ...found.step, title }, ...speaker.mentioned };
}

/** A family with no techniques here still has its mistakes and its answer. @type {import("./types.js").Finder} */
function untaught({ answer }, { values }) {
  const byTurn = (/** @type {number[]} */ list, /** @type {(cell: number) => boolean} */ holds) =>
    [...list.keys()].filter(holds).sort((one, other) => list[one] - list[other]);
  const [wrong] = byTurn(values, (cell) => values[cell] > 0 && values[cell] !== answer[cell]);
  if (wrong !== undefined) return { kind: "wrong", cell: wrong, value: values[wrong] };
  const [cell] = byTurn(answer, (each) => answer[each] > 0 && !values[each]);
  return { kind: "beyond", cell, value: answer[cell] };
}

/**
 * What the reader has ruled out in each cell, recorded or not.
 * @param {Puzzle} puzzle @param {Position} position @returns {number[][]}
 */
export const ruledOut = (puzzle, position) =>
  new Notes(new Grid(puzzle, position.values), position).struck;
