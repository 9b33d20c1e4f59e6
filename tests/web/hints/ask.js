/** Answers a line of JSON with a line of JSON: the hints for some positions, each followed for a while. */

import { createInterface } from "node:readline";
import { nextHint, ruledOut } from "./hints/index.js";
import { Rules } from "./modes/fill/rules.js";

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

/** Each hint, with what playing it changed. */
function follow(puzzle, position, words, most) {
  const turns = [];
  while (turns.length < most && puzzle.answer.some((value, at) => value !== position.values[at])) {
    const hint = nextHint(puzzle, position, words);
    const next = play(puzzle, position, hint);
    const changes = Object.keys(next).flatMap((key) =>
      next[key].flatMap((now, cell) => (now === position[key][cell] ? [] : [[key, cell, now]])),
    );
    turns.push([hint, changes]);
    position = next;
  }
  return turns;
}

const QUESTIONS = {
  follow: ({ puzzle, positions, words, most }) =>
    positions.map((position) => follow(puzzle, position, words, most)),
  /** The first step by one technique alone, in each of some positions. */
  tryEach: ({ puzzle, trials, words }) =>
    trials.map(([technique, position]) =>
      nextHint({ ...puzzle, ladder_techniques: [technique] }, position, words),
    ),
  fillNotes({ puzzle, positions }) {
    const rules = new Rules(puzzle);
    const all = puzzle.symbols.map((_, index) => index + 1);
    return positions.map(({ values, struck }) => {
      const notes = values.map((_, cell) => all.filter((note) => rules.allows(values, cell, note)));
      return { values, notes, struck };
    });
  },
  ruledOut: ({ puzzle, position }) => ruledOut(puzzle, position),
};

for await (const line of createInterface({ input: process.stdin })) {
  const job = JSON.parse(line);
  console.log(JSON.stringify(QUESTIONS[job.question](job)));
}
