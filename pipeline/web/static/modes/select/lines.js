/** Straight lines of cells, in any of the eight directions. */

/** @typedef {{columns: number, cells: number[]}} Shape */

const WAYS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));

/** Nothing, if the two are not in line. @param {Shape} shape @param {number} from @param {number} to */
export function between({ columns }, from, to) {
  const down = Math.floor(to / columns) - Math.floor(from / columns);
  const across = (to % columns) - (from % columns);
  if (down && across && Math.abs(down) !== Math.abs(across)) return [];
  const step = Math.sign(down) * columns + Math.sign(across);
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, at) => from + at * step);
}

/** Up to so many cells, as far as the edge. @param {Shape} shape @param {number} from @param {number[]} way @param {number} length */
function run({ columns, cells }, from, [down, across], length) {
  const steps = Array.from({ length }, (_, at) => at).filter((at) => {
    const column = (from % columns) + across * at;
    return column >= 0 && column < columns && from + (down * columns + across) * at in cells;
  });
  return steps.map((at) => from + (down * columns + across) * at);
}

/** @param {Shape} shape @param {number[]} cells */
export const spelling = (shape, cells) => String.fromCodePoint(...cells.map((cell) => shape.cells[cell]));

/** The cells that spell a word, first to last. @param {Shape} shape @param {string} word */
export function placeOf(shape, word) {
  const starts = [...shape.cells.keys()].filter((cell) => shape.cells[cell] === word.codePointAt(0));
  const ways = WAYS.filter(([down, across]) => down || across).reverse();
  const runs = ways.flatMap((way) => starts.map((cell) => run(shape, cell, way, word.length)));
  return runs.find((cells) => spelling(shape, cells) === word) ?? [];
}

/** @param {Shape} shape @param {import("../../game/types.js").Point} point */
export function cellAt({ columns, cells }, { x, y }) {
  const rows = cells.length / columns;
  /** @param {number} share @param {number} count */
  const index = (share, count) => Math.min(count - 1, Math.max(0, Math.floor(share * count)));
  return index(y, rows) * columns + index(x, columns);
}

/**
 * Where a stroke from a cell ends. It keeps to the nearest direction, since no finger runs true.
 * @param {Shape} shape @param {number} from @param {import("../../game/types.js").Point} point
 */
export function snapped(shape, from, point) {
  const { columns, cells } = shape;
  const across = point.x * columns - (from % columns) - 0.5;
  const down = (point.y * cells.length) / columns - Math.floor(from / columns) - 0.5;
  const angle = (Math.round((Math.atan2(down, across) * 4) / Math.PI) * Math.PI) / 4;
  const way = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const steps = Math.round((down * way[0] + across * way[1]) / (way[0] ** 2 + way[1] ** 2));
  return run(shape, from, way, Math.min(steps, cells.length) + 1).at(-1) ?? from;
}
