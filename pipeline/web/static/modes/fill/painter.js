/** How each cell of a filled board looks and sounds. */

import { make, symbol } from "../../dom.js";
import { HOLE, hintStates } from "../../game/grid.js";
import { cellName, say, valueName } from "../../words.js";
import { signed } from "./cages.js";
import { clueCell, frame, isAcross, layoutOf } from "./layout.js";
import { cageName } from "./messages.js";

/**
 * @typedef {import("../../game/types.js").View} View
 * @typedef {import("../../game/grid.js").Painter} Painter
 * @typedef {[kind: string, text: string]} Clue A total in a cell's corner.
 * @typedef {[note: number, kind: string]} Note
 * @typedef {{clues: Clue[], value?: number, typed?: string, notes?: Note[]}} Content
 */

const PITCH = { plain: 38, signs: 48, dashed: 48, walled: 48, runs: 38 };
const FEW = 4; // notes, which can be drawn large
const PITCH_FOR_EACH_NOTE = 12.5;

/** The notes that a hint adds to a cell's own, by their kind. @param {View} view @param {number} cell */
export function hintedNotes({ hint }, cell) {
  /** @type {Map<number, "key" | "lost">} */
  const kinds = new Map();
  for (const [at, note] of hint?.step?.notes ?? []) if (at === cell) kinds.set(note, "key");
  for (const [at, note] of hint?.step?.removes ?? []) if (at === cell) kinds.set(note, "lost");
  if (hint?.kind === "deleted" && hint.cell === cell) kinds.set(hint.value, "key");
  return kinds;
}

/** @implements {Painter} */
export class FillPainter {
  /** @param {import("./game.js").FillGame} game */
  constructor(game) {
    const { puzzle } = game;
    const { symbols, cells, cages = [] } = puzzle;
    const layout = layoutOf(puzzle);
    const isWide = symbols.some((each) => each.length > 1);
    this.game = game;
    this.layout = layout;
    this.across = Math.ceil(Math.sqrt(symbols.length));
    this.style = `fill ${layout}${isWide ? " wide" : ""}`;
    this.pitch = Math.max(PITCH[layout], this.across * PITCH_FOR_EACH_NOTE * (isWide ? 1.25 : 1));
    this.frame = frame(puzzle);
    /** The selected cell's value, whose notes stand out. */
    this.sought = 0;
    /** The cages whose totals stand in each cell. */
    this.headed = cells.map(() => /** @type {import("../../types.js").Cage[]} */ ([]));
    for (const cage of cages)
      this.headed[layout === "runs" ? clueCell(puzzle, cage) : Math.min(...cage.cells)]?.push(cage);
  }

