/** What stays in the browser. Blocked or damaged storage costs only what it held. */

const FORMAT = 1;
const PREFIX = "puzzlepress.";

/** @param {string} key @returns {Record<string, any>} */
export function load(key) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return stored?.format === FORMAT ? stored : {};
  } catch {
    return {};
  }
}

/** Says whether it was stored. @param {string} key @param {object} changes */
export function save(key, changes) {
  try {
    localStorage.setItem(
      PREFIX + key,
      JSON.stringify({ ...load(key), ...changes, format: FORMAT }),
    );
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function keysUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {unknown} value */
export const count = (value) =>
  typeof value === "number" && value >= 0 && value < 1e9 ? value : 0;

/**
 * @typedef {{name: import("./types.js").Translated, level: string, completed: number, best: number}} Standing
 * @returns {Record<string, Standing>} By kind and level. A best of 0 is none.
 */
export function standings() {
  /** @type {Record<string, Standing>} */
  const sound = {};
  for (const [key, each] of Object.entries(load("record").levels ?? {})) {
    if (each?.name && typeof each.level === "string") {
      sound[key] = {
        name: each.name,
        level: each.level,
        completed: count(each.completed),
        best: count(each.best),
      };
    }
  }
  return sound;
}

/** Says whether it is a best time. @param {import("./types.js").Puzzle} puzzle @param {number} seconds @param {boolean} helped */
export function recordFinish(puzzle, seconds, helped) {
  const levels = standings();
  const standing = (levels[`${puzzle.kind}/${puzzle.level}`] ??= {
    name: puzzle.name,
    level: puzzle.level,
    completed: 0,
    best: 0,
  });
  const best = !helped && (!standing.best || seconds < standing.best);
  standing.completed += 1;
  if (best) standing.best = Math.max(1, seconds);
  save("record", { levels });
  return best;
}
