/** Climbs a family's ladder of techniques. */

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./types.js").Technique} Technique
 * @typedef {import("./types.js").Deduction} Deduction
 */

/** @param {Technique[]} ladder @param {Grid} grid @returns {Deduction | undefined} */
export function simplest(ladder, grid) {
  for (const { technique, find } of ladder) {
    const found = find(grid);
    if (found) return { technique, ...found };
  }
}

/** What is left when the quick techniques have removed all that they can, with nothing placed. @param {Technique[]} ladder @param {Grid} grid */
export function narrowed(ladder, grid) {
  const removing = ladder.filter((each) => !each.places && !each.slow);
  const rest = grid.copy();
  // Ends, because each turn removes a candidate.
  for (let found; (found = simplest(removing, rest));) {
    // A technique is used up before the simpler ones are tried again, which spares most searches.
    const { technique } = found;
    const again = removing.filter((each) => each.technique === technique);
    for (; found; found = simplest(again, rest)) rest.remove(found.removes ?? []);
  }
  return rest;
}
