/** The words to find, struck as they are found, and at the end the message. */

import { make } from "../../dom.js";
import { hueOf } from "./board.js";

export class WordList {
  /** @param {import("./game.js").SelectGame} game */
  constructor(game) {
    const { title, words } = game.search;
    this.game = game;
    this.items = words.map(({ text }) => make("li", {}, text));
    this.items.forEach((item, word) => item.style.setProperty("--turn", hueOf(word)));
    this.message = make("p", { role: "status" });
    const heading = title ? [make("h2", {}, title)] : [];
    const list = make("ul", { role: "list" }, ...this.items);
    const attributes = { class: "word-list", role: "group", tabindex: 0 };
    this.element = make("div", attributes, this.message, ...heading, list);
  }

  /** @param {import("../../game/types.js").View} view */
  show({ hint, revealing }) {
    const { game, element } = this;
    element.setAttribute("aria-label", game.say("list"));
    this.items.forEach((item, word) => {
      const isFound = game.position.found.includes(word);
      item.className = isFound ? "found" : hint?.word === word ? "hinted" : "";
      const found = `${game.search.words[word].text}, ${game.say("is_found")}`;
      if (isFound) item.setAttribute("aria-label", found);
      else item.removeAttribute("aria-label");
    });
    const { message } = game;
    const text = message && (game.solved || revealing) ? game.say("message", { message }) : "";
    if (text !== this.message.textContent) {
      this.message.textContent = text;
      element.scrollTop = 0;
    }
    if (hint) this.#bringIntoView(this.items[hint.word]);
  }

  /** Only the list moves, and never the page. @param {HTMLElement} item */
  #bringIntoView(item) {
    const [own, around] = [item, this.element].map((each) => each.getBoundingClientRect());
    if (own.top < around.top || own.bottom > around.bottom)
      this.element.scrollTop += own.top - around.top - own.height;
  }
}
