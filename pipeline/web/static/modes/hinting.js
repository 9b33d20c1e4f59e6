/** Puts what the hint engine finds into the form that the table shows. */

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
