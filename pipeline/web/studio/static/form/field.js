/** Draws any field that the server describes. */

/** @import {Session} from "../session.js" */
/** @import {Field} from "../types.js" */
/** @import {Child} from "../view.js" */
import { icon, mistakeDot } from "../icons.js";
import { h } from "../view.js";
import { told } from "../wording.js";
import { cards } from "./cards.js";
import { choice } from "./choice.js";
import { colour, flag, segments, thumbnails } from "./pickers.js";
import { elementId, moreOf } from "./places.js";
import { typed } from "./typed.js";

/** `named` holds the attributes that tie a control to its label, help and mistakes.
 * @typedef {(session: Session, field: Field, named: Record<string, any>) => Child | Child[]} Control */

/** Those of several inputs are labelled as a group. @type {Record<string, Control>} */
const GROUPED = {
  colour,
  segments,
  cards,
  themes: thumbnails,
  covers: thumbnails,
};

/** @param {Session} session @param {Field[]} list @returns {Child[]} */
export const fields = (session, list) => list.map((each) => field(session, each));

/** @param {Session} session @param {Field} own */
export const mistakesOf = (session, own) =>
  session.places.filter((place) => place.field === own).map(({ problem }) => h("p.mistake", {}, told(session, problem)));

/** @param {Session} session @param {Field} own @returns {Child} */
function field(session, own) {
  const [id, mistakes] = [elementId(own), mistakesOf(session, own)];
  const named = { id, "aria-describedby": `${id}-about`, "aria-invalid": mistakes.length > 0 };
  const about = h("div.about", { id: `${id}-about` }, mistakes, own.help && h("p.help", {}, own.help));
  const props = { key: id, class: `is-${own.control}` };
  if (own.control in GROUPED) {
    const group = { ...props, id, tabindex: -1, "aria-describedby": `${id}-about` };
    const [legend, control] = [h("legend", {}, own.label), GROUPED[own.control](session, own, named)];
    return h("fieldset.field", group, legend, (own.control === "cards" ? [about, control] : [control, about]).flat());
  }
  const label = h("label", { for: id }, own.label);
  if (own.control === "flag") return h("div.field", props, flag(session, own, named), label, about);
  return h("div.field", props, label, (own.control === "choice" ? choice : typed)(session, own, named), about);
}

/** The less common settings, out of the way. @param {Session} session @param {string} holder @param {Field[]} list */
export function folded(session, holder, list) {
  if (!list.length) return null;
  const id = moreOf(holder);
  const isOpen = Boolean(session.view.open[id]);
  const isFaulty = session.places.some((place) => place.folds.includes(id));
  const inUse = list.filter((each) => each.value != null).length;
  return h(
    "div.more",
    {},
    h(
      "button.fold",
      { "aria-expanded": isOpen, onclick: () => session.unfold(id, !isOpen) },
      icon("right"),
      "More options",
      inUse > 0 && h("small", {}, `${inUse} set`),
      isFaulty && mistakeDot(),
    ),
    isOpen && h("div.fields", {}, fields(session, list)),
  );
}
