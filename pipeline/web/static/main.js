/** Starts the player, and moves it from puzzle to puzzle. */

import { ask, byId, control, download, make, toast, write } from "./dom.js";
import { onKey, settleTyping } from "./keyboard.js";
import { addressOf, showLevels, showLibrary } from "./library.js";
import { copyLink, savePicture } from "./share.js";
import { load, save } from "./storage.js";
import { Table } from "./table.js";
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
/** @type {Table | null} */
let table = null;
let missing = "";
let opening = 0;

function show() {
  const title = catalogue.title || say("title");
  const id = table?.game.puzzle.id ?? "";
  document.title = [id, title].filter(Boolean).join(" · ");
  write("home", title);
  control("language").value = language;
  byId("language").setAttribute("aria-label", say("language"));
  byId("language").hidden = false;
  byId("game").hidden = !table;
  byId("missing").hidden = Boolean(table);
  write("missing-title", say(missing ? "unknown_title" : "title"));
  write("missing-text", missing ? say("unknown", { id: missing }) : say("nothing"));
  table?.show();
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
  table = puzzle && new Table(puzzle, load(`game.${puzzle.id}`), show);
  if (puzzle) save("settings", { last: puzzle.id });
  show();
}

/** @param {() => string | Promise<string>} chooseId */
async function goTo(chooseId) {
  if (table?.game.inProgress && !(await ask(say("leave")))) return;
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

/** @param {Table} current */
async function restart({ game }) {
  if (game.inProgress && !(await ask(say("clear")))) return;
  // Someone who has seen the answers cannot set a best time by starting again.
  table = new Table(
    game.puzzle,
    { hinted: game.hinted, revealed: game.revealed || game.solved },
    show,
  );
  table.save();
  show();
}

/** @param {Table} current */
async function print({ game }) {
  const query = new URLSearchParams({
    id: game.puzzle.id,
    per_page: control("per-page").value,
    pages: control("pages").value,
    language,
  });
  toast(say("working"));
  download(await (await get(`api/sheets.pdf?${query}`)).blob(), `${game.puzzle.id}-sheets.pdf`);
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

/** @type {Record<string, (current: Table) => unknown>} */
const BUTTONS = {
  undo: (current) => current.act(() => current.game.undo()),
  redo: (current) => current.act(() => current.game.redo()),
  erase: (current) => current.act(() => current.game.erase(current.view.selected)),
  fill: (current) => current.act(() => current.game.fillNotes?.()),
  notes: (current) => current.toggleNoting(),
  hint: (current) => current.hint(),
  reveal: (current) => current.toggleSolution(),
  restart,
  copy: ({ game }) => copyLink(game.puzzle.id),
  "save-puzzle": ({ game }) => savePicture(game.puzzle.id),
  "save-solution": (current) => {
    current.game.revealed = true;
    current.save();
    return savePicture(`${current.game.puzzle.id}-solution`);
  },
  marking: (current) => {
    current.view.marking = control("marking").checked;
    save("settings", { marking: current.view.marking });
    current.show();
  },
};

/** @type {Record<string, () => unknown>} */
const FORMS = {
  "open-form": () => goTo(() => tidy(control("open-id").value)),
  "new-form": () => goTo(newId),
  "print-form": () => table && print(table),
};

function listen() {
  for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", () => attempt(() => table && action(table)));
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
  addEventListener("keydown", (event) => table && onKey(event, table));
  addEventListener("pointerdown", settleTyping);
  addEventListener("popstate", () => attempt(openAddress));
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && table?.game.inProgress && table.save(),
  );
  setInterval(() => table?.tick(), 250);
}

setPhrases(phrases);
setLanguage(load("settings").language, catalogue.title ? catalogue.language : navigator.language);
byId("language").append(
  ...languages().map(({ code, name }) => make("option", { value: code, lang: code }, name)),
);
listen();
await attempt(openAddress);
show();
