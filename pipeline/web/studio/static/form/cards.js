/** A list of cards to add, reorder and remove: sections, pages, a day's puzzles, a class's groups. */

/** @import {Session} from "../session.js" */
/** @import {Edit, Field} from "../types.js" */
import { icon, iconButton, mistakeDot } from "../icons.js";
import { valueAt } from "../keys.js";
import { ask, line, toast } from "../notices.js";
import { isWritable, newPage, upload, write } from "../own-files.js";
import { focusOn, h, redraw } from "../view.js";
import { fileChoices, underHeadings } from "./choice.js";
import { fields, folded, mistakesOf } from "./field.js";
import { elementId } from "./places.js";

const [NEW_PAGE, UPLOAD] = ["page", "upload"];
/** @type {{list: string, from: number, over: number} | null} */
let drag = null;

/** @param {Field} list */
const isSections = (list) => list.keys[0] === "sections" && list.keys.length === 1;

/** @param {Field} list @param {string | number} key */
const cardId = (list, key) => elementId({ ...list, keys: [...list.keys, key], control: "card" });

/** One card of a list is open at a time. @param {Session} session @param {Field} list @param {string} id */
function openOnly(session, list, id) {
  const closed = (list.fields ?? []).map((card) => [elementId(card), false]);
  session.look({ open: { ...session.view.open, ...Object.fromEntries(closed), [id]: true } });
}

/** @param {Session} session @param {Field} list @param {Edit[]} edits */
async function rearrange(session, list, edits) {
  if (!session.canRearrange) return false;
  session.saver.change([...(list.basis ?? []), ...edits]);
  return session.saved();
}

/** @param {Session} session @param {Field} list @param {any} value @param {number} index */
async function add(session, list, value, index) {
  const answers = list.named && (await ask(list.adds ?? "", [line("Name", { name: "name", required: true })], "Add"));
  if (answers === null) return;
  const key = answers ? answers.name : index;
  if (answers && list.fields?.some((card) => `${card.keys.at(-1)}` === `${key}`.toLowerCase().replace(/[\s_-]+/g, "_"))) return toast(`There is one called ${key} already.`);
  if (!(await rearrange(session, list, [{ op: answers ? "set" : "insert", keys: [...list.keys, key], value }]))) return;
  if (isSections(list)) session.wanted = index;
  // The file's own spelling of a name is known only now.
  const id = cardId(list, answers ? (Object.keys(valueAt(session.book.values, list.keys)).at(-1) ?? key) : key);
  openOnly(session, list, id);
  focusOn(id);
}

/** @param {Session} session @param {Field} list @param {number} from @param {number} to @param {string} button that keeps the focus */
async function move(session, list, from, to, button = "") {
  const cards = list.fields ?? [];
  if (from === to || !cards[to]) return;
  const opened = cards.map((card) => Boolean(session.view.open[elementId(card)]));
  if (!(await rearrange(session, list, [{ op: "move", keys: [...list.keys, from], to }]))) return;
  opened.splice(to, 0, ...opened.splice(from, 1));
  opened.forEach((isOpen, index) => session.unfold(cardId(list, index), isOpen));
  if (isSections(list)) session.wanted = to;
  focusOn(`${cardId(list, to)}${button}`);
}

/** @param {Session} session @param {Field} list @param {number} index */
async function remove(session, list, index) {
  const cards = list.fields ?? [];
  const keys = list.named ? cards[index].keys : [...list.keys, index];
  const edits = cards.length > 1 ? [/** @type {Edit} */ ({ op: "remove", keys })] : list.emptied;
  if (!edits || !(await rearrange(session, list, edits))) return;
  openOnly(session, list, "");
  toast(`Removed “${cards[index].label}”.`, () => session.step("undo"));
  focusOn(`${elementId(list)}-add`);
}

/** @param {Session} session @param {Field} list */
export function cards(session, list) {
  const all = list.fields ?? [];
  return [all.length > 0 && h("ol.cards", {}, all.map((_, index) => card(session, list, index))), adder(session, list)];
}

