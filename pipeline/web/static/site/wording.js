/** Chooses the page's language, and loads its book's wording in it. */

import { load } from "../storage.js";
import { setLanguage } from "../words.js";
import { spare } from "./catalogue.js";
import { failureOf, getJson } from "./loading.js";

/** @typedef {import("./catalogue.js").Book} Book */

/** @type {Map<string, Record<string, string>>} */
const tables = new Map();
let picked = "";

/** It holds even where the browser stores nothing. @param {string} code */
export function pickLanguage(code) {
  picked = code;
}

/** The reader's choice, else the book's. A site with no book of its own follows the browser. @param {Book} book */
function languageFor(book) {
  const codes = Object.keys(book.words);
  const nearest = (/** @type {string} */ tag) =>
    codes.find((code) => code === tag) ??
    codes.find((code) => code.split("-")[0] === tag.split("-")[0]);
  const usual = book.title || book.language !== "en" ? [book.language] : navigator.languages;
  const wanted = [picked, load("settings").language, ...usual, "en"];
  return wanted.map(String).map(nearest).find(Boolean) ?? codes[0];
}

/** Loads a book's wording, and gives the function that puts it to use. @param {Book} book */
export async function loadWording(book) {
  const code = languageFor(book);
  const path = book.words[code];
  const table =
    tables.get(path) ??
    (await getJson(path)
      .catch(() => getJson(spare.words[code] ?? path))
      .catch(() => Promise.reject(failureOf("words"))));
  tables.set(path, table);
  return () => setLanguage(code, table);
}
