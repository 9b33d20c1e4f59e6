/** Follows one finger, pen or mouse over a board, for modes that are played by dragging. */

/** @typedef {import("./types.js").Point} Point */

const EDGE_PIXELS = 28; // an enlarged board pans as a stroke comes this near its edge

/**
 * A second finger cancels the stroke, and pinches or pans.
 * @param {HTMLElement | SVGElement} element The board's own. @param {import("./controller.js").Controller} controller
 * @param {object} on Each is given the point, and a token for `game.move` that is new with each stroke.
 * @param {(point: Point, stroke: object) => void} on.start
 * @param {(point: Point, stroke: object) => void} on.move
 * @param {(point: Point, stroke: object) => void} [on.end]
 * @param {() => void} [on.cancel]
 */
export function followStrokes(element, controller, on) {
  /** @type {{id: number} | null} */
  let stroke = null;
  const cancel = () => {
    if (stroke) on.cancel?.();
    stroke = null;
  };
  /** @param {string} type @param {(event: PointerEvent) => void} listener */
  const listen = (type, listener) =>
    element.addEventListener(type, /** @type {EventListener} */ (listener));
  element.style.touchAction = "none";
  listen("pointerdown", (event) => {
    if (!event.isPrimary) return cancel();
    if (event.button || controller.frozen) return;
    event.preventDefault();
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    stroke = { id: event.pointerId };
    on.start(controller.zoom.pointAt(event), stroke);
  });
  listen("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) return;
    const point = controller.zoom.pointAt(event);
    on.move(point, stroke);
    controller.zoom.nudge(event, EDGE_PIXELS);
  });
  listen("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) return;
    on.end?.(controller.zoom.pointAt(event), stroke);
    stroke = null;
  });
  listen("pointercancel", cancel);
}
