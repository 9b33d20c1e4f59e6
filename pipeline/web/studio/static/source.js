/** The YAML tab: the file's own text, with its mistakes marked by line. */

/** @import {Session} from "./session.js" */
import { sentence } from "./api.js";
import { h } from "./view.js";

const PAUSE_MS = 400;
const LINE = /^(\s*(?:- +)?)([\w-]+:(?=\s|$))?(.*?)((?:^|(?<=\s))#(?:\s.*)?)?$/;

/** @param {Session} session */
export function source(session) {
  const { saver, problems } = session;
  const own = problems.filter((each) => each.file.endsWith(session.path.split("/").at(-1) ?? ""));
  const faulty = new Set(own.map((each) => each.line));
  const lines = saver.text.split("\n").map((/** @type {string} */ text, /** @type {number} */ index) => {
    const [, start = text, key = "", value = "", comment = ""] = LINE.exec(text) ?? [];
    const parts = [start, key && h("b", {}, key), value, comment && h("i", {}, comment)];
    return h("div", { key: index, class: faulty.has(index + 1) && "faulty" }, parts);
  });
  const field = h("textarea", {
    id: "yaml",
    "aria-label": "The file's text",
    "aria-describedby": "yaml-problems",
    spellcheck: "false",
    autocapitalize: "off",
    value: saver.text,
    oninput: (/** @type {any} */ event) => saver.change([{ op: "text", keys: [], value: event.target.value }], "text", PAUSE_MS),
    onblur: () => saver.flush(),
  });
  const mistakes = problems.map((each) =>
    h(
      "p.mistake",
      {},
      own.includes(each) && each.line > 0 && h("button.link", { onclick: () => selectLine(each.line) }, `Line ${each.line}`),
      ` ${sentence(each)}`,
    ),
  );
  return [
    h("h2", {}, session.path),
    h("p.help", {}, "This file is the whole book. The other tabs edit it too, and keep your comments."),
    // The text is typed unseen over a coloured copy of it.
    h("div.source", {}, h("div", {}, h("pre", { "aria-hidden": true }, lines), field)),
    h("div", { id: "yaml-problems", "aria-live": "polite" }, mistakes),
  ];
}

/** @param {number} number */
export function selectLine(number) {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("yaml"));
  const lines = field.value.split("\n").slice(0, Math.max(number, 1));
  const end = lines.join("\n").length;
  field.focus({ preventScroll: true });
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  field.previousElementSibling?.children[lines.length - 1]?.scrollIntoView({ block: "center" });
}
