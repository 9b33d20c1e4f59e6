/** Undo and redo, kept as the differences between positions so that they are small enough to save. */

/**
 * @typedef {Record<string, any[]>} Position
 * @typedef {[list: string, start: number, count: number, items: any[]]} Splice
 * @typedef {Splice[]} Patch
 */

const MAX_MOVES = 1000;
export const MAX_SAVED_CHARACTERS = 30_000; // for each of undo and redo

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** @param {Position} from @param {Position} to @returns {Patch} */
function difference(from, to) {
  /** @type {Patch} */
  const patch = [];
  for (const [name, list] of Object.entries(to)) {
    const shared = Math.min(list.length, from[name].length);
    /** @param {number} start @param {number} count @param {any[]} items */
    const add = (start, count, items) => {
      const last = patch.at(-1);
      if (last?.[0] !== name || last[1] + last[2] !== start) patch.push([name, start, count, items]);
      else last.splice(2, 2, last[2] + count, [...last[3], ...items]);
    };
    for (let index = 0; index < shared; index++)
      if (!same(list[index], from[name][index])) add(index, 1, [list[index]]);
    if (list.length !== from[name].length)
      add(shared, from[name].length - shared, list.slice(shared));
  }
  return patch;
}

/** @param {Position} position @param {Patch} patch */
function patched(position, patch) {
  const next = structuredClone(position);
  for (const [name, start, count, items] of patch) next[name].splice(start, count, ...items);
  return next;
}

/** The latest patches that fit. @param {Patch[]} patches */
function latest(patches) {
  let [start, size] = [patches.length, 1];
  while (start && (size += JSON.stringify(patches[start - 1]).length + 1) <= MAX_SAVED_CHARACTERS)
    start -= 1;
  return patches.slice(start);
}

export class History {
  /** @param {Record<string, any>} saved */
  constructor({ undo, redo } = {}) {
    /** @type {Patch[]} */
    this.past = Array.isArray(undo) ? undo : [];
    /** @type {Patch[]} */
    this.future = Array.isArray(redo) ? redo : [];
    /** @type {unknown} */
    this.stroke = null;
  }

  saved() {
    return { undo: latest(this.past), redo: latest(this.future) };
  }

  /** @param {Position} before @param {Position} after @param {unknown} stroke Moves that share one are undone together. */
  record(before, after, stroke) {
    const joins = stroke && stroke === this.stroke;
    const patch = difference(after, joins ? patched(before, this.past.pop() ?? []) : before);
    if (patch.length) this.past = [...this.past.slice(1 - MAX_MOVES), patch];
    this.stroke = patch.length ? stroke : null;
    this.future = [];
  }

  /**
   * The position one move back or on. A damaged history is dropped.
   * @param {"undo" | "redo"} way @param {Position} position @param {(position: Position) => boolean} isSound
   */
  travel(way, position, isSound) {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    this.stroke = null;
    if (!from.length) return position;
    try {
      const next = patched(position, /** @type {Patch} */ (from.pop()));
      if (isSound(next)) {
        to.push(difference(next, position));
        return next;
      }
    } catch {
      // What storage gave was no patch.
    }
    from.length = 0;
    return position;
  }
}
