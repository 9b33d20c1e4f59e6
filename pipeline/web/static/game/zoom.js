/** Fits a board of any shape to its stage, enlarges it, and keeps the right part in view. */

import { byId } from "../dom.js";
import { showRulers } from "./rulers.js";

/** @typedef {import("./types.js").Box} Box @typedef {import("./types.js").Point} Point */

const CRAMPED = 0.78; // of its comfortable width, under which a board offers its button
const UNTOUCHABLE = 0.5; // and under which the first tap enlarges it
const MOST = 1.6; // times that width
const DRAG_PIXELS = 6;
const MARGIN_PIXELS = 24;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Zoom {
  /** @param {import("./types.js").Board} board */
  constructor(board) {
    this.board = board;
    this.viewport = byId("viewport");
    this.surface = byId("surface");
    this.scale = 1;
    /** The reader has set the size, so taps leave it alone. */
    this.chosen = false;
    /** @type {import("./types.js").Pointer | null} */
    this.pointer = null;
    this.surface.replaceChildren(board.element);
    this.surface.style.setProperty("--zoom", "1");
    byId("game").style.setProperty("--aspect", String(board.aspect));
    byId("game").style.setProperty("--comfort", `${board.comfort}px`);
    this.listening = new AbortController();
    this.watcher = new ResizeObserver(() => this.#resized());
    this.watcher.observe(this.viewport);
    this.#listen();
  }

  close() {
    this.listening.abort();
    this.watcher.disconnect();
  }

  get #bounds() {
    return this.board.element.getBoundingClientRect();
  }

  /** The scale at which the board is comfortable. */
  get #comfortable() {
    return (this.board.comfort * this.scale) / (this.#bounds.width || this.board.comfort);
  }

  /** @param {number} scale */
  #limited(scale) {
    return clamp(scale, 1, Math.max(1.5, this.#comfortable * MOST));
  }

  /** Where a place in the window lies on the board. @param {Point} place @returns {Point} */
  pointAt({ x, y }) {
    const { left, top, width, height } = this.#bounds;
    return { x: (x - left) / width, y: (y - top) / height };
  }

  get #middle() {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** Sets the scale, with a point of the board at a place in the window. @param {number} scale */
  #set(scale, place = this.#middle, point = this.pointAt(place)) {
    const limited = this.#limited(scale);
    this.scale = limited < 1.05 ? 1 : limited;
    this.surface.style.setProperty("--zoom", String(this.scale));
    const { left, top, width, height } = this.#bounds;
    this.viewport.scrollBy(left + point.x * width - place.x, top + point.y * height - place.y);
    this.#resized();
  }

  fit() {
    this.#set(1);
  }

  /** @param {number} factor @param {Point} [place] */
  by(factor, place) {
    this.chosen = true;
    this.#set(this.scale * factor, place);
  }

  /** Between the whole board and a comfortable view of this part. @param {Box} box */
  toggle({ x, y, width, height }) {
    this.chosen = true;
    const centre = { x: x + width / 2, y: y + height / 2 };
    this.#set(this.scale > 1 ? 1 : this.#comfortable, this.#middle, centre);
  }

  /** Pans just enough to show a part of the board, with some of what lies around it. @param {Box} box */
  reveal(box) {
    if (this.scale === 1) return;
    const [board, port] = [this.#bounds, this.viewport.getBoundingClientRect()];
    /** @param {number} start @param {number} size @param {number} room */
    const shift = (start, size, room) => {
      const spare = clamp((room - size) / 2, 0, MARGIN_PIXELS);
      return Math.min(0, start - spare) || Math.max(0, start + size + spare - room);
    };
    this.viewport.scrollBy(
      shift(board.left + box.x * board.width - port.left, box.width * board.width, port.width),
      shift(board.top + box.y * board.height - port.top, box.height * board.height, port.height),
    );
  }

  /** Pans a little if a place in the window is near an edge. @param {Point} place @param {number} near */
  nudge({ x, y }, near) {
    const { left, right, top, bottom } = this.viewport.getBoundingClientRect();
    /** @param {number} at @param {number} start @param {number} end */
    const push = (at, start, end) => clamp(at - clamp(at, start + near, end - near), -near, near) / 4;
    this.viewport.scrollBy(push(x, left, right), push(y, top, bottom));
  }

  /** Shows all these parts, as large as they fit if they are `fine`. @param {Box[]} boxes */
  frame(boxes, fine = false) {
    const isCramped = this.#comfortable > 1 / CRAMPED;
    if (this.scale === 1 && !(fine && isCramped)) return;
    const x = Math.min(...boxes.map((box) => box.x));
    const y = Math.min(...boxes.map((box) => box.y));
    const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
    const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
    const [board, port] = [this.#bounds, this.viewport.getBoundingClientRect()];
    const room = Math.min(port.width / (width * board.width), port.height / (height * board.height));
    const wanted = fine ? Math.max(this.scale, this.#comfortable) : this.scale;
    const centre = { x: x + width / 2, y: y + height / 2 };
    this.#set(Math.min(wanted, this.scale * room * 0.97), this.#middle, centre);
  }

  /** Labels the rows and columns that a hint names. @param {import("./types.js").Pointer | null} pointer */
  label(pointer) {
    this.pointer = pointer;
    showRulers(this.board, pointer, this.scale > 1);
  }

  #resized() {
    const isZoomed = this.scale > 1;
    byId("stage").classList.toggle("zoomed", isZoomed);
    byId("zoom").setAttribute("aria-pressed", String(isZoomed));
    byId("zoom").hidden = !isZoomed && this.#comfortable <= 1 / CRAMPED;
    this.board.resized?.(this.#bounds.width);
    this.label(this.pointer);
  }

  /** One finger and the wheel scroll as they do anywhere, so they are left to the browser. */
  #listen() {
    const { viewport } = this;
    const options = { signal: this.listening.signal, passive: false };
    viewport.addEventListener("scroll", () => this.label(this.pointer), options);
    viewport.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey) return; // which is also how a touchpad pinches
        event.preventDefault();
        this.by(Math.exp(-clamp(event.deltaY, -25, 25) / 100), event);
      },
      options,
    );
    this.#listenToPinches(options);
    this.#listenToPointers(options);
  }

  /** The board is only stretched while fingers move, and laid out again when they lift. @param {AddEventListenerOptions} options */
  #listenToPinches(options) {
    const { viewport, surface } = this;
    /** @param {TouchEvent} event */
    const grip = ({ touches: [one, other] }) => ({
      x: (one.clientX + other.clientX) / 2,
      y: (one.clientY + other.clientY) / 2,
      span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    });
    /** @type {{move: (event: TouchEvent) => void, end: () => void} | null} */
    let pinch = null;
    /** @param {TouchEvent} event */
    const begin = (event) => {
      const from = grip(event);
      const [point, box] = [this.pointAt(from), surface.getBoundingClientRect()];
      const [least, most] = [1 / this.scale, this.#limited(Infinity) / this.scale];
      let [to, factor] = [from, 1];
      surface.style.transformOrigin = `${from.x - box.left}px ${from.y - box.top}px`;
      return {
        move: (/** @type {TouchEvent} */ moved) => {
          to = grip(moved);
          factor = clamp(to.span / from.span, least, most);
          surface.style.transform = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${factor})`;
        },
        end: () => {
          surface.style.transform = "";
          this.chosen = true;
          this.#set(this.scale * factor, to, point);
        },
      };
    };
    /** @param {TouchEvent} event */
    const onTouch = (event) => {
      if (event.touches.length === 2) (pinch ??= begin(event)).move(event);
      else {
        pinch?.end();
        pinch = null;
      }
      if (pinch && event.cancelable) event.preventDefault();
    };
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
      viewport.addEventListener(type, onTouch, options);
  }

  /** A mouse drags an enlarged board, and a first tap on a tiny one enlarges it. @param {AddEventListenerOptions} options */
  #listenToPointers(options) {
    const { viewport } = this;
    /** @type {PointerEvent | null} */
    let last = null;
    let dragged = false;
    /** @param {PointerEvent} event */
    const press = (event) => {
      last = event.defaultPrevented ? null : event; // a board that traces keeps its drags
      dragged = false;
    };
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (last?.pointerType !== "mouse" || event.buttons !== 1 || this.scale === 1) return;
      dragged ||= Math.hypot(event.x - last.x, event.y - last.y) > DRAG_PIXELS;
      if (!dragged) return;
      viewport.scrollBy(last.x - event.x, last.y - event.y);
      last = event;
    };
    /** @param {MouseEvent} event */
    const approach = (event) => {
      const isTiny = this.scale === 1 && this.#comfortable > 1 / UNTOUCHABLE;
      const isPlaying = byId("game").dataset.state === "playing";
      if (last?.pointerType === "touch" && isTiny && isPlaying && !this.chosen)
        this.by(this.#comfortable * CRAMPED, event);
    };
    /** @param {MouseEvent} event */
    const swallow = (event) => {
      if (dragged) event.stopPropagation();
      dragged = false;
    };
    viewport.addEventListener("pointerdown", press, options);
    viewport.addEventListener("pointermove", drag, options);
    viewport.addEventListener("click", swallow, { ...options, capture: true });
    viewport.addEventListener("click", approach, options);
  }
}
