/** The user's own files beside a config: adding one, and writing a Markdown page or a list. */

/** @import {Session} from "./session.js" */
/** @import {Stored} from "./types.js" */
import { refusalOf, request } from "./api.js";
import { icon } from "./icons.js";
import { ask, line, toast } from "./notices.js";
import { Saver } from "./saving.js";
import { focusOn, h, redraw, redrawAll } from "./view.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  picture: ".png,.jpg,.jpeg,.svg,.tif,.tiff,.webp",
  font: ".ttf,.otf,.ttc",
  pdf: ".pdf",
  markdown: ".md,.markdown,.txt",
  list: ".txt,.csv,.tsv,.xlsx,.ods",
  theme: ".yaml,.yml",
};
const PAUSE_MS = 400;

/** @param {unknown} name */
export const isWritable = (name) => typeof name === "string" && /\.(md|markdown|txt)$/i.test(name);

/** @param {Session} session @param {string[]} kinds */
export const filesFor = (session, kinds) => session.files.filter((file) => kinds.includes(file.kind));

/** @param {Session} session @param {string[]} kinds @returns {Promise<string | null>} its name */
export async function upload(session, kinds) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.accept = kinds.every((kind) => kind in ENDINGS) ? kinds.map((kind) => ENDINGS[kind]).join() : "";
  await new Promise((chosen) => {
    picker.onchange = picker.oncancel = chosen;
    picker.click();
  });
  const file = picker.files?.[0];
  return file ? added(session, file) : null;
}

/** @param {Session} session @param {File} file @returns {Promise<string | null>} its name in the folder */
async function added(session, file) {
  const answer = await request("POST", "upload", { path: session.path, name: file.name }, file).catch(refusalOf);
  if (answer instanceof Error) toast(answer.message);
  await session.listFiles();
  return answer instanceof Error ? null : answer.name;
}

/** A Markdown page, under a name that no file has. @param {Session} session @returns {Promise<string | null>} */
export async function newPage(session) {
  const answers = await ask("Write a page", [line("Heading", { name: "heading", value: "Welcome", required: true })], "Add the page");
  if (!answers) return null;
  const stem = answers.heading.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 40) ?? "page";
  return added(session, new File([`# ${answers.heading}\n\n`], `${stem}.md`));
}

/** @param {Session} session @param {string} name */
export async function write(session, name) {
  try {
    const file = await request("GET", "file", { path: session.path, name });
    session.ownText = new OwnText(session, name, file);
    session.turnTo((session.wanted = /^#+ +(.*)/m.exec(file.text)?.[1].trim() ?? null));
    focusOn("own-text");
  } catch (error) {
    toast(refusalOf(error).message);
  }
}

export class OwnText {
  /** @param {Session} session @param {string} name @param {Stored} file */
  constructor(session, name, file) {
    this.session = session;
    this.name = name;
    this.query = { path: session.path, name };
    this.opener = document.activeElement?.id ?? "";
    this.saver = new Saver(
      `${session.name}\t${name}`,
      file,
      (revision, [edit]) => request("PUT", "file", this.query, { revision, text: edit.value }),
      (cause) => {
        if (cause !== "status") session.reload();
        (cause === "elsewhere" ? redrawAll : redraw)();
      },
    );
    queueMicrotask(() => this.saver.resume());
  }

  async poll() {
    const { saver } = this;
    const before = saver.file;
    const file = await request("GET", "file", this.query).catch(refusalOf);
    if (!file.revision || before !== saver.file || saver.sending) return;
    if (file.revision !== before.revision) saver.take(file);
    if (saver.isAway) saver.flush();
  }

  close() {
    this.saver.flush();
    this.session.ownText = null;
    focusOn(this.opener);
  }
}

/** @param {Session} session @param {OwnText} own */
export function ownTextPanel(session, own) {
  const isList = session.files.some((file) => file.name === own.name && file.kind === "list");
  const help = isList
    ? "One entry on each line."
    : "Leave an empty line between paragraphs. Start a line with # for a heading, or with - for a list. Write **bold** or *italic*.";
  const mistakes = session.problems.filter((each) => each.file.endsWith(own.name));
  return [
    h("button.link.back", { onclick: () => own.close() }, icon("left"), "Back to the settings"),
    h("h2", {}, h("label", { for: "own-text" }, own.name)),
    h("p.help", { id: "own-help" }, help),
    h("textarea.own-text", {
      id: "own-text",
      "aria-describedby": "own-help",
      value: own.saver.text,
      oninput: (/** @type {any} */ event) => own.saver.change([{ op: "text", keys: [], value: event.target.value }], "text", PAUSE_MS),
    }),
    ...mistakes.map(({ line, cause, mend }) => h("p.mistake", {}, `${line ? `Line ${line}: ` : ""}${cause} ${mend}`)),
  ];
}
