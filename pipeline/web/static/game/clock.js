/** Counts the time for which an unsolved board is in view. */

const MAX_TICK_SECONDS = 5; // a longer gap is a sleeping device, not play

export class Clock {
  /** @param {import("./types.js").Played} game */
  constructor(game) {
    this.game = game;
    this.paused = false;
    this.running = false;
    this.ticked = 0;
    this.tick();
  }

  /** Call it whenever the clock may have to start or stop, too. */
  tick() {
    const now = performance.now();
    const { solved } = this.game;
    if (this.running && !solved)
      this.game.seconds += Math.min(MAX_TICK_SECONDS, (now - this.ticked) / 1000);
    this.ticked = now;
    this.running = !solved && !this.paused && !document.hidden;
  }
}
