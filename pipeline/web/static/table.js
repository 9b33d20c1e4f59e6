/** Joins a game to the page: the keys, the tools, the hints and the clock. */

import { Board } from "./board.js";
import { byId, clock, control, make, symbol, write } from "./dom.js";
import { openGame } from "./modes.js";
import { load, recordFinish, save } from "./storage.js";
import { cellName, say, techniqueName, translated, valueName } from "./words.js";

const MAX_TICK_SECONDS = 5; // a longer gap is a sleeping device, not play

export class Table {
  /** @param {import("./types.js").Puzzle} puzzle @param {Record<string, any>} saved @param {() => void} onFinish */
  constructor(puzzle, saved, onFinish) {
    this.game = openGame(puzzle, saved);
    this.onFinish = onFinish;
    this.noting = false;
    this.isBest = false;
    this.ticked = performance.now();
    /** @type {import("./board.js").View} */
    this.view = {
      selected: Math.max(0, this.game.values.indexOf(0)),
      hint: null,
      revealing: false,
      marking: load("settings").marking !== false,
      typed: "",
    };
    this.board = new Board(byId("stage"), this.game, (cell) => this.choose(cell));
    this.keys = this.game.keys.map((_, index) => {
      const key = make("button", {}, symbol(puzzle, index + 1), make("small"));
      key.addEventListener("click", (event) => this.put(index + 1, event.shiftKey));
      return key;
    });
    const count = this.keys.length;
    byId("keys").replaceChildren(...this.keys);
    byId("keys").style.setProperty("--narrow", String(Math.ceil(count / Math.ceil(count / 9))));
    byId("keys").style.setProperty(
      "--wide",
      String(count > 9 ? Math.ceil(count / Math.ceil(count / 6)) : count % 3 ? 4 : 3),
    );
    for (const id of ["keys", "notes", "fill", "mistakes-box", "marking-box"])
      byId(id).hidden = !count;
    this.show();
  }

  /** @param {number} cell */
  select(cell) {
    this.view.selected = cell;
    this.show();
    this.board.cells[cell].focus();
  }

  /** @param {number} cell */
  choose(cell) {
    this.select(cell);
    if (this.game.tap) this.act(() => this.game.tap?.(cell));
  }

  /** @param {number} value @param {boolean} asNote */
  put(value, asNote) {
    const cell = this.view.selected;
    this.act(() =>
      asNote || this.noting ? this.game.toggleNote?.(cell, value) : this.game.enter?.(cell, value),
    );
  }

  /** Makes a move, then shows, celebrates and saves what came of it. @param {() => void} move */
  act(move) {
    const { game, view } = this;
    if (view.revealing || game.solved) return;
    const before = game.values;
    this.tick();
    view.hint = null;
    move();
    const { answer, units } = game.puzzle;
    const placed = game.values.findIndex((value, cell) => value > 0 && value !== before[cell]);
    const finished = units.filter(
      (unit) => unit.includes(placed) && unit.every((cell) => game.values[cell] === answer[cell]),
    );
    this.board.ripple(game.solved ? answer.map((_, cell) => cell) : finished.flat(), placed);
    if (game.solved)
      this.isBest = recordFinish(game.puzzle, game.seconds, game.hinted || game.revealed);
    this.save();
    this.show();
    if (game.solved) this.onFinish();
  }

  /** The first press explains a step, and the second plays it. */
  hint() {
    const { game, view } = this;
    const shown = view.hint;
    if (shown) return this.act(() => game.play(shown));
    if (game.solved || view.revealing) return;
    game.hinted = true;
    view.hint = game.nextHint();
    this.save();
    this.show();
  }

  toggleSolution() {
    this.view.revealing = !this.view.revealing;
    this.view.hint = null;
    this.game.revealed = true;
    this.save();
    this.show();
  }

  toggleNoting() {
    this.noting = !this.noting;
    this.show();
  }

  tick() {
    const now = performance.now();
    if (this.game.inProgress && !document.hidden) {
      this.game.seconds += Math.min(MAX_TICK_SECONDS, (now - this.ticked) / 1000);
      write("time", clock(this.game.seconds));
    }
    this.ticked = now;
  }

  save() {
    byId("unsaved").hidden = save(`game.${this.game.puzzle.id}`, this.game.saved());
  }

  show() {
    const { game, view } = this;
    const { puzzle } = game;
    const frozen = game.solved || view.revealing;
    this.board.show(view);
    const number =
      puzzle.number === null
        ? ""
        : say(puzzle.date ? "daily.number" : "puzzle", { number: puzzle.number });
    write("name", [number, translated(puzzle.name)].filter(Boolean).join(" · "));
    write("level", [puzzle.date, say(`level.${puzzle.level}`)].filter(Boolean).join(" · "));
    write("id", puzzle.id);
    write("time", clock(game.seconds));
    write("mistakes", String(game.mistakes));
    write("rules", translated(puzzle.rules));
    write("needs", puzzle.techniques.map((each) => techniqueName(puzzle, each)).join(", "));
    write("key-help", say(`keys_${puzzle.play}`));
    write("hint", say(view.hint ? "play_hint" : "hint"));
    write("reveal", say(view.revealing ? "hide_solution" : "show_solution"));
    const [title, text] = this.advice();
    write("coach-title", title);
    write("coach-text", text);
    byId("coach").classList.toggle("solved", game.solved);
    byId("keys").classList.toggle("noting", this.noting);
    byId("notes").setAttribute("aria-pressed", String(this.noting));
    byId("reveal").setAttribute("aria-pressed", String(view.revealing));
    control("marking").checked = view.marking;
    for (const id of ["hint", "erase", "notes", "fill"]) control(id).disabled = frozen;
    control("undo").disabled = frozen || !game.past.length;
    control("redo").disabled = frozen || !game.future.length;
    this.keys.forEach((key, index) => {
      const count = game.left?.(index + 1) ?? 0;
      key.classList.toggle("spent", !count);
      key.setAttribute("aria-label", say("left", { symbol: valueName(puzzle, index + 1), count }));
      key.lastElementChild?.replaceChildren(String(count));
    });
  }

  /** @returns {[title: string, text: string]} */
  advice() {
    const { game } = this;
    const { hint } = this.view;
    const { answer, columns, play } = game.puzzle;
    if (game.solved) {
      const how =
        game.hinted || game.revealed ? "solved_helped" : this.isBest ? "solved_best" : "solved";
      return [say("solved_title"), say(how, { time: clock(game.seconds) })];
    }
    if (!hint) return ["", say(`prompt_${play}`)];
    if (hint.kind === "step")
      return [techniqueName(game.puzzle, hint.step.technique), translated(hint.step.text)];
    const cell = cellName(hint.cell, columns);
    if (hint.kind === "beyond") {
      const symbol = valueName(game.puzzle, answer[hint.cell]);
      return [say("beyond_title"), say("beyond", { cell, symbol })];
    }
    return [say("wrong_title"), game.mistakeText(hint.cell)];
  }
}
