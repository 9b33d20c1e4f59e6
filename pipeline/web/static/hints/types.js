/**
 * What the hint engine takes and gives.
 *
 * @typedef {import("../types.js").Puzzle} Puzzle
 * @typedef {[cell: number, value: number]} Mark
 * @typedef {[start: Mark, end: Mark, strong: boolean]} Link
 *
 * @typedef {object} Position The board as the reader has it.
 * @property {number[]} values Each cell's value, givens included, or its turn in a route.
 * @property {number[][]} notes Each cell's notes, as the reader sees them.
 * @property {number[][]} struck The notes that the reader or a played hint took out of each cell.
 *
 * @typedef {object} Words One language's wording.
 * @property {string} language
 * @property {Record<string, string>} phrases By their whole keys, such as "sudoku.step.fish".
 *
 * @typedef {object} Pencilling What a cell's notes become.
 * @property {number} cell
 * @property {number[]} notes
 * @property {number[]} struck
 *
 * @typedef {object} Step One explained deduction.
 * @property {string} technique
 * @property {string} title The technique's name.
 * @property {string} text
 * @property {Mark[]} places
 * @property {Mark[]} removes
 * @property {Pencilling[]} leaves The notes of the cells that lose one, once the step is played.
 * @property {number[]} evidence The cells that make the argument.
 * @property {Mark[]} notes Their candidates that take part.
 * @property {number[]} area The cells to look over.
 * @property {Link[]} [links] Those of a chain, in order.
 *
 * @typedef {object} Pointer
 * @property {number} cell The cell to select.
 * @property {number[]} rows The rows that the text mentions, from 0.
 * @property {number[]} columns
 *
 * @typedef {Pointer & {kind: "step", step: Step}} StepHint
 * @typedef {Pointer & {kind: "wrong" | "deleted" | "beyond", value: number}} CellHint
 *   A wrong entry or turn, a right note that was deleted, or an answer that no technique reaches.
 * @typedef {StepHint | CellHint} Hint
 */

/**
 * What passes between the engine's parts.
 *
 * @typedef {import("../types.js").Cage} Cage
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./speaker.js").Speaker} Speaker
 *
 * @typedef {{options: Mark[], unit?: number}} Need A cell needs a digit, or a unit a place for one.
 *
 * @typedef {object} Finding What a technique found: one value to place, or candidates to remove.
 * @property {string} [technique] A closer name than the ladder has for it.
 * @property {Mark} [place]
 * @property {Mark[]} [removes]
 * @property {number[]} [digits] The values that the argument is about.
 * @property {number[]} [bases] The units in which the pattern lies.
 * @property {number[]} [covers] The units that it clears.
 * @property {number[]} [evidence]
 * @property {Mark[]} [nodes] Those of a chain, in order.
 * @property {Mark[]} [forced] What a trial has to place, in order,
 * @property {Need} [unmet] and what it is then left without.
 * @property {Cage} [cage] The cage in which the pattern lies.
 * @property {number} [number] The sum of innies or outies, or the bound that signs set.
 *
 * @typedef {Finding & {technique: string}} Deduction
 * @typedef {Pick<Step, "text" | "evidence" | "notes" | "area" | "links">} Explanation
 *
 * @typedef {object} Technique
 * @property {string} technique
 * @property {(grid: Grid) => Finding | undefined} find
 * @property {boolean} [places] It fills a cell.
 * @property {boolean} [slow] No one does it in their head while writing notes.
 *
 * @typedef {object} Logic How a family's cells are filled.
 * @property {Technique[]} ladder The simplest technique first.
 * @property {(deduction: Deduction, grid: Grid, speaker: Speaker) => Explanation} explain
 * @property {(place: Mark, speaker: Speaker) => string} lastCandidate Says that nothing else fits.
 *
 * @typedef {{kind: "step", cell: number, step: Omit<Step, "title">} | Omit<CellHint, "rows" | "columns">} Found
 * @typedef {(puzzle: Puzzle, position: Position, speaker: Speaker) => Found} Finder
 */
export {};
