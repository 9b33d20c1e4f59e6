/** What is said of a board on which cells are filled. */

import { sum } from "../../lists.js";
import { cellName, say, valueName } from "../../words.js";
import { signed } from "./cages.js";
import { isAcross, layoutOf } from "./layout.js";

/**
 * @typedef {import("./game.js").FillGame} FillGame
 * @typedef {import("../../game/types.js").Message} Message
 * @typedef {import("../../types.js").Puzzle} Puzzle
 * @typedef {import("../../types.js").Cage} Cage
 */

/** @type {Record<string, string>} */
const OPERATIONS = { "+": "sum", "-": "difference", "*": "product", "/": "quotient", "=": "value" };
/** @type {Record<string, string>} */
const HINTS = { wrong: "wrong_entry", deleted: "deleted", beyond: "beyond" };

/** @param {Puzzle} puzzle @param {import("../../hints/types.js").CellHint} hint @returns {Message} */
export function hintMessage(puzzle, { kind, cell, value }) {
  const blanks = { cell: cellName(cell, puzzle.columns), symbol: valueName(puzzle, value) };
  return { title: say(`${kind}_title`), text: say(HINTS[kind], blanks) };
}

/** Such as "Across: sum 16". @param {Puzzle} puzzle @param {Cage} cage */
export function cageName(puzzle, cage) {
  const way = isAcross(puzzle, cage) ? "across" : "down";
  const goal = say(`op_${OPERATIONS[cage.op]}`, { total: cage.total });
  return say(layoutOf(puzzle) === "runs" ? `run_${way}` : "cage", { goal });
}

/** @param {FillGame} game @param {import("./rules.js").Clash} clash */
function clashText({ puzzle, values }, { rule, cells, cage }) {
  if (cage) return say("clash_cage", { total: cage.op === "+" ? cage.total : signed(cage) });
  const [symbol, other] = cells.map((cell) => valueName(puzzle, values[cell]));
  return say(`clash_${rule}`, { symbol, other, gap: puzzle.gap });
}

/** @param {FillGame} game @param {Cage} cage */
function cageProgress({ puzzle, values }, cage) {
  const held = cage.cells.map((cell) => values[cell]);
  const count = cage.total - sum(held);
  const isBegun = cage.op === "+" && held.some(Boolean) && held.includes(0) && count > 0;
  return isBegun ? say("to_go", { cage: cageName(puzzle, cage), count }) : cageName(puzzle, cage);
}

/** @param {FillGame} game @param {import("../../game/types.js").View} view @returns {Message} */
export function advice(game, { selected }) {
  const { puzzle, settings, rules } = game;
  const clashes = settings.clashes ? game.clashes : [];
  if (game.isFull) {
    const isMarked = clashes.length || (settings.marking && !game.held);
    return { title: say("full_title"), text: say(isMarked ? "full_marked" : "full"), alert: true };
  }
  const clash = clashes.find(({ cells }) => cells.includes(selected));
  if (clash) return { title: say("clash_title"), text: clashText(game, clash), alert: true };
  if (puzzle.gap) return { text: say("prompt_gap", { top: rules.top, gap: puzzle.gap }) };
  const layout = layoutOf(puzzle);
  const text = say(layout === "plain" ? "prompt_fill" : `prompt_${layout}`);
  const title = [...rules.cagesAt[selected]]
    .sort((one, other) => Number(isAcross(puzzle, other)) - Number(isAcross(puzzle, one)))
    .map((cage) => cageProgress(game, cage))
    .join("\n");
  return { title, text: game.held && layout === "plain" ? say("prompt_held") : text };
}
