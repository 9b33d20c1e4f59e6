/** The Finish tab: a button for each command that writes files, and what it made. */

/** @import {Session} from "./session.js" */
/** @import {Job} from "./types.js" */
/** @import {Child} from "./view.js" */
import { cancel } from "./api.js";
import { fields } from "./form/field.js";
import { elementId } from "./form/places.js";
import { icon } from "./icons.js";
import { same } from "./keys.js";
import { ask, toast } from "./notices.js";
import { progress, reveal } from "./stage.js";
import { focusOn, h, redraw } from "./view.js";
import { plainly, told } from "./wording.js";

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {string} action
 * @property {(session: Session) => Child[]} [choices]
 * @property {(session: Session) => object} [options]
 * @property {(session: Session) => boolean} [isReady] it may first send the user to what is missing
 * @property {string} [warning] it must be agreed to first
 */

const MOST_LISTED = 8;
const FOR_THE_PRINTER = 2; // a package starts with its interior and its cover
const FORMATS = { png: "PNG pictures", svg: "SVG drawings", pdf: "A PDF of each", pptx: "PowerPoint, to edit" };

/** @type {Task} */
const PUBLISH = {
  name: "publish",
  title: "Mark it as published",
  about: "Once the files have gone out, this freezes their puzzles, so that a reprint matches and a series never repeats them. It uploads nothing.",
  action: "Publish",
  warning: "The puzzles of the files that you made last will be frozen: their kinds, levels and counts can no longer change. The title and the design still can.",
};

/** @type {Record<string, Task[]>} */
const TASKS = {
  book: [
    {
      name: "handoff",
      title: "For a printer",
      about: "The interior and the cover, read back and checked, ready to upload.",
      action: "Make the package",
      choices: (session) => fields(session, printerField(session)),
      isReady: hasPrinter,
    },
    { name: "book", title: "One PDF", about: "To print at home, or to read on a screen.", action: "Make the PDF" },
    {
      name: "bundle",
      title: "For a download shop",
      about: "A4 and Letter files, a terms page, listing pictures and a zip.",
      action: "Make the bundle",
    },
    {
      name: "export",
      title: "For another program",
      about: "Each puzzle and solution on its own, for InDesign or Canva, or the pages as slides.",
      action: "Export",
      choices: formats,
      options: ({ finishing: { options } }) => ({ format: options.format, transparent: options.format === "png" && options.transparent }),
    },
    PUBLISH,
  ],
  class: [{ name: "book", title: "Sheets and key", about: "A sheet for each pupil, and your answers.", action: "Make the PDFs" }, PUBLISH],
  daily: [
    {
      name: "daily",
      title: "The issues that are due",
      about: "Today's, and those of any days ahead, as a scheduled run would make them.",
      action: "Make the issues",
      warning: "Issues are entered in the ledger as they are made, with the days ahead and any earlier ones that are missing. Later changes to the puzzles apply only after the last of them.",
    },
  ],
};

/** @param {Session} session */
const printerField = (session) =>
  session.form.tabs.flatMap((tab) => tab.fields).filter((field) => same(field.keys, ["print", "profile"]));

/** Without one, the package's pages would not be those in view. @param {Session} session */
function hasPrinter(session) {
  if (session.book.values.print) return true;
  toast("Choose a printer first, since the margins and the spine depend on it.");
  focusOn(elementId(printerField(session)[0]));
  return false;
}

/** @param {Session} session */
function formats({ finishing: { options } }) {
  const menu = h(
    "select",
    { "aria-label": "Format", value: options.format, onchange: (/** @type {any} */ { target }) => [(options.format = target.value), redraw()] },
    Object.entries(FORMATS).map(([value, label]) => h("option", { key: value, value }, label)),
  );
  const clear = h("input", {
    type: "checkbox",
    role: "switch",
    checked: options.transparent,
    onchange: (/** @type {any} */ { target }) => (options.transparent = target.checked),
  });
  return [menu, options.format === "png" && h("label.switch", {}, clear, "Transparent background")];
}

