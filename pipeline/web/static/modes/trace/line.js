/** A run of a maze's cells as one smooth line, through the middle of each doorway. */

import { distance } from "./maze.js";

/** @typedef {import("./maze.js").Spot} Spot @typedef {{spot: Spot, angle: number}} Crossing */

const HANDLE = 0.39; // of a chord, for a quarter circle
const LONGEST_HANDLE = 0.75; // of a corridor

/** @param {Spot} from @param {Spot} to */
const heading = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** @param {Crossing} crossing @param {number} far @returns {Spot} */
function beyond({ spot: [x, y], angle }, far) {
  const radians = (angle * Math.PI) / 180;
  return [Math.round(x + far * Math.cos(radians)), Math.round(y + far * Math.sin(radians))];
}

/** @param {import("./maze.js").Maze} maze @param {number[]} cells @returns {string} An SVG path. */
export function lineThrough(maze, cells) {
  const { middles, ends, corridor, hub } = maze.plan;
  /** @type {Crossing[]} */
  const doors = cells.slice(1).flatMap((cell, at) => maze.door(cells[at], cell) ?? []);
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const entry = (first === maze.start && ends[0].gate) || middles[first];
  const from = { spot: entry, angle: heading(entry, doors[0]?.spot ?? middles[first]) };
  if (entry !== middles[first]) from.angle = heading(entry, middles[first]);
  const before = doors.at(-1) ?? from;
  const gate = last === maze.goal && ends[1].gate;
  const exit = gate || (last === hub?.[0] ? beyond(before, hub[1] / 4) : middles[last]);
  const to = { spot: exit, angle: heading(gate ? middles[last] : before.spot, exit) };
  const all = [from, ...doors, to];
  const curves = all.slice(1).map((end, at) => {
    const reach = Math.min(distance(all[at].spot, end.spot) * HANDLE, corridor * LONGEST_HANDLE);
    return `C${beyond(all[at], reach)} ${beyond(end, -reach)} ${end.spot}`;
  });
  return `M${entry}${curves.join("")}`;
}
