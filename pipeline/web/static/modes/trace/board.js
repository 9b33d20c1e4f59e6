/** Draws a wall maze with its line, and takes the arrow keys. */

import { draw } from "../../dom.js";
import { say, translated } from "../../words.js";
import { followFinger } from "./finger.js";
import { lineThrough } from "./line.js";
import { ARROWS } from "./maze.js";

const COMFORT_PIXELS = 30; // of a corridor
const LEAST_COMFORT = 300;
const MARGIN = 0.025; // of the width
const LINE = 0.36; // of a corridor
const AROUND = 2.5; // corridors, kept in view on each side of a cell

export class TraceBoard {
  /** @param {import("./game.js").TraceGame} game @param {import("../../game/controller.js").Controller} controller */
  constructor(game, controller) {
    const { width, height, corridor } = game.maze.plan;
    this.game = game;
    this.controller = controller;
    const margin = width * MARGIN;
    /** What the element shows, in the plan's units. */
    this.box = { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
    this.aspect = this.box.width / this.box.height;
    /** A finger is making the move, and pans for itself. */
    this.isTouched = false;
    this.comfort = Math.max(LEAST_COMFORT, (COMFORT_PIXELS * width) / corridor);
    this.thickness = Math.min(corridor * LINE, width / 28);
    this.line = draw("path", { class: "line", "stroke-width": this.thickness });
    this.hinted = draw("path", { "stroke-width": this.thickness });
    this.head = draw("circle", { class: "head", r: this.thickness * 0.95 });
    this.keys = draw("g", { class: "keys" });
    this.element = draw(
      "svg",
      { class: "traced", viewBox: Object.values(this.box).join(" "), role: "application", tabindex: 0 },
      ...[this.#walls(), this.line, this.hinted, this.head, this.keys, ...this.#pictures()],
    );
    followFinger(this, controller, () => ({ text: say("wall-maze.play.out_of_reach") }));
  }

  /** The printed figure. Its last shape marks a goal in the hub, where a picture may take its place. */
  #walls() {
    const { frame, columns, maze, illustrations } = this.game.file;
    const isCovered = illustrations?.[1] && maze.ends[1].picture && !maze.ends[1].gate;
    const shapes = frame.shapes.slice(0, isCovered ? -1 : undefined).map(({ path, line, fill }) => {
      const kind = line ? "wall" : fill ? "hollow" : "mark";
      return draw("path", { d: path, class: kind, "stroke-width": line });
    });
    return draw("g", { transform: `scale(${maze.width / (frame.cell * columns)})` }, ...shapes);
  }

  #pictures() {
    const { maze, illustrations } = this.game.file;
    return maze.ends.flatMap(({ picture }, which) => {
      const svg = illustrations?.[which];
      if (!svg || !picture) return [];
      const [x, y, side] = picture;
      const box = { x: x - side / 2, y: y - side / 2, width: side, height: side };
      const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      const image = draw("image", { href, ...box });
      image.addEventListener("load", () => URL.revokeObjectURL(href));
      return [image];
    });
  }

  /** @param {number} cell */
  boxOf(cell) {
    const { corridor, middles } = this.game.maze.plan;
    const { x: left, y: top, width, height } = this.box;
    const [[x, y], reach] = [middles[cell], corridor * AROUND];
    const size = { width: (2 * reach) / width, height: (2 * reach) / height };
    return { x: (x - reach - left) / width, y: (y - reach - top) / height, ...size };
  }

  /** @param {import("../../game/types.js").View} view */
  show(view) {
    const { game, element, head } = this;
    const { maze } = game;
    const isPrint = view.selected < 0;
    // The controller zooms to what is selected, which here is always the line's end.
    if (!isPrint && !view.hint) view.selected = game.head;
    const path = view.revealing && game.route.length ? game.route : game.path;
    const isPlaying = !isPrint && !view.revealing && !game.solved;
    element.setAttribute("aria-label", `${translated(game.file.name)}. ${game.keyHelp}`);
    element.classList.toggle("stuck", isPlaying && game.isStuck);
    element.classList.toggle("done", !isPlaying);
    this.line.setAttribute("d", isPrint ? "" : lineThrough(maze, path));
    this.hinted.setAttribute("d", view.hint?.cells ? lineThrough(maze, view.hint.cells) : "");
    this.hinted.setAttribute("class", view.hint?.wrong ? "astray" : "onward");
    const dots = view.hint?.wrong ? "none" : `0 ${this.thickness * 1.5}`;
    this.hinted.setAttribute("stroke-dasharray", dots);
    const [x, y] = maze.plan.middles[game.head];
    head.setAttribute("transform", `translate(${x} ${y})`);
    const ways = isPlaying && game.keyed && !view.hint ? game.ways : [];
    this.keys.replaceChildren(...ways.map(({ key, cell }) => this.#keyMark(key, cell)));
  }

  /** In a round or slanting maze it is not plain which key goes where. @param {string} key @param {number} cell */
  #keyMark(key, cell) {
    const [x, y] = this.game.maze.plan.middles[cell];
    const transform = `translate(${x} ${y}) rotate(${ARROWS[key]}) scale(${this.thickness / 10})`;
    return draw("path", { d: "M-6 0H6M1-5L6 0L1 5", transform });
  }

  /** @param {string} key @param {KeyboardEvent} event */
  onKey(key, event) {
    const { game, controller } = this;
    if (!(key in ARROWS) || controller.frozen) return false;
    controller.act(() => game.press(key, event.shiftKey));
    controller.zoom.reveal(this.boxOf(game.head));
    return true;
  }

  /** An undo or a hint may take the line's end out of view. */
  celebrate() {
    if (!this.isTouched) this.controller.zoom.reveal(this.boxOf(this.game.head));
  }
}
