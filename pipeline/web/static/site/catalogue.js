/** What the site has, which book the reader is in, and where each puzzle is. */

import { load } from "../storage.js";
import { failureOf, getJson } from "./loading.js";

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {number} number
 * @property {string} group
 * @property {string} date A day may have several.
 * @property {string} book
 * @property {string} [name] Tells apart a day's puzzles.
 * @property {boolean} [held]
 * @property {boolean} [copied] Its files are under its book's key.
 *
 * @typedef {object} Book
 * @property {string} key
 * @property {string} title
 * @property {string} language
 * @property {Record<string, string>} words Each language's file.
 * @property {boolean} [daily]
 * @property {string} [theme]
 * @property {string} [logo]
 * @property {string[]} [motif]
 *
 * @typedef {object} Catalogue
 * @property {Listed[]} puzzles A feed's newest come first.
 * @property {Book[]} books
 * @property {string} lead The key of the book that the root leads to.
 * @property {string} [scripts]
 * @property {string} [stamp] Changes with any puzzle's file.
 * @property {boolean} [makes] It is our server, which makes any puzzle.
 */

/** From the page itself, so it always suits these scripts. @type {{languages: Record<string, string>, words: Record<string, string>}} */
export const spare = JSON.parse(document.documentElement.dataset.spare ?? "");

/** @type {Catalogue} */
export let catalogue = { puzzles: [], books: [], lead: "" };
let bookKey = "";

/** Past every cache: the browser's by asking, and a host's by an address that it has never seen. */
export async function loadCatalogue() {
  try {
    const loaded = await getJson(`catalogue.json?kinds=0&at=${Date.now()}`, { cache: "no-store" });
    catalogue = loaded.books ? loaded : withOneBook(loaded);
  } catch {
    throw failureOf("list");
  }
}

/** The first release named no books. @param {{title: string, language: string, puzzles: Listed[]}} earlier @returns {Catalogue} */
function withOneBook({ title, language, puzzles }) {
  const book = { key: "", title, language, words: spare.words, daily: Boolean(puzzles[0]?.date) };
  return { puzzles: puzzles.map((each) => ({ ...each, book: "" })), books: [book], lead: "" };
}

/** @param {unknown} key */
export const bookNamed = (key) => catalogue.books.find((each) => each.key === key);

export const currentBook = () =>
  bookNamed(bookKey) ?? bookNamed(catalogue.lead) ?? catalogue.books[0];

/** @param {Book} book */
export function enterBook(book) {
  bookKey = book.key;
}

/** @param {Book} book */
export const puzzlesOf = (book) => catalogue.puzzles.filter((each) => each.book === book.key);

/** Of the books that share a puzzle, this one, or else the one that had it first. @param {string} id @param {unknown} key */
export function listingOf(id, key = bookKey) {
  const listings = catalogue.puzzles.filter((each) => each.id === id);
  return (
    listings.find((each) => each.book === key) ??
    listings.find((each) => !each.copied) ??
    listings.at(0)
  );
}

/** @param {Book} book */
export const homeOf = (book) => (book.key === catalogue.lead ? "./" : `?book=${book.key}`);

/** Whether the address is a feed's home, which follows its newest issue. */
export const isFeedHome = () =>
  Boolean(currentBook().daily) && !new URLSearchParams(location.search).has("sudoku");

/** A link that always opens this puzzle. @param {string} id @param {Listed | undefined} listed */
export const addressOf = (id, listed = listingOf(id)) =>
  `?sudoku=${encodeURIComponent(id)}${listed?.copied ? `&book=${listed.book}` : ""}`;

/** The stamp changes with the file, so no cache has an older one. @param {string} id @param {string} ending @param {Listed | undefined} listed */
export function fileOf(id, ending, listed = listingOf(id)) {
  const folder = listed?.copied ? `puzzles/${listed.book}` : "puzzles";
  return `${folder}/${id}${ending}?v=${catalogue.stamp ?? ""}`;
}

/** @param {string} id @returns {"solved" | "started" | ""} */
export function stateOf(id) {
  const { solved, started } = load(`game.${id}`);
  return solved === true ? "solved" : started === true ? "started" : "";
}
