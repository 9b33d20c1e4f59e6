/** Hints for the puzzles whose cells are visited in order. */

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Finder} Finder
 *
 * @typedef {(puzzle: Puzzle, route: number[], walked: number, speaker: import("./speaker.js").Speaker)
 *   => import("./types.js").Explanation & {technique: string}} Guide Tells the move to `route[walked]`.
 */

/** The cells in the order of their turns. @param {number[]} turns */
const inOrder = (turns) =>
  turns
    .flatMap((turn, cell) => (turn > 0 ? [cell] : []))
    .sort((one, other) => turns[one] - turns[other]);

/** @param {Guide} guide @returns {Finder} */
export function routing(guide) {
  return (puzzle, { values }, speaker) => {
    const [route, walked] = [inOrder(puzzle.answer), inOrder(values)];
    const astray = walked.find((cell, index) => cell !== route[index]);
    if (astray !== undefined) return { kind: "wrong", cell: astray, value: values[astray] };
    const cell = route[walked.length];
    const told = guide(puzzle, route, walked.length, speaker);
    /** @type {import("./types.js").Mark[]} */
    const places = [[cell, walked.length + 1]];
    return { kind: "step", cell, step: { ...told, places, removes: [], leaves: [] } };
  };
}
