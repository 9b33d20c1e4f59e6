/**
 * What the server sends. `web/studio/form/fields.py` describes a Field.
 *
 * @typedef {(string | number)[]} Keys
 * @typedef {{cause: string, mend: string, file: string, line: number, keys: Keys}} Problem
 * @typedef {{op: "set" | "insert" | "remove" | "move" | "text", keys: Keys, value?: any, to?: number}} Edit
 * @typedef {{value: any, label: string, heading?: string, colour?: string, also?: Edit[], says?: string}} Choice
 *
 * @typedef {object} Field
 * @property {Keys} keys
 * @property {string} control
 * @property {string} label
 * @property {string} [help]
 * @property {any} [value]
 * @property {any} [usual]
 * @property {string} [unset]
 * @property {string} [colour]
 * @property {Choice[]} [choices]
 * @property {string[]} [files]
 * @property {string} [typed]
 * @property {boolean} [tried]
 * @property {Field[]} [fields]
 * @property {Field[]} [more]
 * @property {Edit[]} [basis]
 * @property {Edit[]} [emptied]
 * @property {string} [adds]
 * @property {boolean} [named]
 *
 * @typedef {{name: string, label: string, fields: Field[], more: Field[]}} Tab
 * @typedef {{text: string, revision: string, values?: any}} Stored
 *
 * @typedef {object} Book
 * @property {string} path
 * @property {string} revision
 * @property {string} text
 * @property {any} values
 * @property {Problem[]} problems
 * @property {{kind: string, text: string} | null} frozen
 * @property {{kind: string, tabs: Tab[]}} form
 *
 * @typedef {{top: number, right: number, bottom: number, left: number}} Sides
 * @typedef {{label: string, width: number, height: number, margins: Sides, bleed: Sides}} Page
 * @typedef {{width: number, height: number, bleed: number, folds: number[], safe: number[][], front: number[]}} Cover
 *
 * @typedef {object} Pages
 * @property {string} id
 * @property {string} kind
 * @property {boolean} bound
 * @property {boolean} [provisional]
 * @property {number} page_count
 * @property {number} puzzle_count
 * @property {number | null} spine
 * @property {string[]} notes
 * @property {{title: string, page: number, section: number | null, grids: number | null}[]} outline
 * @property {Page[]} pages
 * @property {Cover | null} cover
 * @property {Problem[]} cover_problems
 *
 * @typedef {object} Job
 * @property {string} id
 * @property {string} task
 * @property {string} revision
 * @property {"running" | "done" | "failed" | "cancelled"} state
 * @property {{task: string, done: number, total: number} | null} progress
 * @property {Problem[]} problems
 * @property {any} result
 */
export {};
