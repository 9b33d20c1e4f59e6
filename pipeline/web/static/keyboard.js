/** Play by keyboard. */

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SECOND_DIGIT_MS = 800;

let timer = 0;
/** Enters a first digit for which no second has come. */
let settle = () => {};

export const settleTyping = () => settle();

/** @param {KeyboardEvent} event @param {Table} table */
export function onKey(event, table) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.key === "Shift" || target.closest("form, dialog, select")) return;
  const action =
    event.ctrlKey || event.metaKey
      ? shortcut(event, table)
      : (typing(event, table) ?? command(event, table, target));
  if (!action) return;
  event.preventDefault();
  action();
}

/** @param {KeyboardEvent} event @param {Table} table */
function shortcut(event, table) {
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return null;
  settle();
  return () =>
    table.act(() => (key === "y" || event.shiftKey ? table.game.redo() : table.game.undo()));
}

/**
 * With Shift held a digit key sends a sign, so its position is read.
 * @param {KeyboardEvent} event @param {Table} table @returns {(() => void) | null}
 */
function typing(event, table) {
  const { view, game } = table;
  const symbols = game.keys;
  const text = view.typed + (/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase());
  if (!symbols.includes(text)) {
    const waited = view.typed;
    settle();
    return waited ? typing(event, table) : null;
  }
  return () => {
    clearTimeout(timer);
    settle = () => {
      settle = () => {};
      view.typed = "";
      table.put(symbols.indexOf(text) + 1, event.shiftKey);
      table.show();
    };
    if (!symbols.some((symbol) => symbol !== text && symbol.startsWith(text))) return settle();
    view.typed = text;
    table.show();
    timer = setTimeout(settleTyping, SECOND_DIGIT_MS);
  };
}

/** @param {KeyboardEvent} event @param {Table} table @param {HTMLElement} target */
function command({ key }, table, target) {
  const { selected } = table.view;
  const { game, board } = table;
  if (key in ARROWS) return () => table.select(board.neighbour(selected, ...ARROWS[key]));
  if (key === "Home" || key === "End") {
    const step = (/** @type {number} */ cell) => board.neighbour(cell, 0, key === "Home" ? -1 : 1);
    return (
      target.closest("[role=grid]") && (() => table.select(board.cells.reduce(step, selected)))
    );
  }
  if (["Backspace", "Delete", "0"].includes(key))
    return () => table.act(() => game.erase(selected));
  if ((key === "Enter" || key === " ") && !target.closest("button, a, input"))
    return () => table.choose(selected);
  if (key === "?" || key.toLowerCase() === "h") return () => table.hint();
  if (key.toLowerCase() === "n") return () => table.toggleNoting();
  return key === "Escape" ? () => table.act(() => {}) : null;
}
