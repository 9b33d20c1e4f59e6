/**
 * The techniques of a futoshiki's signs. Each is tried upwards, from the lesser cell to the
 * greater, and then downwards. A cell's room is how many digits must lie behind it on that way.
 */

import { firstFound, sorted } from "../../lists.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Finding} Finding
 */

const WAYS = [true, false];

/** Sign: a cell is beyond its neighbour's digit, or at least beyond the end of the range. @param {Grid} grid */
export const sign = (grid) => beyondNeighbour(grid, () => grid.digits);

/** Sign Limits: a cell is beyond the nearest of its neighbour's candidates. @param {Grid} grid */
export const signLimits = (grid) => beyondNeighbour(grid, (cell) => grid.candidates[cell]);

/** Chain of Signs: each sign in a line of them, all one way, needs one more digit of room. @param {Grid} grid */
export function signChain(grid) {
  const chains = WAYS.map((upwards) => ({ upwards, longest: longestChains(grid, upwards) }));
  return firstFound(grid.open, (cell) =>
    firstFound(chains, ({ upwards, longest: { room, via } }) => {
      const chain = [cell];
      for (let at = via[cell]; at >= 0 && chain.length < grid.size; at = via[at]) chain.push(at);
      return squeezed(grid, chain, upwards, room[cell]);
    }),
  );
}

/** Fork of Signs: a cell is beyond two neighbours that differ, so beyond two of their candidates. @param {Grid} grid */
export const signFork = (grid) =>
  firstFound(grid.open, (cell) => {
    const arms = (grid.puzzle.less ?? [])
      .filter((pair) => pair.includes(cell))
      .map(([low, high]) => ({ upwards: high === cell, end: high === cell ? low : high }))
      .filter(({ end }) => !grid.values[end]);
    return firstFound(arms, ({ upwards, end }) => {
      const earlier = arms.slice(
        0,
        arms.findIndex((arm) => arm.end === end),
      );
      return firstFound(earlier, (twin) => {
        if (twin.upwards !== upwards || !grid.sees(end, twin.end)) return;
        const digits = sorted([...grid.candidates[end], ...grid.candidates[twin.end]]);
        const room = ownRoom(grid, end, upwards, upwards ? digits.slice(1) : digits.slice(0, -1));
        return squeezed(grid, [cell, twin.end, end], upwards, room + 1);
      });
    });
  });

/** @param {Grid} grid @param {(cell: number) => number[]} digitsOf What an empty cell may hold. */
const beyondNeighbour = (grid, digitsOf) =>
  firstFound(grid.puzzle.less ?? [], (pair) =>
    firstFound(WAYS, (upwards) => {
      const [near, far] = along(pair, upwards);
      return squeezed(grid, [far, near], upwards, ownRoom(grid, near, upwards, digitsOf(near)) + 1);
    }),
  );

/** Each cell's room, and the neighbour that sets it. @param {Grid} grid @param {boolean} upwards */
function longestChains(grid, upwards) {
  const room = grid.values.map((_, cell) => ownRoom(grid, cell, upwards, grid.digits));
  const via = grid.values.map(() => -1);
  for (let round = 0; round < grid.size; round++) {
    for (const [near, far] of (grid.puzzle.less ?? []).map((pair) => along(pair, upwards))) {
      if (!grid.values[far] && room[far] <= room[near])
        [room[far], via[far]] = [room[near] + 1, near];
    }
  }
  return { room, via };
}

/** @param {number[]} pair @param {boolean} upwards */
const along = ([lesser, greater], upwards) => (upwards ? [lesser, greater] : [greater, lesser]);

/** @param {Grid} grid @param {number} cell @param {boolean} upwards @param {number[]} ifEmpty */
function ownRoom({ values, size }, cell, upwards, ifEmpty) {
  const digits = values[cell] ? [values[cell]] : ifEmpty;
  return upwards ? Math.min(...digits) - 1 : size - Math.max(...digits);
}

/**
 * Leaves room behind the first cell of a chain. The finding's number is that cell's bound.
 * @param {Grid} grid @param {number[]} chain @param {boolean} upwards @param {number} room
 * @returns {Finding | undefined}
 */
function squeezed(grid, chain, upwards, room) {
  const number = upwards ? room + 1 : grid.size - room;
  const lost = grid.digits.filter((digit) => (upwards ? digit < number : digit > number));
  const removes = grid.marks([chain[0]], lost);
  if (removes.length) return { number, evidence: chain, removes };
}
