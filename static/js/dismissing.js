// A result or a notice comes hidden, and shows unless this device has dismissed it.

const MOST_KEPT = 60;

const all = () => [...document.querySelectorAll("[data-dismissed-in]")];
const listOf = (element) => `tenfoot-${element.dataset.dismissedIn}`;
const dismissed = (element) => localStorage.getItem(listOf(element))?.split(" ") ?? [];
const pinned = () => document.querySelector("#result [data-dismissed-in]");
// Morphing changes an element in place, so a copy remembers which result it was.
let before = null;

function dismiss(element) {
  if (!element) return;
  localStorage.setItem(listOf(element), [...new Set([element.id, ...dismissed(element)])].slice(0, MOST_KEPT).join(" "));
}

export function showTheUndismissed() {
  // Otherwise an undo would bring an old result back as if it were new.
  if (pinned()?.id !== before?.id) dismiss(before);
  before = pinned()?.cloneNode();
  for (const link of document.querySelectorAll("a[data-dismiss]")) {
    if (link.pathname === location.pathname) dismiss(link.closest("[data-dismissed-in]"));
  }
  for (const element of all()) element.hidden = dismissed(element).includes(element.id);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-dismiss]")) dismiss(target.closest("[data-dismissed-in]"));
  else if (target.closest("a[href]")) dismiss(pinned());
  else return;
  showTheUndismissed();
});
