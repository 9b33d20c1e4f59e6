/**
 * The shapes of what the engine writes.
 *
 * @typedef {Record<string, string>} Translated A text in each language.
 * @typedef {[cell: number, value: number]} Mark
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {Translated} text
 * @property {Mark[]} places
 * @property {Mark[]} removes
 * @property {number[]} evidence
 * @property {Mark[]} notes
 * @property {number[]} area
 *
 * @typedef {object} Frame The printed figure, less what stands in its cells.
 * @property {number} cell
 * @property {{path: string, line: number, fill: number | null}[]} shapes
 * @property {{x: number, y: number, text: string, size: number, anchor: string}[]} [labels]
 *
 * @typedef {{cells: number[], total: number, op: string, distinct: boolean}} Cage
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number | null} number
 * @property {string} date
 * @property {string} [family]
 * @property {string} kind
 * @property {Translated} name
 * @property {Translated} rules
 * @property {string} level
 * @property {string[]} techniques
 * @property {string[]} [ladder_techniques] The grader's techniques, the simplest first.
 * @property {string} play A key of MODES.
 * @property {number} columns
 * @property {number[]} cells 0 is a blank and -1 no cell.
 * @property {number[]} answer Each cell's value, or its turn in the route.
 * @property {boolean} [held] The solution is held back: there is no `answer`, and there are no `steps`.
 * @property {string[]} symbols
 * @property {string[]} pictograms
 * @property {{name: Record<string, string>, svg: string}[]} [pictures]
 * @property {number[][]} units
 * @property {number[][]} touching
 * @property {number} gap
 * @property {Cage[]} [cages]
 * @property {[number, number][]} [less] The first cell holds less than the second.
 * @property {number[][]} moves For each cell, and last for the start.
 * @property {Frame} frame
 * @property {Step[]} steps
 */
export {};
