/** Stands as main.js beside the page. Only a cached page of the first release asks for that. */

const address = new URL(location.href);
if (address.searchParams.has("fresh")) {
  document.body.append("This site has been updated. Please come back in a few minutes.");
} else {
  address.searchParams.set("fresh", String(Date.now()));
  fetch(location.href, { cache: "reload" }).finally(() => location.replace(address));
}
export {};
