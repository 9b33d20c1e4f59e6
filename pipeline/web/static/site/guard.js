// This is written into the page, so it runs even when no other script loads.
{
  const root = document.documentElement;
  const element = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));

  /** A cached page may name scripts that an upload has replaced. Says whether a newer one is loading. */
  const renew = async () => {
    const address = new URL(location.href);
    if (address.searchParams.has("fresh")) return false;
    address.searchParams.set("fresh", String(Date.now()));
    const page = await fetch(address, { cache: "no-store" })
      .then((response) => response.text())
      .catch(() => "");
    const named = /data-scripts="([^"]+)"/.exec(page);
    if (!named || named[1] === root.dataset.scripts) return false;
    await fetch(location.href, { cache: "reload" }).catch(() => {});
    location.replace(address);
    return true;
  };

  const report = () => {
    if (root.dataset.started && !root.dataset.unstyled) return; // the error was not the player's
    element("loading").hidden = true;
    element("failure").hidden = false;
    element("retry").onclick = () => location.reload();
  };

  addEventListener("stale", renew);
  addEventListener(
    "error",
    async ({ target }) => {
      const isOwnStyle =
        target instanceof HTMLLinkElement && target.href.includes(`/${root.dataset.scripts}/`);
      if (isOwnStyle) root.dataset.unstyled = "true";
      else if (root.dataset.started || target instanceof HTMLImageElement) return;
      if (await renew()) return;
      if (document.readyState === "loading") addEventListener("DOMContentLoaded", report);
      else report();
    },
    true,
  );
}
