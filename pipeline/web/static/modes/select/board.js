/** The letters, with a ring round each word that is found or being traced. */

import { draw } from "../../dom.js";
import { Grid } from "../../game/grid.js";
import { followStrokes } from "../../game/strokes.js";
import { between, cellAt, snapped } from "./lines.js";

/**
 * @typedef {import("./game.js").SelectGame} SelectGame
 * @typedef {import("../../game/types.js").View} View
 */

const RADIUS = 0.41; // of a cell
const CLICK_MS = 500;
const GOLDEN_ANGLE = 137.5; // so that no two words' hues are close

/** @param {number} word */
export const hueOf = (word) => String(Math.round(150 + word * GOLDEN_ANGLE) % 360);

export class LetterGrid extends Grid {
  /** @param {SelectGame} game @param {import("../../game/controller.js").Controller} controller */
  constructor(game, controller) {
    const { puzzle } = game;
    const viewBox = `0 0 ${puzzle.columns} ${puzzle.cells.length / puzzle.columns}`;
    super(puzzle, controller, {
      style: "select",
      pitch: 30,
      frame: draw("svg", { class: "frame rings", viewBox, "aria-hidden": "true" }),
      faces: (view) => faces(game, view),
      draw: (letter) => [letter],
    });
    this.game = game;
    /** The stroke under way. @type {{from: number, to: number} | null} */
    this.stroke = null;
    // A tap has been taken as a stroke by the time its click comes. A screen reader's has not.
    let liftedAt = -Infinity;
    this.element.addEventListener("pointerup", (event) => (liftedAt = event.timeStamp));
    this.element.addEventListener(
      "click",
      (event) => event.isTrusted && event.timeStamp - liftedAt < CLICK_MS && event.stopPropagation(),
      { capture: true },
    );
    followStrokes(this.element, controller, {
      start: (point) => this.#trace({ from: cellAt(puzzle, point), to: cellAt(puzzle, point) }),
      move: (point) => {
        const { stroke } = this;
        const to = stroke && snapped(puzzle, stroke.from, point);
        if (stroke && to !== null && to !== stroke.to) this.#trace({ ...stroke, to });
      },
      end: () => this.#finish(),
      cancel: () => this.#trace(null),
    });
  }

  /** @param {{from: number, to: number} | null} stroke */
  #trace(stroke) {
    this.stroke = stroke;
    this.#ring(this.controller.view);
  }

  #finish() {
    const { stroke, controller, game } = this;
    this.#trace(null);
    if (!stroke) return;
    if (stroke.from === stroke.to) return controller.choose(stroke.from);
    controller.view.selected = stroke.to;
    controller.act(() => game.claim(stroke.from, stroke.to));
  }

  /** @param {View} view */
  show(view) {
    super.show(view);
    this.#ring(view);
  }

  /** @param {View} view */
  #ring({ revealing, selected }) {
    const { game, stroke, puzzle } = this;
    const rings = game.places.flatMap((cells, word) => {
      const isFound = game.position.found.includes(word);
      if (!isFound && !revealing) return [];
      const ring = this.#capsule(cells[0], cells[cells.length - 1], isFound ? "found" : "shown");
      ring.style.setProperty("--turn", hueOf(word));
      return [ring];
    });
    if (stroke) rings.push(this.#capsule(stroke.from, stroke.to, "drawing"));
    if (game.anchor >= 0 && !revealing && !game.solved) {
      const end = between(puzzle, game.anchor, selected).length ? selected : game.anchor;
      rings.push(this.#capsule(game.anchor, end, "drawing"));
    }
    this.painter.frame.replaceChildren(...rings);
  }

  /** @param {number} from @param {number} to @param {string} style */
  #capsule(from, to, style) {
    const { columns } = this.puzzle;
    const [x, y] = [from % columns, Math.floor(from / columns)];
    const [across, down] = [(to % columns) - x, Math.floor(to / columns) - y];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    return draw("rect", {
      class: style,
      ...{ x: -RADIUS, y: -RADIUS, rx: RADIUS },
      ...{ width: Math.hypot(across, down) + 2 * RADIUS, height: 2 * RADIUS },
      transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`,
    });
  }

  /** @param {string} key @param {KeyboardEvent} event */
  onKey(key, event) {
    if (this.game.anchor < 0 || !["Escape", "Delete", "Backspace"].includes(key))
      return super.onKey(key, event);
    this.game.anchor = -1;
    this.controller.dismiss();
    return true;
  }
}

/** At the end the message stands out. @param {SelectGame} game @param {View} view */
function faces(game, { hint, revealing }) {
  const found = new Set(game.position.found.flatMap((word) => game.places[word]));
  const isOver = game.solved || revealing;
  const [used, told] = [new Set(game.places.flat()), new Set(isOver ? game.messageCells : [])];
  return game.puzzle.cells.map((value, cell) => ({
    states: {
      selected: cell === game.anchor,
      target: hint?.cell === cell,
      told: told.has(cell),
      spare: isOver && !used.has(cell) && !told.has(cell),
    },
    spoken: [String.fromCodePoint(value), found.has(cell) && game.say("is_found")],
    content: String.fromCodePoint(value),
  }));
}
