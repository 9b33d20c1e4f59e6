/** The choice of a kind and a level, on a server that makes puzzles. */

import { byId, control, make } from "../dom.js";
import { language, say } from "../words.js";
import { getJson } from "./loading.js";

/**
 * @typedef {{code: string, size: number, levels: string[]}} Kind
 * @typedef {{variant: string, title: string, label: string, square: boolean, kinds: Kind[]}} Variant
 * @typedef {{family: string, name: string, variants: Variant[]}} Family
 */

const FIELDS = ["new-family", "new-variant", "new-kind", "new-level"];
/** @type {Family[]} */
let menu = [];
let menuLanguage = "";
let isChosen = false;
let followed = { kind: "", level: "" };

/** Null until the reader chooses, while it follows the open puzzle. */
export const ownChoice = () => (isChosen ? choice() : null);

export const choice = () => ({
  kind: control("new-kind").value || "9",
  level: control("new-level").value || "normal",
});

/** @returns {Promise<string>} */
export const newId = async () => (await getJson(`api/new?${new URLSearchParams(choice())}`)).id;

export async function loadMenu() {
  if (menuLanguage === language) return;
  const wanted = language;
  menu = await getJson(`api/kinds?language=${wanted}`);
  menuLanguage = wanted;
  byId("maker").hidden = false;
  showChosen();
  if (!isChosen) follow(followed);
  for (const id of FIELDS) {
    byId(id).onchange = () => {
      isChosen = true;
      showChosen();
    };
  }
}

/** @param {{kind: string, level: string}} puzzle */
export function follow({ kind, level }) {
  isChosen = false;
  followed = { kind, level };
  for (const { family, variants } of menu) {
    const found = variants.find(({ kinds }) => kinds.some(({ code }) => code === kind));
    if (found) show([family, found.variant, kind, level]);
  }
}

const showChosen = () => show(FIELDS.map((id) => control(id).value));

/** Each choice narrows the next. One that is no longer on offer gives way to the nearest. @param {string[]} wanted */
function show([familyName, variantName, code, level]) {
  const family = menu.find((each) => each.family === familyName) ?? menu[0];
  const variant =
    family.variants.find((each) => each.variant === variantName) ?? family.variants[0];
  const size = family.variants
    .flatMap(({ kinds }) => kinds)
    .find((each) => each.code === code)?.size;
  const kind = variant.kinds.find((each) => each.size === size) ?? variant.kinds[0];
  const isTitled =
    new Set(family.variants.map(({ title }) => title)).size === family.variants.length;
  const sizes = [...variant.kinds].sort((one, other) => one.size - other.size);
  refill(
    "new-family",
    menu.map((each) => [each.family, each.name]),
    family.family,
  );
  refill(
    "new-variant",
    family.variants.map((each) => [each.variant, (!isTitled && each.label) || each.title]),
    variant.variant,
  );
  refill(
    "new-kind",
    sizes.map(({ code, size }) => [code, variant.square ? `${size}×${size}` : `${size}`]),
    kind.code,
  );
  refill(
    "new-level",
    kind.levels.map((each) => [each, say(`level.${each}`)]),
    [level, "normal"].find((each) => kind.levels.includes(each)) ?? kind.levels[0],
  );
  byId("new-variant").parentElement?.toggleAttribute("hidden", family.variants.length < 2);
}

/** @param {string} id @param {string[][]} options @param {string} chosen */
function refill(id, options, chosen) {
  byId(id).replaceChildren(...options.map(([value, text]) => make("option", { value }, text)));
  control(id).value = chosen;
}
