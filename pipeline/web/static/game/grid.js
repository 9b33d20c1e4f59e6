/** A board of square cells, as an ARIA grid under a drawn frame. */

import { make } from "../dom.js";
import { cellName, say } from "../words.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Board} Board
 *
 * @typedef {object} Face How a cell looks, as plain data. It is drawn again only when that changes.
 * @property {Record<string, boolean | undefined>} states Its classes.
 * @property {(string | false | undefined)[]} spoken For a screen reader.
 * @property {any} content What `draw` is given.
 *
 * @typedef {object} Painter
 * @property {string} style The board's classes.
 * @property {number} pitch A comfortable cell, in pixels.
 * @property {SVGElement} frame
 * @property {(view: View) => Face[]} faces
 * @property {(content: any) => (Node | string)[]} draw
 * @property {(grid: HTMLElement) => void} [touchUp] Changes what is cheaper to change than to draw again.
 * @property {(before: any) => {cells: number[], source: number}} [completed] What a move has finished.
 */

export const HOLE = -1;
const CRAMPED = 0.7; // of a comfortable cell
/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The classes with which a hint marks a cell. @param {View} view @param {number} cell */
export function hintStates({ hint }, cell) {
  /** @type {import("../hints/types.js").Step | undefined} */
  const step = hint?.step;
  return {
    area: step?.area.includes(cell),
    evidence: step?.evidence.includes(cell),
    loses: step?.removes.some(([loser]) => loser === cell),
    target: step ? step.places.some(([target]) => target === cell) : hint?.cell === cell,
  };
}

/** @implements {Board} */
export class Grid {
  /** @param {import("../types.js").Puzzle} puzzle @param {import("./controller.js").Controller} controller @param {Painter} painter */
  constructor(puzzle, controller, painter) {
    const { columns } = puzzle;
    this.puzzle = puzzle;
    this.controller = controller;
    this.painter = painter;
    this.lines = { rows: puzzle.cells.length / columns, columns };
    this.aspect = columns / this.lines.rows;
    this.comfort = columns * painter.pitch;
    /** @type {{face?: string, content?: string}[]} */
    this.drawn = puzzle.cells.map(() => ({}));
    this.cells = puzzle.cells.map((value, cell) => {
      const element = make("div", { role: "gridcell" });
      if (value === HOLE) element.setAttribute("aria-disabled", "true");
      else element.addEventListener("click", () => controller.choose(cell));
      return element;
    });
    this.grid = make("div", { role: "grid" });
    for (let start = 0; start < this.cells.length; start += columns)
      this.grid.append(make("div", { role: "row" }, ...this.cells.slice(start, start + columns)));
    this.grid.addEventListener("animationend", ({ target }) =>
      /** @type {HTMLElement} */ (target).classList.remove("ripple"),
    );
    this.element = make("div", { class: `board ${painter.style}` }, this.grid, painter.frame);
    this.element.style.setProperty("--columns", String(columns));
    const across = Math.ceil(Math.sqrt(puzzle.symbols.length)); // of a cell's notes
    this.element.style.setProperty("--across", String(across));
    this.element.style.setProperty("--down", String(Math.ceil(puzzle.symbols.length / across)));
  }

  /** @param {View} view */
  show(view) {
    this.grid.setAttribute("aria-label", say("board"));
    this.painter.faces(view).forEach(({ states, spoken, content }, cell) => {
      const [element, drawn] = [this.cells[cell], this.drawn[cell]];
      const classes = Object.keys(states).filter((name) => states[name]);
      const label = [cellName(cell, this.puzzle.columns), ...spoken].filter(Boolean).join(", ");
      const isChosen = cell === view.selected;
      const [face, shown] = [`${classes} ${label} ${isChosen}`, JSON.stringify(content)];
      if (shown !== drawn.content) element.replaceChildren(...this.painter.draw(content));
      if (face !== drawn.face) {
        if (element.classList.contains("ripple")) classes.push("ripple");
        element.className = ["cell", ...classes].join(" ");
        element.setAttribute("aria-label", label);
        if (!states.hole) {
          element.tabIndex = isChosen ? 0 : -1;
          element.setAttribute("aria-selected", String(Boolean(states.selected)));
          element.setAttribute("aria-readonly", String(Boolean(states.fixed)));
          element.setAttribute("aria-invalid", String(Boolean(states.wrong || states.clash)));
        }
      }
      this.drawn[cell] = { face, content: shown };
    });
    this.painter.touchUp?.(this.grid);
    if (this.grid.contains(document.activeElement)) this.#focus(view.selected);
  }

  /** @param {number} cell */
  #focus(cell) {
    this.cells[cell].focus({ preventScroll: true });
  }

  /** @param {number} pixels */
  resized(pixels) {
    this.element.classList.toggle("cramped", pixels < this.comfort * CRAMPED);
  }

  /** @param {number} cell */
  boxOf(cell) {
    const { rows, columns } = this.lines;
    const [x, y] = [(cell % columns) / columns, Math.floor(cell / columns) / rows];
    return { x, y, width: 1 / columns, height: 1 / rows };
  }

  /** @param {string} key @param {KeyboardEvent} event */
  onKey(key, { target }) {
    const { controller } = this;
    let cell = controller.view.selected;
    if (key === "Enter" || key === " ") controller.choose(cell);
    else if (key in ARROWS) controller.select((cell = this.#neighbour(cell, ...ARROWS[key])));
    else if ((key === "Home" || key === "End") && this.grid.contains(/** @type {Node} */ (target))) {
      for (let steps = 0; steps < this.lines.columns; steps++)
        cell = this.#neighbour(cell, 0, key === "Home" ? -1 : 1);
      controller.select(cell);
    } else return false;
    this.#focus(cell);
    return true;
  }

  /** The next cell in a direction, passing over holes. @param {number} cell @param {number} down @param {number} right */
  #neighbour(cell, down, right) {
    const { columns, cells } = this.puzzle;
    for (let steps = 1; steps < cells.length; steps++) {
      const column = (cell % columns) + right * steps;
      const next = cell + (down * columns + right) * steps;
      if (column < 0 || column >= columns || cells[next] === undefined) break;
      if (cells[next] !== HOLE) return next;
    }
    return cell;
  }

  /** A wave spreads through what a move has finished. @param {any} before */
  celebrate(before) {
    const { columns } = this.lines;
    const { cells = [], source = 0 } = this.painter.completed?.(before) ?? {};
    for (const cell of cells.filter((each) => this.puzzle.cells[each] !== HOLE)) {
      const distance =
        Math.abs((cell % columns) - (source % columns)) +
        Math.abs(Math.floor(cell / columns) - Math.floor(source / columns));
      this.cells[cell].style.setProperty("--delay", String(distance * Math.min(1, 12 / columns)));
      this.cells[cell].classList.add("ripple");
    }
  }
}
