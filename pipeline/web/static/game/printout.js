/** The page that the browser's own Print gives: the puzzle as it was set, with its title, ID and rules. */

import { byId, make } from "../dom.js";
import { openGame } from "../modes/index.js";
import { translated } from "../words.js";
import { titles } from "./controls.js";

/** @param {import("./controller.js").Controller} controller */
export function layOutPrint(controller) {
  const { puzzle } = controller.game;
  const game = openGame(puzzle);
  const board = game.makeBoard(controller);
  board.show({ selected: -1, hint: null, revealing: false, noting: false, typed: "" });
  const { name, level } = titles(puzzle);
  const legend = game.legend?.() ?? [];
  byId("printout").replaceChildren(
    make("p", { class: "source" }, byId("home")?.textContent ?? ""),
    make("h1", {}, name),
    make("p", { class: "source" }, `${level} · ${puzzle.id}`),
    make("div", { class: "figure" }, make("div", {}, board.element)),
    ...(legend.length ? [make("div", { class: "legend" }, ...legend)] : []),
    make("p", {}, translated(puzzle.rules)),
  );
}

export const clearPrint = () => byId("printout").replaceChildren();
