/** The line above the game: the book's title, and the ways to another puzzle or language. */

import { byId, control, make, write } from "../dom.js";
import { load } from "../storage.js";
import { language, say } from "../words.js";
import { currentBook, homeOf, isFeedHome, puzzlesOf, spare, stateOf } from "./catalogue.js";
import { linkAddress, nameOf } from "./links.js";

/** @typedef {import("./catalogue.js").Listed} Listed */

/** @param {string} id The open puzzle. @param {Listed | undefined} current */
export function showHeader(id, current) {
  const book = currentBook();
  const title = book.title || say("title");
  // A bookmark of a feed's home takes this as its name.
  const name = isFeedHome() ? "" : current ? nameOf(current) : id;
  document.title = [name, title].filter(Boolean).join(" · ");
  write("title", title);
  byId("home").setAttribute("href", homeOf(book));
  byId("ways").hidden = false;
  write("choose-text", say(book.daily ? "archive" : "browse"));
  byId("choose").setAttribute("aria-label", byId("choose-text").textContent ?? "");
  showShortcut(book.daily ? puzzlesOf(book) : [], current);

  const names = Object.keys(book.words).map((code) => [code, spare.languages[code] ?? code]);
  const options = names.map(([value, text]) => make("option", { value, lang: value }, text));
  byId("language").replaceChildren(...options);
  byId("language").setAttribute("aria-label", say("language"));
  control("language").value = language;
  write("language-name", say("name"));
}

/** From today's issue to the game last left unfinished, and from any other to today's. @param {Listed[]} issues @param {Listed | undefined} current */
function showShortcut(issues, current) {
  const isToday = current?.date === issues[0]?.date;
  const touched = (/** @type {Listed} */ each) => Number(load(`game.${each.id}`).at) || 0;
  const unfinished = issues.filter((each) => each !== current && stateOf(each.id) === "started");
  const target = isToday ? unfinished.sort((a, b) => touched(b) - touched(a))[0] : issues[0];
  const link = byId("shortcut");
  link.hidden = !target;
  if (!target) return;
  write("shortcut", say(isToday ? "resume" : "today"));
  link.setAttribute("href", linkAddress(target));
  link.title = nameOf(target);
}
