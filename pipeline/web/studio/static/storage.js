/** What outlives the page. A browser may forbid storage or be out of room, which must stop nothing. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @param {Place} place @param {string} name @param {any} value null forgets it */
export function keep(place, name, value) {
  try {
    window[place].removeItem(name);
    if (value !== null) window[place].setItem(name, JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}

/** @param {Place} place @param {string} start @returns {[string, any][]} */
export function recall(place, start) {
  try {
    const own = Object.entries(window[place]).filter(([name]) => name.startsWith(start));
    return own.sort().map(([name, text]) => [name, JSON.parse(text)]);
  } catch {
    return [];
  }
}
