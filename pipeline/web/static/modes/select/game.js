/** The mode in which words are found. The letters tell where they are, so it needs no solution. */

import { make } from "../../dom.js";
import { Game } from "../../game/game.js";
import { cellName, say } from "../../words.js";
import { LetterGrid } from "./board.js";
import { between, placeOf, spelling } from "./lines.js";
import { WordList } from "./list.js";

/**
 * @typedef {import("../../game/types.js").Mode} Mode
 * @typedef {import("../../game/types.js").Message} Message
 * @typedef {import("../../game/controller.js").Controller} Controller
 *
 * @typedef {object} Search
 * @property {string} title
 * @property {{text: string, letters: string}[]} words As the list and the grid have each.
 * @property {number[]} blanks The length of each word of the message.
 * @property {string} [message] With its punctuation. A held file has none.
 */

/** @extends {Game<{found: number[]}>} @implements {Mode} */
export class SelectGame extends Game {
  /** @param {import("../../types.js").Puzzle & Search} puzzle */
  constructor(puzzle) {
    super(puzzle, { found: [] });
    this.search = puzzle;
    this.places = puzzle.words.map(({ letters }) => placeOf(puzzle, letters));
    const used = new Set(this.places.flat());
    const length = puzzle.blanks.reduce((sum, each) => sum + each, 0);
    this.messageCells = [...puzzle.cells.keys()].filter((cell) => !used.has(cell)).slice(0, length);
    /** The end that was chosen first, or -1. */
    this.anchor = -1;
  }

  /** @param {string} key @param {Record<string, string | number>} [blanks] */
  say(key, blanks) {
    return say(`${this.puzzle.family}.play.${key}`, blanks);
  }

  /** @param {{found: any[]}} position */
  isSound({ found }) {
    const isWord = (/** @type {any} */ word) => Number.isInteger(word) && word in this.places;
    return found.every(isWord) && new Set(found).size === found.length;
  }

  get solved() {
    return this.position.found.length === this.places.length;
  }

  get keyHelp() {
    return this.say("keys");
  }

  get message() {
    const cells = [...this.messageCells];
    const words = this.search.blanks.map((length) => spelling(this.puzzle, cells.splice(0, length)));
    return this.search.message ?? words.join(" ");
  }

  restart() {
    this.anchor = -1;
    super.restart();
  }

  /** Chooses one end, and then the other. @param {number} cell @returns {Message | void} */
  tap(cell) {
    const { anchor } = this;
    if (anchor < 0 || anchor === cell) return void (this.anchor = anchor < 0 ? cell : -1);
    if (between(this.puzzle, anchor, cell).length) return this.claim(anchor, cell);
    this.anchor = cell;
    return { text: `${this.say("crooked")} ${this.say("other_end")}` };
  }

  /** The ends may come in either order. @param {number} from @param {number} to @returns {Message} */
  claim(from, to) {
    this.anchor = -1;
    const isEnd = (/** @type {number | undefined} */ cell) => cell === from || cell === to;
    const index = this.places.findIndex((cells) => isEnd(cells[0]) && isEnd(cells.at(-1)));
    if (index < 0) {
      const letters = spelling(this.puzzle, between(this.puzzle, from, to));
      return { text: this.say("no_word", { letters }), alert: true };
    }
    const word = this.search.words[index].text;
    if (this.position.found.includes(index)) return { text: this.say("already", { word }) };
    this.move(({ found }) => found.push(index));
    const [done, total] = [this.position.found.length, this.places.length];
    return { text: this.say("found", { word, done, total }) };
  }

  advice() {
    return { text: this.say(this.anchor < 0 ? "advice" : "other_end") };
  }

  nextHint() {
    const index = this.places.findIndex((_, word) => !this.position.found.includes(word));
    const [cell] = this.places[index];
    const blanks = { word: this.search.words[index].text, cell: cellName(cell, this.puzzle.columns) };
    const { columns } = this.puzzle;
    const lines = { rows: [Math.floor(cell / columns)], columns: [cell % columns] };
    return { text: this.say("hint", blanks), cell, word: index, ...lines };
  }

  /** @param {{word: number}} hint */
  play({ word }) {
    const cells = this.places[word];
    return this.claim(cells[0], cells[cells.length - 1]);
  }

  /** @param {Controller} controller */
  makeBoard(controller) {
    return new LetterGrid(this, controller);
  }

  makePanel() {
    return new WordList(this);
  }

  legend() {
    const { words, blanks } = this.search;
    const lines = blanks.map((length) => make("span", {}, Array(length).fill("_").join("\u00a0")));
    return [...words.map(({ text }) => make("span", {}, text)), ...lines];
  }
}
