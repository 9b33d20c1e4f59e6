/** The wording, which comes from the same locale files as the books'. */

/** @type {Record<string, string>} */
let phrases = {};
export let language = "en";

/** The current language's whole table, for the hints. */
export const wording = () => ({ language, phrases });

/** @param {string} code @param {Record<string, string>} loaded */
export function setLanguage(code, loaded) {
  language = document.documentElement.lang = code;
  phrases = loaded;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
}

/** A file or a record from an earlier build may lack the language. @param {import("./types.js").Translated} texts */
export const translated = (texts) =>
  String(texts[language] ?? texts.en ?? Object.values(texts)[0] ?? "");

/** A key with no dot is one of the player's own. @param {string} key @param {Record<string, string | number>} blanks */
export function say(key, blanks = {}) {
  const phrase = phrases[key.includes(".") ? key : `player.${key}`] ?? key;
  return phrase.replace(/\{\{|\}\}|\{(\w+)\}/g, (mark, name) =>
    name ? String(blanks[name]) : mark[0],
  );
}

/** @param {number} cell @param {number} columns */
export const cellName = (cell, columns) =>
  say("cell.long", { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });

/** @param {import("./types.js").Puzzle} puzzle @param {string} technique */
export const techniqueName = ({ family }, technique) =>
  say([family, "technique", technique].filter(Boolean).join("."));

/** A picture's name, or a value as it is typed. @param {import("./types.js").Puzzle} puzzle @param {number} value */
export const valueName = ({ pictures, symbols }, value) =>
  pictures?.[value - 1] ? translated(pictures[value - 1].name) : symbols[value - 1];
