/** The ways to play, by the name that a family's Play gives. game/types.js says what a mode is. */

import { FillGame } from "./fill/game.js";
import { RouteGame } from "./route.js";
import { TraceGame } from "./trace/game.js";
import { SelectGame } from "./select/game.js";

/** @type {Record<string, new (puzzle: any) => import("../game/types.js").Played>} */
const MODES = {
  fill: FillGame,
  route: RouteGame,
  trace: TraceGame,
  select: SelectGame,
};

/** @param {import("../types.js").Puzzle} puzzle */
export const openGame = (puzzle) => new MODES[puzzle.play](puzzle);
