/** The number maze's sentences: the twin of pipeline/puzzles/maze/grader.py. */

/** @param {number} from @param {number} to @param {number} columns */
function direction(from, to, columns) {
  if (Math.abs(to - from) >= columns) return to > from ? "maze.down" : "maze.up";
  return to > from ? "maze.right" : "maze.left";
}

/** @type {import("./route.js").Guide} */
export function explainJump({ cells, columns, moves }, route, walked, speaker) {
  if (!walked) {
    const corners = moves[moves.length - 1];
    const text = speaker.say("maze.step.start", {
      corner: speaker.say(`maze.corner.${corners.indexOf(route[0]) + 1}`),
      direction: speaker.say(direction(route[0], route[1], columns)),
      count: route.length - 1,
    });
    return { technique: "start", text, evidence: [], notes: [], area: corners };
  }
  const [here, there] = route.slice(walked - 1);
  const text = speaker.say(moves[here].length > 1 ? "maze.step.jump" : "maze.step.only_jump", {
    cell: () => speaker.cell(here),
    length: cells[here],
    direction: speaker.say(direction(here, there, columns)),
    target: () => speaker.cell(there),
  });
  return { technique: "jump", text, evidence: [here], notes: [], area: moves[here] };
}
