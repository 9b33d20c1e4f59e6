/** Fields that show all their choices at once: switches, segments, colours and thumbnails. */

/** @import {Session} from "../session.js" */
/** @import {Choice, Field} from "../types.js" */
/** @import {Child} from "../view.js" */
import { same } from "../keys.js";
import { h } from "../view.js";
import { pick } from "./choice.js";

const COLOUR_PAUSE_MS = 80;

/** @param {Session} session @param {Field} field @param {Record<string, any>} named */
export const flag = (session, field, named) =>
  h("input", {
    ...named,
    type: "checkbox",
    role: "switch",
    checked: (session.valueOf(field) ?? field.usual) === true,
    onchange: (/** @type {any} */ { target }) => session.set(field.keys, target.checked === field.usual ? null : target.checked),
  });

/** @param {Session} session @param {Field} field @param {string} name @param {(choice: Choice) => Child[]} face */
function radios(session, field, name, face) {
  const value = session.valueOf(field) ?? (field.unset ? null : field.usual);
  const choices = [...(field.unset ? [{ value: null, label: field.unset }] : []), ...(field.choices ?? [])];
  return choices.map((each) => {
    const input = { type: "radio", name, checked: same(each.value, value), onchange: () => pick(session, field, each) };
    return h("label", { key: each.label, title: field.control === "colour" && each.label }, h("input", input), face(each));
  });
}

/** @param {Session} session @param {Field} field @param {Record<string, any>} named */
export const segments = (session, field, named) =>
  h("div.segments", {}, radios(session, field, named.id, (each) => [h("span", {}, each.label)]));

/** Each is this very book, drawn that way. @param {Session} session @param {Field} field @param {Record<string, any>} named */
export function thumbnails(session, field, named) {
  const { settled, pages } = session.preview;
  const { width = 2, height = 3 } = pages?.pages[0] ?? {};
  const routes = field.control === "themes" && pages?.cover ? ["theme-covers", "themes"] : [field.control];
  const picture = (/** @type {string} */ route, /** @type {string} */ name) =>
    h(
      "span",
      { style: { "aspect-ratio": `${width} / ${height}` } },
      settled &&
        h("img", {
          src: `api/previews/${settled}/${route}/${encodeURIComponent(name)}.svg`,
          alt: "",
          onload: (/** @type {any} */ event) => (event.target.hidden = false),
          onerror: (/** @type {any} */ event) => (event.target.hidden = true),
        }),
    );
  const face = (/** @type {Choice} */ { value, label }) => [
    h("span.thumbnail", {}, routes.map((route) => picture(route, value))),
    h("span", {}, label),
  ];
  return h("div.thumbnails", {}, radios(session, field, named.id, face));
}

/** @param {Session} session @param {Field} field @param {Record<string, any>} named */
export function colour(session, field, named) {
  const value = session.valueOf(field);
  const isOwn = value !== null && !field.choices?.some((each) => each.value === value);
  const face = (/** @type {Choice} */ each) =>
    each.colour
      ? [h("span.swatch", { style: { background: each.colour } }), h("span.unseen", {}, each.label)]
      : [h("span.chip", {}, each.label)];
  const own = h("input", {
    type: "color",
    value: /^#[0-9a-f]{6}$/i.test(value) ? value : (field.colour ?? "#808080"),
    oninput: (/** @type {any} */ { target }) => session.set(field.keys, target.value, { pause: COLOUR_PAUSE_MS }),
  });
  const [usual, ...others] = radios(session, field, named.id, face);
  return h(
    "div.swatches",
    {},
    others,
    usual,
    h("label.chip.own", { class: isOwn && "chosen" }, own, isOwn ? String(value) : "Other…"),
  );
}
