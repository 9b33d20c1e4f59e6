/** The board as an ARIA grid, under the same frame that the book prints. */

import { draw, make } from "./dom.js";
import { cellName, say } from "./words.js";

/**
 * @typedef {import("./modes.js").Played} Game
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {{selected: number, hint: import("./game.js").Hint | null, revealing: boolean, marking: boolean, typed: string}} View
 */

const HOLE = -1;
const THIN = 1.5;

export class Board {
  /** @param {HTMLElement} stage @param {Game} game @param {(cell: number) => void} choose */
  constructor(stage, game, choose) {
    const { puzzle } = game;
    this.game = game;
    this.cells = puzzle.cells.map((value, cell) => {
      const element = make("div", {
        role: "gridcell",
        class: "cell hole",
        "aria-disabled": String(value === HOLE),
      });
      if (value !== HOLE) element.addEventListener("click", () => choose(cell));
      element.addEventListener("animationend", () => element.classList.remove("ripple"));
      return element;
    });
    this.grid = make("div", { role: "grid", class: puzzle.play });
    for (let start = 0; start < this.cells.length; start += puzzle.columns) {
      this.grid.append(
        make("div", { role: "row" }, ...this.cells.slice(start, start + puzzle.columns)),
      );
    }
    this.grid.style.setProperty("--columns", String(puzzle.columns));
    this.grid.style.setProperty("--across", String(Math.ceil(Math.sqrt(puzzle.symbols.length))));
    this.grid.style.setProperty(
      "--note",
      puzzle.symbols.some((each) => each.length > 1) ? "0.68" : "0.84",
    );
    stage.replaceChildren(this.grid, frame(puzzle));
  }

  /** @param {View} view */
  show(view) {
    const { game } = this;
    const values = view.revealing ? game.puzzle.answer : game.values;
    this.grid.setAttribute("aria-label", say("board"));
    this.cells.forEach((element, cell) => {
      if (game.puzzle.cells[cell] === HOLE) return;
      const states = this.states(cell, values[cell], view);
      const rippling = element.classList.contains("ripple") ? ["ripple"] : [];
      const label = [
        cellName(cell, game.puzzle.columns),
        ...game.spoken(cell, values[cell]),
        states.includes("wrong") && say("wrong"),
      ];
      element.className = ["cell", ...states, ...rippling].join(" ");
      element.tabIndex = cell === view.selected ? 0 : -1;
      element.setAttribute("aria-selected", String(states.includes("selected")));
      element.setAttribute("aria-readonly", String(game.fixed[cell] > 0));
      element.setAttribute("aria-invalid", String(states.includes("wrong")));
      element.setAttribute("aria-label", label.filter(Boolean).join(", "));
      refill(element, game.contents(cell, values[cell], view));
    });
  }

  /** The mode's own, and a hint's marks. @param {number} cell @param {number} value @param {View} view */
  states(cell, value, view) {
    const { game } = this;
    const { hint } = view;
    const step = hint?.kind === "step" ? hint.step : null;
    const pointedAt = hint && hint.kind !== "step" && hint.cell === cell;
    const own = game.states(cell, value, view, !hint && !game.solved && !view.revealing);
    return Object.entries({
      ...own,
      wrong: own.wrong || (pointedAt && game.isWrong(cell)),
      area: step?.area.includes(cell),
      evidence: step?.evidence.includes(cell),
      loses: step?.removes.some(([loser]) => loser === cell),
      target: pointedAt || step?.places.some(([target]) => target === cell),
    }).flatMap(([name, holds]) => (holds ? [name] : []));
  }

  /** A wave that spreads through some cells from one of them. @param {number[]} cells @param {number} source */
  ripple(cells, source) {
    const { columns } = this.game.puzzle;
    for (const cell of cells.filter((each) => this.game.puzzle.cells[each] !== HOLE)) {
      const distance =
        Math.abs((cell % columns) - (source % columns)) +
        Math.abs(Math.floor(cell / columns) - Math.floor(source / columns));
      this.cells[cell].style.setProperty("--delay", String(distance));
      this.cells[cell].classList.add("ripple");
    }
  }

  /** The next cell in a direction, passing over holes. @param {number} cell @param {number} down @param {number} right */
  neighbour(cell, down, right) {
    const { columns, cells } = this.game.puzzle;
    for (let steps = 1; steps < cells.length; steps++) {
      const column = (cell % columns) + right * steps;
      const next = cell + (down * columns + right) * steps;
      if (column < 0 || column >= columns || cells[next] === undefined) break;
      if (cells[next] !== HOLE) return next;
    }
    return cell;
  }
}

/**
 * Only what has changed, since laying out every cell again makes each key slow.
 * @param {HTMLElement} element @param {(Node | string)[]} contents
 */
function refill(element, contents) {
  const fresh = /** @type {HTMLElement} */ (element.cloneNode());
  fresh.append(...contents);
  if (!fresh.isEqualNode(element)) element.replaceChildren(...fresh.childNodes);
}

/** Greys become see-through ink, which suits a dark page too. @param {Puzzle} puzzle */
function frame({ frame, columns, cells }) {
  const paths = frame.shapes.map(({ path, line, fill }) =>
    draw("path", {
      d: path,
      class: line < THIN ? "thin" : "",
      "stroke-width": line * 0.8,
      fill: "currentColor",
      "fill-opacity": fill === null ? 0 : 1 - fill,
    }),
  );
  const labels = (frame.labels ?? []).map(({ x, y, text, size, anchor }) =>
    draw("text", { x, y, "font-size": size, "text-anchor": anchor, fill: "currentColor" }, text),
  );
  const viewBox = `0 0 ${columns * frame.cell} ${(cells.length / columns) * frame.cell}`;
  return draw("svg", { class: "frame", viewBox, "aria-hidden": "true" }, ...paths, ...labels);
}
