/** A feed's archive, a month at a time. Days are counted in UTC, so no time zone shifts them. */

import { make } from "../dom.js";
import { language, say } from "../words.js";
import { stateOf } from "./catalogue.js";
import { linkTo, nameOf } from "./links.js";

/** @typedef {import("./catalogue.js").Listed} Listed */

const LONGEST_WORDED_NUMBER = 999; // a longer one has no room for "No."

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
function written(date, parts) {
  const locale = language === "en" ? "en-GB" : language;
  return new Date(date).toLocaleDateString(locale, { timeZone: "UTC", ...parts });
}

/**
 * The month's dates in rows of seven, with "" outside it.
 * @param {string} month Like 2027-01. @param {number} firstDay From Sunday as 0.
 */
export function weeksOf(month, firstDay) {
  const first = new Date(`${month}-01`);
  const length = new Date(
    Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0),
  ).getUTCDate();
  const before = (first.getUTCDay() - firstDay + 7) % 7;
  return Array.from({ length: Math.ceil((before + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, column) => {
      const day = week * 7 + column - before + 1;
      return day < 1 || day > length ? "" : `${month}-${String(day).padStart(2, "0")}`;
    }),
  );
}

/** @param {Listed[]} issues The newest first. @param {Listed | undefined} current */
export function calendar(issues, current) {
  /** @type {Map<string, Listed[]>} */
  const days = new Map();
  for (const each of issues) days.set(each.date, [...(days.get(each.date) ?? []), each]);
  const months = [...new Set([...days.keys()].map((date) => date.slice(0, 7)))].sort();
  const sheet = make("div");
  const dayList = make("div", { class: "choices" });

  const menu = /** @type {HTMLSelectElement} */ (make("select", { "aria-label": say("month") }));
  for (const year of new Set(months.map((month) => month.slice(0, 4)).reverse())) {
    const options = months
      .filter((month) => month.startsWith(year))
      .map((value) =>
        make("option", { value }, written(value, { month: "long", year: "numeric" })),
      );
    menu.append(make("optgroup", { label: year }, ...options.reverse()));
  }
  const arrows = [-1, 1].map((step) => {
    const name = say(step < 0 ? "previous_month" : "next_month");
    const button = make("button", { "aria-label": name }, step < 0 ? "‹" : "›");
    const target = () => months[months.indexOf(menu.value) + step];
    button.onclick = () => target() && turnTo(target());
    return { button, target };
  });

  /** @param {string} month */
  function turnTo(month) {
    menu.value = month;
    // Not `disabled`, which would drop the focus at the last month.
    for (const { button, target } of arrows) button.setAttribute("aria-disabled", `${!target()}`);
    dayList.replaceChildren();
    const cell = (/** @type {string} */ date) =>
      make("td", {}, date && day(date, days.get(date) ?? [], current, dayList));
    sheet.replaceChildren(monthTable(month, cell));
  }

  menu.onchange = () => turnTo(menu.value);
  turnTo((current && issues.includes(current) ? current : issues[0]).date.slice(0, 7));
  const key = ["solved", "started"].map((state) =>
    make("span", { class: state }, say(`is_${state}`)),
  );
  return make(
    "div",
    { class: "calendar" },
    make("div", { class: "months" }, arrows[0].button, menu, arrows[1].button),
    sheet,
    dayList,
    make("p", { class: "calendar-key", "aria-hidden": "true" }, ...key),
  );
}

/** @param {string} month @param {(date: string) => HTMLElement} cell */
function monthTable(month, cell) {
  const weeks = weeksOf(month, Number(say("week_start")) % 7 || 0);
  const heads = weeks[1].map((date) =>
    make(
      "th",
      { scope: "col", abbr: written(date, { weekday: "long" }) },
      written(date, { weekday: "short" }),
    ),
  );
  return make(
    "table",
    { "aria-label": written(month, { month: "long", year: "numeric" }) },
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...weeks.map((week) => make("tr", {}, ...week.map(cell)))),
  );
}

/**
 * A day with several puzzles lists them under the month.
 * @param {string} date @param {Listed[]} puzzles @param {Listed | undefined} current @param {HTMLElement} dayList
 */
function day(date, puzzles, current, dayList) {
  const figure = make("b", {}, String(Number(date.slice(8))));
  if (!puzzles.length) return make("span", { class: "off" }, figure);
  const { number } = puzzles[0];
  const issue = say("daily.number", { number });
  const face = [figure, make("small", {}, number > LONGEST_WORDED_NUMBER ? `#${number}` : issue)];
  const label = `${written(date, { dateStyle: "full" })}, ${issue}`;
  if (puzzles.length === 1) return linkTo(puzzles[0], current, label, ...face);

  const states = puzzles.map((each) => stateOf(each.id));
  const isSolved = states.every((state) => state === "solved");
  const state = isSolved ? "solved" : states.some(Boolean) ? "started" : "";
  const button = make("button", { class: `pick ${state}`, "aria-label": label }, ...face);
  if (current && puzzles.includes(current)) button.setAttribute("aria-current", "true");
  button.onclick = () => {
    const links = puzzles.map((each) => linkTo(each, current, nameOf(each), nameOf(each)));
    dayList.replaceChildren(...links);
    links[0].focus();
  };
  return button;
}
