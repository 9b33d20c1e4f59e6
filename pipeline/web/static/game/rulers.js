/** The numbers of rows and columns, along the edges of what is in view. */

import { byId, make } from "../dom.js";

/**
 * Those that a hint names stand out. The rest are there while the board is enlarged.
 * @param {import("./types.js").Board} board @param {import("./types.js").Pointer | null} pointer @param {boolean} all
 */
export function showRulers({ element, lines }, pointer, all) {
  const rulers = byId("rulers");
  if (!lines || !(pointer || all)) return rulers.replaceChildren();
  const [board, port] = [element, byId("viewport")].map((each) => each.getBoundingClientRect());
  const [left, top] = [board.left - port.left, board.top - port.top];
  const sides = [
    { name: "row", count: lines.rows, named: pointer?.rows, start: top, size: board.height },
    { name: "column", count: lines.columns, named: pointer?.columns, start: left, size: board.width },
  ];
  const labels = sides.flatMap(({ name, count, named = [], start, size }) =>
    Array.from({ length: count }).flatMap((_, index) => {
      const [isRow, isNamed] = [name === "row", named.includes(index)];
      const along = start + ((index + 0.5) * size) / count;
      if (!(isNamed || all) || along < 0 || along > (isRow ? port.height : port.width)) return [];
      const label = make("span", { class: isNamed ? `${name} named` : name }, String(index + 1));
      label.style.left = `${isRow ? Math.max(0, left) : along}px`;
      label.style.top = `${isRow ? along : Math.max(0, top)}px`;
      return [label];
    }),
  );
  rulers.replaceChildren(...labels);
}
