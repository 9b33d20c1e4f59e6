/** Apart's techniques and their sentences: the twin of logic.py and grader.py in pipeline/puzzles/apart. */

import { cellsOf, range, valuesOf } from "../lists.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./speaker.js").Speaker} Speaker
 * @typedef {import("./types.js").Finding} Finding
 * @typedef {import("./types.js").Mark} Mark
 */

/** Only cell: a number fits in just one cell. @param {Grid} grid @returns {Finding | undefined} */
function onlyCell(grid) {
  for (const number of grid.digits) {
    const cells = grid.places(grid.open, number);
    if (cells.length === 1) return { place: [cells[0], number] };
  }
}

/** Only number: a cell can take just one number. @param {Grid} grid @returns {Finding | undefined} */
function onlyNumber(grid) {
  const settled = grid.open.filter((cell) => grid.candidates[cell].length === 1);
  const [place] = grid.marks(settled).sort((one, other) => one[1] - other[1]);
  return place && { place };
}

/**
 * Two cells, Few cells: a cell that is, or touches, every possible cell of a number takes none
 * that is close to it.
 * @param {Grid} grid @param {number} count Of the number's cells. @returns {Finding | undefined}
 */
function crowding(grid, count) {
  const { touching, gap } = grid.puzzle;
  for (const number of grid.digits) {
    const evidence = grid.places(grid.open, number);
    if (evidence.length !== count) continue;
    const crowded = grid.open.filter((cell) =>
      evidence.every((each) => each === cell || touching[each].includes(cell)),
    );
    const close = grid.digits.filter((other) => other !== number && Math.abs(other - number) < gap);
    const removes = close.flatMap((other) => grid.marks(crowded, [other]));
    if (removes.length) return { digits: [number], evidence, removes };
  }
}

/** @param {string} technique @param {Mark} place @param {Speaker} speaker */
const placing = (technique, [cell, number], speaker) =>
  speaker.say(`apart.step.${technique}`, {
    number: speaker.value(number),
    cell: () => speaker.cell(cell),
  });

/** @type {import("./types.js").Logic["explain"]} */
function explain({ technique, place, digits = [], evidence = [], removes = [] }, grid, speaker) {
  if (!place) {
    const text = speaker.say("apart.step.crowding", {
      number: speaker.values(digits),
      cells: () => speaker.cells(evidence, "or"),
      lost: speaker.values(valuesOf(removes), "or"),
      losers: () => speaker.cells(cellsOf(removes)),
    });
    return { text, evidence, notes: grid.marks(evidence, digits), area: [] };
  }
  const { values, puzzle } = grid;
  const filled = range(values.length).filter((cell) => values[cell] > 0);
  const blockers = filled.filter((cell) =>
    technique === "only-cell"
      ? Math.abs(values[cell] - place[1]) < puzzle.gap
      : puzzle.touching[place[0]].includes(cell),
  );
  return { text: placing(technique, place, speaker), evidence: blockers, notes: [], area: [] };
}

/** @type {import("./types.js").Logic} */
export const APART = {
  ladder: [
    { technique: "only-cell", find: onlyCell, places: true },
    { technique: "only-number", find: onlyNumber, places: true },
    { technique: "two-cells", find: (grid) => crowding(grid, 2) },
    { technique: "few-cells", find: (grid) => crowding(grid, 3) ?? crowding(grid, 4) },
  ],
  explain,
  lastCandidate: (place, speaker) => placing("only-number", place, speaker),
};
