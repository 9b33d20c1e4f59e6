/** Notices a reader who comes back to a tab that was left open. */

const MINUTE_MS = 60_000;
const CHECK_MS = 5 * MINUTE_MS;
const IDLE_MS = 15 * MINUTE_MS;

/**
 * A check that fails, as just after waking, is tried again each minute.
 * @param {(wasAway: boolean) => Promise<void>} check Told whether the board may be changed under the reader.
 */
export function watchForReturn(check) {
  let touched = Date.now();
  let checked = Date.now();
  let wasAway = false;
  let isChecking = false;

  async function run() {
    if (document.hidden || isChecking) return;
    isChecking = true;
    try {
      await check(wasAway || Date.now() - touched > IDLE_MS);
      checked = Date.now();
      wasAway = false;
    } catch {
      checked = 0;
    }
    isChecking = false;
  }

  function onReturn() {
    wasAway = true;
    run();
  }

  for (const name of ["pointerdown", "keydown"]) {
    addEventListener(name, () => {
      if (Date.now() - touched > IDLE_MS) onReturn();
      else wasAway = false;
      touched = Date.now();
    });
  }
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("pageshow", (event) => event.persisted && onReturn());
  addEventListener("online", run);
  setInterval(() => Date.now() - checked > CHECK_MS && run(), MINUTE_MS);
}
