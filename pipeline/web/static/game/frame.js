/** The lines over a grid. */

import { draw } from "../dom.js";

const THIN = 1.5;
export const TINT = 0.08; // any more would dim the notes in a shaded cell

/** @param {import("../types.js").Puzzle} puzzle @param {number} unit A cell's side. @param {SVGElement[]} parts */
export function frameOf({ columns, cells }, unit, parts) {
  const viewBox = `0 0 ${columns * unit} ${(cells.length / columns) * unit}`;
  return draw("svg", { class: "frame", viewBox, "aria-hidden": "true" }, ...parts);
}

/** The book's own. Greys become see-through ink, which suits a dark page too. @param {import("../types.js").Puzzle} puzzle */
export function printedFrame(puzzle) {
  const { shapes, labels = [], cell } = puzzle.frame;
  const paths = shapes.map(({ path, line, fill }) =>
    draw("path", {
      d: path,
      class: !line ? "" : line < THIN ? "thin" : "thick",
      "fill-opacity": fill === null ? 0 : fill > 0.5 ? Math.min(TINT, 1 - fill) : 1 - fill,
    }),
  );
  const texts = labels.map(({ x, y, text, size, anchor }) =>
    draw("text", { x, y, "font-size": size, "text-anchor": anchor }, text),
  );
  return frameOf(puzzle, cell, [...paths, ...texts]);
}
