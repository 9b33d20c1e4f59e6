/** From an address to the puzzle that it means, loaded with its book's wording. */

import { load } from "../storage.js";
import { say } from "../words.js";
import { bookNamed, catalogue, fileOf, listingOf, puzzlesOf, stateOf } from "./catalogue.js";
import { find } from "./find.js";
import { Failure, Refusal, getJson } from "./loading.js";
import { newId } from "./maker.js";

/**
 * @typedef {import("../types.js").Puzzle & {book?: string}} Puzzle
 * @typedef {import("./catalogue.js").Listed} Listed
 *
 * @typedef {object} Target
 * @property {string} asked As it was typed.
 * @property {string} id
 * @property {Listed[]} matches One, unless a number is in several books or the puzzle is in none.
 * @property {boolean} [isNew]
 */

/** @param {string} text @param {string | null} key The book to prefer. @returns {Target} */
export function targetOf(text, key) {
  const { id, book, matches } = find(text, catalogue.puzzles);
  const asked = text.trim().slice(0, 100);
  const listed = listingOf(id, book || key);
  if (listed) return { asked, id, matches: [listed] };
  return { asked, id: matches.length === 1 ? matches[0].id : id, matches };
}

/**
 * With no puzzle named: a feed's newest issue. In a book, the game in progress, else the first
 * puzzle unsolved. With no book, a new puzzle.
 * @param {string} search @returns {Promise<Target>}
 */
export async function targetAt(search) {
  const query = new URLSearchParams(search);
  const [asked, key] = [query.get("sudoku")?.trim(), query.get("book")];
  if (asked) return { ...targetOf(key ? `?book=${key}&sudoku=${asked}` : asked, key), asked };
  const book = bookNamed(key) ?? bookNamed(catalogue.lead) ?? catalogue.books[0];
  const puzzles = puzzlesOf(book);
  const settings = load("settings");
  const last = String(settings.last);
  const resumed = listingOf(last, key ?? settings.book);
  if (!book.daily && stateOf(last) === "started") {
    if (resumed ? !key || resumed.book === key : catalogue.makes)
      return { asked: last, id: last, matches: resumed ? [resumed] : [] };
  }
  const unsolved = book.daily ? null : puzzles.find((each) => stateOf(each.id) !== "solved");
  const listed = unsolved ?? puzzles.at(0);
  if (listed) return { asked: listed.id, id: listed.id, matches: [listed] };
  const id = catalogue.makes && !book.daily ? await newId() : "";
  return { asked: id, id, matches: [], isNew: Boolean(id) };
}

/** Null if the site has no such puzzle. @param {Target} target @returns {Promise<Puzzle | null>} */
export async function fetchPuzzle({ id, matches: [listed] }) {
  if (!id) return null;
  const lean = catalogue.makes ? "&steps=0" : ""; // hints are found in the browser
  try {
    const puzzle = await getJson(fileOf(id, ".json", listed) + lean, { cache: "no-cache" });
    if (!Array.isArray(puzzle?.cells)) throw new SyntaxError();
    return listed ? { ...puzzle, number: listed.number, date: listed.date } : puzzle;
  } catch (error) {
    // Some hosts answer for a missing file with 403, or with their front page.
    const isAbsent =
      error instanceof SyntaxError ||
      (error instanceof Refusal && [400, 403, 404, 410].includes(error.status));
    if (isAbsent && !listed) return null;
    throw new Failure(say("failed_puzzle", { id }));
  }
}
