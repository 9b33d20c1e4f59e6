/** The editing screen: a bar, the tabs, the chosen tab's panel, and the pages beside it. */

/** @import {Session} from "./session.js" */
/** @import {Saver} from "./saving.js" */
import { finish } from "./finish.js";
import { fields, folded } from "./form/field.js";
import { icon, iconButton, mistakeDot } from "./icons.js";
import { toast } from "./notices.js";
import { ownTextPanel } from "./own-files.js";
import { source } from "./source.js";
import { stage, turn } from "./stage.js";
import { focusOn, h, redrawAll } from "./view.js";

const OWN_TABS = [
  { name: "yaml", label: "YAML" },
  { name: "finish", label: "Finish" },
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @param {Session} session */
export function editor(session) {
  const tabs = [...(session.form.tabs ?? []), ...OWN_TABS];
  const tab = tabs.find((each) => each.name === session.view.tab) ?? tabs[0];
  const title = String(session.book.values?.title ?? "") || session.path;
  document.title = `${title} – puzzlepress studio`;
  return [
    h(
      "div.editor",
      { key: session.path, class: tab.name === "yaml" && "wide" },
      bar(session, title),
      h("div.banners", { role: "alert" }, banners(session)),
      rail(session, tabs, tab.name),
      h(
        "section.panel",
        { key: session.ownText?.name ?? tab.name, id: "panel", role: "tabpanel", "aria-labelledby": `tab-${tab.name}` },
        session.ownText ? ownTextPanel(session, session.ownText) : panel(session, tab, tabs),
      ),
      stage(session),
    ),
  ];
}

/** @param {Session} session @param {KeyboardEvent} event */
export function onKey(session, event) {
  const key = event.key.toLowerCase();
  const isInField = event.target instanceof Element && event.target.closest("input, textarea, select, [role=tab]");
  if (document.querySelector("dialog[open]") || event.altKey) return;
  if (!(event.ctrlKey || event.metaKey)) {
    if (!isInField && /arrow(left|right)/.test(key)) turn(session, ARROWS[event.key]);
  } else if (key === "s") {
    event.preventDefault();
    session.saved();
  } else if ((key === "z" || key === "y") && !session.ownText) {
    event.preventDefault();
    session.step(key === "y" || event.shiftKey ? "redo" : "undo");
  }
}

/** The pages follow the tab, to where its settings show. @param {Session} session @param {string} tab */
function choose(session, tab) {
  session.ownText?.close();
  const isOnCover = session.view.page === 0;
  session.look({ tab, page: tab === "cover" ? 0 : session.view.page });
  if (isOnCover && tab === "pages") session.look({ page: 1 });
  if (isOnCover && ["puzzles", "design", "print"].includes(tab)) session.turnTo((session.wanted = 0));
}

/** @param {Session} session @param {string} title */
function bar(session, title) {
  const { history } = session;
  const savers = [session.saver, session.ownText?.saver];
  const isStuck = savers.some((each) => each?.isAway || each?.refusal || each?.clashes.length);
  const isSaved = savers.every((each) => !each || (each.isSaved && !each.clashes.length));
  const state = isSaved ? `Saved in ${session.path}` : isStuck ? "Not saved yet" : "Saving…";
  const stepper = (/** @type {"undo" | "redo"} */ way, /** @type {string} */ label) =>
    iconButton(way, label, {
      "aria-disabled": !history.steps[way].length || Boolean(session.ownText),
      onclick: () => session.ownText || session.step(way),
    });
  return h(
    "header.bar",
    {},
    h("a.home", { href: "#" }, icon("left"), "All books"),
    h("h1", {}, title),
    h("p.saved", { id: "saved" }, isSaved && icon("tick"), h("span", {}, state)),
    stepper("undo", "Undo"),
    stepper("redo", "Redo"),
    h("button.primary", { onclick: () => [choose(session, "finish"), focusOn("tab-finish")] }, icon("finish"), "Make the files"),
  );
}

/** @param {Session} session */
function banners(session) {
  const { frozen } = session.book;
  const savers = session.ownText ? [session.saver, session.ownText.saver] : [session.saver];
  const away = "The studio has stopped. Start it again, and open its new address: what you change here is kept until then.";
  return [
    session.saver.isAway && banner("away", "warning", away),
    session.isGone && banner("gone", "warning", `${session.path} is no longer in the folder. Put it back, or copy its text from the YAML tab.`),
    ...savers.flatMap(held),
    frozen && banner("frozen", "lock", frozen.text, [frozen.kind === "edition" && newEdition(session)]),
  ];
}

/** The published one stays in the ledger. @param {Session} session */
function newEdition(session) {
  const onclick = () => {
    const seed = crypto.randomUUID().slice(0, 13);
    /** @type {import("./types.js").Edit[]} */
    const also = [{ op: "set", keys: ["seed"], value: seed }, { op: "remove", keys: ["reprint_of"] }];
    session.set(["edition"], `edition-${seed.slice(0, 8)}`, { also });
    toast("This is now a new edition, with puzzles of its own.", () => session.step("undo"));
  };
  return h("button", { onclick }, "Start a new edition");
}

/** What waits for the user to decide. @param {Saver<any>} saver */
function held(saver) {
  const button = (/** @type {string} */ label, /** @type {() => void} */ act) =>
    h("button", { onclick: () => [act(), redrawAll()] }, label);
  const clash = "What you were changing was also changed elsewhere, so your change has not been saved.";
  return [
    saver.clashes.length > 0 &&
      banner("clash", "warning", clash, [
        button("Keep the file as it is", () => saver.settle(false)),
        button("Use my change", () => saver.settle(true)),
      ]),
    saver.refusal &&
      banner("refusal", "warning", `Your last change could not be saved. ${saver.refusal}`, [
        button("Try again", () => saver.flush()),
        button("Discard it", () => saver.discard()),
      ]),
  ];
}

/** @param {string} kind @param {string} sign @param {string} text @param {import("./view.js").Child[]} buttons */
const banner = (kind, sign, text, buttons = []) => h(`div.banner.${kind}`, {}, icon(sign), h("p", {}, text), buttons);

/** @param {Session} session @param {{name: string, label: string}[]} tabs @param {string} chosen */
function rail(session, tabs, chosen) {
  const faulty = new Set(session.places.map((place) => place.tab));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const at = tabs.findIndex((tab) => tab.name === chosen);
    const next = { Home: tabs[0], End: tabs.at(-1) }[event.key] ?? tabs.at((at + ARROWS[event.key]) % tabs.length);
    if (!next || !(event.key in ARROWS || ["Home", "End"].includes(event.key))) return;
    event.preventDefault();
    choose(session, next.name);
    focusOn(`tab-${next.name}`);
  };
  return h(
    "div.rail",
    { role: "tablist", "aria-label": "Settings", "aria-orientation": "vertical", onkeydown },
    tabs.map(({ name, label }) =>
      h(
        "button",
        {
          id: `tab-${name}`,
          role: "tab",
          "aria-selected": name === chosen,
          "aria-controls": "panel",
          tabindex: name === chosen ? 0 : -1,
          onclick: () => choose(session, name),
        },
        icon(name),
        label,
        faulty.has(name) && mistakeDot(),
      ),
    ),
  );
}

/** @param {Session} session @param {{name: string, label: string}} chosen @param {{name: string, label: string}[]} tabs */
function panel(session, chosen, tabs) {
  const tab = session.form.tabs?.find((each) => each.name === chosen.name);
  if (!tab) return chosen.name === "yaml" ? source(session) : finish(session);
  const next = tabs.slice(tabs.indexOf(chosen) + 1).find((each) => !["more", "yaml"].includes(each.name));
  const isUnread = !session.book.values;
  return [
    h("h2", {}, tab.label),
    isUnread && h("p.mistake", {}, "The file cannot be read as it is. Mend it in the YAML tab."),
    h("fieldset.fields", { disabled: isUnread }, fields(session, tab.fields), folded(session, tab.name, tab.more)),
    next &&
      h("button.next", { onclick: () => [choose(session, next.name), focusOn(`tab-${next.name}`)] }, `Next: ${next.label}`, icon("right")),
  ];
}
