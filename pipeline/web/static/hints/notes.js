/**
 * What the reader's notes say about the candidates.
 *
 * A pencil mark or two claim nothing about the rest of a cell. Notes take the place of the rules'
 * candidates only where they are whole: every value that they lack is known to be left out on purpose.
 */

import { Rules } from "../modes/fill/rules.js";
import { narrowed } from "./ladder.js";
import { cellsOf, common, same, sorted, valuesAt, within, without } from "../lists.js";
import { remembered } from "./remembered.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./types.js").Mark} Mark
 */

// A board is pencilled in when this share of its blanks have notes, and this share have ample ones.
const NOTED_SHARE = 0.9;
const AMPLE_SHARE = 0.6;
const AMPLE_NOTES = 3;
const FEWEST_BLANKS = 6; // with fewer, the shares tell nothing

const rulesOf = remembered((puzzle) => new Rules(puzzle));

export class Notes {
  /** @param {Grid} grid With the rules' candidates. @param {import("./types.js").Position} position */
  constructor(grid, { notes, struck }) {
    this.shown = grid.candidates.map((candidates, cell) => common(candidates, notes[cell]));
    const rules = rulesOf(grid.puzzle);
    /** In a cell with notes, less what the player itself keeps out: all that one cage or sign forbids. */
    this.legal = grid.candidates.map((candidates, cell) => {
      const shown = this.shown[cell];
      if (!shown.length) return candidates;
      return candidates.filter(
        (each) => shown.includes(each) || rules.allows(grid.values, cell, each),
      );
    });
    const unrecorded = this.isPencilledIn(grid.open);
    /** What the reader has ruled out. Older saved games have no record of removals by hand. */
    this.struck = this.legal.map((legal, cell) => {
      const lacking = unrecorded && this.shown[cell].length ? legal : [];
      return without(sorted([...struck[cell], ...lacking]), notes[cell]);
    });
  }

  /** Were all the candidates written down, so that a missing one was removed? @param {number[]} open */
  isPencilledIn(open) {
    const { legal, shown } = this;
    const choices = open.filter((cell) => legal[cell].length > 1);
    const noted = choices.filter((cell) => shown[cell].length);
    const ample = noted.filter(
      (cell) => shown[cell].length >= Math.min(AMPLE_NOTES, legal[cell].length),
    );
    return (
      choices.length >= FEWEST_BLANKS &&
      noted.length >= NOTED_SHARE * choices.length &&
      ample.length >= AMPLE_SHARE * choices.length
    );
  }

  /** A cell with no notes has no claim to show, unless its last candidate went. @param {number} cell @param {number} value */
  denies(cell, value) {
    const struck = this.struck[cell];
    return (
      struck.includes(value) && (this.shown[cell].length > 0 || within(this.legal[cell], struck))
    );
  }

  /** Takes the notes of each cell in which the reader removed all that they lack. @param {Grid} grid */
  applyWhole(grid) {
    for (const cell of grid.open) {
      if (this.shown[cell].length && !this.unexplained(grid, cell).length)
        grid.candidates[cell] = this.shown[cell];
    }
  }

  /**
   * Takes the notes of each cell in which the techniques remove all that they lack: the reader left
   * those out while writing. A lone mark is never read so.
   * @param {Grid} grid @param {import("./types.js").Technique[]} ladder
   */
  applyReasoned(grid, ladder) {
    const partial = grid.open.filter(
      (cell) => this.shown[cell].length > 1 && this.unexplained(grid, cell).length,
    );
    if (!partial.length) return;
    const rest = narrowed(ladder, grid);
    for (const cell of partial) {
      if (!this.unexplained(rest, cell).length) grid.candidates[cell] = this.shown[cell];
    }
  }

  /** The candidates that are neither noted nor removed. @param {Grid} grid @param {number} cell */
  unexplained(grid, cell) {
    const left = common(grid.candidates[cell], this.legal[cell]);
    return without(left, [...this.shown[cell], ...this.struck[cell]]);
  }

  /** Those of a step's removals that the notes show already. @param {Grid} grid @param {Mark[]} removes */
  alreadyMade(grid, removes) {
    return removes.filter(([cell, value]) => {
      const shown = this.shown[cell];
      const left = without(this.unexplained(grid, cell), valuesAt(removes, cell));
      if (!shown.length || shown.includes(value)) return false;
      return this.struck[cell].includes(value) || (shown.length > 1 && !left.length);
    });
  }

  /** Each loser gets all of its candidates, so that the removal can be seen. @param {Grid} grid @param {Mark[]} removes */
  after(grid, removes) {
    return cellsOf(removes).map((cell) => {
      const gone = this.shown[cell].length ? this.struck[cell] : [];
      const notes = without(common(grid.candidates[cell], this.legal[cell]), [
        ...valuesAt(removes, cell),
        ...gone,
      ]);
      return { cell, notes, struck: sorted([...gone, ...without(this.legal[cell], notes)]) };
    });
  }

  /** @param {import("./types.js").Pencilling[]} leaves */
  areUnchangedBy(leaves) {
    return leaves.every(({ cell, notes }) => same(notes, this.shown[cell]));
  }
}
