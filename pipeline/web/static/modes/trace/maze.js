/** A wall maze's passages and their places, and what a finger or a key means among them. */

/**
 * @typedef {[x: number, y: number]} Spot
 * @typedef {{cell: number, gate: Spot | null, picture: [x: number, y: number, side: number] | null}} End
 * @typedef {{to: number, spot: Spot, angle: number}} Door Its angle is in degrees, clockwise from the right.
 *
 * @typedef {object} Plan As the puzzle's file has it. Lengths are in the units of its width.
 * @property {number} width
 * @property {number} height
 * @property {number} corridor The narrowest.
 * @property {Spot[]} middles
 * @property {[one: number, other: number, x: number, y: number, angle: number][]} doors
 * @property {[End, End]} ends
 * @property {[cell: number, radius: number] | null} hub
 */

/** @type {Record<string, number>} */
export const ARROWS = { ArrowRight: 0, ArrowDown: 90, ArrowLeft: 180, ArrowUp: 270 };
const SLANT = 4; // degrees, which settle a diagonal between two keys
const LOOSE = 60; // within which a key that has no door of its own takes another's
const NEARER = 0.12; // of a corridor, by which a step must bring the line to the finger
const DETOUR = 1.5; // steps for each corridor's distance: too few to get round a wall
const TAP_STEPS = 16;

/** @param {Spot} one @param {Spot} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @param {number} one @param {number} other */
const turnBetween = (one, other) => Math.abs(((((one - other) % 360) + 540) % 360) - 180);

export class Maze {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.start = plan.ends[0].cell;
    this.goal = plan.ends[1].cell;
    /** @type {Door[][]} */
    this.doors = plan.middles.map(() => []);
    for (const [one, other, x, y, angle] of plan.doors) {
      this.doors[one].push({ to: other, spot: [x, y], angle });
      this.doors[other].push({ to: one, spot: [x, y], angle: angle + 180 });
    }
  }

  /** @param {number} from @param {unknown} to */
  door(from, to) {
    return this.doors[from]?.find((door) => door.to === to);
  }

  /** The doors by which a line could grow. @param {number[]} path */
  onward(path) {
    return this.doors[path[path.length - 1]].filter((door) => !path.includes(door.to));
  }

  /** A step into a cell of the line takes the line back to there. @param {number[]} path @param {number} cell */
  stepped(path, cell) {
    const place = path.lastIndexOf(cell);
    return place < 0 ? [...path, cell] : path.slice(0, place + 1);
  }

  /** On along a corridor, until there is a choice or none. @param {number[]} path */
  runOn(path) {
    for (let ways; path.at(-1) !== this.goal && (ways = this.onward(path)).length === 1; )
      path = [...path, ways[0].to];
    return path;
  }

  /** The hub is as near as its rim. @param {number} cell @param {Spot} spot */
  gap(cell, spot) {
    const { middles, hub, corridor } = this.plan;
    const inside = hub?.[0] === cell ? hub[1] - corridor / 2 : 0;
    return Math.max(0, distance(middles[cell], spot) - inside);
  }

  /** @param {Spot} spot @param {number[]} cells */
  nearest(spot, cells = [...this.doors.keys()]) {
    return cells.reduce((best, cell) => (this.gap(cell, spot) < this.gap(best, spot) ? cell : best));
  }

  /**
   * The line drawn towards a finger, as far as the passages let it. It looks two steps ahead, so a
   * corner may be cut, but it takes three to get round a wall.
   * @param {number[]} path @param {Spot} spot
   */
  drawnTo(path, spot) {
    while (path.at(-1) !== this.goal) {
      const head = path[path.length - 1];
      let [best, least] = [-1, this.gap(head, spot) - NEARER * this.plan.corridor];
      /** @type {number[]} */
      let steps = [];
      for (const { to: next } of this.doors[head])
        for (const cell of [next, ...this.doors[next].map((door) => door.to)])
          if (this.gap(cell, spot) < least)
            [best, least, steps] = [cell, this.gap(cell, spot), [...new Set([next, cell])]];
      if (best < 0) break;
      for (const cell of steps) if (path.at(-1) !== this.goal) path = this.stepped(path, cell);
    }
    return path;
  }

  /** The line taken on to a tapped cell, if that is in plain sight of its end. @param {number[]} path @param {number} cell */
  reachedOut(path, cell) {
    const { middles, corridor } = this.plan;
    const far = distance(middles[path[path.length - 1]], middles[cell]) / corridor;
    let ways = [path];
    for (let step = 1; step <= Math.min(TAP_STEPS, Math.max(2, far * DETOUR)); step++) {
      const open = ways.filter((way) => way.at(-1) !== this.goal);
      ways = open.flatMap((way) => this.onward(way).map((door) => [...way, door.to]));
      const found = ways.find((way) => way.at(-1) === cell);
      if (found) return found;
    }
    return null;
  }

  /**
   * Gives each door of the line's end an arrow key of its own, as near to its direction as can be.
   * Where there are more doors than keys, the way back goes without.
   * @param {number[]} path @returns {Map<string, Door>}
   */
  keys(path) {
    const all = this.doors[path[path.length - 1]];
    const names = Object.keys(ARROWS);
    const doors = (all.length > names.length ? this.onward(path) : all).slice(0, names.length);
    /** @param {Door} door @param {string} name */
    const miss = (door, name) => turnBetween(door.angle + SLANT, ARROWS[name]);
    /** @type {string[][]} */
    let choices = [[]];
    for (const _ of doors)
      choices = choices.flatMap((taken) =>
        names.filter((name) => !taken.includes(name)).map((name) => [...taken, name]),
      );
    /** @param {string[]} choice */
    const cost = (choice) => choice.reduce((sum, name, at) => sum + miss(doors[at], name) ** 2, 0);
    const best = choices.reduce((one, other) => (cost(other) < cost(one) ? other : one));
    const keys = new Map(best.map((name, at) => [name, doors[at]]));
    for (const name of names) {
      const near = all.filter((door) => miss(door, name) < LOOSE);
      if (!keys.has(name) && near.length === 1) keys.set(name, near[0]);
    }
    return keys;
  }
}
