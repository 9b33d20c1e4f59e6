/** Shows the gallery, or the config that the address names after its #. */

import { refusalOf, request } from "./api.js";
import { editor, onKey } from "./editor.js";
import { toast } from "./notices.js";
import { Session } from "./session.js";
import { start } from "./start.js";
import { show } from "./view.js";

/** @type {Session | null} */
let session = null;
let visits = 0;

/** @param {boolean} isFirst */
async function route(isFirst) {
  const visit = ++visits;
  try {
    const listing = await request("GET", "books");
    if (isFirst && listing.opens && !location.href.includes("#")) {
      history.replaceState(null, "", `#${new URLSearchParams({ book: listing.opens })}`);
    }
    const path = new URLSearchParams(location.hash.slice(1)).get("book");
    const book = path && (await request("GET", "book", { path }).catch(refusalOf));
    if (visit !== visits) return;
    session?.close();
    const opened = (session = book?.revision ? new Session(listing.folder, book) : null);
    if (book && !opened) toast(book.message);
    document.title = "puzzlepress studio";
    show(() => (opened ? editor(opened) : start(listing)));
    scrollTo(0, 0);
  } catch (error) {
    toast(refusalOf(error).message);
  }
}

addEventListener("hashchange", () => route(false));
addEventListener("keydown", (event) => session && onKey(session, event));
addEventListener("focus", () => session?.listFiles());
route(true);
