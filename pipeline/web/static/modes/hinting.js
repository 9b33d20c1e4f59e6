/** Puts what the hint engine finds into the form that the controller shows. */

import { nextHint } from "../hints/index.js";
import { wording } from "../words.js";

/**
 * @param {import("../types.js").Puzzle} puzzle @param {import("../hints/types.js").Position} position
 * @param {(hint: import("../hints/types.js").CellHint) => import("../game/types.js").Message} word Words all but steps.
 * @returns {import("../game/types.js").Hint}
 */
export function wordedHint(puzzle, position, word) {
  const hint = nextHint(puzzle, position, wording());
  if (hint.kind !== "step") return { ...hint, ...word(hint), fine: hint.kind === "deleted" };
  const { title, text, places, removes, evidence, area } = hint.step;
  const fine = removes.length > 0;
  const cells = [...[...places, ...removes].map(([cell]) => cell), ...evidence, ...(fine ? [] : area)];
  return { ...hint, title, text, cells, fine };
}

/**
 * A hint that strikes several notes stays on show until the reader has struck them all, or the next
 * digit that it names would go in as an answer. What is `done` may be tapped again without harm.
 * @param {import("../game/types.js").Hint} hint @param {number} cell @param {number} value
 * @returns {import("../game/types.js").Hint | null} Null if it names no such note, or no other.
 */
export function afterStriking(hint, cell, value) {
  /** @type {import("../hints/types.js").Mark[][]} */
  const [asked, done] = [hint.step?.removes ?? [], hint.done ?? []];
  const isTapped = (/** @type {number[]} */ [at, note]) => at === cell && note === value;
  const removes = asked.filter((mark) => !isTapped(mark));
  if (!removes.length || ![...asked, ...done].some(isTapped)) return null;
  const [next] = removes.find(([at]) => at === cell) ?? removes[0];
  return { ...hint, cell: next, step: { ...hint.step, removes }, done: [...done, [cell, value]] };
}
