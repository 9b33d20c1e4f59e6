/** Gives the page its book's theme and pictures. */

import { byId, make } from "../dom.js";

const PATIENCE_MS = 2000;

/** A theme that does not load leaves the plain look. @param {import("./catalogue.js").Book} book */
export async function showTheme({ theme = "", logo = "", motif = [] }) {
  const emblem = logo || motif[0];
  byId("logo").hidden = !emblem;
  byId("logo").className = logo ? "own" : "";
  if (emblem) byId("logo").setAttribute("src", emblem);
  const old = document.getElementById("theme");
  if (byId("motif").dataset.shown !== motif.join()) {
    byId("motif").dataset.shown = motif.join();
    byId("motif").replaceChildren(
      ...motif.map((src) => make("img", { loading: "lazy", alt: "", src })),
    );
  }
  if ((old?.getAttribute("href") ?? "") === theme) return;
  old?.removeAttribute("id");
  if (theme) {
    const link = make("link", { id: "theme", rel: "stylesheet", href: theme });
    await new Promise((settle) => {
      link.onload = link.onerror = settle;
      setTimeout(settle, PATIENCE_MS);
      document.head.append(link);
    });
  }
  old?.remove();
}
