/** Fields that are typed in: a line, a paragraph, a number, a date, or a list of lines. */

/** @import {Session} from "../session.js" */
/** @import {Field} from "../types.js" */
import { h } from "../view.js";

/** Printed words show at once. Anything else is wrong while half typed, so it waits for a pause. */
const PAUSE_MS = { printed: 40, other: 600 };
/** One entry on each line. Words may have commas between them too, which a name may hold. */
export const LISTS = ["lines", "words"];

/** @param {any} value @param {string} between @returns {string} */
export const asText = (value, between = ", ") =>
  Array.isArray(value)
    ? value.map((each) => asText(each)).join(between)
    : typeof value === "object" && value
      ? JSON.stringify(value)
      : String(value ?? "");

/** @param {string} text @param {string} control */
function valueIn(text, control) {
  if (LISTS.includes(control)) {
    const lines = text.split(control === "words" ? /[\n,;]/ : "\n").map((line) => line.trim()).filter(Boolean);
    return lines.length ? lines : null;
  }
  if (!text.trim()) return null;
  return control === "number" && /^\d{1,9}$/.test(text.trim()) ? Number(text) : text.trim();
}

/** @param {Session} session @param {Field} field @param {Record<string, any>} named */
export function typed(session, field, named) {
  const { control } = field;
  const text = asText(session.valueOf(field), LISTS.includes(control) ? "\n" : ", ");
  const pause = ["text", "prose"].includes(control) ? PAUSE_MS.printed : PAUSE_MS.other;
  const props = {
    ...named,
    value: text,
    placeholder: asText(field.usual) || null,
    oninput: (/** @type {any} */ event) => session.set(field.keys, valueIn(event.target.value, control), { pause }),
    onchange: () => session.saver.flush(),
  };
  if (["prose", ...LISTS].includes(control)) return h("textarea", { ...props, rows: control === "prose" ? 7 : 5 });
  // The browser's own inputs would hide a value that they cannot read.
  const isReadable = { date: /^(\d{4}-\d\d-\d\d)?$/, number: /^\d*$/ }[control]?.test(text);
  return h("input", { ...props, type: isReadable ? control : "text", min: control === "number" ? 0 : null, autocomplete: "off" });
}