  /** @param {number} cell @param {number} selected @returns {Clue[]} */
  #clues(cell, selected) {
    const { layout, game } = this;
    return this.headed[cell].map((cage) => {
      const kind = layout !== "runs" ? "total" : isAcross(game.puzzle, cage) ? "across" : "down";
      const text = layout === "walled" ? signed(cage) : String(cage.total);
      return [cage.cells.includes(selected) ? `${kind} active` : kind, text];
    });
  }

  /** What the cages and signs ask of a cell. @param {number} cell */
  #demands(cell) {
    const { puzzle, rules } = this.game;
    const signs = rules.signsAt[cell].map(([low, high]) =>
      say(low === cell ? "less_than" : "more_than", {
        cell: cellName(low === cell ? high : low, puzzle.columns),
      }),
    );
    const cages = rules.cagesAt[cell].map(
      (cage) => `${cageName(puzzle, cage)}, ${say("cage_cells", { count: cage.cells.length })}`,
    );
    return [...cages, ...signs];
  }

  /** @param {View} view @returns {import("../../game/grid.js").Face[]} */
  faces(view) {
    const { game, layout } = this;
    const { puzzle, position, settings, rules, solved } = game;
    const { hint, revealing, typed } = view;
    const selected = solved || revealing ? -1 : view.selected;
    const focus = hint ? -1 : selected;
    const values = (revealing && puzzle.answer) || position.values;
    const near = new Set(puzzle.gap ? rules.touching[focus] : rules.peers[focus]);
    const mates = new Set(layout === "runs" ? [] : rules.cagesAt[focus]?.[0]?.cells);
    const clashing = new Set(
      settings.clashes && !revealing ? game.clashes.flatMap(({ cells }) => cells) : [],
    );
    const sought = (this.sought = values[focus] ?? 0);
    return puzzle.cells.map((given, cell) => {
      const clues = this.#clues(cell, focus);
      if (given === HOLE) {
        const spoken = this.headed[cell].map((cage) => cageName(puzzle, cage));
        return { states: { hole: true }, spoken, content: { clues } };
      }
      const value = values[cell];
      const isMarked = settings.marking || (hint?.kind === "wrong" && hint.cell === cell);
      const wrong = isMarked && !revealing && game.isWrong(cell);
      const own = value ? [] : position.notes[cell];
      const hinted = hintedNotes(view, cell);
      const notes = [...new Set([...own, ...hinted.keys()])]
        .sort((one, other) => one - other)
        .map((note) => [note, hinted.get(note) ?? ""]);
      const isTyping = typed && cell === selected && !given;
      return {
        states: {
          ...hintStates(view, cell),
          given: given > 0,
          fixed: given > 0,
          headed: clues.length > 0,
          selected: cell === selected,
          shown: revealing && position.values[cell] !== value,
          related: near.has(cell),
          mate: mates.has(cell),
          same: value > 0 && value === sought,
          clash: clashing.has(cell),
          wrong,
        },
        spoken: [
          valueName(puzzle, value) ?? say("empty"),
          given > 0 && say("given"),
          own.length > 0 &&
            say("noted", { symbols: own.map((note) => valueName(puzzle, note)).join(" ") }),
          wrong && say("wrong"),
          clashing.has(cell) && say("clash"),
          ...this.#demands(cell),
        ],
        content: isTyping ? { clues, typed } : value ? { clues, value } : { clues, notes },
      };
    });
  }

  /** @param {Content} content */
  draw({ clues, value, typed, notes = [] }) {
    const { puzzle } = this.game;
    const totals = clues.map(([kind, text]) => make("small", { class: kind }, text));
    if (typed) return [...totals, `${typed}_`];
    if (value) return [...totals, symbol(puzzle, value)];
    const marks = notes.map(([note, kind]) => {
      const tag = kind === "lost" ? "s" : "span";
      const mark = make(tag, { class: kind, "data-note": note }, symbol(puzzle, note));
      mark.style.gridArea = `${Math.ceil(note / this.across)} / ${((note - 1) % this.across) + 1}`;
      return mark;
    });
    const hinted = notes.filter(([, kind]) => kind).length;
    const isFew = hinted > 0 && hinted <= FEW;
    const style = !isFew ? "marks" : hinted === notes.length ? "marks few alone" : "marks few";
    return marks.length ? [...totals, make("div", { class: style }, ...marks)] : totals;
  }

  /** @param {HTMLElement} grid */
  touchUp(grid) {
    const wanted = `[data-note="${this.sought}"]`;
    for (const mark of grid.querySelectorAll(`.sought:not(${wanted}), ${wanted}:not(.sought)`))
      mark.classList.toggle("sought");
  }

  /** By the rules alone, so that with marking off a wave gives nothing away. @param {import("./game.js").Position} before */
  completed(before) {
    const { game } = this;
    const { values, puzzle, settings } = game;
    const source = values.findIndex((value, cell) => value > 0 && value !== before.values[cell]);
    if (game.solved) return { cells: [...values.keys()], source };
    const clashing = new Set(game.clashes.flatMap(({ cells }) => cells));
    const isGood = (/** @type {number} */ cell) =>
      values[cell] > 0 && !clashing.has(cell) && !(settings.marking && game.isWrong(cell));
    const runs = this.layout === "runs" ? game.rules.cages.map((cage) => cage.cells) : [];
    const done = [...puzzle.units, ...runs].filter((unit) => unit.includes(source) && unit.every(isGood));
    return { cells: done.flat(), source };
  }
}
