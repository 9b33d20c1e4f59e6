/** The board as an ARIA grid, under the same frame that the book prints. */

import { draw, make } from "./dom.js";
import { cellName, say } from "./words.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./types.js").Puzzle} Puzzle
 * @typedef {{selected: number, hint: import("./game.js").Hint | null, revealing: boolean, marking: boolean, typed: string}} View
 */

const HOLE = -1;
const THIN = 1.5;

/** A value as it is written or drawn. @param {Puzzle} puzzle @param {number} value */
export function symbol(puzzle, value) {
  const path = puzzle.pictograms[value - 1];
  return path
    ? draw("svg", { viewBox: "0 0 1 1", "aria-hidden": "true" }, draw("path", { d: path }))
    : puzzle.symbols[value - 1];
}

export class Board {
  /** @param {HTMLElement} stage @param {Game} game @param {(cell: number) => void} choose */
  constructor(stage, game, choose) {
    const { puzzle } = game;
    this.game = game;
    this.across = Math.ceil(Math.sqrt(puzzle.symbols.length));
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
    this.grid.style.setProperty("--across", String(this.across));
    this.grid.style.setProperty(
      "--note",
      puzzle.symbols.some((each) => each.length > 1) ? "0.68" : "0.84",
    );
    stage.replaceChildren(this.grid, frame(puzzle));
  }

  /** @param {View} view */
  show(view) {
    this.grid.setAttribute("aria-label", say("board"));
    this.cells.forEach((element, cell) => {
      if (this.game.puzzle.cells[cell] === HOLE) return;
      const states = this.states(cell, view);
      element.className = [
        "cell",
        ...states,
        ...(element.classList.contains("ripple") ? ["ripple"] : []),
      ].join(" ");
      element.tabIndex = cell === view.selected ? 0 : -1;
      element.setAttribute(
        "aria-selected",
        String(cell === view.selected && !this.game.isRoute && !this.game.solved),
      );
      element.setAttribute("aria-readonly", String(this.game.fixed[cell] > 0));
      element.setAttribute("aria-invalid", String(states.includes("wrong")));
      element.setAttribute("aria-label", this.label(cell, view, states));
      element.replaceChildren(...this.contents(cell, view));
    });
  }

  /** @param {number} cell @param {View} view */
  valueAt(cell, view) {
    return (view.revealing ? this.game.puzzle.answer : this.game.values)[cell];
  }

  /** @param {number} cell @param {View} view */
  states(cell, view) {
    const { game } = this;
    const { hint, selected } = view;
    const value = this.valueAt(cell, view);
    const step = hint?.kind === "step" ? hint.step : null;
    const pointedAt = hint && hint.kind !== "step" && hint.cell === cell;
    const calm = !hint && !game.solved && !view.revealing;
    const near = game.puzzle.touching[selected]?.includes(cell) ?? game.peers[selected].has(cell);
    return Object.entries({
      given: game.puzzle.cells[cell] > 0 || game.isRoute,
      shown: view.revealing && !game.isRoute && game.values[cell] !== value,
      related: calm && near,
      same: calm && !game.isRoute && value > 0 && value === game.values[selected],
      walked: game.isRoute && value > 0,
      next: calm && game.isRoute && game.onward.includes(cell),
      wrong:
        !view.revealing && game.isWrong(cell) && (pointedAt || (view.marking && !game.isRoute)),
      area: step?.area.includes(cell),
      evidence: step?.evidence.includes(cell),
      loses: step?.removes.some(([loser]) => loser === cell),
      target: pointedAt || step?.places.some(([target]) => target === cell),
    }).flatMap(([name, holds]) => (holds ? [name] : []));
  }

  /** @param {number} cell @param {View} view @returns {(Node | string)[]} */
  contents(cell, view) {
    const { puzzle, position, isRoute } = this.game;
    const value = this.valueAt(cell, view);
    if (isRoute)
      return [
        String(puzzle.cells[cell]),
        ...(value ? [make("span", { class: "turn" }, String(value))] : []),
      ];
    if (view.typed && cell === view.selected && !this.game.fixed[cell]) return [`${view.typed}_`];
    if (value) return [symbol(puzzle, value)];
    const step = view.hint?.kind === "step" ? view.hint.step : null;
    const here = (/** @type {import("./types.js").Mark[]} */ marks = []) =>
      marks.flatMap(([at, note]) => (at === cell ? [note] : []));
    const [keys, lost] = [here(step?.notes), here(step?.removes)];
    const marks = [...new Set([...position.notes[cell], ...keys, ...lost])].map((note) => {
      const mark = make(
        lost.includes(note) ? "s" : "span",
        { class: keys.includes(note) ? "key" : "" },
        symbol(puzzle, note),
      );
      mark.style.gridArea = `${Math.ceil(note / this.across)} / ${((note - 1) % this.across) + 1}`;
      return mark;
    });
    return marks.length ? [make("div", { class: "marks" }, ...marks)] : [];
  }

  /** @param {number} cell @param {View} view @param {string[]} states */
  label(cell, view, states) {
    const { puzzle, position, isRoute, fixed } = this.game;
    const value = this.valueAt(cell, view);
    const notes = position.notes[cell].map((note) => puzzle.symbols[note - 1]).sort();
    const holds = isRoute
      ? [String(puzzle.cells[cell]), value && say("turn", { number: value })]
      : [
          puzzle.symbols[value - 1] ?? say("empty"),
          fixed[cell] && say("given"),
          notes.length && say("noted", { symbols: notes.join(" ") }),
        ];
    return [cellName(cell, puzzle.columns), ...holds, states.includes("wrong") && say("wrong")]
      .filter(Boolean)
      .join(", ");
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
  const viewBox = `0 0 ${columns * frame.cell} ${(cells.length / columns) * frame.cell}`;
  return draw("svg", { class: "frame", viewBox, "aria-hidden": "true" }, ...paths);
}
