/** Hints for the puzzles whose cells are visited in order. */

import { remembered } from "./remembered.js";

/**
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Finder} Finder
 *
 * @typedef {object} Guide What a family knows of its routes.
 * @property {(puzzle: Puzzle) => number} goal
 * @property {(puzzle: Puzzle, route: number[], walked: number, speaker: import("./speaker.js").Speaker)
 *   => import("./types.js").Explanation & {technique: string}} explain
 *   Tells the move to `route[walked]`.
 */

/** The cells in the order of their turns. @param {number[]} turns */
const inOrder = (turns) =>
  turns
    .flatMap((turn, cell) => (turn > 0 ? [cell] : []))
    .sort((one, other) => turns[one] - turns[other]);

/** @param {Guide} guide @returns {Finder} */
export function routing(guide) {
  const routeOf = remembered((puzzle) =>
    puzzle.answer ? inOrder(puzzle.answer) : search(puzzle, guide.goal(puzzle)),
  );
  return (puzzle, { values }, speaker) => {
    const [route, walked] = [routeOf(puzzle), inOrder(values)];
    const astray = walked.find((cell, index) => cell !== route[index]);
    if (astray !== undefined) return { kind: "wrong", cell: astray, value: values[astray] };
    const cell = route[walked.length];
    const told = guide.explain(puzzle, route, walked.length, speaker);
    /** @type {import("./types.js").Mark[]} */
    const places = [[cell, walked.length + 1]];
    return { kind: "step", cell, step: { ...told, places, removes: [], leaves: [] } };
  };
}

/** For a file that holds its answer back. The only route is also the shortest. @param {Puzzle} puzzle @param {number} goal */
function search({ moves }, goal) {
  const routes = new Map(moves[moves.length - 1].map((start) => [start, [start]]));
  for (const [cell, route] of routes) {
    for (const next of moves[cell]) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes.get(goal) ?? [];
}
