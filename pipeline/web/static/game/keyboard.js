/** The keys that every mode has. A mode's panel and board are asked first. */

import { byId } from "../dom.js";

/** @typedef {import("./table.js").Table} Table */

const ZOOM_STEP = 1.4;

/**
 * A key's name, with letters in capitals. Where the layout or an input method gives no Latin
 * letter, as in Korean, or Shift turns a digit into a sign, the key's position is read.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  const [, digit] = /^Digit(\d)$/.exec(code) ?? [];
  if (digit) return digit;
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  const [, letter] = /^Key([A-Z])$/.exec(code) ?? [];
  return letter ?? (key === "Process" ? code.replace(/^Numpad/, "") : key);
}

/** @param {KeyboardEvent} event @param {Table} table */
export function onKey(event, table) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.key === "Shift") return;
  if (target.closest("form, dialog, select, textarea, input:not([type=checkbox])")) return;
  if (byId("stage").getBoundingClientRect().bottom < 0) return; // the reader is further down the page
  const key = keyName(event);
  if ((key === "Enter" || key === " ") && target.closest("button, a, input, summary")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z" && key !== "Y") return;
    table.panel?.settle?.();
    table.act(() => table.game.travel(key === "Y" || event.shiftKey ? "redo" : "undo"));
  } else if (!table.panel?.onKey?.(key, event) && !table.board.onKey?.(key, event)) {
    const action = command(key, table);
    if (!action) return;
    if (!event.repeat || key === "Backspace") action();
  }
  event.preventDefault();
}

/** @param {string} key @param {Table} table @returns {(() => void) | undefined} */
function command(key, table) {
  const { game, view, zoom } = table;
  const erase = () => table.act(() => game.erase?.(view.selected));
  const hint = () => table.hint();
  /** @param {number} factor */
  const enlarge = (factor) => () => {
    zoom.by(factor);
    zoom.reveal(table.board.boxOf(view.selected));
  };
  return {
    Backspace: erase,
    Delete: erase,
    0: erase,
    H: hint,
    "?": hint,
    N: game.fillNotes && (() => table.toggleNoting()),
    P: () => table.pause(!table.clock.paused),
    "+": enlarge(ZOOM_STEP),
    "=": enlarge(ZOOM_STEP),
    "-": enlarge(1 / ZOOM_STEP),
    Escape: () => table.dismiss(),
  }[key];
}
