/** All that the page around it knows of the game: it fills #game, and listens to its buttons and keys. */

import { ask, byId, control } from "./dom.js";
import { onKey } from "./game/keyboard.js";
import { MARKUP } from "./game/markup.js";
import { clearPrint, layOutPrint } from "./game/printout.js";
import { Controller } from "./game/controller.js";
import { copyLink, savePicture } from "./share.js";
import { save } from "./storage.js";
import { say } from "./words.js";

const DOUBLE_TAP_MS = 500;

/** @type {Controller | null} */
let controller = null;
let changed = () => {};
let hintTapped = -Infinity;

export const shownPuzzle = () => controller?.game.puzzle ?? null;
export const isInProgress = () => controller?.game.inProgress ?? false;

/** Draws the game again, as after a change of language. */
export const showGame = () => controller?.show();

/** Opens a puzzle with its saved game, or closes the game. @param {import("./types.js").Puzzle | null} puzzle */
export function play(puzzle) {
  controller?.close();
  controller = null;
  hintTapped = -Infinity;
  byId("game").hidden = !puzzle;
  measure();
  controller = puzzle && new Controller(puzzle, changed);
}

/** The game is sized to the window, less what stands above it. */
function measure() {
  const above = byId("game").getBoundingClientRect().top + scrollY;
  byId("game").style.setProperty("--above", `${Math.round(above)}px`);
}

/** @param {Controller} current */
const mayReveal = async ({ game }) => game.solved || game.revealed || ask(say("confirm_reveal"));

/**
 * The second half of a double tap on Hint lands on whatever took that button's place, and would
 * play or close a step that nobody has read. A key's click has no detail.
 * @param {MouseEvent} event
 */
const isSecondTap = ({ detail, timeStamp }) => detail > 0 && timeStamp - hintTapped < DOUBLE_TAP_MS;

const toBoard = () => byId("game").getBoundingClientRect().top < 0 && scrollTo(0, 0);

/** @param {"marking" | "clashes"} name @returns {(current: Controller) => void} */
const setting = (name) => (current) => {
  current.game.settings[name] = control(name).checked;
  save("settings", { [name]: control(name).checked });
  current.show();
};

/** @type {Record<string, (current: Controller, event: MouseEvent) => unknown>} */
const BUTTONS = {
  undo: (current) => current.act(() => current.game.travel("undo")),
  redo: (current) => current.act(() => current.game.travel("redo")),
  erase: (current) => current.act(() => current.game.erase?.(current.view.selected)),
  fill: (current) => current.act(() => current.game.fillNotes?.()),
  notes: (current) => current.toggleNoting(),
  hint: (current, event) => {
    if (current.view.hint && isSecondTap(event)) return;
    hintTapped = event.timeStamp;
    current.hint();
  },
  dismiss: (current, event) => {
    if (isSecondTap(event)) return;
    current.dismiss();
    byId("hint").focus(); // as this button goes
  },
  pause: (current) => current.pause(!current.clock.paused),
  resume: (current) => current.pause(false),
  zoom: ({ zoom, board, view }) => zoom.toggle(board.boxOf(view.selected)),
  conceal: (current) => current.toggleSolution(),
  reveal: async (current) => {
    if (!(await mayReveal(current))) return;
    current.toggleSolution();
    toBoard();
  },
  restart: async (current) => {
    if (current.game.started && !(await ask(say("clear")))) return;
    current.restart();
    toBoard();
  },
  copy: ({ game }) => copyLink(game.puzzle.id),
  "save-puzzle": ({ game }) => savePicture(game.puzzle.id),
  "save-solution": async (current) => {
    if (!(await mayReveal(current))) return;
    current.noteRevealed();
    await savePicture(`${current.game.puzzle.id}-solution`);
  },
  marking: setting("marking"),
  clashes: setting("clashes"),
};

/**
 * Call it once, before the language is set.
 * @param {object} page
 * @param {(action: () => unknown) => unknown} page.attempt Runs an action, and reports its failure.
 * @param {() => void} page.onChange Called when a game is finished or started again, in any tab.
 * @param {() => unknown} [page.onNext] Leads on from a finished game.
 */
export function setUpGame({ attempt, onChange, onNext }) {
  changed = onChange;
  byId("game").innerHTML = MARKUP;
  for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", (event) => attempt(() => controller && action(controller, event)));
  byId("next").hidden = !onNext;
  byId("next").addEventListener("click", (event) => onNext && !isSecondTap(event) && attempt(onNext));
  addEventListener("keydown", (event) => controller && onKey(event, controller));
  addEventListener("pointerdown", () => controller?.panel?.settle?.(), { capture: true });
  addEventListener("storage", ({ key }) => {
    controller?.catchUp();
    if (key?.endsWith(".settings")) controller?.readSettings();
  });
  for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, () => controller?.save(), true);
  const prepare = () => (controller ? layOutPrint(controller) : clearPrint());
  addEventListener("beforeprint", prepare);
  addEventListener("afterprint", clearPrint);
  // Some browsers print without those events. The change back clears nothing: it can come so late
  // that the next print is counting its pages.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && prepare());
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.body);
  setInterval(() => controller?.tick(), 250);
}
