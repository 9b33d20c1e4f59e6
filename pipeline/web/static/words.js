/** The wording, which comes from the same locale files as the books'. */

/** @type {Record<string, Record<string, string>>} */
let phrases = {};
export let language = "en";

/** @param {typeof phrases} loaded */
export function setPhrases(loaded) {
  phrases = loaded;
}

/** Takes the first of these that there is wording for. @param {unknown[]} wanted */
export function setLanguage(...wanted) {
  language = String(wanted.find((each) => Object.hasOwn(phrases, String(each))) ?? "en");
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
}

export function nextLanguage() {
  const all = Object.keys(phrases);
  const code = all[(all.indexOf(language) + 1) % all.length];
  return { code, name: phrases[code]["player.name"] };
}

/** A key with no dot is one of the player's own. @param {string} key @param {Record<string, string | number>} blanks */
export function say(key, blanks = {}) {
  const phrase = phrases[language][key.includes(".") ? key : `player.${key}`] ?? key;
  return phrase.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

/** @param {number} cell @param {number} columns */
export const cellName = (cell, columns) =>
  say("cell.long", { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });

/** @param {import("./types.js").Puzzle} puzzle @param {string} technique */
export const techniqueName = ({ family }, technique) =>
  say([family, "technique", technique].filter(Boolean).join("."));
