/** The mode in which a line is traced through a maze's passages. */

import { Game } from "../../game/game.js";
import { say, translated } from "../../words.js";
import { TraceBoard } from "./board.js";
import { Maze } from "./maze.js";

/**
 * @typedef {import("../../game/types.js").Mode} Mode
 * @typedef {import("../../game/types.js").Message} Message
 * @typedef {object} Fields
 * @property {import("./maze.js").Plan} maze
 * @property {(string | null)[]} [illustrations] Of the start and the goal.
 * @property {import("../../types.js").Translated} [prompt]
 * @typedef {import("../../types.js").Puzzle & Fields} Puzzle
 */

/** @param {string} key @param {Record<string, string | number>} [blanks] */
const phrase = (key, blanks) => say(`wall-maze.play.${key}`, blanks);

/** @extends {Game<{path: number[]}>} @implements {Mode} */
export class TraceGame extends Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    super(puzzle, { path: [puzzle.maze.ends[0].cell] });
    this.file = puzzle;
    this.maze = new Maze(puzzle.maze);
    /** The last move was made with the keys, so the ways on are named. */
    this.keyed = false;
    /** The solution's cells in order. A held puzzle has none. @type {number[]} */
    this.route = [];
    puzzle.answer?.forEach((turn, cell) => turn && (this.route[turn - 1] = cell));
  }

  /** @param {{path: any[]}} position */
  isSound({ path }) {
    const { maze } = this;
    const isJoined = path.slice(1).every((cell, at) => maze.door(path[at], cell));
    const isOnce = new Set(path).size === path.length && !path.slice(0, -1).includes(maze.goal);
    return path[0] === maze.start && isJoined && isOnce;
  }

  get path() {
    return this.position.path;
  }

  get head() {
    return this.path[this.path.length - 1];
  }

  get firstCell() {
    return this.head;
  }

  get solved() {
    return this.head === this.maze.goal;
  }

  get isStuck() {
    return !this.solved && !this.maze.onward(this.path).length;
  }

  get keyHelp() {
    return phrase("keys");
  }

  /** @param {number[]} path @param {unknown} [stroke] */
  redraw(path, stroke) {
    this.move((next) => (next.path = path), stroke);
  }

  /** @param {string} key An arrow's name. @param {boolean} runs On to the next fork. @returns {Message | void} */
  press(key, runs) {
    const door = this.maze.keys(this.path).get(key);
    this.keyed = true;
    if (!door) return this.isStuck ? undefined : { ...this.advice(), title: phrase("wall") };
    const path = this.maze.stepped(this.path, door.to);
    if (runs && path.length < this.path.length) this.erase();
    else this.redraw(runs ? this.maze.runOn(path) : path);
  }

  /** Goes back to the last fork. */
  erase() {
    const { path, maze } = this;
    let last = Math.max(0, path.length - 2);
    while (last && maze.doors[path[last]].length < 3) last -= 1;
    this.redraw(path.slice(0, last + 1));
  }

  /** The key for each way on. */
  get ways() {
    const keys = [...this.maze.keys(this.path)];
    return this.maze.onward(this.path).flatMap((door) => {
      const [key] = keys.find(([, each]) => each === door) ?? [];
      return key ? [{ key, cell: door.to }] : [];
    });
  }

  /** @returns {Message} */
  advice() {
    if (this.isStuck) return { title: say("dead_end_title"), text: phrase("dead_end"), alert: true };
    if (!this.keyed) {
      const { prompt } = this.file;
      return { title: prompt && translated(prompt), text: phrase("trace") };
    }
    const names = this.ways.map(({ key }) => say(`wall-maze.way.${key.slice(5).toLowerCase()}`));
    const ways = names.reduce((first, last) => say("join.comma", { first, last }));
    return { text: phrase("ways", { ways }) };
  }

  /** The way back to the route, or else its next stretch. Either is played by drawing `path`. */
  nextHint() {
    const { path, route, maze } = this;
    const astray = path.findIndex((cell, at) => cell !== route[at]);
    if (astray > 0) {
      const cells = path.slice(astray - 1);
      const words = { title: phrase("astray_title"), text: phrase("astray") };
      return { ...words, cell: cells[0], cells, wrong: true, path: path.slice(0, astray) };
    }
    let end = path.length;
    while (end < route.length - 1 && maze.doors[route[end]].length < 3) end += 1;
    const cells = route.slice(path.length - 1, end + 1);
    const words = { title: phrase("onward_title"), text: phrase("onward") };
    return { ...words, cell: this.head, cells, wrong: false, path: route.slice(0, end + 1) };
  }

  /** @param {{path: number[]}} hint */
  play({ path }) {
    this.redraw(path);
  }

  /** @param {import("../../game/controller.js").Controller} controller @returns {TraceBoard} */
  makeBoard(controller) {
    return new TraceBoard(this, controller);
  }
}
