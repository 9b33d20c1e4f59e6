/** Gives the page its book's theme, pictures and wording. */

import { byId, make } from "../dom.js";
import { load } from "../storage.js";
import { setLanguage } from "../words.js";
import { spare } from "./catalogue.js";
import { failureOf, getJson } from "./loading.js";

/** @typedef {import("./catalogue.js").Book} Book */

const THEME_PATIENCE_MS = 2000;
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

/** A theme that does not load leaves the plain look. @param {Book} book */
export async function showTheme({ theme = "", logo = "", motif = [] }) {
  const emblem = logo || motif[0];
  byId("logo").hidden = !emblem;
  byId("logo").className = logo ? "own" : "";
  if (emblem) byId("logo").setAttribute("src", emblem);
  const old = document.getElementById("theme");
  if (byId("motif").dataset.shown !== motif.join()) {
    byId("motif").dataset.shown = motif.join();
    byId("motif").replaceChildren(
      ...motif.map((src) => make("img", { loading: "lazy", alt: "", src })),
    );
  }
  if ((old?.getAttribute("href") ?? "") === theme) return;
  old?.removeAttribute("id");
  if (theme) {
    const link = make("link", { id: "theme", rel: "stylesheet", href: theme });
    await new Promise((settle) => {
      link.onload = link.onerror = settle;
      setTimeout(settle, THEME_PATIENCE_MS);
      document.head.append(link);
    });
  }
  old?.remove();
}
