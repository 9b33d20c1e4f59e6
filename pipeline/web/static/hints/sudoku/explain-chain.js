/** A chain in a sentence: the twin of pipeline/puzzles/sudoku/explain_chains.py. */

import { cellsOf, sorted, valuesOf } from "../lists.js";
import { capital } from "../speaker.js";

/** @typedef {import("../types.js").Mark} Mark */

/** @type {Record<string, string>} */
const SENTENCES = { "nice-loop": "loop", "remote-pair": "remote-pair" };

/** @type {import("../types.js").Logic["explain"]} */
export function explainChain({ technique, nodes = [], removes = [] }, grid, speaker) {
  const evidence = [...new Set(nodes.map(([cell]) => cell))];
  /** @param {Mark} node @param {boolean} isTrue */
  const claim = ([cell, digit], isTrue) =>
    speaker.say(isTrue ? "sudoku.clause.is" : "sudoku.clause.is_not", {
      cell: () => speaker.cells([cell]),
      digit: speaker.value(digit),
    });
  /** "R1C2 is not 4, R1C2 is 7" says no more than its second half. @param {Mark} node @param {number} at */
  const onward = (node, at) =>
    at % 2 || (at && nodes[at + 1][0] !== node[0]) ? [claim(node, at % 2 === 1)] : [];
  const loss = (/** @type {number} */ digit) =>
    speaker.say("sudoku.clause.loss", {
      lost: speaker.value(digit),
      losers: () => speaker.cells(cellsOf(removes.filter(([, lost]) => lost === digit))),
    });
  const text = speaker.say(`sudoku.step.${SENTENCES[technique] ?? "chain"}`, {
    start: () => claim(nodes[0], false),
    steps: () => speaker.joined(nodes.flatMap(onward)),
    one: () => claim(nodes[0], true),
    other: () => claim(nodes[nodes.length - 1], true),
    cells: () => speaker.cells(evidence),
    digits: speaker.values(grid.candidates[evidence[0]]),
    losses: () => speaker.joined(valuesOf(removes).map(loss)),
  });
  const path = technique === "nice-loop" ? [...nodes, nodes[0]] : nodes;
  /** @type {import("../types.js").Link[]} */
  const links = path.slice(1).map((end, at) => [path[at], end, at % 2 === 0]);
  return { text: capital(text), evidence, notes: grid.marks(sorted(evidence)), area: [], links };
}
