/** Finds a puzzle from what a reader types or pastes. */

/** @typedef {import("./catalogue.js").Listed} Listed */

/**
 * The listed puzzles that it may mean, and its ID if it has the look of one.
 * @param {string} text @param {Listed[]} puzzles @returns {{id: string, book: string, matches: Listed[]}}
 */
export function find(text, puzzles) {
  const whole = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, "-")
    .replace(/[\u00ad\u200b-\u200f\u2060]/g, "");
  const book = /[?&]book=([a-z0-9-]+)/.exec(whole)?.[1] ?? "";
  const linked =
    /sudoku(?:=|%3d)([a-z0-9-]+)/.exec(whole) ??
    /puzzles\/(?:[a-z0-9-]+\/)?([a-z0-9-]+?)(?:-solution)?\.(?:json|svg)/.exec(whole);
  const wanted = (linked?.[1] ?? whole.replace(/\s*-\s*/g, "-")).trim();

  const date = /^\d{4}-\d\d-\d\d$/.test(wanted) && wanted;
  if (date) return { id: "", book, matches: puzzles.filter((each) => each.date === date) };
  // As in "17", "#17", "No. 1,017" and "제17호".
  const digits = /^[^\d/-]*(\d+|\d{1,3}(?:[,. ]\d{3})+)[^\d/-]*$/.exec(wanted)?.[1];
  if (digits) {
    const number = Number(digits.replace(/\D/g, ""));
    const numbered = puzzles.filter((each) => each.number === number);
    const own = numbered.filter((each) => each.book === book);
    return { id: "", book, matches: own.length ? own : numbered };
  }
  const id = /(?:^|[\s:"'“‘(])([a-z0-9]+(?:-[a-z0-9]+)+)[\s.,"'”’)]*$/.exec(wanted)?.[1] ?? "";
  return { id, book, matches: [] };
}
