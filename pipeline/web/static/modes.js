/** The ways to play. The board, the table and the keyboard know a game only as a Mode. */

import { FillGame } from "./fill.js";
import { RouteGame } from "./route.js";

/**
 * @typedef {import("./game.js").Hint} Hint
 * @typedef {import("./board.js").View} View
 *
 * @typedef {object} Mode
 * @property {string[]} keys What can be typed. With none there is no pad, and no notes or mistakes.
 * @property {(cell: number, value: number) => void} [enter]
 * @property {(cell: number, value: number) => void} [toggleNote]
 * @property {() => void} [fillNotes]
 * @property {(value: number) => number} [left]
 * @property {(cell: number) => void} [tap] A move that choosing a cell makes.
 * @property {(cell: number) => void} erase
 * @property {() => Hint} nextHint
 * @property {(hint: Hint) => void} play
 * @property {(cell: number) => string} mistakeText
 * @property {(cell: number, value: number, view: View, calm: boolean) => Record<string, boolean>} states
 *   A cell's classes. It is calm while no hint or solution is on show.
 * @property {(cell: number, value: number, view: View) => (Node | string)[]} contents
 * @property {(cell: number, value: number) => string[]} spoken For a screen reader.
 *
 * @typedef {import("./game.js").Game & Mode} Played
 */

const MODES = { fill: FillGame, route: RouteGame };

/** @param {import("./types.js").Puzzle} puzzle @param {Record<string, any>} saved @returns {Played} */
export const openGame = (puzzle, saved) => new MODES[puzzle.play](puzzle, saved);