/** @param {Session} session @param {Field} list @param {number} index */
function card(session, list, index) {
  const all = list.fields ?? [];
  const [own, listId] = [all[index], elementId(list)];
  const id = elementId(own);
  const hasFields = Boolean(own.fields?.length || own.more?.length);
  const isOpen = hasFields && (session.view.open[id] ?? (isSections(list) && index === 0));
  const isFaulty = session.places.some((place) => place.folds.includes(id));
  const toggle = () => {
    if (isOpen) return session.unfold(id, false);
    openOnly(session, list, id);
    session.turnTo(isSections(list) ? index : list.label); // a weekday heads its issue
  };
  const name = [
    h("span", {}, h("strong", {}, own.label), own.help && h("small", {}, own.help)),
    isFaulty && mistakeDot(),
  ];
  const mover = (/** @type {string} */ way, /** @type {number} */ to) =>
    iconButton(way, `Move ${own.label} ${way}`, {
      id: `${id}-${way}`,
      "aria-disabled": !all[to],
      onclick: () => move(session, list, index, to, `-${way}`),
    });
  const canMove = !list.named && all.length > 1;
  const isOver = drag?.list === listId && drag.over === index && drag.from !== index;
  return h(
    "li.card",
    {
      key: id,
      class: [isOpen && "open", isOver && drag && (drag.from < index ? "drop-after" : "drop-before")].filter(Boolean).join(" "),
      ondragover: (/** @type {DragEvent} */ event) => {
        if (drag?.list !== listId) return;
        event.preventDefault();
        drag.over = index;
        redraw();
      },
      ondrop: () => drag?.list === listId && move(session, list, drag.from, index),
    },
    h(
      "header",
      {
        draggable: canMove && "true",
        ondragstart: () => (drag = { list: listId, from: index, over: index }),
        ondragend: () => [(drag = null), redraw()],
      },
      hasFields
        ? h("button.fold", { id, "aria-expanded": isOpen, onclick: toggle }, icon("right"), name)
        : h("div.fold", { id, tabindex: -1 }, name),
      isWritable(own.usual) && h("button", { id: `${id}-edit`, "aria-label": `Edit ${own.label}`, onclick: () => write(session, own.usual) }, "Edit"),
      canMove && [mover("up", index - 1), mover("down", index + 1)],
      (all.length > 1 || list.emptied) && iconButton("remove", `Remove ${own.label}`, { onclick: () => remove(session, list, index) }),
    ),
    mistakesOf(session, own),
    isOpen && h("div.fields", {}, fields(session, own.fields ?? []), folded(session, id, own.more ?? [])),
  );
}

/** @param {Session} session @param {Field} list */
function adder(session, list) {
  const [id, end] = [`${elementId(list)}-add`, list.fields?.length ?? 0];
  const choices = [...(list.choices ?? []), ...fileChoices(session, list.files ?? [])];
  if (!list.files) return h("button.add", { id, onclick: () => add(session, list, choices[0].value, end) }, icon("add"), list.adds);
  // A menu that acted at once would add a page for each arrow key.
  const onsubmit = async (/** @type {any} */ event) => {
    event.preventDefault();
    const chosen = event.target.elements[0].value;
    const own = chosen === NEW_PAGE ? newPage(session) : chosen === UPLOAD && upload(session, list.files ?? []);
    const value = own ? await own : choices[chosen].value;
    if (value) await add(session, list, value, end);
    if (value && chosen === NEW_PAGE) write(session, value);
  };
  return h(
    "form.row",
    { onsubmit },
    h(
      "select",
      { id, "aria-label": `${list.adds}: ${list.label}` },
      h("option", { key: NEW_PAGE, value: NEW_PAGE }, "A page of your own text"),
      h("option", { key: UPLOAD, value: UPLOAD }, "A picture or PDF from this computer"),
      underHeadings(choices, (index, each) => h("option", { key: each.label, value: index }, each.label)),
    ),
    h("button", { "aria-label": `${list.adds} to ${list.label}` }, icon("add"), "Add"),
  );
}
