/** Deductions in plain sentences, with what to mark: the twin of pipeline/puzzles/constraints/explain.py. */

import { cellsOf, sorted, sum, valuesAt, valuesOf, without } from "../../lists.js";
import { OPERATORS } from "../../modes/fill/cages.js";
import { capital } from "../speaker.js";
import { SENTENCES, single, wingBlanks } from "../sudoku/explain.js";
import { holding, unitNames, withinCage } from "./names.js";
import { combinationsOf, isOrdered, openPart } from "./ways.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../speaker.js").Speaker} Speaker
 * @typedef {import("../speaker.js").Blanks} Blanks
 * @typedef {import("../types.js").Cage} Cage
 * @typedef {import("../types.js").Deduction} Deduction
 */

const SINGLES = ["full-house", "hidden-single", "naked-single"];
const SIGNS = ["sign", "sign-chain", "sign-limits", "sign-fork"];
const BY_REGION = ["innie", "outie", "innies", "outies"];
const LISTING_WAYS = ["sole-combination", "combinations", "fitting-combinations"];
const MOST_WAYS = 4; // that a sentence spells out
/** @type {Record<string, string>} */
const CAGE_SENTENCES = { "naked-pair": "naked", "naked-triple": "naked", partners: "arrangements" };

/** @type {import("../types.js").Logic["explain"]} */
export function explain(deduction, grid, speaker) {
  const { technique, place, bases = [], evidence = [] } = deduction;
  if (place && SINGLES.includes(technique)) {
    const unit = () => unitNames(bases, grid, speaker);
    return single(deduction, place, unit, (cell) => sorted(grid.peers[cell]), grid, speaker);
  }
  const cage =
    deduction.cage ?? grid.puzzle.cages?.find(({ cells }) => cells === grid.groups[bases[0]]);
  const blanks = blanksOf(deduction, grid, speaker);
  const [key, own] = cage
    ? ofCage(deduction, cage, grid, speaker)
    : SIGNS.includes(technique)
      ? ofSigns(deduction, grid, speaker)
      : BY_REGION.includes(technique)
        ? ofRegion(deduction, grid)
        : ofPattern(deduction, grid, speaker);
  const text = capital(speaker.say(key, { ...blanks, ...own }));
  const area = cage?.cells ?? grid.cellsIn(bases);
  return { text, evidence, notes: notesOf(deduction, grid), area };
}

/** A pattern shows only its own digits. Other arguments show all that their cells keep. @param {Deduction} deduction @param {Grid} grid */
function notesOf({ technique, digits, evidence = [], removes = [] }, grid) {
  if (technique in SENTENCES || technique === "cage-pointing") return grid.marks(evidence, digits);
  return grid.marks(evidence).filter(([cell, digit]) => !valuesAt(removes, cell).includes(digit));
}

/** @param {Deduction} deduction @param {Grid} grid @param {Speaker} speaker @returns {[string, Blanks]} */
function ofPattern({ technique, evidence = [] }, grid, speaker) {
  if (technique in SENTENCES) return [`sudoku.step.${SENTENCES[technique]}`, {}];
  return [`sudoku.step.${technique}`, wingBlanks(evidence, grid, speaker)];
}

/** @param {Deduction} deduction @param {Cage} cage @param {Grid} grid @param {Speaker} speaker @returns {[string, Blanks]} */
function ofCage({ technique, place, removes = [] }, cage, grid, speaker) {
  if (place && cage.cells.length === 1 && grid.units.length)
    return ["constraints.step.lone-cell", {}];
  const { cells, total } = isOrdered(cage) ? cage : openPart(grid, cage);
  const isWhole = cells.length === cage.cells.length;
  const sentence = CAGE_SENTENCES[technique] ?? technique;
  const key = `constraints.step.${sentence}`;
  const blanks = {
    where: () => withinCage(cage, grid, speaker),
    goal: isWhole ? total : speaker.say("constraints.rest", { total }),
  };
  const named = (/** @type {number} */ cell) =>
    grid.values[cell] ? holding(cell, [grid.values[cell]], speaker) : speaker.cells([cell]);
  if (sentence === "arrangements")
    return [key, { ...blanks, cells: () => speaker.joined(cells.map(named)) }];
  if (!LISTING_WAYS.includes(sentence)) return [key, blanks];
  const ways = spelledWays(cage, sentence === "fitting-combinations", grid);
  return [
    ways.length > MOST_WAYS ? `${key}-many` : key,
    {
      ...blanks,
      ways: speaker.joined(ways.slice(0, MOST_WAYS), "or"),
      unused: speaker.values(valuesOf(removes), "or"),
    },
  ];
}

/** Like "1+4" or "5−2", in order. @param {Cage} cage @param {boolean} fitting @param {Grid} grid */
function spelledWays(cage, fitting, grid) {
  const { known } = openPart(grid, cage);
  return combinationsOf(grid, cage, fitting)
    .map((way) => (isOrdered(cage) ? way.concat(known ?? []).sort((a, b) => b - a) : way))
    .sort((one, other) => one.map((digit, at) => digit - other[at]).find(Boolean) ?? 0)
    .map((way) => way.join(OPERATORS[cage.op]));
}

/** @param {Deduction} deduction @param {Grid} grid @returns {[string, Blanks]} */
function ofRegion({ technique, bases = [], number = 0 }, grid) {
  const whole = bases.length * sum(grid.digits);
  const known = whole + (technique.startsWith("outie") ? number : -number);
  return [`constraints.step.${technique}`, { sum: whole, known, rest: number }];
}

/** @param {Deduction} deduction @param {Grid} grid @param {Speaker} speaker @returns {[string, Blanks]} */
function ofSigns({ technique, evidence = [], number = 0 }, grid, speaker) {
  const [cell, next] = evidence;
  const isGreater = grid.puzzle.less?.some(([low, high]) => low === next && high === cell);
  if (technique === "sign-fork") {
    const [one, other] = evidence
      .slice(1)
      .map((at) => () => holding(at, grid.candidates[at], speaker));
    return [
      `constraints.step.${isGreater ? "above" : "below"}-both`,
      { one, other, bound: number },
    ];
  }
  const link = (/** @type {number} */ at) => {
    if (grid.values[at]) return holding(at, [grid.values[at]], speaker);
    const isLimit = technique === "sign-limits" && at !== cell;
    return isLimit ? holding(at, grid.candidates[at], speaker) : speaker.cells([at]);
  };
  const chain = () => evidence.map(link).join(isGreater ? " > " : " < ");
  return [`constraints.step.${isGreater ? "greater" : "less"}`, { chain, bound: number }];
}

/** @param {Deduction} deduction @param {Grid} grid @param {Speaker} speaker @returns {Blanks} */
function blanksOf(deduction, grid, speaker) {
  const { place, bases = [], covers = [], evidence = [], removes = [] } = deduction;
  const digits = speaker.values(place ? [place[1]] : (deduction.digits ?? []));
  const kept = (/** @type {number} */ cell) =>
    holding(cell, without(grid.candidates[cell], valuesAt(removes, cell)), speaker);
  return {
    cell: () => (place ? speaker.cell(place[0]) : ""),
    cells: () => speaker.cells(evidence),
    digit: digits,
    digits,
    bases: () => unitNames(bases, grid, speaker),
    covers: () => unitNames(covers, grid, speaker),
    lost: speaker.values(valuesOf(removes)),
    losers: () => speaker.cells(cellsOf(removes)),
    kept: () => speaker.joined(cellsOf(removes).map(kept)),
  };
}
