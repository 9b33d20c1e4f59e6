/** The pages themselves, with the book's figures above them and the way through them below. */

/** @import {Session} from "./session.js" */
/** @import {Job, Pages} from "./types.js" */
/** @import {Place} from "./form/places.js" */
import { elementId } from "./form/places.js";
import { icon, iconButton } from "./icons.js";
import { coverSheet, pageSheet, trimText } from "./sheets.js";
import { selectLine } from "./source.js";
import { h, redraw } from "./view.js";
import { plainly, told } from "./wording.js";

const NOTES = "notes";

/** The pages that are seen together; none for the cover. @param {Pages} pages @returns {number[][]} */
function spreadsOf({ pages, bound, cover }) {
  const spreads = /** @type {number[][]} */ (cover ? [[]] : []);
  const isPaired = bound || pages.every((page) => page.width < page.height);
  for (let first = bound ? 0 : 1; first <= pages.length; first += isPaired ? 2 : 1) {
    spreads.push([first, first + 1].slice(0, isPaired ? 2 : 1).filter((number) => pages[number - 1]));
  }
  return spreads;
}

/** @param {Session} session @param {number[][]} spreads */
const positionIn = (session, spreads) =>
  Math.max(0, spreads.findLastIndex(([first = 0]) => first <= session.view.page));

/** @param {Session} session @param {number} by */
export function turn(session, by) {
  const spreads = session.preview.pages ? spreadsOf(session.preview.pages) : [];
  const next = spreads[positionIn(session, spreads) + by];
  if (next) session.look({ page: next[0] ?? 0 });
}

/** @param {Session} session */
export function stage(session) {
  const { pages, isBusy } = session.preview;
  const spreads = pages ? spreadsOf(pages) : [];
  const at = positionIn(session, spreads);
  const isStale = session.problems.length > 0 || session.preview.isCancelled;
  return h(
    "main.stage",
    { "aria-label": "Preview", "aria-busy": isBusy },
    h("header", {}, pages && figures(pages), pages && tools(session)),
    h("div.status", { "aria-live": "polite" }, status(session)),
    session.view.open[NOTES] && notes(session),
    h("div.page-area", { class: isStale && "stale" }, pages ? spread(session, pages, spreads[at]) : isBusy && h("p.waiting", {}, "Making the puzzles…")),
    pages && pager(session, pages, spreads, at),
  );
}

/** @param {Pages} pages */
function figures(pages) {
  const figure = (/** @type {string} */ name, /** @type {string} */ value) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const spine = pages.spine === null ? "Ask the printer" : pages.spine ? `${pages.spine.toFixed(1)} mm` : "Stapled";
  return h(
    "dl.figures",
    {},
    pages.kind !== "daily" && figure("Pages", pages.page_count.toLocaleString("en")),
    pages.kind === "book" && figure("Spine", pages.cover || pages.spine !== null ? spine : "–"),
    figure("Puzzles", pages.puzzle_count.toLocaleString("en")),
    figure("Size", trimText(pages.pages[0])),
  );
}

/** @param {Session} session */
function tools(session) {
  const [count, isOpen] = [session.preview.notes.length, Boolean(session.view.open[NOTES])];
  const guides = h("input", {
    type: "checkbox",
    role: "switch",
    checked: session.view.guides,
    onchange: (/** @type {any} */ event) => session.look({ guides: event.target.checked }),
  });
  return h(
    "div.tools",
    {},
    count > 0 && h("button.chip", { "aria-expanded": isOpen, onclick: () => session.unfold(NOTES, !isOpen) }, count > 1 ? `${count} notes` : "1 note"),
    h("label", {}, guides, "Margins and folds"),
  );
}

/** @param {Session} session */
const notes = ({ preview, form }) =>
  preview.notes.length > 0 && h("ul.notes", { "aria-label": "Notes" }, preview.notes.map((note) => h("li", {}, plainly(note, form.tabs))));

/** @param {Job} job */
export function progress({ progress: now }) {
  const isCounted = now && now.total > 1;
  return [
    h("span", {}, now ? `${now.task}${isCounted ? `: ${now.done} of ${now.total}` : "…"}` : "Working…"),
    h("progress", { "aria-label": "Progress", key: `${isCounted}`, max: now?.total || 1, value: isCounted ? now.done : undefined }),
  ];
}

