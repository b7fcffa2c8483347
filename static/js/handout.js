// A handout that was folded away stays folded from one page to the next.

const FOLDED = "tenfoot-folded";
const shown = document.querySelector(".handout");

if (shown && shown.id === sessionStorage.getItem(FOLDED)) shown.open = false;

document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".handout") && sessionStorage.setItem(FOLDED, target.open ? "" : target.id),
  true,
);
