/** Things said or asked over the page. */

/** @import {Child} from "./view.js" */
import { h, patch } from "./view.js";

const TOAST_MS = 7000;
const ENLARGEMENT = 1.35;
let timer = 0;

/** @param {string} text @param {() => void} [undo] */
export function toast(text, undo) {
  const holder = /** @type {HTMLElement} */ (document.getElementById("toast"));
  const clear = () => patch(holder, []);
  const button = undo && h("button.link", { onclick: () => [clear(), undo()] }, "Undo");
  patch(holder, [h("p", {}, text, button)]);
  clearTimeout(timer);
  timer = setTimeout(clear, TOAST_MS);
}

/**
 * @param {string} title @param {Child[]} body @param {string} action
 * @returns {Promise<Record<string, string> | null>} the named inputs, or null if it is dismissed
 */
export function ask(title, body, action) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "question");
  const buttons = h(
    "footer",
    {},
    h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
    h("button.primary", { value: "yes" }, action),
  );
  patch(dialog, [h("form", { method: "dialog" }, h("h2", { id: "question" }, title), body, buttons)]);
  dialog.showModal();
  dialog.querySelector("input")?.select();
  return new Promise((answer) => {
    dialog.onclose = () => {
      const given = [...dialog.querySelectorAll("input")].map((each) => [each.name, each.value.trim()]);
      answer(dialog.returnValue === "yes" ? Object.fromEntries(given) : null);
      dialog.remove();
    };
  });
}

/** Large enough to read its smallest print. @param {{src: string, alt: string}} picture @param {number} width in points */
export function enlarge(picture, width) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged", ariaLabel: picture.alt });
  dialog.style.setProperty("--width", `${width * ENLARGEMENT}pt`);
  patch(dialog, [h("button", {}, "Close"), h("img", picture)]);
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
}

/** A line to fill in, for `ask`. @param {string} label @param {Record<string, any>} props */
export const line = (label, props) =>
  h("label.line", {}, label, h("input", { type: "text", autocomplete: "off", maxlength: 300, ...props }));