/** @param {Session} session */
function status(session) {
  const { preview, places } = session;
  if (preview.isBusy && preview.job) {
    return h("div.strip", { "aria-live": "off" }, progress(preview.job), h("button", { onclick: () => preview.cancel() }, "Cancel"));
  }
  if (preview.isCancelled) {
    const again = h("button", { onclick: () => session.showPages() }, "Update the pages");
    return h("div.strip", {}, h("span", {}, "Stopped. These are not the latest pages."), again);
  }
  if (!places.length) return null;
  const others = places.length > 1 ? ` (and ${places.length - 1} more)` : "";
  const isOld = preview.pages && (session.book.problems.length || preview.job?.state !== "done");
  return h(
    "div.strip.faulty",
    {},
    icon("warning"),
    h("span", {}, told(session, places[0].problem) + others, isOld && h("small", {}, "These are the last good pages.")),
    h("button", { onclick: () => reveal(session, places[0]) }, "Show me"),
  );
}

/** @param {Session} session @param {Place} place */
export function reveal(session, { tab, field, folds, problem }) {
  session.ownText?.close();
  session.look({ tab });
  for (const id of folds) session.unfold(id, true);
  redraw(() => {
    const element = field && document.getElementById(elementId(field));
    if (!element) return selectLine(problem.line);
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "center" });
  });
}

/** @param {Session} session */
const awaitsBarcode = ({ book: { values } }) => !values?.isbn && !String(values?.cover?.hide).includes("barcode");

/** @param {Session} session @param {Pages} pages @param {number[]} numbers */
function spread(session, pages, numbers) {
  const { guides } = session.view;
  const sheets = numbers.map((number) => pageSheet(pages, number, guides));
  if (pages.cover && !numbers.length) sheets.push(coverSheet(pages.id, pages.cover, guides));
  const gap = { ...sheets[0], view: h("div.sheet.absent", { style: { "flex-grow": sheets[0].width } }) };
  if (pages.bound && numbers.length === 1) sheets.splice(numbers[0] === 1 ? 0 : 1, 0, gap);
  const width = sheets.reduce((sum, each) => sum + each.width, 0);
  const shape = width / Math.max(...sheets.map((each) => each.height));
  const layout = !numbers.length ? "cover" : pages.bound ? "bound" : `loose ${pages.kind}`;
  return [
    h("div.spread", { key: "spread", class: layout, style: { "--shape": shape } }, sheets.map((each) => each.view)),
    guides && h("p.legend", {}, h("span.margin", {}, "Margin"), h("span.bleed", {}, "Bleed, which is cut off"), h("span.crease", {}, "Fold")),
    !guides && !numbers.length && awaitsBarcode(session) && h("p.legend", {}, "The white space on the back is for the printer's barcode."),
  ];
}

/** @param {Session} session @param {Pages} pages @param {number[][]} spreads @param {number} at */
function pager(session, pages, spreads, at) {
  const numbers = spreads[at];
  const where = !numbers.length
    ? "Back, spine and front"
    : `${numbers.length > 1 ? "Pages" : "Page"} ${numbers.join("–")} of ${pages.pages.length}`;
  const parts = [
    ...(pages.cover ? [{ title: "Cover", page: 0 }] : []),
    ...(pages.outline[0]?.page === 1 ? [] : [{ title: "First page", page: 1 }]),
    ...pages.outline,
  ];
  const asked = parts.findLastIndex((part) => part.page === session.view.page);
  const part = asked < 0 ? parts.findLastIndex((each) => each.page <= (numbers.at(-1) ?? 0)) : asked;
  return h(
    "nav.pager",
    { "aria-label": "Pages" },
    h(
      "select",
      { "aria-label": "Go to", value: part, onchange: (/** @type {any} */ { target }) => session.look({ page: parts[target.value].page }) },
      parts.map(({ title }, index) => h("option", { key: index, value: index }, title)),
    ),
    iconButton("left", "Turn back", { "aria-disabled": at === 0, onclick: () => turn(session, -1) }),
    h("input", {
      type: "range",
      "aria-label": "Page",
      "aria-valuetext": where,
      max: spreads.length - 1,
      value: at,
      oninput: (/** @type {any} */ { target }) => session.look({ page: spreads[target.value][0] ?? 0 }),
    }),
    iconButton("right", "Turn over", { "aria-disabled": at === spreads.length - 1, onclick: () => turn(session, 1) }),
    h("p", { id: "where" }, where),
  );
}
