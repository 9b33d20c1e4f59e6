/** Draws a hint's chain over the board, from note to note: solid for a strong link, dashed for a weak. */

import { draw } from "../../dom.js";
import { Grid } from "../../game/grid.js";

/**
 * @typedef {import("../../hints/types.js").Mark} Mark
 * @typedef {import("../../hints/types.js").Link} Link
 * @typedef {{cx: number, cy: number, r: number}} Ring Round a note, in cells.
 */

const RING = 0.58; // of a note's height
const BOW = 0.1; // of a link's length, so that it clears the notes in line with its ends
const MOST_BOW = 0.3;

export class LinkedGrid extends Grid {
  #overlay = draw("svg", { class: "links", "aria-hidden": "true" });
  /** @type {Link[]} */
  #links = [];

  /** @param {import("../../game/types.js").View} view */
  show(view) {
    super.show(view);
    this.#links = view.hint?.step?.links ?? [];
    this.#drawLinks();
  }

  /** Notes are laid out afresh on a cramped board. @param {number} pixels */
  resized(pixels) {
    super.resized(pixels);
    this.#drawLinks();
  }

  #drawLinks() {
    if (!this.#links.length) return this.#overlay.remove();
    this.element.append(this.#overlay);
    const links = this.#links.map(([start, end, strong]) => ({
      start: this.#ringOf(start),
      end: this.#ringOf(end),
      strong,
    }));
    this.#overlay.setAttribute("viewBox", `0 0 ${this.lines.columns} ${this.lines.rows}`);
    this.#overlay.replaceChildren(
      ...links.map(({ start, end, strong }) =>
        draw("path", { class: strong ? "strong" : "weak", d: arc(start, end) }),
      ),
      // A strong link leads from a candidate that is supposed false to one that is then true.
      ...links
        .filter(({ strong }) => strong)
        .flatMap(({ start, end }) => [
          draw("circle", start),
          draw("circle", { ...end, class: "true" }),
        ]),
    );
  }

  /** @param {Mark} mark @returns {Ring} */
  #ringOf([cell, digit]) {
    const note = this.cells[cell].querySelector(`[data-note="${digit}"]`) ?? this.cells[cell];
    const { x, y, width, height } = note.getBoundingClientRect();
    const board = this.element.getBoundingClientRect();
    const side = board.width / this.lines.columns || 1;
    const [cx, cy] = [x + width / 2 - board.x, y + height / 2 - board.y];
    return { cx: cx / side, cy: cy / side, r: (RING * height) / side };
  }
}

/** From the edge of one ring to the edge of another. @param {Ring} from @param {Ring} to */
function arc(from, to) {
  const [across, down] = [to.cx - from.cx, to.cy - from.cy];
  const length = Math.hypot(across, down);
  if (length <= from.r + to.r) return ""; // the rings touch
  const bow = (2 * Math.min(MOST_BOW, BOW * length)) / length;
  const [x, y] = [from.cx + across / 2 + bow * down, from.cy + down / 2 - bow * across];
  const edge = (/** @type {Ring} */ { cx, cy, r }) => {
    const share = r / Math.hypot(x - cx, y - cy);
    return [cx + share * (x - cx), cy + share * (y - cy)];
  };
  return `M${edge(from)} Q${x},${y} ${edge(to)}`;
}
