/** Hints for the puzzles in which a value goes in every blank cell. */

import { Grid } from "./grid.js";
import { simplest } from "./ladder.js";
import { cellsOf } from "../lists.js";
import { Notes } from "./notes.js";

/**
 * @typedef {import("./types.js").Logic} Logic
 * @typedef {import("./types.js").Deduction} Deduction
 * @typedef {import("./types.js").Finder} Finder
 */

/** @param {Logic} logic @returns {Finder} */
export function filling(logic) {
  return (puzzle, position, speaker) => {
    const { values } = position;
    const { answer } = puzzle;
    const wrong = values.findIndex((value, at) => value > 0 && value !== answer[at]);
    if (wrong >= 0) return { kind: "wrong", cell: wrong, value: values[wrong] };

    const grid = new Grid(puzzle, values);
    const notes = new Notes(grid, position);
    const denied = grid.open.find((cell) => notes.denies(cell, answer[cell]));
    if (denied !== undefined) return { kind: "deleted", cell: denied, value: answer[denied] };

    const deduction = nextDeduction(logic, grid, notes);
    if (deduction) return told(logic, deduction, grid, notes, speaker);
    const choices = (/** @type {number} */ cell) => grid.candidates[cell].length;
    const cell = grid.open.reduce((best, each) => (choices(each) < choices(best) ? each : best));
    return { kind: "beyond", cell, value: answer[cell] };
  };
}

/** The simplest step that the reader has not made. @param {Logic} logic @param {Grid} grid @param {Notes} notes */
function nextDeduction({ ladder }, grid, notes) {
  notes.applyWhole(grid);
  const first = simplest(ladder, grid);
  if (!first?.removes) return first;
  notes.applyReasoned(grid, ladder);
  // Ends, because each turn removes a candidate.
  for (let found; (found = simplest(ladder, grid));) {
    const made = notes.alreadyMade(grid, found.removes ?? []);
    if (!made.length) return found;
    grid.remove(made);
  }
}

/**
 * @param {Logic} logic @param {Deduction} deduction @param {Grid} grid @param {Notes} notes
 * @param {import("./speaker.js").Speaker} speaker @returns {ReturnType<Finder>}
 */
function told(logic, deduction, grid, notes, speaker) {
  const { technique, place, removes = [] } = deduction;
  const leaves = notes.after(grid, removes);
  const places = place ? [place] : [];
  const step = { technique, places, removes, leaves, ...logic.explain(deduction, grid, speaker) };
  if (!place && notes.areUnchangedBy(leaves)) {
    // All that is left is the reader's one pencil mark, so the step goes on to enter it.
    const [{ cell, notes: left }] = leaves;
    places.push([cell, left[0]]);
    step.text = speaker.chain("sentences", [step.text, logic.lastCandidate(places[0], speaker)]);
  }
  return { kind: "step", step, cell: cellsOf(places.length ? places : removes)[0] };
}
