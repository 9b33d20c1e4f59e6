/** Small lists of numbers, treated as sets. */

/** @param {number} count */
export const range = (count, first = 0) => Array.from({ length: count }, (_, at) => first + at);

/** In order, each once. @param {number[]} list */
export const sorted = (list) => [...new Set(list)].sort((one, other) => one - other);

/** @param {number[]} list @param {number[]} others */
export const union = (list, others) => sorted([...list, ...others]);

/** @param {number[]} list @param {number[]} others */
export const without = (list, others) => list.filter((each) => !others.includes(each));

/** @param {number[]} list @param {number[]} others */
export const common = (list, others) => list.filter((each) => others.includes(each));

/** @param {number[]} list @param {number[]} others */
export const within = (list, others) => list.every((each) => others.includes(each));

/** @param {number[]} list @param {number[]} others */
export const same = (list, others) => list.length === others.length && within(list, others);

/** @param {number[]} list */
export const sum = (list) => list.reduce((total, each) => total + each, 0);

/** @template Site, Found @param {Site[]} sites @param {(site: Site) => Found | undefined} look */
export function firstFound(sites, look) {
  for (const site of sites) {
    const found = look(site);
    if (found) return found;
  }
}

/** @param {import("./types.js").Mark[]} marks */
export const cellsOf = (marks) => sorted(marks.map(([cell]) => cell));

/** @param {import("./types.js").Mark[]} marks */
export const valuesOf = (marks) => sorted(marks.map(([, value]) => value));

/** @param {import("./types.js").Mark[]} marks @param {number} cell */
export const valuesAt = (marks, cell) => valuesOf(marks.filter(([at]) => at === cell));
