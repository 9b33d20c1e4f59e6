/** The keys that every mode has. A mode's panel and board are asked first. */

import { byId } from "../dom.js";

/** @typedef {import("./controller.js").Controller} Controller */

const ZOOM_STEP = 1.4;

/**
 * A key's name, with letters in capitals. Where the layout or an input method gives no Latin
 * letter, as in Korean, or Shift turns a digit into a sign, the key's position is read.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const [, digit] = /^Digit(\d)$/.exec(code) ?? [];
  if (digit) return digit;
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  const [, letter] = /^Key([A-Z])$/.exec(code) ?? [];
  return letter ?? (key === "Process" ? code.replace(/^Numpad/, "") : key);
}

/** @param {KeyboardEvent} event @param {Controller} controller */
export function onKey(event, controller) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.key === "Shift") return;
  if (target.closest("form, dialog, select, textarea, input:not([type=checkbox])")) return;
  if (byId("stage").getBoundingClientRect().bottom < 0) return; // the reader is further down the page
  const key = keyName(event);
  if ((key === "Enter" || key === " ") && target.closest("button, a, input, summary")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z" && key !== "Y") return;
    controller.panel?.settle?.();
    controller.act(() => controller.game.travel(key === "Y" || event.shiftKey ? "redo" : "undo"));
  } else if (!controller.panel?.onKey?.(key, event) && !controller.board.onKey?.(key, event)) {
    const action = command(key, controller);
    if (!action) return;
    if (!event.repeat || key === "Backspace") action();
  }
  event.preventDefault();
}

/** @param {string} key @param {Controller} controller @returns {(() => void) | undefined} */
function command(key, controller) {
  const { game, view, zoom } = controller;
  const erase = () => controller.act(() => game.erase?.(view.selected));
  const hint = () => controller.hint();
  /** @param {number} factor */
  const enlarge = (factor) => () => {
    zoom.by(factor);
    zoom.reveal(controller.board.boxOf(view.selected));
  };
  return {
    Backspace: erase,
    Delete: erase,
    0: erase,
    H: hint,
    "?": hint,
    N: game.fillNotes && (() => controller.toggleNoting()),
    P: () => controller.pause(!controller.clock.paused),
    "+": enlarge(ZOOM_STEP),
    "=": enlarge(ZOOM_STEP),
    "-": enlarge(1 / ZOOM_STEP),
    Escape: () => controller.dismiss(),
  }[key];
}
