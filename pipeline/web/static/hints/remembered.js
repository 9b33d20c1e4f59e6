/**
 * Works something out once for each puzzle, or other object.
 * @template Result @template {object} [Subject=import("./types.js").Puzzle]
 * @param {(subject: Subject) => Result} work
 */
export function remembered(work) {
  /** @type {WeakMap<Subject, Result>} */
  const known = new WeakMap();
  return (/** @type {Subject} */ subject) => {
    if (!known.has(subject)) known.set(subject, work(subject));
    return /** @type {Result} */ (known.get(subject));
  };
}
