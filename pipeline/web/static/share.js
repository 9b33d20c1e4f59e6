/** Links and pictures. */

import { download, toast } from "./dom.js";
import { addressOf, fileOf } from "./site/catalogue.js";
import { say } from "./words.js";

const PIXELS = 1800;

/** @param {string} id */
export async function copyLink(id) {
  const link = new URL(addressOf(id), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    toast(say("copied"));
  } catch {
    toast(say("copy_by_hand", { link }));
  }
}

/** Rasterises the engine's own drawing, so the picture is what the book prints. @param {string} name */
export async function savePicture(name) {
  const id = name.replace(/-solution$/, "");
  const image = new Image();
  image.src = fileOf(id, `${name.slice(id.length)}.svg`);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PIXELS;
  canvas.height = Math.round((PIXELS * image.naturalHeight) / image.naturalWidth);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && download(blob, `${name}.png`));
}
