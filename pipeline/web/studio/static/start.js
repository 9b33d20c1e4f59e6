/** The first screen: the folder's own configs, and the samples to start from. */

import { refusalOf, request } from "./api.js";
import { icon } from "./icons.js";
import { ask, line, toast } from "./notices.js";
import { h, redraw } from "./view.js";

/**
 * @typedef {{name: string, title: string, about: string, kind: string}} Sample
 * @typedef {{path: string, title: string, kind: string, modified: number}} Config
 * @typedef {{folder: string, books: Config[], samples: Sample[]}} Listing
 */

/** @type {Record<string, {heading: string, noun: string, icon: string}>} */
const KINDS = {
  book: { heading: "Start a book", noun: "book", icon: "cover" },
  class: { heading: "Sheets for a class", noun: "class pack", icon: "class" },
  daily: { heading: "A daily puzzle", noun: "daily", icon: "daily" },
};
const FIRST_SHOWN = 6;
let showsAll = false;

/** @param {Listing} listing */
export function start(listing) {
  const [books, ...others] = Object.keys(KINDS).map((kind) => samples(listing, kind));
  return [
    h(
      "main.start",
      {},
      h(
        "header",
        {},
        h("p.brand", {}, h("img", { src: "static/icon.svg", alt: "" }), "puzzlepress studio"),
        h("h1", {}, "Make a puzzle book"),
        h("p.lead", {}, "Pick one that you like, and make it yours. Every copy gets puzzles of its own."),
      ),
      listing.books.length > 0 && configs(listing),
      books,
      others,
      h("footer", {}, "Your work is saved in ", h("code", {}, listing.folder)),
    ),
  ];
}

/** @param {Listing} listing */
function configs({ books }) {
  const tile = (/** @type {Config} */ { path, title, kind }) =>
    h(
      "li",
      { key: path },
      h(
        "a",
        { href: `#${new URLSearchParams({ book: path })}` },
        icon(KINDS[kind].icon),
        h("span", {}, h("strong", {}, title || "Untitled"), h("small", {}, path)),
      ),
    );
  const showAll = () => [(showsAll = true), redraw()];
  return h(
    "section",
    { "aria-labelledby": "own" },
    h("h2", { id: "own" }, "In this folder"),
    h("ul.configs", {}, (showsAll ? books : books.slice(0, FIRST_SHOWN)).map(tile)),
    !showsAll && books.length > FIRST_SHOWN && h("button.link", { onclick: showAll }, `Show all ${books.length}`),
  );
}

/** @param {Listing} listing @param {string} kind */
function samples(listing, kind) {
  const own = listing.samples.filter((each) => each.kind === kind);
  const plain = h(
    "li",
    { key: "plain" },
    h(
      "button.sample",
      { onclick: () => create(null) },
      h("span.fan.empty", {}, icon("add")),
      h("strong", {}, "A simple start"),
      h("small", {}, "A few sudoku, to build on."),
    ),
  );
  return h(
    "section",
    { "aria-labelledby": kind, key: kind },
    h("h2", { id: kind }, KINDS[kind].heading),
    h("ul.samples", {}, own.map(sample), kind === "book" && plain),
  );
}

/** @param {Sample} own */
function sample(own) {
  const page = (/** @type {number} */ number) =>
    h("img", {
      key: number,
      src: `api/samples/${own.name}/${number}.svg`,
      alt: "",
      loading: "lazy",
      fetchpriority: number ? "low" : "high",
      onload: (/** @type {any} */ event) => event.target.classList.add("loaded"),
    });
  return h(
    "li",
    { key: own.name },
    h(
      "button.sample",
      { onclick: () => create(own) },
      h("span.fan", {}, [0, 1, 2].map(page)),
      h("strong", {}, own.title),
      h("small", {}, own.about),
    ),
  );
}

/** @param {Sample | null} from */
async function create(from) {
  const kind = from?.kind ?? "book";
  const answers = await ask(
    `Name your ${KINDS[kind].noun}`,
    [
      line("Title", { name: "title", value: from?.title ?? "My Puzzle Book", required: true }),
      kind === "book" && line("Author", { name: "author", placeholder: "Your name, or your press" }),
      h("p.help", {}, "You can change everything later."),
    ],
    "Start",
  );
  if (!answers) return;
  try {
    const book = await request("POST", "books", {}, { sample: from?.name ?? null, ...answers });
    location.hash = `${new URLSearchParams({ book: book.path })}`;
  } catch (error) {
    toast(refusalOf(error).message);
  }
}
