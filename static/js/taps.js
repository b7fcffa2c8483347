// Each tap counts once, however often it is sent, and not at all if it arrives late.

import { say } from "./notes.js";
import { tapFor, watch } from "./unanswered.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

let lastClick = { timeStamp: -Infinity };
let byFinger = false;
// A phone's clock may be wrong, so taps are stamped by the server's.
let serverAhead = document.body.dataset.now * 1000 - Date.now();

export const csrfToken = () =>
  document.cookie.match(/(?:^|; )tenfoot_csrf=([^;]+)/)?.[1] ?? document.body.dataset.csrf;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  if ("sendsToday" in detail.elt.dataset) detail.formData.set("today", new Date().toLocaleDateString("sv"));
  detail.tap = tapFor(detail);
  detail.headers["Tenfoot-Tap"] = detail.tap.key;
  detail.headers["X-CSRFToken"] = csrfToken();
  // An upload takes as long as it takes.
  if ([...detail.formData.values()].some((value) => value instanceof File && value.size)) detail.timeout = 0;
  else detail.headers["Tenfoot-Sent"] = Math.round((Date.now() + serverAhead) / 1000);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  xhr.addEventListener("load", () => (serverAhead = Date.parse(xhr.getResponseHeader("Date")) - Date.now() || 0));
  if (requestConfig.tap) watch(requestConfig.tap, xhr);
});

// htmx would queue a second press behind the first, and send it with a new key.
// A form that saves at each change does need its last one sent.
document.addEventListener("htmx:confirm", (event) => {
  const { verb, triggeringEvent } = event.detail;
  const pressed = ["click", "submit"].includes(triggeringEvent?.type);
  if (verb !== "post" || !pressed || !event.target.classList.contains("htmx-request")) return;
  event.preventDefault();
  say("Still waiting for the last tap, so this one was not sent.", event.target.getBoundingClientRect());
});

// On iOS, a click does not say that a finger made it, nor that it is the second of two.
document.addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), true);

// The first tap is often answered, and the screen changed, before the second lands.
document.addEventListener(
  "click",
  (event) => {
    const repeats =
      (event.detail > 1 || byFinger) &&
      event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) < DOUBLE_TAP_PX;
    byFinger = false;
    if (repeats) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.closest("button")) {
      lastClick = event;
    }
  },
  true,
);
