/** Small helpers for the page. Text only ever goes in as text. */

const SVG = "http://www.w3.org/2000/svg";
const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A button, an input or a select. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {Element} Made
 * @param {Made} element @param {Record<string, string | number>} attributes @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export const make = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export const draw = (tag, attributes, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

/** Each picture's address, made once. @type {Map<string, string>} */
const addresses = new Map();

/** Shown as an image, in which no script can run. @param {string} svg */
function picture(svg) {
  const src = addresses.get(svg) ?? URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  addresses.set(svg, src);
  return make("img", { class: "picture", src, alt: "", draggable: "false" });
}

/** A value as it is written or drawn. @param {import("./types.js").Puzzle} puzzle @param {number} value */
export function symbol(puzzle, value) {
  if (puzzle.pictures) return picture(puzzle.pictures[value - 1].svg);
  const path = puzzle.pictograms[value - 1];
  return path
    ? draw("svg", { viewBox: "0 0 1 1", "aria-hidden": "true" }, draw("path", { d: path }))
    : puzzle.symbols[value - 1];
}

/** A live region is only touched when it changes, or it would be read out again. @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} text */
export function toast(text) {
  write("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => write("toast", ""), TOAST_MS);
}

/** @param {string} question @returns {Promise<boolean>} */
export function ask(question) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
  write("question-text", question);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true }),
  );
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const address = URL.createObjectURL(blob);
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {number} seconds */
export function clock(seconds) {
  const two = (/** @type {number} */ part) => String(Math.floor(part % 60)).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}
