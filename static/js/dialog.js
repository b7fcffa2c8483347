// The one dialog. It sits outside the live panels, so no push disturbs it.

import { reloadWhenIdle } from "./upgrade.js";

const dialog = document.getElementById("dialog");
const MARGIN = 8;
const FIELD_OR_ANSWER = "input:is([type=text], [type=number]), textarea, button.primary";
// Long enough for a dialog to have closed, if its own action was the change.
const FRESHEN_MS = 300;
let opener = null;
let freshening;

// On a laptop, a small dialog opens under what was clicked, to save the mouse a trip.
function place() {
  const near = dialog.querySelector(".near") && opener && matchMedia("(min-width: 700px)").matches;
  dialog.style.margin = "";
  if (!near) return;
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const left = Math.min(opener.left, innerWidth - width - MARGIN);
  const top = Math.min(opener.bottom + 4, innerHeight - height - MARGIN);
  dialog.style.margin = `${Math.max(top, MARGIN)}px 0 0 ${Math.max(left, MARGIN)}px`;
}

function focusFirst() {
  // Focusing a field on a phone would cover the pad with the keyboard.
  const typing = matchMedia("(pointer: fine)").matches ? ["[data-focus-with-keyboard]", FIELD_OR_ANSWER] : [];
  const choices = ["[autofocus]", ...typing].map((each) => dialog.querySelector(each));
  choices.find(Boolean)?.focus({ preventScroll: true });
}

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (!dialog.contains(target)) {
    queueMicrotask(() => (opener = target.getBoundingClientRect()));
    return;
  }
  const asked = dialog.firstElementChild;
  xhr.addEventListener("load", () => {
    // One that leads to another page closes too, or Back would find it ready to be sent again.
    const done = xhr.status === 204 || xhr.getResponseHeader("HX-Redirect");
    if (done && dialog.firstElementChild === asked) dialog.close();
  });
});

// A page that is not drawn by the stream shows the result of an action by loading again.
// The GM's box shows its own answer, and a roll must not cost what is being written.
document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (target.closest(".omnibox")) return;
  if ("still" in document.body.dataset) xhr.addEventListener("load", () => xhr.status === 204 && location.reload());
});

// Back may bring such a page out of the browser's memory, as it was before.
addEventListener("pageshow", ({ persisted }) => persisted && "still" in document.body.dataset && reloadWhenIdle());

// A figure marked data-fresh follows the game, though the rest of its dialog stands still.
async function freshen() {
  const figure = dialog.querySelector("[data-fresh]");
  if (!figure) return;
  const headers = { "HX-Request": "true", "Tenfoot-As": document.body.dataset.as };
  const answer = await fetch(figure.dataset.fresh, { headers }).catch(() => null);
  const drawn = new DOMParser().parseFromString(answer?.ok ? await answer.text() : "", "text/html");
  figure.textContent = (drawn.querySelector("[data-fresh]") ?? figure).textContent;
}

document.addEventListener("tenfoot:changed", () => {
  clearTimeout(freshening);
  freshening = setTimeout(freshen, FRESHEN_MS);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== dialog) return;
  if (!dialog.open) dialog.showModal();
  place();
  focusFirst();
});

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

// A stray tap outside closes a pad, and never a form with typing in it.
dialog.addEventListener("input", ({ target }) => {
  if (!["radio", "checkbox"].includes(target.type)) dialog.firstElementChild.dataset.typed = "";
});
dialog.addEventListener("pointerdown", ({ target }) => {
  dialog.dataset.pressed = target === dialog ? "outside" : "inside";
});

document.addEventListener("click", ({ target }) => {
  const outside = target === dialog && dialog.dataset.pressed === "outside";
  if (outside && !dialog.querySelector("[data-typed], .error")) dialog.close();
  if (target.closest("[data-close]")) dialog.open ? dialog.close() : history.back();
  if (target.matches("input[readonly]")) target.select();
});

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
