/** Starts the player, and moves it from puzzle to puzzle. */

import { ask, byId, control, write } from "./dom.js";
import { isInProgress, shownPuzzle, play, setUpGame, showGame } from "./player.js";
import { addressOf, bookNamed, catalogue, currentBook, enterBook } from "./site/catalogue.js";
import { isFeedHome, listingOf, loadCatalogue, puzzlesOf } from "./site/catalogue.js";
import { showHeader } from "./site/header.js";
import { showFound, showLibrary } from "./site/library.js";
import { linkAddress } from "./site/links.js";
import { Failure, attempt, clearFailure } from "./site/loading.js";
import { follow, loadMenu, newId } from "./site/maker.js";
import { fetchPuzzle, targetAt, targetOf } from "./site/opening.js";
import { watchForReturn } from "./site/returning.js";
import { printSheets } from "./site/sheets.js";
import { showTheme } from "./site/theme.js";
import { loadWording, pickLanguage } from "./site/wording.js";
import { save } from "./storage.js";
import { language, say } from "./words.js";

/** @typedef {import("./site/opening.js").Target} Target */

/** What the address asks for. @type {Target | null} */
let shown = null;
let opening = 0;

function show() {
  const id = shownPuzzle()?.id ?? "";
  const listed = listingOf(id);
  const isMissing = Boolean(shown?.asked);
  byId("loading").hidden = true;
  byId("missing").hidden = !shown || Boolean(id) || shown.matches.length > 1;
  write("missing-title", isMissing ? say("unknown_title") : currentBook().title || say("title"));
  write("missing-text", shown && isMissing ? whyNot(shown) : say("nothing"));
  showHeader(id, listed);
  showGame();
  showLibrary(listed);
}

/** @param {Target} target */
function whyNot({ asked, id, matches }) {
  if (matches.length > 1) return say("which");
  const isNumber = !id && /^\D*\d+\D*$/.test(asked) && catalogue.puzzles.length;
  return say(isNumber ? "unknown_number" : "unknown", { id: asked.slice(0, 100) });
}

/**
 * Nothing changes until all has loaded, so a failure leaves the game as it is.
 * @param {Target} target @param {string} address To add to the history, if it is not there yet.
 */
async function open(target, address = "") {
  const turn = ++opening;
  const puzzle = await fetchPuzzle(target);
  const book = (puzzle && bookNamed(target.matches[0]?.book ?? puzzle.book)) ?? currentBook();
  const useWording = await loadWording(book);
  if (turn !== opening) return;
  const isSearch = !puzzle && (address || target.matches.length);
  showFound(isSearch ? whyNot(target) : "", target.matches);
  if (!puzzle && address) return;
  await showTheme(book);
  if (turn !== opening) return;
  if (address && new URL(address, location.href).href !== location.href)
    history.pushState(null, "", address);
  if (target.isNew) history.replaceState(null, "", addressOf(target.id));
  enterBook(book);
  useWording();
  clearFailure();
  byId("loading").hidden = true;
  try {
    play(puzzle);
  } catch {
    play(null); // a damaged file
    throw new Failure(say("failed_puzzle", { id: target.id }));
  }
  shown = target;
  if (puzzle) save("settings", { last: puzzle.id, book: book.key });
  if (puzzle) follow(puzzle);
  show();
  if (address) scrollTo(0, 0);
}

const openAddress = async () => open(await targetAt(location.search));

const mayLeave = async () => !isInProgress() || (await ask(say("leave")));

/** @param {Target} target */
async function goTo(target) {
  if (target.id && target.id !== shownPuzzle()?.id && !(await mayLeave())) return;
  const [listed] = target.matches;
  if (document.activeElement instanceof HTMLElement && target.id) document.activeElement.blur(); // so that keys play
  await open(target, listed ? linkAddress(listed) : addressOf(target.id));
}

/** The page's own links open in place. @param {MouseEvent} event */
function onClick(event) {
  const link = event.target instanceof Element && event.target.closest("a.pick, #shortcut");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  attempt(async () => {
    const target = await targetAt(link.search);
    await (link.id ? open(target, link.href) : goTo(target));
  });
}

function openLibrary() {
  byId("library").scrollIntoView();
  byId("library-title").focus({ preventScroll: true });
}

/** @param {string} code */
async function changeLanguage(code) {
  control("language").value = language;
  pickLanguage(code);
  const useWording = await loadWording(currentBook()).finally(() => pickLanguage(language));
  pickLanguage(code);
  save("settings", { language: code });
  useWording();
  clearFailure();
  showFound();
  write("print-note", "");
  show();
  if (catalogue.makes) await loadMenu();
}

function checkScripts() {
  if (catalogue.scripts !== document.documentElement.dataset.scripts)
    dispatchEvent(new Event("stale"));
}

/** A reader at play is only offered the new issue. @param {boolean} wasAway */
async function catchUp(wasAway) {
  const before = JSON.stringify(catalogue);
  await loadCatalogue();
  if (wasAway) checkScripts();
  const id = shownPuzzle()?.id ?? "";
  const isOld = isFeedHome() && (puzzlesOf(currentBook())[0]?.id ?? "") !== id;
  const isRevealed = shownPuzzle()?.held && listingOf(id) && !listingOf(id)?.held;
  if ((isOld || isRevealed) && (wasAway || !isInProgress())) await openAddress();
  else if (JSON.stringify(catalogue) !== before) show();
}

/** @type {Record<string, () => unknown>} */
const FORMS = {
  "open-form": () => goTo(targetOf(control("open-id").value, currentBook().key)),
  "new-form": async () => goTo(targetOf(await newId(), null)),
  "print-form": () => printSheets(shownPuzzle()),
};

function listen() {
  for (const [id, action] of Object.entries(FORMS)) {
    byId(id).addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(action);
    });
  }
  addEventListener("click", onClick);
  byId("choose").addEventListener("click", openLibrary);
  byId("language").addEventListener("change", () => {
    const code = control("language").value;
    attempt(() => changeLanguage(code));
  });
  addEventListener("popstate", () => attempt(openAddress));
}

async function start() {
  byId("loading").hidden = false;
  await loadCatalogue();
  const address = new URL(location.href);
  if (address.searchParams.has("fresh")) {
    address.searchParams.delete("fresh");
    history.replaceState(null, "", address);
  } else checkScripts();
  const asked = targetOf(address.search, address.searchParams.get("book")).matches[0]?.book;
  enterBook(bookNamed(asked ?? address.searchParams.get("book")) ?? currentBook());
  const [useWording] = await Promise.all([loadWording(currentBook()), showTheme(currentBook())]);
  useWording();
  await attempt(openAddress);
  show();
  if (catalogue.makes) attempt(loadMenu);
  watchForReturn(catchUp);
}

setUpGame({ attempt, onChange: show, onNext: openLibrary });
listen();
document.documentElement.dataset.started = "true";
attempt(start);
