/** A page or a cover as the server drew it, cut to its trim, or whole with guides over it. */

/** @import {Cover, Page, Pages, Sides} from "./types.js" */
/** @import {View} from "./view.js" */
import { enlarge } from "./notices.js";
import { h } from "./view.js";

const [INCH, MM] = [72, 72 / 25.4];

/** @param {Page} page */
export function trimText({ width, height }) {
  const inInches = [width, height].every((side) => Math.abs(side / 9 - Math.round(side / 9)) < 0.001);
  const [unit, name, digits] = inInches ? [INCH, "in", 3] : [MM, "mm", 0];
  return `${[width, height].map((side) => Number((side / unit).toFixed(digits))).join(" × ")} ${name}`;
}

/** @param {string} kind @param {number[]} box */
const frame = (kind, [x, y, width, height]) => h(`rect.${kind}`, { x, y, width, height });

/** @param {number} x @param {number} height */
const fold = (x, height) => h("path.crease", { d: `M${x} 0v${height}` });

/**
 * @param {{src: string, alt: string}} picture @param {number[]} trim its width and height
 * @param {Sides} bleed @param {View[] | null} guides from the trim's corner
 */
function sheet(picture, [trimWidth, trimHeight], bleed, guides) {
  const whole = [trimWidth + bleed.left + bleed.right, trimHeight + bleed.top + bleed.bottom];
  const [width, height] = guides ? whole : [trimWidth, trimHeight];
  const percent = (/** @type {number} */ part, /** @type {number} */ of) => `${(100 * part) / of}%`;
  const place = {
    left: percent(guides ? 0 : -bleed.left, width),
    top: percent(guides ? 0 : -bleed.top, height),
    width: percent(whole[0], width),
    height: percent(whole[1], height),
  };
  const cutOff = `M${-bleed.left} ${-bleed.top}h${width}v${height}h${-width}zM0 0v${trimHeight}h${trimWidth}V0z`;
  const viewBox = [-bleed.left, -bleed.top, width, height].join(" ");
  const view = h(
    "div.sheet",
    { style: { "flex-grow": width, "aspect-ratio": `${width} / ${height}` } },
    h("img", { ...picture, draggable: "false", style: place }),
    h("button", { "aria-label": `Enlarge: ${picture.alt}`, onclick: () => enlarge(picture, whole[0]) }),
    guides && h("svg.guides", { viewBox, "aria-hidden": true }, h("path.bleed", { d: cutOff }), guides),
  );
  return { view, width, height };
}

/** @param {Pages} pages @param {number} number @param {boolean} withGuides */
export function pageSheet({ id, pages, bound }, number, withGuides) {
  const { label, width, height, margins, bleed } = pages[number - 1];
  const body = [margins.left, margins.top, width - margins.left - margins.right, height - margins.top - margins.bottom];
  const guides = [frame("margin", body), ...(bound ? [fold(number % 2 ? 0 : width, height)] : [])];
  const picture = { src: `api/previews/${id}/pages/${number}.svg`, alt: /^\d*$/.test(label) ? `Page ${number}` : label };
  return sheet(picture, [width, height], bleed, withGuides ? guides : null);
}

/** @param {string} id @param {Cover} cover @param {boolean} withGuides */
export function coverSheet(id, { width, height, bleed, folds, safe }, withGuides) {
  const trim = [width - 2 * bleed, height - 2 * bleed];
  const guides = [
    ...safe.map(([x, y, ...size]) => frame("margin", [x - bleed, y - bleed, ...size])),
    ...folds.map((x) => fold(x - bleed, trim[1])),
  ];
  const sides = { top: bleed, right: bleed, bottom: bleed, left: bleed };
  return sheet({ src: `api/previews/${id}/cover.svg`, alt: "The cover" }, trim, sides, withGuides ? guides : null);
}
