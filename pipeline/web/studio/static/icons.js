/** Line drawings on a square of 24. */

import { h } from "./view.js";

/** @type {Record<string, string>} */
const PATHS = {
  book: "M5 5h14M12 5v14M9 19h6M5 5v2M19 5v2",
  puzzles: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  design: "M12 3.5c3 4 6 7 6 11a6 6 0 0 1-12 0c0-4 3-7 6-11zM9 15a3 3 0 0 0 3 3",
  cover: "M5 3h14v18H5zM8 3v18M11.5 8H16M11.5 11.5H15",
  pages: "M8 3h7l4 4v11H8zM5 7v14h10M11.5 10H15M11.5 13.5H15",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  class: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19c0-6 12-6 12 0M16 5.5c3 .5 3 4.5 0 5M18 14.5c2 .8 3 2.2 3 4.5",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  more: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  yaml: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  finish: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  undo: "M9 6l-5 4.5L9 15M4 10.5h10.5a4.5 4.5 0 0 1 0 9H12",
  redo: "M15 6l5 4.5-5 4.5M20 10.5H9.5a4.5 4.5 0 0 0 0 9H12",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M12 19V5M6.5 10.5L12 5l5.5 5.5",
  down: "M12 5v14M6.5 13.5L12 19l5.5-5.5",
  remove: "M5 7h14M9.5 7V4.5h5V7M7 7l.8 13h8.4L17 7",
  add: "M12 5v14M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6L6 18",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

/** @param {string} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] ?? PATHS.more }));

/** @param {string} name @param {string} label @param {Record<string, any>} props */
export const iconButton = (name, label, props) =>
  h("button.plain", { key: name, "aria-label": label, title: label, ...props }, icon(name));

/** Marks a tab, a card or a fold that holds a mistake. */
export const mistakeDot = () => h("span.dot", { role: "img", "aria-label": "has a mistake" });
