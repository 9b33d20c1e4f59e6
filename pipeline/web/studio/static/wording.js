/** The product's messages name settings as the YAML does. Beside the form, they take its labels. */

/** @import {Field, Tab} from "./types.js" */
import { sentence } from "./api.js";

/** Keys that may be written for the first setting under them. @type {Record<string, string>} */
const SHORT = { page: "page.size", layout: "layout.per_page", print: "print.profile", cover: "cover.template" };
/** @type {Record<string, string>} */
const PRODUCTS = { handoff: "package", book: "PDF", bundle: "bundle" };
const GROUP = /'(page|layout|print|cover): \{([^'{}]+)\}'/g;
const SETTING = /'([a-z_.]+)(?:: ([^'{[]+))?'/g;

/** @param {{fields?: Field[], more?: Field[]}} holder @returns {Field[]} */
const fieldsIn = ({ fields = [], more = [] }) => [...fields, ...more].flatMap((each) => [each, ...fieldsIn(each)]);

/** @param {string} message @param {Tab[]} tabs */
export function plainly(message, tabs) {
  const fields = tabs.flatMap(fieldsIn).filter((field) => field.control !== "card");
  const unplaced = message
    .replace(/^[^\n]*?\.ya?ml(, line \d+)?: /i, "")
    .replace(/^[a-z_]+: (.)/, (_, first) => first.toUpperCase())
    .replace(/Run (\w+) again, or name another build with --from\./, (_, command) => `Make the ${PRODUCTS[command]} again first.`)
    .replace(/with: puzzlepress publish .*/, "with Publish, below.")
    .replace(GROUP, (_, group, pairs) => pairs.split(", ").map((/** @type {string} */ pair) => `'${group}.${pair}'`).join(" and "))
    .replace(/\b([Aa])dd (?='[a-z_.]+: )/g, (_, first) => (first === "A" ? "Set " : "set "));
  return unplaced.replace(SETTING, (whole, key, value, at) => {
    // A quoted word that starts a sentence, or follows "no", may be the user's own value.
    const isNamed = value || /(?:set|remove|add|shorten|use|lower|raise|new|or|and) $/i.test(unplaced.slice(0, at)) || unplaced.startsWith(`${whole} has no effect`, at);
    const ending = `.${SHORT[key] ?? key}`;
    const [field] = fields.filter((each) => `.${each.keys.join(".")}`.endsWith(ending)).sort((a, b) => a.keys.length - b.keys.length);
    if (!field || !isNamed) return whole;
    const choice = field.choices?.find((each) => `${each.value}` === value);
    const shown = field.control === "flag" ? { true: "on", false: "off" }[/** @type {"true"} */ (value)] : (choice?.label ?? value);
    return value ? `“${field.label}” to ${shown}` : `“${field.label}”`;
  });
}

/** @param {{form: {tabs: Tab[]}}} session @param {{cause: string, mend: string}} problem */
export const told = (session, problem) => plainly(sentence(problem), session.form.tabs);
