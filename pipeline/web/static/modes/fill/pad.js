/** The keys that put values in cells, on the screen and on a keyboard. */

import { make, symbol } from "../../dom.js";
import { say, valueName } from "../../words.js";
import { afterStriking } from "../hinting.js";
import { hintedNotes } from "./painter.js";

/** @typedef {import("../../game/types.js").Part} Part */

const SECOND_DIGIT_MS = 800;

/** The values, where a printed page would not show them otherwise. @param {import("../../types.js").Puzzle} puzzle */
export function legend(puzzle) {
  const { gap, symbols, cells, pictures, pictograms } = puzzle;
  if (!gap && !pictures && !pictograms.length) return [];
  const values = symbols.map((_, index) => index + 1).filter((value) => !gap || !cells.includes(value));
  return values.map((value) => make("span", {}, symbol(puzzle, value)));
}

/** @implements {Part} */
export class Pad {
  /** @param {import("./game.js").FillGame} game @param {import("../../game/controller.js").Controller} controller */
  constructor(game, controller) {
    this.game = game;
    this.controller = controller;
    /** Enters a first digit for which no second has come. @type {(() => void) | null} */
    this.waiting = null;
    this.timer = 0;
    this.keys = game.all.map((value) => {
      const key = make("button", {}, make("span", {}, symbol(game.puzzle, value)), make("small"));
      key.addEventListener("click", (event) => this.#put(value, event.shiftKey));
      return key;
    });
    const count = this.keys.length;
    const inRows = (/** @type {number} */ most) => Math.ceil(count / Math.ceil(count / most));
    this.element = make("div", { id: "keys", class: count > 10 ? "many" : "" }, ...this.keys);
    this.element.style.setProperty("--narrow", String(inRows(10)));
    this.element.style.setProperty("--wide", String(count > 9 ? inRows(6) : count % 3 ? inRows(5) : 3));
  }

  /** @param {number} value @param {boolean} asNote */
  #put(value, asNote) {
    const { view } = this.controller;
    this.controller.act(
      () => this.game.put(view, value, asNote || view.noting),
      (hint) => afterStriking(hint, view.selected, value),
    );
  }

  settle() {
    clearTimeout(this.timer);
    const { waiting } = this;
    this.waiting = null;
    this.controller.view.typed = "";
    waiting?.();
  }

  /** @param {string} key @param {KeyboardEvent} event @returns {boolean} */
  onKey(key, event) {
    const { controller } = this;
    const { symbols } = this.game.puzzle;
    const text = controller.view.typed + key;
    if (!symbols.includes(text)) {
      if (!this.waiting) return false;
      this.settle();
      return this.onKey(key, event);
    }
    if (event.repeat || controller.frozen) return true;
    clearTimeout(this.timer);
    this.waiting = () => this.#put(symbols.indexOf(text) + 1, event.shiftKey);
    if (symbols.some((each) => each !== text && each.startsWith(text))) {
      controller.view.typed = text;
      controller.show();
      this.timer = setTimeout(() => this.settle(), SECOND_DIGIT_MS);
    } else this.settle();
    return true;
  }

  /** The selected cell's notes are lit, since on a large board they are too small to read. @param {import("../../game/types.js").View} view */
  show(view) {
    const { game } = this;
    const { frozen } = this.controller;
    const notes = frozen ? [] : game.position.notes[view.selected];
    const hinted = hintedNotes(view, view.selected);
    this.element.classList.toggle("noting", view.noting);
    this.keys.forEach((key, index) => {
      const value = index + 1;
      const [count, name] = [game.left(value), valueName(game.puzzle, value)];
      const label = count === null ? name : say("left", { symbol: name, count });
      const isNoted = notes.includes(value);
      key.classList.toggle("spent", count === 0);
      key.classList.toggle("noted", isNoted);
      key.classList.toggle("lost", hinted.get(value) === "lost");
      key.toggleAttribute("disabled", frozen);
      key.setAttribute("aria-label", isNoted ? `${label}, ${say("is_noted")}` : label);
      // Where each value comes once, a count says no more than the greying does.
      key.lastElementChild?.replaceChildren(game.rules.quota > 1 ? String(count || "✓") : "");
    });
  }
}
