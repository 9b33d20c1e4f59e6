/** The next hint for a board as the reader has it. Nothing in this folder touches the page. */

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Position} Position
 * @typedef {import("./types.js").Words} Words
 * @typedef {import("./types.js").Step} Step
 * @typedef {import("./types.js").Hint} Hint
 */

/**
 * The position must be unsolved. It is left as it is.
 * @param {Puzzle} puzzle @param {Position} position @param {Words} words @returns {Hint}
 */
export function nextHint(puzzle, position, words) {
  const { answer, columns } = puzzle;
  const { values, notes, struck } = position;
  const at = (/** @type {number} */ cell) => ({
    cell,
    rows: [Math.floor(cell / columns)],
    columns: [cell % columns],
  });
  const cells = values.map((_, cell) => cell);
  const [wrong] = cells
    .filter((cell) => values[cell] > 0 && values[cell] !== answer[cell])
    .sort((one, other) => values[one] - values[other]);
  if (wrong !== undefined) return { kind: "wrong", value: values[wrong], ...at(wrong) };
  const open = cells.filter((cell) => values[cell] === 0 && answer[cell] > 0);
  const lost = open.find(
    (cell) => struck[cell].includes(answer[cell]) && !notes[cell].includes(answer[cell]),
  );
  if (lost !== undefined) return { kind: "deleted", value: answer[lost], ...at(lost) };
  const told = (puzzle.steps ?? []).find(({ places }) => places.some(([cell]) => !values[cell]));
  if (!told) return { kind: "beyond", value: answer[open[0]], ...at(open[0]) };
  const title = words.phrases[`${puzzle.family}.technique.${told.technique}`] ?? told.technique;
  const step = { ...told, title, text: told.text[words.language] ?? "", leaves: [] };
  return { kind: "step", step, ...at(told.places[0][0]) };
}

/**
 * What the reader has ruled out in each cell, recorded or not.
 * @param {Puzzle} _puzzle @param {Position} position @returns {number[][]}
 */
export function ruledOut(_puzzle, position) {
  return position.struck.map((list) => [...list]);
}
