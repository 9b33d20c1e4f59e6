/** The arithmetic of a cage. */

import { sum } from "../../lists.js";

/** @typedef {import("../../types.js").Cage} Cage */

const MAX_TRIES = 4000; // past this a cage is taken to be possible

/** @type {Record<string, string>} */
export const OPERATORS = { "+": "+", "-": "−", "*": "×", "/": "÷", "=": "" };

/** Such as 12×. @param {Cage} cage */
export const signed = ({ total, op }) => `${total}${OPERATORS[op]}`;

/** Blanks count for nothing. @param {number[]} values */
const product = (values) => values.reduce((total, value) => total * (value || 1), 1);

/** @param {Cage} cage @param {number[]} held */
function isMade({ op, total }, held) {
  if (op === "-") return Math.max(...held) - Math.min(...held) === total;
  if (op === "/") return Math.max(...held) === Math.min(...held) * total;
  return (op === "*" ? product(held) : sum(held)) === total;
}

/** @param {Cage} cage @param {number[]} held @param {number} top */
function isInReach({ op, total }, held, top) {
  const blanks = held.filter((value) => !value).length;
  if (op === "*") return total % product(held) === 0 && product(held) * top ** blanks >= total;
  return op !== "+" || (sum(held) + blanks <= total && sum(held) + blanks * top >= total);
}

/**
 * Can its blanks be filled so that it makes its total? Only its own cells are looked at.
 * @param {Cage} cage @param {number[]} held Its cells' values. @param {number} top
 * @param {(cell: number, other: number) => boolean} sees Must two cells differ?
 */
export function canComplete(cage, held, top, sees) {
  const { cells, distinct } = cage;
  let tries = 0;
  /** Distinct values are tried in rising order only. @param {number} least @returns {boolean} */
  const search = (least) => {
    const blank = held.indexOf(0);
    if (blank < 0) return isMade(cage, held);
    if (!isInReach(cage, held, top)) return false;
    if (++tries > MAX_TRIES) return true;
    for (let value = least; value <= top; value++) {
      if (held.some((each, index) => each === value && sees(cells[index], cells[blank]))) continue;
      held[blank] = value;
      const isFound = search(distinct ? value + 1 : 1);
      held[blank] = 0;
      if (isFound) return true;
    }
    return false;
  };
  return search(1);
}
