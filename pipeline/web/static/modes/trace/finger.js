/** What a finger, a pen or a mouse does on a maze. Away from the line, it pans. */

import { followStrokes } from "../../game/strokes.js";
import { distance } from "./maze.js";

/** @typedef {import("./maze.js").Spot} Spot @typedef {import("../../game/types.js").Point} Point */

const FINGER_PIXELS = 34; // the line's end is held from so far,
const HOLD = 1.6; // or from so many corridors
const TAP_PIXELS = 8;
const TINY_PIXELS = 17; // narrower corridors are enlarged by the first touch
const SAMPLE = 0.3; // of a corridor, along a quick stroke

/**
 * @param {import("./board.js").TraceBoard} board @param {import("../../game/controller.js").Controller} controller
 * @param {() => import("../../game/types.js").Message} missed What to say of a tap out of reach.
 */
export function followFinger(board, controller, missed) {
  const { game, element } = board;
  const { maze } = game;
  const { corridor } = maze.plan;
  const { x: left, y: top, width, height } = board.box;
  /** @type {"trace" | "pan" | "none"} */
  let doing = "none";
  /** @type {Spot} */
  let last = [0, 0];
  let [moved, isTouch, pixel] = [false, false, 1];
  /** @param {Point} point @returns {Spot} */
  const spotOf = ({ x, y }) => [left + x * width, top + y * height];
  /** @param {number} cell @param {Spot} spot */
  const holds = (cell, spot) =>
    maze.gap(cell, spot) <= Math.max(HOLD * corridor, FINGER_PIXELS * pixel);
  /** @param {number[]} path @param {object} stroke */
  const redraw = (path, stroke) => {
    game.keyed = false;
    board.isTouched = true;
    controller.act(() => game.redraw(path, stroke));
    board.isTouched = false;
  };
  /** The start's arrow and picture are part of it. @param {Spot} spot */
  const isAtStart = (spot) => {
    const [x, y, side] = maze.plan.ends[0].picture ?? [0, 0, 0];
    return game.path.length === 1 && distance([x, y], spot) < side * 1.2;
  };

  element.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  followStrokes(element, controller, {
    start(point, stroke) {
      [last, moved] = [spotOf(point), false];
      pixel = width / element.getBoundingClientRect().width;
      const cell = maze.nearest(last);
      if (isTouch && corridor / pixel < TINY_PIXELS && !controller.zoom.chosen) {
        doing = "none";
        controller.zoom.toggle(board.boxOf(game.head));
      } else if (holds(game.head, last) || isAtStart(last)) doing = "trace";
      else if (game.path.includes(cell) && maze.gap(cell, last) < corridor / 2) {
        doing = "trace";
        // On an enlarged board this may be the start of a pan, so only a tap cuts the line.
        if (controller.zoom.scale > 1) doing = "pan";
        else redraw(maze.stepped(game.path, cell), stroke);
      } else doing = "pan";
    },
    move(point, stroke) {
      const spot = spotOf(point);
      moved ||= distance(spot, last) > Math.min(TAP_PIXELS * pixel, corridor / 2);
      if (!moved || doing === "none") return;
      if (doing === "pan")
        return controller.zoom.viewport.scrollBy((last[0] - spot[0]) / pixel, (last[1] - spot[1]) / pixel);
      const samples = Math.ceil(distance(spot, last) / (SAMPLE * corridor));
      let { path } = game;
      for (let sample = 1; sample <= samples; sample++) {
        const [x, y] = last.map((from, axis) => from + ((spot[axis] - from) * sample) / samples);
        if (holds(path[path.length - 1], [x, y])) path = maze.drawnTo(path, [x, y]);
      }
      last = spot;
      if (path !== game.path) redraw(path, stroke);
    },
    end(_, stroke) {
      if (moved || doing === "none") return;
      const cell = maze.nearest(last);
      if (maze.gap(cell, last) > corridor) return;
      const { path } = game;
      const reached = path.includes(cell) ? maze.stepped(path, cell) : maze.reachedOut(path, cell);
      if (reached) redraw(reached, stroke);
      else controller.act(missed);
    },
  });
}
