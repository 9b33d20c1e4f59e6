/** The mode in which a value goes in every blank cell. */

import { make, symbol } from "./dom.js";
import { Game } from "./game.js";
import { cellName, say, valueName } from "./words.js";

/**
 * @typedef {import("./game.js").Hint} Hint
 * @typedef {import("./board.js").View} View
 * @typedef {import("./modes.js").Mode} Mode
 */

/** @implements {Mode} */
export class FillGame extends Game {
  /** @param {import("./types.js").Puzzle} puzzle @param {Record<string, any>} saved */
  constructor(puzzle, saved) {
    super(puzzle, saved, puzzle.cells, puzzle.symbols.length);
    this.keys = puzzle.symbols;
    this.peers = puzzle.cells.map(
      (_, cell) => new Set(puzzle.units.filter((unit) => unit.includes(cell)).flat()),
    );
  }

  /** How many of a value are still to be placed. @param {number} value */
  left(value) {
    const all = (/** @type {number[]} */ list) => list.filter((each) => each === value).length;
    return Math.max(0, all(this.puzzle.answer) - all(this.values));
  }

  /** Does a value in one cell rule out a value in another? @param {number} cell @param {number} value @param {number} other @param {number} note */
  excludes(cell, value, other, note) {
    if (value === note && this.peers[cell].has(other)) return true;
    return Math.abs(value - note) < this.puzzle.gap && this.puzzle.touching[cell].includes(other);
  }

  /** What the rules, and the eliminations played so far, leave in a cell. @param {number} cell */
  candidates(cell) {
    const possible = (/** @type {number} */ note) =>
      !this.values.some((value, other) => value > 0 && this.excludes(other, value, cell, note));
    const all = this.values[cell] ? [] : this.puzzle.symbols.map((_, index) => index + 1);
    return all.filter((note) => !this.position.struck[cell].includes(note) && possible(note));
  }

  /** @param {number} cell @param {number} value */
  enter(cell, value) {
    if (this.fixed[cell] || this.values[cell] === value) return;
    this.move(({ values, notes }) => {
      values[cell] = value;
      notes.forEach((list, other) => {
        notes[other] =
          other === cell ? [] : list.filter((note) => !this.excludes(cell, value, other, note));
      });
      if (value !== this.puzzle.answer[cell]) this.mistakes += 1;
    });
  }

  /** @param {number} cell @param {number} value */
  toggleNote(cell, value) {
    if (this.values[cell]) return;
    this.move(({ notes }) => {
      notes[cell] = notes[cell].includes(value)
        ? notes[cell].filter((note) => note !== value)
        : [...notes[cell], value];
    });
  }

  fillNotes() {
    this.move(({ notes }) => notes.forEach((_, cell) => (notes[cell] = this.candidates(cell))));
  }

  /** @param {number} cell */
  erase(cell) {
    if (!this.fixed[cell]) this.move(({ values, notes }) => ([values[cell], notes[cell]] = [0, []]));
  }

  /** A wrong entry, or else the first step that still changes something. @returns {Hint} */
  nextHint() {
    const [wrong] = this.wrongCells;
    if (wrong !== undefined) return { kind: "wrong", cell: wrong };
    const step = this.puzzle.steps.find(
      ({ places, removes }) =>
        places.some(([cell]) => !this.values[cell]) ||
        removes.some(([cell, value]) => this.candidates(cell).includes(value)),
    );
    return step ? { kind: "step", step } : { kind: "beyond", cell: this.values.indexOf(0) };
  }

  /** @param {Hint} hint */
  play(hint) {
    if (hint.kind !== "step") {
      if (hint.kind === "wrong") this.erase(hint.cell);
      else this.enter(hint.cell, this.puzzle.answer[hint.cell]);
      return;
    }
    for (const [cell, value] of hint.step.places) this.enter(cell, value);
    // A cell with no notes gets them, so that the elimination leaves something to see.
    this.move(({ notes, struck }) => {
      for (const [cell, value] of hint.step.removes) {
        notes[cell] = (notes[cell].length ? notes[cell] : this.candidates(cell)).filter(
          (note) => note !== value,
        );
        struck[cell].push(value);
      }
    });
  }

  /** @param {number} cell */
  mistakeText(cell) {
    const symbol = valueName(this.puzzle, this.values[cell]);
    return say("wrong_entry", { cell: cellName(cell, this.puzzle.columns), symbol });
  }

  /** @param {number} cell @param {number} value @param {View} view @param {boolean} calm */
  states(cell, value, { selected, revealing, marking }, calm) {
    const near = this.puzzle.touching[selected]?.includes(cell) ?? this.peers[selected].has(cell);
    return {
      given: this.fixed[cell] > 0,
      selected: cell === selected && !this.solved,
      shown: revealing && this.values[cell] !== value,
      related: calm && near,
      same: calm && value > 0 && value === this.values[selected],
      wrong: marking && !revealing && this.isWrong(cell),
    };
  }

  /** @param {number} cell @param {number} value @param {View} view @returns {(Node | string)[]} */
  contents(cell, value, { typed, selected, hint }) {
    const { puzzle, position } = this;
    if (typed && cell === selected && !this.fixed[cell]) return [`${typed}_`];
    if (value) return [symbol(puzzle, value)];
    const step = hint?.kind === "step" ? hint.step : null;
    const here = (/** @type {import("./types.js").Mark[]} */ marks = []) =>
      marks.flatMap(([at, note]) => (at === cell ? [note] : []));
    const [keys, lost] = [here(step?.notes), here(step?.removes)];
    const across = Math.ceil(Math.sqrt(puzzle.symbols.length));
    const marks = [...new Set([...position.notes[cell], ...keys, ...lost])].map((note) => {
      const mark = make(
        lost.includes(note) ? "s" : "span",
        { class: keys.includes(note) ? "key" : "" },
        symbol(puzzle, note),
      );
      mark.style.gridArea = `${Math.ceil(note / across)} / ${((note - 1) % across) + 1}`;
      return mark;
    });
    return marks.length ? [make("div", { class: "marks" }, ...marks)] : [];
  }

  /** @param {number} cell @param {number} value */
  spoken(cell, value) {
    const notes = this.position.notes[cell].map((note) => valueName(this.puzzle, note)).sort();
    return [
      valueName(this.puzzle, value) ?? say("empty"),
      this.fixed[cell] ? say("given") : "",
      notes.length ? say("noted", { symbols: notes.join(" ") }) : "",
    ];
  }
}
