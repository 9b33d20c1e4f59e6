/** What lies under the game: the list of puzzles, the choice of a new one, and the player's record. */

import { byId, clock, control, make } from "./dom.js";
import { load, standings } from "./storage.js";
import { say, translated } from "./words.js";

/** @typedef {import("./types.js").Catalogue} Catalogue */

/** @param {string} id */
export const addressOf = (id) => `?sudoku=${encodeURIComponent(id)}`;

/** @param {Catalogue} catalogue @param {string} current */
export function showLibrary(catalogue, current) {
  byId("library").hidden = false;
  byId("new-form").hidden = !catalogue.kinds.length;
  byId("print-form").hidden = !catalogue.kinds.length || !current;
  refill(
    "new-kind",
    catalogue.kinds.map((kind) => [kind.code, translated(kind.name)]),
    "9",
  );
  showLevels(catalogue);
  showList(catalogue, current);
  const rows = Object.values(standings()).map(({ name, level, completed, best }) => {
    const texts = [
      translated(name),
      say(`level.${level}`),
      String(completed),
      best ? clock(best) : "–",
    ];
    return make("tr", {}, ...texts.map((text) => make("td", {}, text)));
  });
  byId("record").hidden = !rows.length;
  byId("record-rows").replaceChildren(...rows);
}

/** @param {Catalogue} catalogue */
export function showLevels(catalogue) {
  const levels =
    catalogue.kinds.find((kind) => kind.code === control("new-kind").value)?.levels ?? [];
  refill(
    "new-level",
    levels.map((level) => [level, say(`level.${level}`)]),
    "normal",
  );
}

/** Keeps the choice where it is still on offer. @param {string} id @param {string[][]} options @param {string} fallback */
function refill(id, options, fallback) {
  const chosen = options.some(([value]) => value === control(id).value)
    ? control(id).value
    : fallback;
  byId(id).replaceChildren(...options.map(([value, text]) => make("option", { value }, text)));
  control(id).value = chosen;
}

/** @param {Catalogue} catalogue @param {string} current */
function showList({ puzzles }, current) {
  const list = byId("list");
  list.replaceChildren();
  puzzles.forEach(({ id, number, group, date }, index) => {
    if (group !== puzzles[index - 1]?.group) list.append(make("h3", {}, group), make("div"));
    const solved = load(`game.${id}`).solved === true;
    const link = make(
      "a",
      { href: addressOf(id), "data-id": id, title: date || id, class: solved ? "done" : "" },
      `${number}${solved ? "✓" : ""}`,
    );
    if (id === current) link.setAttribute("aria-current", "true");
    list.lastElementChild?.append(link);
  });
}
