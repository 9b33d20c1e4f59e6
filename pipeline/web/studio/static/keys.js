/** A setting's place in a config, as a list of keys and positions. */

/** @import {Keys} from "./types.js" */

/** @param {any} one @param {any} other */
export const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** @param {Keys} keys @param {Keys} start */
export const startsWith = (keys, start) => start.every((key, index) => key === keys[index]);

/** A short form, such as `print: kdp`, stands for all that is under it. @param {any} values @param {Keys} keys */
export const valueAt = (values, keys) =>
  keys.reduce((held, key) => (held && typeof held === "object" ? held[key] : held), values);

/** For an element. @param {Keys} keys */
export const idOf = (keys) => ["at", ...keys.map((key) => encodeURIComponent(key))].join("/");
