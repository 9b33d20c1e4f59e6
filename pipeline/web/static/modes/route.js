/** The mode in which cells are visited in order. A cell's value is its turn in the route. */

import { make } from "../dom.js";
import { printedFrame } from "../game/frame.js";
import { Game } from "../game/game.js";
import { Grid, HOLE, hintStates } from "../game/grid.js";
import { cellName, say } from "../words.js";
import { wordedHint } from "./hinting.js";

/**
 * @typedef {import("../game/types.js").Mode} Mode
 * @typedef {import("../game/types.js").View} View
 * @typedef {import("../game/types.js").Message} Message
 */

const GOAL = 0;
const SECOND_TAP_MS = [400, 6000]; // sooner is a double tap, and later another stray one

/** @extends {Game<{values: number[]}>} @implements {Mode} */
export class RouteGame extends Game {
  /** @param {import("../types.js").Puzzle} puzzle */
  constructor(puzzle) {
    super(puzzle, { values: puzzle.cells.map(() => 0) });
    this.corners = puzzle.moves.at(-1) ?? [];
    /** The corner that was last tapped, and refused. */
    this.doubted = { cell: -1, at: 0 };
  }

  /** @param {{values: any[]}} position */
  isSound({ values }) {
    const turns = values.filter((turn) => turn !== 0).sort((one, other) => one - other);
    return (
      values.length === this.puzzle.cells.length && turns.every((turn, index) => turn === index + 1)
    );
  }

  get values() {
    return this.position.values;
  }

  /** The number of cells in the route so far. */
  get length() {
    return Math.max(...this.values);
  }

  /** The route's last cell, or -1. */
  get head() {
    return this.length ? this.values.indexOf(this.length) : -1;
  }

  get firstCell() {
    return this.length ? this.head : this.corners[0];
  }

  get solved() {
    return this.puzzle.cells[this.head] === GOAL;
  }

  /** The cells that the route may take next. */
  get onward() {
    const from = this.length ? this.puzzle.moves[this.head] : this.corners;
    return from.filter((cell) => !this.values[cell]);
  }

  get keyHelp() {
    return say("keys_route");
  }

  /** Jumps to a cell, goes back to one of the route, or starts afresh from a corner. @param {number} cell */
  tap(cell) {
    const { length, doubted } = this;
    const turn = this.values[cell];
    this.doubted = { cell: -1, at: 0 };
    if (this.onward.includes(cell)) return this.#jump(cell);
    if (turn > 1 || (turn && length <= 2)) return this.#cut(turn === length ? turn - 1 : turn);
    if (!this.corners.includes(cell)) return { text: this.#outOfReach(), alert: true };
    const waited = performance.now() - doubted.at;
    const isMeant = doubted.cell === cell && waited > SECOND_TAP_MS[0] && waited < SECOND_TAP_MS[1];
    if (length <= 1 || isMeant) return this.move(({ values }) => (values.fill(0)[cell] = 1));
    this.doubted = { cell, at: performance.now() };
    return { text: say("corner_again") };
  }

  #outOfReach() {
    if (!this.length) return say("start_in_corner");
    if (!this.onward.length) return say("dead_end");
    return say("out_of_reach", { number: this.puzzle.cells[this.head] });
  }

  /** @param {number} cell */
  #jump(cell) {
    this.move(({ values }) => (values[cell] = this.length + 1));
  }

  /** @param {number} length */
  #cut(length) {
    this.move(({ values }) =>
      values.forEach((turn, cell) => (values[cell] = turn > length ? 0 : turn)),
    );
  }

  /** Takes back the last jump. */
  erase() {
    this.#cut(this.length - 1);
  }

  /** @returns {Message} */
  advice() {
    if (this.onward.length) return { text: say("prompt_route") };
    return { title: say("dead_end_title"), text: say("dead_end"), alert: true };
  }

  nextHint() {
    const none = this.values.map(() => []);
    const position = { values: this.values, notes: none, struck: none };
    return wordedHint(this.puzzle, position, ({ kind, cell }) => {
      const blanks = { cell: cellName(cell, this.puzzle.columns) };
      return kind === "wrong"
        ? { title: say("wrong_title"), text: say("wrong_turn", blanks) }
        : { title: say("beyond_title"), text: say("beyond_turn", blanks) };
    });
  }

  /** @param {import("../hints/types.js").Hint} hint */
  play(hint) {
    if (hint.kind === "wrong") this.#cut(this.values[hint.cell] - 1);
    else if (hint.kind !== "step") this.#jump(hint.cell);
    else {
      const places = [...hint.step.places].sort((one, other) => one[1] - other[1]);
      this.move(({ values }) => {
        for (const [cell] of places) values[cell] ||= Math.max(...values) + 1;
      });
    }
  }

  /** @param {import("../game/controller.js").Controller} controller */
  makeBoard(controller) {
    return new Grid(this.puzzle, controller, {
      style: "route",
      pitch: 38,
      frame: printedFrame(this.puzzle),
      faces: (view) => this.#faces(view),
      draw: ([number, turn]) => (turn ? [number, make("span", { class: "turn" }, turn)] : [number]),
      completed: () => ({ cells: this.solved ? [...this.values.keys()] : [], source: this.head }),
    });
  }

  /** @param {View} view @returns {import("../game/grid.js").Face[]} */
  #faces(view) {
    const { head, solved, onward } = this;
    const { hint, revealing, selected } = view;
    const isCalm = !hint && !revealing && !solved && selected >= 0;
    const turns = (revealing && this.puzzle.answer) || this.values;
    return this.puzzle.cells.map((number, cell) => {
      if (number === HOLE) return { states: { hole: true }, spoken: [], content: [""] };
      const turn = turns[cell];
      const next = isCalm && onward.includes(cell);
      return {
        states: {
          ...hintStates(view, cell),
          given: true,
          walked: turn > 0,
          goal: number === GOAL,
          head: cell === head && !revealing,
          stuck: cell === head && isCalm && !onward.length,
          wrong: hint?.kind === "wrong" && hint.cell === cell,
          next,
        },
        spoken: [String(number), turn > 0 && say("turn", { number: turn }), next && say("in_reach")],
        content: [String(number), turn ? String(turn) : ""],
      };
    });
  }
}
