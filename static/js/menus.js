// A menu is a <details>. Its list is fixed to the window, so that no scrolling column clips it.

const MARGIN = 8;
const opened = () => document.querySelector(".menu[open]");

function place(menu) {
  const [button, list] = menu.children;
  const { top, right, bottom } = button.getBoundingClientRect();
  const fitsBelow = bottom + list.offsetHeight + MARGIN < innerHeight;
  list.style.left = `${Math.max(MARGIN, right - list.offsetWidth)}px`;
  list.style.top = `${Math.max(MARGIN, fitsBelow ? bottom + 2 : top - list.offsetHeight - 2)}px`;
}

function close(menu) {
  if (menu.contains(document.activeElement)) menu.firstElementChild.focus({ preventScroll: true });
  menu.open = false;
}

// Opened here and not by the browser, so that it is in place before it is painted.
document.addEventListener("click", (event) => {
  const before = opened();
  const pressed = event.target.closest(".menu > summary")?.parentNode;
  if (before && (pressed || !before.contains(event.target) || event.target.closest("a, button"))) close(before);
  if (!pressed) return;
  event.preventDefault();
  if (pressed === before) return;
  pressed.open = true;
  place(pressed);
});

document.addEventListener("keydown", (event) => {
  const menu = opened();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!menu || !(step || event.key === "Escape")) return;
  event.preventDefault();
  if (!step) return close(menu);
  const stops = [...menu.querySelectorAll("summary, a, button:enabled, input:not([type=hidden])")];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
});

for (const type of ["scroll", "resize"]) addEventListener(type, () => opened() && place(opened()), true);
