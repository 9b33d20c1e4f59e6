/** Deductions in plain sentences, with what to mark: the twin of pipeline/puzzles/sudoku/explain.py. */

import { cellsOf, sorted, valuesOf } from "../../lists.js";
import { capital } from "../speaker.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../speaker.js").Speaker} Speaker
 * @typedef {import("../types.js").Deduction} Deduction
 * @typedef {import("../types.js").Explanation} Explanation
 * @typedef {import("../types.js").Mark} Mark
 */

/** @type {Record<string, string>} */
export const SENTENCES = {
  pointing: "intersection",
  claiming: "intersection",
  "naked-pair": "naked",
  "naked-triple": "naked",
  "naked-quad": "naked",
  "hidden-pair": "hidden",
  "hidden-triple": "hidden",
  "hidden-quad": "hidden",
  "x-wing": "fish",
  swordfish: "fish",
};

/** @param {Deduction} deduction @param {Grid} grid @param {Speaker} speaker @returns {Explanation} */
export function explain(deduction, grid, speaker) {
  if (!deduction.place) return elimination(deduction, grid, speaker);
  const unit = () => unitNames(deduction.bases ?? [], grid, speaker);
  return single(deduction, deduction.place, unit, (cell) => grid.peers[cell], grid, speaker);
}

/** @param {Mark} place @param {Speaker} speaker */
export const lastCandidate = ([cell, digit], speaker) =>
  capital(
    speaker.say("sudoku.step.naked-single", {
      digit: speaker.value(digit),
      cell: () => speaker.cell(cell),
      unit: "",
    }),
  );

/**
 * @param {Deduction} deduction @param {Mark} place @param {() => string} unit Names its unit.
 * @param {(cell: number) => number[]} peersOf In the order in which one is picked as evidence.
 * @param {Grid} grid @param {Speaker} speaker
 */
export function single({ technique, bases }, [target, digit], unit, peersOf, grid, speaker) {
  const { values } = grid;
  const area = grid.cellsIn(bases ?? grid.homes[target]);
  /** What rules out each other place or digit: a filled cell, or none if the notes do. @type {(number | undefined)[]} */
  let blockers = [];
  if (technique === "hidden-single") {
    const rivals = area.filter((cell) => !values[cell] && cell !== target);
    blockers = rivals.map((cell) => peersOf(cell).find((peer) => values[peer] === digit));
  } else if (technique === "naked-single") {
    const rivals = grid.digits.filter((each) => each !== digit);
    blockers = rivals.map((each) => area.filter((cell) => values[cell] === each).at(-1));
  }
  let text = speaker.say(`sudoku.step.${technique}`, {
    digit: speaker.value(digit),
    cell: () => speaker.cell(target),
    unit,
  });
  if (blockers.includes(undefined))
    text = speaker.say("sudoku.step.after_eliminations", { step: text });
  const evidence = sorted(blockers.filter((cell) => cell !== undefined));
  return { text: capital(text), evidence, notes: [], area };
}

/** @param {Deduction} deduction @param {Grid} grid @param {Speaker} speaker */
function elimination(deduction, grid, speaker) {
  const {
    technique,
    digits = [],
    bases = [],
    covers = [],
    evidence = [],
    removes = [],
  } = deduction;
  /** @type {import("../speaker.js").Blanks} */
  const blanks = {
    cells: () => speaker.cells(evidence),
    digits: speaker.values(digits),
    bases: () => unitNames(bases, grid, speaker),
    covers: () => unitNames(covers, grid, speaker),
    lost: speaker.values(valuesOf(removes)),
    losers: () => speaker.cells(cellsOf(removes)),
  };
  const isWing = !(technique in SENTENCES);
  const sentence = SENTENCES[technique] ?? (evidence.length === 2 ? "clipped" : technique);
  if (sentence === technique) Object.assign(blanks, wingBlanks(evidence, grid, speaker));
  const text = capital(speaker.say(`sudoku.step.${sentence}`, blanks));
  const notes = grid.marks(evidence, isWing ? grid.digits : digits);
  return { text, evidence, notes, area: grid.cellsIn(bases) };
}

/** @param {number[]} cells @param {Grid} grid @param {Speaker} speaker @returns {import("../speaker.js").Blanks} */
export const wingBlanks = (cells, grid, speaker) =>
  Object.fromEntries(
    ["pivot", "one", "other"].flatMap((role, index) => [
      [role, () => speaker.cells([cells[index]])],
      [`${role}_digits`, speaker.values(grid.candidates[cells[index]], "or")],
    ]),
  );

/** @param {number[]} units @param {Grid} grid @param {Speaker} speaker */
const unitNames = (units, grid, speaker) =>
  speaker.joined(units.map((unit) => unitName(unit, grid, speaker)));

/** @param {number} unit @param {Grid} grid @param {Speaker} speaker */
export function unitName(unit, { size, units, puzzle }, speaker) {
  const [group, index] = [Math.floor(unit / size), unit % size];
  if (group > 2) return speaker.say(`unit.diagonal_${index + 1}`);
  // A jigsaw's regions have no order, so one is named by its first cell.
  if (group === 0 && puzzle.kind.startsWith("j"))
    return speaker.say("unit.region", { cell: () => speaker.cells([units[unit][0]]) });
  if (group > 0) speaker.mention(group === 1 ? "rows" : "columns", index);
  return speaker.say(`unit.${["box", "row", "column"][group]}`, { number: index + 1 });
}
