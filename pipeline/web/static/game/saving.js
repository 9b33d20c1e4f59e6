/** Keeps a game in step with storage, which other tabs write to as well. */

import { keysUnder, load, save } from "../storage.js";

const NO_HISTORY = { undo: undefined, redo: undefined };

/**
 * Above 0 if the first is further on: in a later round, or else solved, or else moved in later.
 * @param {Record<string, any>} one @param {Record<string, any>} other
 */
function lead(one, other) {
  const by = (/** @type {string} */ name) => (Number(one[name]) || 0) - (Number(other[name]) || 0);
  return by("round") || by("solved") || by("at");
}

export class Saving {
  /** @param {import("./types.js").Played} game */
  constructor(game) {
    this.game = game;
    this.key = `game.${game.puzzle.id}`;
    this.failed = false;
    const saved = load(this.key);
    this.seen = JSON.stringify(saved);
    game.restore(saved);
  }

  /** Takes up what another tab has saved, unless this game is further on. Says whether there was any. */
  catchUp() {
    const { game } = this;
    const saved = load(this.key);
    const text = JSON.stringify(saved);
    if (text === this.seen || !saved.format) return false;
    this.seen = text;
    const { seconds, hinted, revealed, round } = game;
    const isBehind = lead(saved, game) < 0;
    if (!isBehind) game.restore(saved);
    if ((saved.round ?? 0) === round) {
      game.hinted = hinted || saved.hinted === true;
      game.revealed = revealed || saved.revealed === true;
      if (!game.solved) game.seconds = Math.max(seconds, game.seconds);
    }
    if (isBehind) this.write();
    return true;
  }

  /** In a full store, undo gives way to progress: first other games', then this one's. */
  write() {
    const saved = this.game.saved();
    this.failed = !(
      save(this.key, saved) ||
      (this.#makeRoom() && save(this.key, saved)) ||
      save(this.key, { ...saved, ...NO_HISTORY })
    );
    this.seen = JSON.stringify(load(this.key));
  }

  #makeRoom() {
    const others = keysUnder("game.").filter((key) => key !== this.key && load(key).undo);
    return others.filter((key) => save(key, NO_HISTORY)).length > 0;
  }
}
