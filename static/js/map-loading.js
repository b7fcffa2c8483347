// A phone fetches what a map needs when it first has one to show.

let isAsked = false;

function load() {
  if (isAsked || !document.querySelector("level-map:not(:defined)")) return;
  isAsked = true;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("map.css", import.meta.url) });
  link.onload = () => import("./map.js");
  link.onerror = () => (isAsked = false);
  document.head.append(link);
}

document.addEventListener("tenfoot:changed", load);
// After the rest of this bundle, which on the GM's pages has it all.
queueMicrotask(load);
