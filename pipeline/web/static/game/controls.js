/** Writes what stands around the board: the heading, the message and the buttons. */

import { byId, clock, control, write } from "../dom.js";
import { say, techniqueName, translated } from "../words.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @param {import("../types.js").Puzzle} puzzle */
export function titles({ number, date, name, level }) {
  const numbered = number === null ? "" : say(date ? "daily.number" : "puzzle", { number });
  return {
    name: [numbered, translated(name)].filter(Boolean).join(" · "),
    level: [date, say(`level.${level}`)].filter(Boolean).join(" · "),
  };
}

/** @param {import("./types.js").Played} game */
export const showTime = (game) => write("time", clock(game.seconds));

/** @param {Controller} controller */
export function showControls(controller) {
  const { game, view } = controller;
  const { puzzle } = game;
  const { title = "", text, alert = false } = message(controller);
  const needs = (puzzle.techniques ?? []).map((each) => techniqueName(puzzle, each)).join(", ");
  const texts = {
    ...titles(puzzle),
    id: puzzle.id,
    mistakes: String(game.mistakes),
    rules: translated(puzzle.rules),
    needs,
    "key-help": game.keyHelp,
    "coach-title": title,
    "coach-text": text,
    "hint-label": say(view.hint ? "play_hint" : "hint"),
    reveal: say(view.revealing ? "hide_solution" : "show_solution"),
  };
  for (const [id, each] of Object.entries(texts)) write(id, each);
  showTime(game);
  byId("needs-box").hidden = !needs;
  byId("coach").classList.toggle("alert", alert);
  byId("coach").classList.toggle("solved", game.solved);
  byId("game").dataset.state = state(controller);
  showButtons(controller);
}

/** @param {Controller} controller */
function state({ game, view, clock }) {
  if (game.solved) return "solved";
  if (clock.paused) return "paused";
  return view.revealing ? "revealing" : view.hint ? "hinting" : "playing";
}

/** @param {Controller} controller @returns {import("./types.js").Message} */
function message({ game, view, remark, isBest }) {
  if (view.revealing && !game.solved) return { text: say("revealing") };
  if (!game.solved) return view.hint ?? remark ?? game.advice(view);
  const unaided = game.replay ? "solved_again" : isBest ? "solved_best" : "solved";
  const how = game.hinted || game.revealed ? "solved_helped" : unaided;
  return { title: say("solved_title"), text: say(how, { time: clock(game.seconds) }) };
}

/** @param {Controller} controller */
function showButtons({ game, view, frozen, saving, clock }) {
  const { held, solved, settings, history } = game;
  const fills = Boolean(game.fillNotes);
  const shown = {
    erase: Boolean(game.erase),
    notes: fills,
    fill: fills,
    hint: !held,
    reveal: !held,
    "save-solution": !held,
    held: held,
    unsaved: saving.failed,
    resume: clock.paused,
    // With marking off, a count that rose would give each mistake away.
    "mistakes-box": fills && !held && (settings.marking || solved),
    "marking-box": fills && !held,
    "clashes-box": fills,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  for (const id of ["hint", "erase", "notes", "fill"]) control(id).disabled = frozen;
  control("undo").disabled = frozen || !history.past.length;
  control("redo").disabled = frozen || !history.future.length;
  control("pause").disabled = solved;
  control("marking").checked = settings.marking;
  control("clashes").checked = settings.clashes;
  const pressed = { notes: view.noting, reveal: view.revealing, pause: clock.paused };
  for (const [id, is] of Object.entries(pressed)) byId(id).setAttribute("aria-pressed", String(is));
  const labels = { time: "time", pause: "pause", zoom: "zoom", dismiss: "close_hint" };
  for (const [id, word] of Object.entries(labels)) {
    byId(id).setAttribute("aria-label", say(word));
    byId(id).title = say(word);
  }
}
