/** What a game keeps in any mode: its position, its history and its score. It holds no solver. */

import { count } from "../storage.js";
import { History, same } from "./history.js";

/** @template {import("./history.js").Position} Position Named lists, which are saved as they are. */
export class Game {
  /** @param {import("../types.js").Puzzle} puzzle @param {Position} start */
  constructor(puzzle, start) {
    this.puzzle = puzzle;
    this.start = start;
    this.position = start;
    this.history = new History();
    this.settings = { marking: true, clashes: true };
    this.seconds = 0;
    this.mistakes = 0;
    this.started = false;
    this.hinted = false;
    this.revealed = false;
    /** Answers were seen in an earlier round, so no best time can be set. */
    this.replay = false;
    /** How often it was started again, and when it last changed. They tell the newer of two games. */
    this.round = 0;
    this.at = 0;
  }

  /** The puzzle's file has no solution yet. */
  get held() {
    return this.puzzle.held === true;
  }

  /** @returns {boolean} */
  get solved() {
    throw new Error("A mode says when it is solved.");
  }

  /** @param {any} _position @returns {boolean} */
  isSound(_position) {
    throw new Error("A mode says what a position is.");
  }

  get inProgress() {
    return this.started && !this.solved;
  }

  /** Takes up a saved game, and says whether it was one. @param {Record<string, any>} saved */
  restore(saved) {
    const lists = Object.entries(this.start).map(([name, list]) => [name, saved[name] ?? list]);
    const position = Object.fromEntries(lists);
    if (!lists.every(([, list]) => Array.isArray(list)) || !this.isSound(position)) return false;
    this.position = position;
    this.history = new History(saved);
    this.seconds = count(saved.seconds);
    this.mistakes = count(saved.mistakes);
    this.started = saved.started === true;
    this.hinted = saved.hinted === true;
    this.revealed = saved.revealed === true;
    this.replay = saved.replay === true;
    this.round = count(saved.round);
    this.at = Number.isSafeInteger(saved.at) ? saved.at : 0;
    return true;
  }

  /** A puzzle that was only looked at takes next to no room, and a solved one keeps no history. */
  saved() {
    const { seconds, mistakes, started, hinted, revealed, replay, solved, round, at } = this;
    return {
      ...(started || round ? this.position : {}),
      ...(solved ? new History() : this.history).saved(),
      ...{ seconds, mistakes, started, hinted, revealed, replay, solved, round, at },
    };
  }

  restart() {
    const replay = this.replay || this.hinted || this.revealed || this.solved;
    this.restore({ ...this.start, replay, round: this.round + 1, at: Date.now() });
  }

  /**
   * Makes one move that can be undone.
   * @param {(next: Position) => unknown} change
   * @param {unknown} [stroke] Moves that share one, as those of a drag do, are undone together.
   */
  move(change, stroke) {
    if (this.solved) return;
    const next = structuredClone(this.position);
    change(next);
    if (same(next, this.position)) return;
    this.history.record(this.position, next, stroke);
    this.#reach(next);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    if (this.solved) return;
    const next = this.history.travel(way, this.position, (each) => this.isSound(each));
    if (next !== this.position) this.#reach(/** @type {Position} */ (next));
  }

  /** @param {Position} position */
  #reach(position) {
    this.position = position;
    this.started = true;
    this.at = Math.max(Date.now(), this.at + 1); // even if the device's clock was put back
  }
}
