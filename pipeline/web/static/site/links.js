/** Links to listed puzzles, marked as solved or started. */

import { make } from "../dom.js";
import { say } from "../words.js";
import { addressOf, bookNamed, catalogue, homeOf, stateOf } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Listed} Listed */

/** Like "No. 17" or "Puzzle 17". @param {Listed} listed */
export function nameOf({ date, number, name }) {
  const numbered = say(date ? "daily.number" : "numbered", { number });
  return name ? `${numbered} · ${name}` : numbered;
}

/** The newest issue's is its feed's home, so that a bookmark made there does not freeze. @param {Listed} listed */
export function linkAddress(listed) {
  const book = bookNamed(listed.book);
  const isNewest =
    book?.daily && catalogue.puzzles.find((each) => each.book === book.key) === listed;
  return isNewest ? homeOf(book) : addressOf(listed.id, listed);
}

/** @param {Listed} listed @param {Listed | undefined} current @param {string} label @param {(Node | string)[]} children */
export function linkTo(listed, current, label, ...children) {
  const state = stateOf(listed.id);
  const link = make("a", { href: linkAddress(listed), class: `pick ${state}` }, ...children);
  link.setAttribute("aria-label", [label, state && say(`is_${state}`)].filter(Boolean).join(", "));
  if (listed === current) link.setAttribute("aria-current", "true");
  return link;
}
