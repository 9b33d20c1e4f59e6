/** Chains and trials in sentences: the twin of pipeline/puzzles/sudoku/explain_chains.py. */

import { cellsOf, sorted, valuesOf } from "../../lists.js";
import { capital } from "../speaker.js";
import { unitName } from "./explain.js";

/**
 * @typedef {import("../speaker.js").Speaker} Speaker
 * @typedef {import("../types.js").Mark} Mark
 * @typedef {import("../types.js").Logic["explain"]} Explain
 */

/** @type {Record<string, string>} */
const SENTENCES = { "nice-loop": "loop", "remote-pair": "remote-pair" };

/** @type {Explain} */
export function explainChain({ technique, nodes = [], removes = [] }, grid, speaker) {
  const evidence = inTurn(nodes);
  /** "R1C2 is not 4, R1C2 is 7" says no more than its second half. @param {Mark} node @param {number} at */
  const onward = (node, at) =>
    at % 2 || (at && nodes[at + 1][0] !== node[0]) ? [claim(node, at % 2 === 1, speaker)] : [];
  const text = speaker.say(`sudoku.step.${SENTENCES[technique] ?? "chain"}`, {
    start: () => claim(nodes[0], false, speaker),
    steps: () => speaker.joined(nodes.flatMap(onward)),
    one: () => claim(nodes[0], true, speaker),
    other: () => claim(nodes[nodes.length - 1], true, speaker),
    cells: () => speaker.cells(evidence),
    digits: speaker.values(grid.candidates[evidence[0]]),
    losses: () => losses(removes, speaker),
  });
  const path = technique === "nice-loop" ? [...nodes, nodes[0]] : nodes;
  /** @type {import("../types.js").Link[]} */
  const links = path.slice(1).map((end, at) => [path[at], end, at % 2 === 0]);
  return { text: capital(text), evidence, notes: grid.marks(sorted(evidence)), area: [], links };
}

/** @type {Explain} */
export function explainTrial({ forced = [], unmet, removes = [] }, grid, speaker) {
  const ending = (/** @type {import("../types.js").Need} */ { unit, options: [[cell, digit]] }) =>
    unit === undefined
      ? speaker.say("sudoku.clause.no_digit", { cell: () => speaker.cells([cell]) })
      : speaker.say("sudoku.clause.no_place", {
          digit: speaker.value(digit),
          unit: () => unitName(unit, grid, speaker),
        });
  const steps = () =>
    unmet ? [...forced.map((mark) => claim(mark, true, speaker)), ending(unmet)] : [];
  const text = speaker.say(unmet ? "sudoku.step.trial" : "sudoku.step.deep-trial", {
    start: () => claim(removes[0], true, speaker),
    steps: () => speaker.joined(steps()),
    losses: () => losses(removes, speaker),
  });
  const [evidence, area] = [inTurn([...removes, ...forced]), cellsOf(unmet?.options ?? [])];
  return { text: capital(text), evidence, notes: grid.marks(sorted([...evidence, ...area])), area };
}

/** Their cells, as each is first met. @param {Mark[]} marks */
const inTurn = (marks) => [...new Set(marks.map(([cell]) => cell))];

/** @param {Mark} node @param {boolean} isTrue @param {Speaker} speaker */
const claim = ([cell, digit], isTrue, speaker) =>
  speaker.say(isTrue ? "sudoku.clause.is" : "sudoku.clause.is_not", {
    cell: () => speaker.cells([cell]),
    digit: speaker.value(digit),
  });

/** @param {Mark[]} removes @param {Speaker} speaker */
function losses(removes, speaker) {
  const losersOf = (/** @type {number} */ digit) =>
    cellsOf(removes.filter(([, lost]) => lost === digit));
  /** Digits that the same cells lose share a clause. @type {Map<string, number[]>} */
  const clauses = new Map();
  for (const digit of valuesOf(removes)) {
    const key = String(losersOf(digit));
    clauses.set(key, [...(clauses.get(key) ?? []), digit]);
  }
  return speaker.joined(
    [...clauses.values()].map((digits) =>
      speaker.say("sudoku.clause.loss", {
        lost: speaker.joined(digits.map((digit) => speaker.value(digit))),
        losers: () => speaker.cells(losersOf(digits[0])),
      }),
    ),
  );
}
