/**
 * Chains of candidates, for when the patterns stall.
 *
 * Two candidates have a strong link if one must be true, and a weak link if one must be false. A
 * chain alternates them, from a strong link to a strong link. If its first candidate is false its
 * last is true, so whatever has a weak link to both is false.
 */

import { cellsOf, same, valuesAt } from "../../lists.js";
import { remembered } from "../remembered.js";

/**
 * @typedef {import("../grid.js").Grid} Grid
 * @typedef {import("../types.js").Mark} Mark
 *
 * @typedef {object} Node A candidate. A place is one of its cell's units, by index, or `CELL`.
 * @property {Mark} mark
 * @property {Node[][]} rivals At each place, the candidates that cannot be true with it.
 *
 * @typedef {{node: Node, from?: Trail}} Trail
 *
 * @typedef {object} Form
 * @property {string} technique
 * @property {number[]} odd The places of its first strong link, its third, and so on.
 * @property {number[]} weak
 * @property {number[]} even
 * @property {number} [length] Its number of strong links, if that is fixed.
 */

const [BOX, ROW, COLUMN, UNIT, CELL] = [[0], [1], [2], [0, 1, 2, 3, 4], [5]];
const ANY = [...UNIT, ...CELL];

/** Of equally short chains, the one with the most specific name is taken. @type {Form[]} */
const MASTER_FORMS = [
  { technique: "skyscraper", odd: ROW, weak: COLUMN, even: ROW, length: 2 },
  { technique: "skyscraper", odd: COLUMN, weak: ROW, even: COLUMN, length: 2 },
  { technique: "two-string-kite", odd: ROW, weak: BOX, even: COLUMN, length: 2 },
  { technique: "turbot-fish", odd: UNIT, weak: UNIT, even: UNIT, length: 2 },
  { technique: "w-wing", odd: CELL, weak: UNIT, even: UNIT, length: 3 },
  { technique: "remote-pair", odd: CELL, weak: UNIT, even: CELL },
  { technique: "x-chain", odd: UNIT, weak: UNIT, even: UNIT },
  { technique: "xy-chain", odd: CELL, weak: UNIT, even: CELL },
];
/** @type {Form[]} */
const FORMS = [
  ...MASTER_FORMS,
  { technique: "nice-loop", odd: ANY, weak: ANY, even: ANY },
  { technique: "alternating-chain", odd: ANY, weak: ANY, even: ANY },
];

/** The shortest chain that removes something, of the forms of the puzzle's level. @param {Grid} grid @returns {import("../types.js").Finding | undefined} */
export function shortestChain(grid) {
  const nodes = nodesOf(grid);
  /** @type {{technique: string, chain: Node[], length: number} | undefined} */
  let best;
  for (const form of grid.puzzle.level === "master" ? MASTER_FORMS : FORMS) {
    for (const start of nodes) {
      const chain = follow(grid, form, start, best?.length ?? Infinity);
      if (chain) best = { technique: form.technique, chain, length: lengthOf(form, chain.length) };
    }
  }
  if (!best) return;
  const { technique, chain } = best;
  const lost = alternatives(technique, chain).flatMap(([one, other]) => rivalsOfBoth(one, other));
  const removes = cellsOf(lost).flatMap((cell) => grid.marks([cell], valuesAt(lost, cell)));
  return { technique, nodes: chain.map(({ mark }) => mark), removes };
}

/** A Remote Pair is two X-Chains through the same cells, and goes before either. @param {Form} form @param {number} nodes */
const lengthOf = ({ technique }, nodes) => (technique === "remote-pair" ? nodes / 2 - 0.5 : nodes);

/** @param {Grid} grid @returns {Node[]} */
function nodesOf(grid) {
  const byCell = grid.candidates.map((_, cell) =>
    grid.marks([cell]).map((mark) => /** @type {Node} */ ({ mark, rivals: [] })),
  );
  const byUnit = grid.units.map((cells) => cells.flatMap((cell) => byCell[cell]));
  for (const node of byCell.flat()) {
    const [cell, digit] = node.mark;
    const inUnit = (/** @type {number} */ slot) =>
      (byUnit[grid.homes[cell][slot]] ?? []).filter(({ mark }) => mark[1] === digit);
    node.rivals = [...UNIT.map(inUnit), byCell[cell]].map((all) => all.filter((n) => n !== node));
  }
  return byCell.flat();
}

/**
 * Supposes a candidate false, and goes out from it a link at a time. Ends, as none comes twice.
 * @param {Grid} grid @param {Form} form @param {Node} start @param {number} limit A chain must be shorter.
 */
function follow(grid, form, start, limit) {
  let [seenFalse, seenTrue] = [new Set([start]), new Set()];
  /** @type {Trail[]} */
  let falses = [{ node: start }];
  for (let links = 1; falses.length && lengthOf(form, 2 * links) < limit; links++) {
    const trues = spread(grid, form, falses, links % 2 ? form.odd : form.even, true, seenTrue);
    const mayEnd = form.technique === "remote-pair" ? links > 2 : links === (form.length ?? links);
    const end = trues.find(({ node }) => mayEnd && concludes(form, start, node));
    if (end) return unwound(end);
    if (links === form.length) return;
    if (form.length) [seenFalse, seenTrue] = [new Set(), new Set()]; // it may need a node again
    falses = spread(grid, form, trues, form.weak, false, seenFalse);
  }
}

/**
 * The unseen candidates that a strong link makes true, or a weak link false.
 * @param {Grid} grid @param {Form} form @param {Trail[]} trails @param {number[]} places
 * @param {boolean} strong @param {Set<Node>} seen
 */
function spread({ candidates }, { technique }, trails, places, strong, seen) {
  /** @type {Trail[]} */
  const reached = [];
  for (const from of trails) {
    const own = candidates[from.node.mark[0]];
    for (const place of places) {
      const rivals = from.node.rivals[place];
      if (strong && rivals.length > 1) continue;
      for (const node of rivals) {
        if (seen.has(node)) continue;
        if (technique === "remote-pair" && !same(own, candidates[node.mark[0]])) continue;
        seen.add(node);
        reached.push({ node, from });
      }
    }
  }
  return reached;
}

/** One of the two is true. Does that remove anything, in a way that the form allows? @param {Form} form @param {Node} start @param {Node} end */
function concludes({ technique }, start, end) {
  if (start === end) return false;
  // A loop's ends rule each other out, and only an alternating chain's may otherwise differ in digit.
  const isAllowed =
    technique === "nice-loop"
      ? everyRival(start).has(end)
      : technique === "alternating-chain" || start.mark[1] === end.mark[1];
  return isAllowed && rivalsOfBoth(start, end).length > 0;
}

/** The pairs of which a chain shows that one is true. @param {string} technique @param {Node[]} chain */
function alternatives(technique, chain) {
  const last = chain.length - 1;
  if (technique === "nice-loop")
    return chain.flatMap((node, at) => (at % 2 ? [[node, chain[at + 1] ?? chain[0]]] : []));
  const ends = technique === "remote-pair" ? [0, 1] : [0];
  return ends.map((at) => [chain[at], chain[last - at]]);
}

const everyRival = remembered((/** @type {Node} */ node) => new Set(node.rivals.flat()));

/** @param {Node} one @param {Node} other */
const rivalsOfBoth = (one, other) =>
  [...everyRival(one)].filter((node) => everyRival(other).has(node)).map(({ mark }) => mark);

/** @param {Trail} trail @returns {Node[]} */
const unwound = ({ node, from }) => [...(from ? unwound(from) : []), node];
