/** Joins a game of any mode to the page: its moves, hints, saving, clock and finish. */

import { byId } from "../dom.js";
import { openGame } from "../modes/index.js";
import { load, recordFinish } from "../storage.js";
import { language } from "../words.js";
import { Clock } from "./clock.js";
import { showControls, showTime } from "./controls.js";
import { same } from "./history.js";
import { Saving } from "./saving.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./types.js").Message} Message @typedef {import("./types.js").Hint} Hint */

const SAVE_SECONDS = 10; // a browser that is killed gives no notice

export class Controller {
  /** @param {import("../types.js").Puzzle} puzzle @param {() => void} onChange Told of a finish or a fresh start. */
  constructor(puzzle, onChange) {
    this.game = openGame(puzzle);
    this.onChange = onChange;
    this.saving = new Saving(this.game);
    this.savedSeconds = this.game.seconds;
    this.clock = new Clock(this.game);
    this.isBest = false;
    this.language = language;
    /** What the last move had to say. @type {Message | null} */
    this.remark = null;
    /** @type {import("./types.js").View} */
    this.view = {
      selected: this.game.firstCell ?? 0,
      hint: null,
      revealing: false,
      noting: false,
      typed: "",
    };
    this.board = this.game.makeBoard(this);
    this.panel = this.game.makePanel?.(this);
    byId("panel").replaceChildren(...(this.panel ? [this.panel.element] : []));
    this.zoom = new Zoom(this.board);
    this.readSettings();
  }

  /** No move can be made. */
  get frozen() {
    return this.game.solved || this.view.revealing || this.clock.paused;
  }

  /** @param {number} cell */
  select(cell) {
    this.view.selected = cell;
    this.remark = null;
    this.show();
    this.zoom.reveal(this.board.boxOf(cell));
  }

  /** Selects a cell, and makes the move that the mode has for that. @param {number} cell */
  choose(cell) {
    this.select(cell);
    if (this.game.tap) this.act(() => this.game.tap?.(cell));
  }

  /**
   * Makes a move, then shows, celebrates and saves what came of it.
   * @param {() => Message | void} move
   * @param {(hint: Hint) => Hint | null} [rest] What the move leaves to do of the hint on show.
   */
  act(move, rest) {
    const { game, view } = this;
    this.catchUp();
    if (this.frozen) return;
    const before = game.position;
    this.clock.tick();
    this.remark = move() ?? null;
    view.hint = (view.hint && rest?.(view.hint)) ?? null;
    view.selected = view.hint?.cell ?? view.selected;
    if (game.position !== before) {
      this.#write();
      if (game.solved) {
        const helped = game.hinted || game.revealed || game.replay;
        this.isBest = recordFinish(game.puzzle, game.seconds, helped);
        this.zoom.fit();
      }
      this.board.celebrate?.(before);
    }
    this.show();
    if (game.solved) this.onChange();
  }

  /** The first press explains a step, and the second plays it. */
  hint() {
    const { game, view } = this;
    this.catchUp();
    const shown = view.hint;
    if (shown) return this.act(() => game.play(shown));
    if (this.frozen || game.held) return;
    const hint = (view.hint = game.nextHint());
    if (!hint) return;
    game.hinted = true;
    view.selected = hint.cell ?? view.selected;
    this.#write();
    this.show();
    if (hint.cell === undefined) return;
    const boxes = [hint.cell, ...(hint.cells ?? [])].map((cell) => this.board.boxOf(cell));
    this.zoom.frame(boxes, hint.fine);
  }

  dismiss() {
    this.view.hint = this.remark = null;
    this.show();
  }

  noteRevealed() {
    this.catchUp();
    this.game.revealed ||= !this.game.solved;
    this.#write();
  }

  toggleSolution() {
    this.noteRevealed();
    this.view.revealing = !this.view.revealing;
    this.pause(false);
    this.dismiss();
  }

  toggleNoting() {
    this.view.noting = !this.view.noting;
    this.show();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.clock.paused = paused && !this.game.solved;
    this.save();
    this.dismiss();
  }

  restart() {
    this.catchUp();
    this.game.restart();
    this.view.revealing = this.view.noting = this.isBest = false;
    this.view.selected = this.game.firstCell ?? 0;
    this.pause(false);
    this.onChange();
  }

  readSettings() {
    const { marking, clashes } = load("settings");
    this.game.settings = { marking: marking !== false, clashes: clashes !== false };
    this.show();
  }

  /** Comes before every change, so that a stale tab writes over nothing. */
  catchUp() {
    const { position, solved } = this.game;
    if (!this.saving.catchUp() || same(position, this.game.position)) return;
    this.isBest = false;
    this.dismiss();
    if (solved !== this.game.solved) this.onChange();
  }

  tick() {
    this.clock.tick();
    showTime(this.game);
    if (this.clock.running && this.game.seconds - this.savedSeconds > SAVE_SECONDS) this.save();
  }

  save() {
    this.clock.tick();
    this.catchUp();
    this.#write();
  }

  #write() {
    this.saving.write();
    this.savedSeconds = this.game.seconds;
  }

  close() {
    this.panel?.settle?.();
    this.save();
    this.zoom.close();
  }

  show() {
    const { view } = this;
    if (view.hint && this.language !== language) view.hint = this.game.nextHint();
    this.language = language;
    this.board.show(view);
    this.panel?.show(view);
    showControls(this);
    this.zoom.label(view.hint);
  }
}
