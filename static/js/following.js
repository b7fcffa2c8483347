// A player's page that is not live looks again now and then, so that what the GM withdraws leaves it.
// It keeps its own beat: looking only after a change would give a secret change away.
// A list that players or game time change, which the GM may keep in a second tab, follows "always".

import { morph } from "./morph.js";

const EVERY_MS = 10_000;
const main = document.querySelector(".for-player main[data-follows], main[data-follows=always]");

async function lookAgain() {
  const answer = document.hidden ? null : await fetch(location.href).catch(() => null);
  if (answer?.status === 404) return location.reload();
  const drawn = answer?.ok && new DOMParser().parseFromString(await answer.text(), "text/html").querySelector("main");
  if (!drawn || drawn.innerHTML === last) return;
  last = drawn.innerHTML;
  morph(main, last);
  main.querySelector("[data-filters]")?.dispatchEvent(new Event("input", { bubbles: true }));
}

let last = main?.innerHTML;
if (main) {
  setInterval(lookAgain, EVERY_MS);
  document.addEventListener("visibilitychange", lookAgain);
}
