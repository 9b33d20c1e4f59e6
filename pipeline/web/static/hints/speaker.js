/** Puts sentences together as `Words` in pipeline/locales does, and notes the lines that they name. */

import { sorted } from "../lists.js";
import { remembered } from "./remembered.js";

/** @typedef {Record<string, string | number | (() => string)>} Blanks */

const DEFINITE = "_definite";
const SHAPES = ["circle", "square", "triangle", "heart", "plus", "star"];

/** Nouns such as "owl", with their articles. */
const withArticles = remembered((/** @type {Record<string, string>} */ phrases) => {
  const keys = Object.keys(phrases).filter((key) => key.endsWith(DEFINITE));
  return new Map(keys.map((key) => [phrases[key.slice(0, -DEFINITE.length)], phrases[key]]));
});

/** @param {string} text */
export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

export class Speaker {
  /** @param {import("./types.js").Puzzle} puzzle @param {import("./types.js").Words} words */
  constructor(puzzle, { language, phrases }) {
    this.puzzle = puzzle;
    this.language = language;
    this.phrases = phrases;
    /** @type {{rows: number[], columns: number[]}} */
    this.mentioned = { rows: [], columns: [] };
  }

  /**
   * A blank that names cells is given as a function, since a voice may leave that blank out.
   * @param {string} key @param {Blanks} blanks
   */
  say(key, blanks = {}) {
    const { count } = blanks;
    const form = typeof count === "number" && new Intl.PluralRules(this.language).select(count);
    const phrase = (form && this.phrases[`${key}_${form}`]) || (this.phrases[key] ?? key);
    return phrase.replace(/\{\{|\}\}|\{(\w+)\}/g, (mark, name) => {
      const blank = name ? blanks[name] : mark[0];
      return String(typeof blank === "function" ? blank() : blank);
    });
  }

  /** Like "1, 2 and 3". @param {string[]} parts */
  joined(parts, last = "and") {
    return this.chain(last, [this.chain("comma", parts.slice(0, -1)), ...parts.slice(-1)]);
  }

  /** @param {string} joint @param {string[]} parts */
  chain(joint, parts) {
    const [head = "", ...rest] = parts.filter(Boolean);
    return rest.reduce((first, last) => this.say(`join.${joint}`, { first, last }), head);
  }

  /** A name with its article, in the languages where that depends on the name. @param {string} name */
  definite(name) {
    const { phrases } = this;
    const own = withArticles(phrases).get(name);
    if (own) return own;
    const sort = /^\d+$/.test(name) ? "number" : /^[A-Z]$/.test(name) ? "letter" : "other";
    const key = [`article.${name}`, `article.${sort}`].find((each) => phrases[each]);
    return key ? this.say(key, { name }) : name;
  }

  /** A digit, letter, shape or picture, as it stands in a sentence. @param {number} value */
  value(value) {
    const { pictures, pictograms, symbols } = this.puzzle;
    const names = pictures?.[value - 1]?.name;
    if (names) return this.definite(names[this.language] ?? names.en ?? Object.values(names)[0]);
    const isShape = pictograms.length > 0;
    return this.definite(isShape ? this.say(`shape.${SHAPES[value - 1]}`) : symbols[value - 1]);
  }

  /** @param {number[]} values */
  values(values, last = "and") {
    return this.joined(
      values.map((value) => this.value(value)),
      last,
    );
  }

  /** @param {number} cell */
  cell(cell, form = "long") {
    const { columns } = this.puzzle;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    this.mention("rows", row);
    this.mention("columns", column);
    return this.say(`cell.${form}`, { row: row + 1, column: column + 1 });
  }

  /** Several cells, in the short form R1C2. @param {number[]} cells */
  cells(cells, last = "and") {
    return this.joined(
      cells.map((cell) => this.cell(cell, "short")),
      last,
    );
  }

  /** @param {"rows" | "columns"} lines @param {number} index */
  mention(lines, index) {
    this.mentioned[lines] = sorted([...this.mentioned[lines], index]);
  }
}
