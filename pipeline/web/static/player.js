/** All that the page around it knows of the game: it fills #game, and listens to its buttons and keys. */

import { ask, byId, control } from "./dom.js";
import { onKey, settleTyping } from "./keyboard.js";
import { MARKUP } from "./markup.js";
import { copyLink, savePicture } from "./share.js";
import { load, save } from "./storage.js";
import { Table } from "./table.js";
import { say } from "./words.js";

/** @type {Table | null} */
let table = null;
let changed = () => {};

export const onTable = () => table?.game.puzzle ?? null;
export const isInProgress = () => table?.game.inProgress ?? false;

/** Draws the game again, as after a change of language. */
export const showGame = () => table?.show();

/** Opens a puzzle with its saved game, or clears the table. @param {import("./types.js").Puzzle | null} puzzle */
export function play(puzzle) {
  byId("game").hidden = !puzzle;
  table = puzzle && new Table(puzzle, load(`game.${puzzle.id}`), changed);
}

/** @param {Table} current */
async function restart({ game }) {
  if (game.inProgress && !(await ask(say("clear")))) return;
  // Someone who has seen the answers cannot set a best time by starting again.
  table = new Table(
    game.puzzle,
    { hinted: game.hinted, revealed: game.revealed || game.solved },
    changed,
  );
  table.save();
  changed();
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

/**
 * Call it once, before the language is set.
 * @param {object} page
 * @param {(action: () => unknown) => unknown} page.attempt Runs an action, and reports its failure.
 * @param {() => void} page.onChange Called when a game is finished or started again.
 */
export function setUpGame({ attempt, onChange }) {
  changed = onChange;
  byId("game").innerHTML = MARKUP;
  for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", () => attempt(() => table && action(table)));
  addEventListener("keydown", (event) => table && onKey(event, table));
  addEventListener("pointerdown", settleTyping);
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && table?.game.inProgress && table.save(),
  );
  setInterval(() => table?.tick(), 250);
}
