/** Answers a line of JSON with a line of JSON: the hints for some positions, each followed for a while. */

import { createInterface } from "node:readline";
import { nextHint, ruledOut } from "./hints/index.js";

/** As the player plays a hint. */
function play(puzzle, { values, notes, struck }, { kind, step, cell, value }) {
  const next = { values: [...values], notes: [...notes], struck: [...struck] };
  if (kind === "wrong") {
    const isCut = (turn, at) => at === cell || (puzzle.play === "route" && turn > value);
    next.values = values.map((turn, at) => (isCut(turn, at) ? 0 : turn));
  } else if (kind === "deleted") {
    next.notes[cell] = [...notes[cell], value];
    next.struck[cell] = struck[cell].filter((each) => each !== value);
  } else if (kind === "beyond") next.values[cell] = value;
  for (const left of step?.leaves ?? [])
    [next.notes[left.cell], next.struck[left.cell]] = [left.notes, left.struck];
  for (const [at, placed] of step?.places ?? []) next.values[at] = placed;
  return next;
}

function follow(puzzle, position, words, most) {
  const turns = [];
  while (turns.length < most && puzzle.answer.some((value, at) => value !== position.values[at])) {
    const hint = nextHint(puzzle, position, words);
    turns.push({ before: position, hint });
    position = play(puzzle, position, hint);
  }
  return turns.map((turn, index) => ({ ...turn, after: turns[index + 1]?.before ?? position }));
}

const QUESTIONS = {
  follow: ({ puzzle, positions, words, most }) =>
    positions.map((position) => follow(puzzle, position, words, most)),
  /** The first step by one technique alone, in each of some positions. */
  tryEach: ({ puzzle, trials, words }) =>
    trials.map(([technique, position]) =>
      nextHint({ ...puzzle, rungs: [technique] }, position, words),
    ),
  ruledOut: ({ puzzle, position }) => ruledOut(puzzle, position),
};

for await (const line of createInterface({ input: process.stdin })) {
  const job = JSON.parse(line);
  console.log(JSON.stringify(QUESTIONS[job.question](job)));
}
