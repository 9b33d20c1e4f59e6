/** Finds the field beside which each mistake belongs. */

/** @import {Field, Problem, Tab} from "../types.js" */
import { idOf, startsWith } from "../keys.js";

/**
 * `folds` must be open for the field to show. A mistake with no field belongs to the YAML tab.
 * @typedef {{tab: string, field?: Field, folds: string[]}} FieldPlace
 * @typedef {FieldPlace & {problem: Problem}} Place
 */

/** @type {WeakMap<Tab[], FieldPlace[]>} */
const known = new WeakMap();

/** @param {string} id */
export const moreOf = (id) => `more-${id}`;

/** Of a field's own element. A config with no sections has one card, whose keys are none. @param {Field} field */
export const elementId = (field) => `${field.control === "card" ? "card-" : ""}${idOf(field.keys)}`;

/** @param {string} tab @param {string} id @param {{fields?: Field[], more?: Field[]}} holder @param {string[]} folds @returns {FieldPlace[]} */
function fieldPlacesIn(tab, id, holder, folds) {
  const within = (/** @type {Field[]} */ fields, /** @type {string[]} */ folds) =>
    fields.flatMap((field) => {
      const own = field.control === "card" ? [...folds, elementId(field)] : folds;
      return [{ tab, field, folds: own }, ...fieldPlacesIn(tab, elementId(field), field, own)];
    });
  return [...within(holder.fields ?? [], folds), ...within(holder.more ?? [], [...folds, moreOf(id)])];
}

/** @param {Problem[]} problems @param {Tab[]} tabs @returns {Place[]} */
export function placesOf(problems, tabs) {
  if (!problems.length) return [];
  const places = known.get(tabs) ?? tabs.flatMap((tab) => fieldPlacesIn(tab.name, tab.name, tab, []));
  known.set(tabs, places);
  return problems.map((problem) => {
    const keysOf = (/** @type {FieldPlace} */ place) => place.field?.keys ?? [];
    const holding = places.filter((place) => keysOf(place).length && startsWith(problem.keys, keysOf(place)));
    const [nearest] = holding.sort((a, b) => keysOf(b).length - keysOf(a).length);
    // `layout: 5` is shown as the field for which it is short.
    const under = places.filter((place) => problem.keys.length && startsWith(keysOf(place), problem.keys));
    const isExact = nearest && keysOf(nearest).length === problem.keys.length;
    const place = isExact ? nearest : (under.find((each) => each.field?.value != null) ?? under[0] ?? nearest);
    return { ...(place ?? { tab: "yaml", folds: [] }), problem };
  });
}