/** @param {Session} session */
export function finish(session) {
  const [first] = session.book.problems.length || session.preview.job?.state === "failed" ? session.places : [];
  return [
    h("h2", {}, "Finish"),
    first && h("p.mistake", {}, "There is a mistake to mend first. ", h("button.link", { onclick: () => reveal(session, first) }, "Show me")),
    ...(TASKS[session.form.kind] ?? []).map((task, index) => card(session, task, index === 0, Boolean(first))),
  ];
}

/** @param {Session} session @param {Task} task */
async function run(session, task) {
  if (task.warning && !(await ask(task.title, [h("p", {}, task.warning)], task.action))) return;
  if (!(await session.saved()) || task.isReady?.(session) === false) return;
  await session.finishing.start(task.name, session.book.revision, task.options?.(session) ?? {});
  if (task.warning) session.reload();
  redraw(() => document.querySelector(`#result-${task.name} > *`)?.scrollIntoView({ block: "center", behavior: "smooth" }));
}

/** @param {Session} session @param {Task} task @param {boolean} isMain @param {boolean} isBlocked */
function card(session, task, isMain, isBlocked) {
  const job = session.finishing.jobs[task.name];
  const isRunning = job?.state === "running";
  const mustWait = !isRunning && (isBlocked || session.finishing.isBusy || session.saver.isAway);
  const onclick = () => (isRunning ? job.id && cancel(job) : mustWait || run(session, task));
  return h(
    "section.task",
    { key: task.name, "aria-labelledby": `task-${task.name}` },
    h("h3", { id: `task-${task.name}` }, task.title),
    h("p.help", {}, task.about),
    task.choices?.(session),
    isRunning && h("div.progress", {}, progress(job)),
    h("button", { key: "run", class: isMain && !isRunning && "primary", "aria-disabled": mustWait, onclick }, isRunning ? "Cancel" : task.action),
    h("div.result", { id: `result-${task.name}`, "aria-live": "polite" }, job && !isRunning && outcome(session, job)),
  );
}

/** @param {number} bytes */
const sizeText = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** @param {Session} session @param {Job} job @returns {Child[]} */
function outcome(session, job) {
  if (job.state === "cancelled") return [h("p.help", {}, "Cancelled. Your earlier files are as they were.")];
  const isOld = job.revision !== session.book.revision;
  if (job.state === "failed") return isOld ? [] : job.problems.map((each) => h("p.mistake", {}, told(session, each)));
  const { ok, summary, checks, notes, folder, zip, sources } = job.result;
  const files = job.result.files.filter((/** @type {any} */ each) => !each.name.endsWith(".json"));
  const isOutdated = files.length > 0 && (isOld || (session.sources && sources !== session.sources));
  if (isOutdated) return job.task === "publish" ? [] : [h("p.outdated", {}, "The book has changed since these files were made. Make them again.")];
  const [verdict, ...advice] = summary.split(/(?<=\.) (?=[A-Z])/);
  const most = job.task === "handoff" ? FOR_THE_PRINTER : MOST_LISTED;
  const archives = files.filter((/** @type {any} */ each) => each.name === "bundle.zip");
  const mark = (/** @type {boolean} */ passed) => icon(passed ? "tick" : "cross");
  const link = (/** @type {any} */ { name, size, url }) =>
    h("li", { key: name }, h("a", { href: url, download: name.split("/").at(-1) }, icon("finish"), h("span", {}, name), h("small", {}, sizeText(size))));
  return [
    h("p.verdict", { class: !ok && "failed" }, mark(ok), verdict),
    advice.length > 0 && h("p", {}, advice.join(" ")),
    files.length > 0 && h("ul.files", {}, [...archives, ...files.filter((/** @type {any} */ each) => !archives.includes(each))].slice(0, most).map(link)),
    zip && files.length > 2 && !archives.length && h("a.all", { href: zip, download: "" }, "Download all the files"),
    files.length > 0 && job.task !== "publish" && h("p.help", {}, "They are also in ", h("code", {}, folder), "."),
    checks.length > 0 && h("ul.checks", {}, checks.map((/** @type {any} */ each) => h("li", { class: !each.ok && "failed" }, mark(each.ok), each.text))),
    notes.length > 0 && h("ul.remarks", {}, notes.map((/** @type {string} */ note) => h("li", {}, plainly(note, session.form.tabs)))),
  ];
}
