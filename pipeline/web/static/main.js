/** Starts the player, and moves it from puzzle to puzzle. */

import { ask, byId, control, download, make, toast, write } from "./dom.js";
import { addressOf, showLevels, showLibrary } from "./library.js";
import { isInProgress, onTable, play, setUpGame, showGame } from "./player.js";
import { load, save } from "./storage.js";
import { language, languages, say, setLanguage, setPhrases } from "./words.js";

/** The server's own words on why it refused. */
class Refusal extends Error {}

/** @param {string} path */
async function get(path) {
  const response = await fetch(path);
  if (response.ok) return response;
  throw new Refusal((await response.json().catch(() => ({}))).error ?? "", {
    cause: response.status,
  });
}

/** @param {string} path */
const getJson = async (path) => (await get(path)).json();

const [phrases, listed] = await Promise.all([getJson("words.json"), getJson("catalogue.json")]);
/** @type {import("./types.js").Catalogue} */
const catalogue = listed;
let missing = "";
let opening = 0;

function show() {
  const title = catalogue.title || say("title");
  const id = onTable()?.id ?? "";
  document.title = [id, title].filter(Boolean).join(" · ");
  write("home", title);
  control("language").value = language;
  byId("language").setAttribute("aria-label", say("language"));
  byId("language").hidden = false;
  byId("missing").hidden = Boolean(id);
  write("missing-title", say(missing ? "unknown_title" : "title"));
  write("missing-text", missing ? say("unknown", { id: missing }) : say("nothing"));
  showGame();
  showLibrary(catalogue, id);
}

/** Undoes what typing does to an ID. @param {string} text */
const tidy = (text) =>
  text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .slice(0, 100);

/** @param {string} id @returns {Promise<import("./types.js").Puzzle | null>} */
async function fetchPuzzle(id) {
  if (!/^[a-z0-9-]+$/.test(id)) return null;
  try {
    return await getJson(`puzzles/${id}.json`);
  } catch (error) {
    // Some hosts answer for a missing file with 403, or with their front page.
    if (error instanceof SyntaxError || (error instanceof Refusal && Number(error.cause) < 500))
      return null;
    throw error;
  }
}

/** @param {string} id */
async function open(id) {
  const turn = ++opening;
  const puzzle = await fetchPuzzle(id);
  if (turn !== opening) return;
  missing = puzzle ? "" : id;
  play(puzzle);
  if (puzzle) save("settings", { last: puzzle.id });
  show();
}

/** @param {() => string | Promise<string>} chooseId */
async function goTo(chooseId) {
  if (isInProgress() && !(await ask(say("leave")))) return;
  const id = await chooseId();
  await open(id);
  history.pushState(null, "", addressOf(id));
  scrollTo(0, 0);
}

const newId = async () =>
  (
    await getJson(
      `api/new?kind=${control("new-kind").value || 9}&level=${control("new-level").value || "normal"}`,
    )
  ).id;

/** With no ID in the address: the game in progress, else the first puzzle listed, else a new one. */
async function openAddress() {
  const asked = tidy(new URLSearchParams(location.search).get("sudoku") ?? "");
  if (asked) return open(asked);
  const { last } = load("settings");
  const { started, solved } = load(`game.${last}`);
  const isHere = catalogue.kinds.length || catalogue.puzzles.some((puzzle) => puzzle.id === last);
  const id =
    (isHere && started && !solved && String(last)) ||
    catalogue.puzzles[0]?.id ||
    (catalogue.kinds.length && (await newId()));
  if (id) history.replaceState(null, "", addressOf(id));
  return open(id || "");
}

async function print() {
  const puzzle = onTable();
  if (!puzzle) return;
  const query = new URLSearchParams({
    id: puzzle.id,
    per_page: control("per-page").value,
    pages: control("pages").value,
    language,
  });
  toast(say("working"));
  download(await (await get(`api/sheets.pdf?${query}`)).blob(), `${puzzle.id}-sheets.pdf`);
  toast("");
}

/** @param {() => unknown} action */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast((error instanceof Refusal && error.message) || say("failed"));
    if (!(error instanceof Refusal)) console.error(error);
  }
}

/** @type {Record<string, () => unknown>} */
const FORMS = {
  "open-form": () => goTo(() => tidy(control("open-id").value)),
  "new-form": () => goTo(newId),
  "print-form": print,
};

function listen() {
  for (const [id, action] of Object.entries(FORMS)) {
    byId(id).addEventListener("submit", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // so that keys play
      attempt(action);
    });
  }
  byId("list").addEventListener("click", (event) => {
    const { id } = /** @type {HTMLElement} */ (event.target).dataset;
    if (!id || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    attempt(() => goTo(() => id));
  });
  byId("new-kind").addEventListener("change", () => showLevels(catalogue));
  byId("language").addEventListener("change", () => {
    setLanguage(control("language").value);
    save("settings", { language });
    show();
  });
  addEventListener("popstate", () => attempt(openAddress));
}

setUpGame({ attempt, onChange: show });
setPhrases(phrases);
setLanguage(load("settings").language, catalogue.title ? catalogue.language : navigator.language);
byId("language").append(
  ...languages().map(({ code, name }) => make("option", { value: code, lang: code }, name)),
);
listen();
await attempt(openAddress);
show();
