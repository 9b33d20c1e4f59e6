/** What lies under the game: each book's puzzles, and the player's record. */

import { byId, clock, control, make } from "../dom.js";
import { standings } from "../storage.js";
import { say, translated } from "../words.js";
import { calendar } from "./calendar.js";
import { bookNamed, catalogue, currentBook, puzzlesOf } from "./catalogue.js";
import { linkTo, nameOf } from "./links.js";

/**
 * @typedef {import("./catalogue.js").Book} Book
 * @typedef {import("./catalogue.js").Listed} Listed
 */

/** @param {Book} book */
const titleOf = (book) => book.title || book.key;

/** @param {Listed | undefined} current */
export function showLibrary(current) {
  byId("library").hidden = false;
  control("open-id").placeholder = String(puzzlesOf(currentBook())[0]?.number ?? "9-3-k7m2xq4");
  const books = catalogue.books.filter((book) => puzzlesOf(book).length);
  byId("list").replaceChildren(
    ...books.map((book) => (books.length > 1 ? folded(book, current) : contents(book, current))),
  );
  showRecord();
}

/** Says why a search opened nothing, and lists what it may have meant. @param {string} text @param {Listed[]} matches */
export function showFound(text = "", matches = []) {
  const links = matches.map((each) => {
    const name = `${titleOf(bookNamed(each.book) ?? currentBook())} · ${nameOf(each)}`;
    return linkTo(each, undefined, name, name);
  });
  const parts = [make("p", {}, text), make("div", { class: "choices" }, ...links)];
  byId("found").replaceChildren(...(text ? parts : []));
}

/** Its contents are made when it is first opened. @param {Book} book @param {Listed | undefined} current */
function folded(book, current) {
  const details = make("details", {}, make("summary", {}, titleOf(book)));
  const fill = () => details.children.length > 1 || details.append(contents(book, current));
  details.addEventListener("toggle", fill);
  if (book === currentBook()) {
    details.setAttribute("open", "");
    fill();
  }
  return details;
}

/** @param {Book} book @param {Listed | undefined} current */
function contents(book, current) {
  const puzzles = puzzlesOf(book);
  if (book.daily) return calendar(puzzles, current);
  const list = make("div");
  puzzles.forEach((listed, index) => {
    if (listed.group !== puzzles[index - 1]?.group)
      list.append(make("h3", {}, listed.group), make("div", { class: "numbers" }));
    const number = String(listed.number);
    list.lastElementChild?.append(linkTo(listed, current, number, number));
  });
  return list;
}

function showRecord() {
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
