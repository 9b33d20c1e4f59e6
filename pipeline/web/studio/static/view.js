/** The page is described afresh after each change, and only what differs is touched. Text stays text. */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @typedef {{tag: string, props: Record<string, any>, children: (View | string)[]}} View
 * @typedef {View | string | number | false | null | undefined} Child
 */

/** What each element was last made from. @type {WeakMap<Node, View>} */
const sources = new WeakMap();
let describe = /** @type {() => Child[]} */ (() => []);
let isDue = false;
let overrulesTyping = false;
/** @type {(() => void)[]} */
let waiting = [];

/** @param {string} name a tag and its classes, as in "p.help" @param {Record<string, any>} props @param {(Child | Child[])[]} children @returns {View} */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: present(children.flat()) };
}

/** @param {Child[]} children */
const present = (children) =>
  /** @type {(View | string)[]} */ (children.filter((each) => each && typeof each !== "number"));

/** @param {() => Child[]} screen */
export function show(screen) {
  describe = screen;
  redraw();
}

/** @param {() => void} [after] */
export function redraw(after) {
  if (after) waiting.push(after);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    patch(/** @type {Element} */ (document.getElementById("app")), present(describe()));
    overrulesTyping = false;
    for (const each of waiting.splice(0)) each();
  });
}

/** Also the field that has the cursor, as after an undo. */
export function redrawAll() {
  overrulesTyping = true;
  redraw();
}

/** @param {string} id */
export const focusOn = (id) => redraw(() => document.getElementById(id)?.focus());

/** @param {View | string | undefined} view */
const identity = (view) =>
  typeof view === "object" ? `${view.tag} ${view.props.key ?? view.props.id ?? view.props.class}` : "";

/** @param {Element} parent @param {(View | string)[]} views */
export function patch(parent, views) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = identity(sources.get(node));
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const nodes = views.map((view) => spare.get(identity(view))?.shift() ?? create(parent, view));
  // Removed first, so that what stays need not move, which would cost it the focus.
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    update(node, views[index]);
  });
}

/** @param {Element} parent @param {View | string} view @returns {ChildNode} */
function create(parent, view) {
  if (typeof view === "string") return document.createTextNode("");
  const isDrawn = view.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** @param {any} node @param {View | string} view */
function update(node, view) {
  if (typeof view === "string") {
    if (node.data !== view) node.data = view;
    return;
  }
  const before = sources.get(node)?.props ?? {};
  const { key, value, checked, ...props } = view.props;
  sources.set(node, view);
  for (const name of Object.keys({ ...before, ...props })) {
    const now = props[name];
    if (now === before[name] || ["key", "value", "checked"].includes(name)) continue;
    if (name.startsWith("on")) node[name] = now;
    else if (name === "style") for (const each in now) node.style.setProperty(each, now[each]);
    else if (now == null || (now === false && !name.startsWith("aria-"))) node.removeAttribute(name);
    else node.setAttribute(name, now);
  }
  patch(node, view.children);
  if (checked !== undefined) node.checked = checked;
  const isTyping = node === document.activeElement && node.matches("textarea, input:not([type=range])");
  const differs = value !== undefined && (view.tag === "option" || node.value !== String(value));
  if (differs && (overrulesTyping || !isTyping)) node.value = value;
}
