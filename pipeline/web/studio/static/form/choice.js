/** A menu of what is valid, with the folder's files, and a way to type something else. */

/** @import {Session} from "../session.js" */
/** @import {Choice, Field} from "../types.js" */
import { refusalOf, request } from "../api.js";
import { same } from "../keys.js";
import { toast } from "../notices.js";
import { filesFor, isWritable, upload, write } from "../own-files.js";
import { h, redraw } from "../view.js";
import { LISTS, asText, typed } from "./typed.js";

const [UNSET, TYPED, UPLOAD] = ["unset", "typed", "upload"];

/** Why a choice would not fit, by field, as tried on one preview. @type {Map<string, {on: string, why: Record<string, string>}>} */
const trials = new Map();

/** @param {Session} session @param {Field} field @param {Choice} chosen */
export function pick(session, field, chosen) {
  session.set(field.keys, chosen.value, { also: chosen.also });
  if (chosen.says) toast(chosen.says, () => session.step("undo"));
}

/** @param {Choice[]} choices @param {(index: number, choice: Choice) => import("../view.js").View} option */
export function underHeadings(choices, option) {
  const headings = [...new Set(choices.map((each) => each.heading ?? ""))];
  return headings.flatMap((label) => {
    const own = choices.flatMap((each, index) => ((each.heading ?? "") === label ? [option(index, each)] : []));
    return label ? [h("optgroup", { key: label, label }, own)] : own;
  });
}

/** @param {Session} session @param {string[]} kinds @returns {Choice[]} */
export const fileChoices = (session, kinds) =>
  filesFor(session, kinds).map(({ name }) => ({ value: name, label: name, heading: "Your files" }));

/** @param {Session} session @param {Field} field @param {string} id */
function refusals(session, field, id) {
  const on = session.preview.settled;
  if (field.tried && on && trials.get(id)?.on !== on) {
    const trial = { on, why: trials.get(id)?.why ?? {} };
    trials.set(id, trial);
    const asked = { keys: field.keys, values: field.choices?.map((each) => each.value) };
    request("POST", "book/trials", { path: session.path }, asked).then(({ refused }) => {
      trial.why = refused;
      redraw();
    }, refusalOf);
  }
  return trials.get(id)?.why ?? {};
}

/** @param {Session} session @param {Field} field @param {Record<string, any>} named */
export function choice(session, field, named) {
  const choices = [...(field.choices ?? []), ...fileChoices(session, field.files ?? [])];
  const own = session.valueOf(field);
  const value = own ?? (field.unset ? null : (field.usual ?? null));
  const found = choices.findIndex((each) => same(each.value, value) || `${each.value}` === value);
  const typedId = `${named.id}-typed`;
  const isList = LISTS.includes(field.typed ?? "");
  const isOther = value !== null && found < 0;
  const isTyping = Boolean(field.typed) && (isOther || Boolean(session.view.open[typedId]));
  const refused = refusals(session, field, named.id);
  const option = (/** @type {string | number} */ value, /** @type {string} */ label, disabled = false) =>
    h("option", { key: value, value, disabled }, label);

  const onchange = async (/** @type {any} */ { target }) => {
    const chosen = target.value;
    session.unfold(typedId, chosen === TYPED);
    if (chosen === TYPED) return redraw(() => /** @type {any} */ (document.getElementById(typedId))?.select());
    if (chosen !== UPLOAD) return pick(session, field, choices[chosen] ?? { value: null });
    const name = await upload(session, field.files ?? []);
    if (name) session.set(field.keys, name);
  };
  const menu = h(
    "select",
    { ...named, onchange, value: isTyping || isOther ? TYPED : found < 0 ? UNSET : found },
    (field.unset || (value === null && found < 0)) && option(UNSET, field.unset ?? "None"),
    underHeadings(choices, (index, each) => {
      const isRefused = index !== found && each.value in refused;
      return option(index, isRefused ? `${each.label} (does not fit)` : each.label, isRefused);
    }),
    field.typed ? option(TYPED, "Type your own…") : isOther && option(TYPED, asText(value), true),
    field.files && option(UPLOAD, "Add a file from this computer…"),
  );
  const isListed = isList && !isOther;
  const box = { ...field, control: field.typed ?? "", usual: null, value: isListed ? null : field.value };
  return [
    h(
      "div.row",
      {},
      menu,
      isWritable(own) && h("button", { id: `${named.id}-edit`, "aria-label": `Edit ${own}`, onclick: () => write(session, own) }, "Edit"),
    ),
    isTyping && typed(session, box, {
      ...named,
      id: typedId,
      "aria-label": `${field.label}: your own${isList ? ", one on each line" : ""}`,
      // It must stay while a half-typed text happens to be one of the choices.
      onfocus: () => session.unfold(typedId, true),
    }),
    isTyping && isList && h("p.help", {}, "One on each line."),
  ];
}
