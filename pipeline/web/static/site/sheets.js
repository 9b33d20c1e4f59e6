/** Asks the server for sheets to print, and shows how far they have got. */

import { byId, control, download, write } from "../dom.js";
import { language, say } from "../words.js";
import { Failure, get } from "./loading.js";
import { choice, ownChoice } from "./maker.js";

/** They start with the open puzzle, if that is of the kind and level chosen. @param {import("../types.js").Puzzle | null} puzzle */
export async function printSheets(puzzle) {
  if (!byId("printing").hidden) return;
  const own = ownChoice();
  const suits = puzzle && (!own || (own.kind === puzzle.kind && own.level === puzzle.level));
  const query = new URLSearchParams({
    id: puzzle?.id ?? "",
    ...(suits ? {} : choice()),
    per_page: control("per-page").value,
    pages: String(Number(control("pages").value)),
    solutions: control("solutions").checked ? "1" : "0",
    language,
  });
  const name = suits ? puzzle.id : Object.values(choice()).join("-");
  const total = Number(query.get("per_page")) * Number(query.get("pages"));
  const job = new AbortController();
  byId("cancel").onclick = () => job.abort();
  write("print-note", "");
  showProgress(0, total);
  showWorking(true);
  try {
    const last = await follow(await get(`api/sheets?${query}`, { signal: job.signal }), total);
    if (last.misfit) return write("print-note", say("crowded"));
    if (!last.pdf) throw new Failure(last.error ?? say("failed"));
    const bytes = Uint8Array.from(atob(last.pdf), (each) => each.charCodeAt(0));
    download(new Blob([bytes], { type: "application/pdf" }), `${name}-sheets.pdf`);
    write("print-note", say("printed"));
  } catch (error) {
    if (!job.signal.aborted) throw error;
  } finally {
    showWorking(false);
  }
}

/**
 * Reads the server's lines, and gives the last.
 * @param {Response} response @param {number} total
 * @returns {Promise<{pdf?: string, error?: string, misfit?: boolean}>}
 */
async function follow({ body }, total) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const lines = (unread + part.value).split("\n");
    unread = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (!("done" in news)) return news;
      showProgress(news.done, total);
    }
  }
  return {};
}

/** @param {number} done @param {number} total */
function showProgress(done, total) {
  write("progress-text", done ? say("made", { done, total }) : say("working"));
  byId("progress").setAttribute("max", String(total));
  if (done) byId("progress").setAttribute("value", String(done));
  else byId("progress").removeAttribute("value");
}

/** The focus goes from Print to Cancel and back. @param {boolean} isWorking */
function showWorking(isWorking) {
  const hasFocus = byId("print-form").contains(document.activeElement);
  byId("printing").hidden = !isWorking;
  control("print").disabled = isWorking;
  if (hasFocus) byId(isWorking ? "cancel" : "print").focus();
}
