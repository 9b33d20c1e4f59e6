/**
 * Cages, signs and runs are drawn from the constraints and not from the printed frame, since on
 * a screen they must stay legible at any size and leave room for notes.
 */

import { draw } from "../../dom.js";
import { frameOf, printedFrame } from "../../game/frame.js";
import { HOLE } from "../../game/grid.js";

/** @typedef {import("../../types.js").Puzzle} Puzzle @typedef {import("../../types.js").Cage} Cage */

const UNIT = 40;
const INSET = 0.085; // of a dashed cage, in cells
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The units that are no row and no column. @param {Puzzle} puzzle */
const boxesOf = ({ units, columns }) =>
  units.filter(
    (unit) =>
      unit.some((cell) => cell % columns !== unit[0] % columns) &&
      unit.some((cell) => Math.floor(cell / columns) !== Math.floor(unit[0] / columns)),
  );

/** As in sudoku, futoshiki, kakuro, killer and calcudoku. @param {Puzzle} puzzle */
export function layoutOf({ family, cages, less, cells, units, columns }) {
  if (!cages?.length) return less?.length || family === "futoshiki" ? "signs" : "plain";
  if (cells.includes(HOLE)) return "runs";
  return units.length > 2 * columns ? "dashed" : "walled";
}

/** @param {Puzzle} puzzle @param {Cage} run */
export function isAcross({ cells, columns, cages = [] }, run) {
  const [first, second] = run.cells;
  if (second !== undefined) return second === first + 1;
  const isShutIn = cells[first - 1] === HOLE && ((first + 1) % columns === 0 || cells[first + 1] === HOLE);
  return isShutIn && cages.find((cage) => cage.cells.length === 1 && cage.cells[0] === first) === run;
}

/** The black cell before a run. @param {Puzzle} puzzle @param {Cage} run */
export const clueCell = (puzzle, run) => run.cells[0] - (isAcross(puzzle, run) ? 1 : puzzle.columns);

/** The edge of a group of cells, some way inside it. @param {number[]} cells @param {number} columns */
function outline(cells, columns, inset = 0) {
  const group = new Set(cells);
  /** @param {number} x @param {number} y */
  const has = (x, y) => x >= 0 && x < columns && group.has(y * columns + x);
  const strokes = cells.flatMap((cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return SIDES.filter(([dx, dy]) => !has(x + dx, y + dy)).map(([dx, dy]) => {
      const ends = [-1, 1].map((way) => {
        const [ax, ay] = [Math.abs(dy) * way, Math.abs(dx) * way];
        // It stops short at an outer corner, and runs on at an inner one.
        const reach = !has(x + ax, y + ay) ? -inset : has(x + ax + dx, y + ay + dy) ? inset : 0;
        const along = (/** @type {number} */ out, /** @type {number} */ side) =>
          0.5 + out * (0.5 - inset) + side * (0.5 + reach);
        return `${(x + along(dx, ax)) * UNIT} ${(y + along(dy, ay)) * UNIT}`;
      });
      return `M${ends.join("L")}`;
    });
  });
  return strokes.join("");
}

/** A chevron that points at the smaller cell. @param {number[]} pair @param {number} columns */
function sign(pair, columns) {
  const [low, high] = pair.map((cell) => [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5]);
  const [dx, dy] = [high[0] - low[0], high[1] - low[1]];
  /** @param {number} on @param {number} aside */
  const at = (on, aside) =>
    `${(low[0] + dx * on + dy * aside) * UNIT} ${(low[1] + dy * on + dx * aside) * UNIT}`;
  return `M${at(0.555, -0.1)}L${at(0.445, 0)}L${at(0.555, 0.1)}`;
}

/** @param {Puzzle} puzzle */
export function frame(puzzle) {
  const { columns, cells, cages = [], less = [] } = puzzle;
  const layout = layoutOf(puzzle);
  if (layout === "plain") return printedFrame(puzzle);
  const rows = cells.length / columns;
  const lines = [
    ...Array.from({ length: rows }, (_, row) => `M0 ${row * UNIT}h${columns * UNIT}`),
    ...Array.from({ length: columns }, (_, column) => `M${column * UNIT} 0v${rows * UNIT}`),
  ];
  const caged = cages.map((cage) => cage.cells);
  const walled = [[...cells.keys()], ...(layout === "walled" ? caged : boxesOf(puzzle))];
  const clues = new Set(layout === "runs" ? cages.map((run) => clueCell(puzzle, run)) : []);
  const strokes = {
    slash: [...clues].map(
      (cell) => `M${(cell % columns) * UNIT} ${Math.floor(cell / columns) * UNIT}l${UNIT} ${UNIT}`,
    ),
    thin: layout === "signs" ? [] : lines,
    thick: layout === "signs" ? [] : walled.map((group) => outline(group, columns)),
    dashes: layout === "dashed" ? caged.map((group) => outline(group, columns, INSET)) : [],
    sign: less.map((pair) => sign(pair, columns)),
  };
  const paths = Object.entries(strokes)
    .filter(([, parts]) => parts.length)
    .map(([name, parts]) => draw("path", { class: name, d: parts.join(""), "fill-opacity": 0 }));
  return frameOf(puzzle, UNIT, paths);
}
