/** Finds the field beside which each mistake belongs. */

/** @import {Field, Problem, Tab} from "../types.js" */
import { idOf, startsWith } from "../keys.js";

/**
 * `folds` must be open for the field to show. A mistake with no field belongs to the YAML tab.
 * @typedef {{tab: string, field?: Field, folds: string[]}} Spot
 * @typedef {Spot & {problem: Problem}} Place
 */

/** @type {WeakMap<Tab[], Spot[]>} */
const known = new WeakMap();

/** @param {string} id */
export const moreOf = (id) => `more-${id}`;

/** Of a field's own element. A config with no sections has one card, whose keys are none. @param {Field} field */
export const elementId = (field) => `${field.control === "card" ? "card-" : ""}${idOf(field.keys)}`;

/** @param {string} tab @param {string} id @param {{fields?: Field[], more?: Field[]}} holder @param {string[]} folds @returns {Spot[]} */
function spotsIn(tab, id, holder, folds) {
  const within = (/** @type {Field[]} */ fields, /** @type {string[]} */ folds) =>
    fields.flatMap((field) => {
      const own = field.control === "card" ? [...folds, elementId(field)] : folds;
      return [{ tab, field, folds: own }, ...spotsIn(tab, elementId(field), field, own)];
    });
  return [...within(holder.fields ?? [], folds), ...within(holder.more ?? [], [...folds, moreOf(id)])];
}

/** @param {Problem[]} problems @param {Tab[]} tabs @returns {Place[]} */
export function placesOf(problems, tabs) {
  if (!problems.length) return [];
  const spots = known.get(tabs) ?? tabs.flatMap((tab) => spotsIn(tab.name, tab.name, tab, []));
  known.set(tabs, spots);
  return problems.map((problem) => {
    const keysOf = (/** @type {Spot} */ spot) => spot.field?.keys ?? [];
    const holding = spots.filter((spot) => keysOf(spot).length && startsWith(problem.keys, keysOf(spot)));
    const [nearest] = holding.sort((a, b) => keysOf(b).length - keysOf(a).length);
    // `layout: 5` is shown as the field for which it is short.
    const under = spots.filter((spot) => problem.keys.length && startsWith(keysOf(spot), problem.keys));
    const isExact = nearest && keysOf(nearest).length === problem.keys.length;
    const spot = isExact ? nearest : (under.find((each) => each.field?.value != null) ?? under[0] ?? nearest);
    return { ...(spot ?? { tab: "yaml", folds: [] }), problem };
  });
}
