// Each tap counts once, however often it is sent, and not at all if it arrives late.

const DOUBLE_TAP_MS = 350;
const RETRY_WINDOW_MS = 60_000;

// Requests that have had no answer, by what they asked. Asking again reuses the key.
const unanswered = new Map();
let lastClick = { timeStamp: -Infinity };
// A phone's clock may be wrong, so taps are stamped by the server's.
let serverAhead = document.body.dataset.now * 1000 - Date.now();

// crypto.randomUUID needs HTTPS, which home Wi-Fi does not have.
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const csrfToken = () =>
  document.cookie.match(/(?:^|; )tenfoot_csrf=([^;]+)/)?.[1] ?? document.body.dataset.csrf;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  if ("sendsToday" in detail.elt.dataset) detail.formData.set("today", new Date().toLocaleDateString("sv"));
  const request = `${detail.path}?${new URLSearchParams(detail.formData)}`;
  const earlier = unanswered.get(request);
  const key = earlier && Date.now() - earlier.at < RETRY_WINDOW_MS ? earlier.key : newKey();
  unanswered.set(request, { key, at: Date.now() });
  detail.headers["Tenfoot-Tap"] = key;
  detail.headers["X-CSRFToken"] = csrfToken();
  // An upload takes as long as it takes.
  if ([...detail.formData.values()].some((value) => value instanceof File && value.size)) detail.timeout = 0;
  else detail.headers["Tenfoot-Sent"] = Math.round((Date.now() + serverAhead) / 1000);
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  xhr.addEventListener("load", () => {
    serverAhead = Date.parse(xhr.getResponseHeader("Date")) - Date.now() || 0;
    // A server's error does not say whether Tenfoot acted, nor a refusal whether an earlier try did.
    if (xhr.status >= 400) return;
    for (const [request, { key }] of unanswered) {
      if (key === requestConfig.headers["Tenfoot-Tap"]) unanswered.delete(request);
    }
  });
});

// htmx would queue a second request behind the first, and send it with a new key.
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.verb === "post" && event.target.classList.contains("htmx-request")) event.preventDefault();
});

// The first tap is often answered, and the screen changed, before the second lands.
document.addEventListener(
  "click",
  (event) => {
    const repeats =
      (event.detail > 1 || event.pointerType === "touch") &&
      event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) < 16;
    if (repeats) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.closest("button")) {
      lastClick = event;
    }
  },
  true,
);

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  const name = target.dataset?.clears;
  if (!name || !detail.successful || detail.xhr.status === 422) return;
  // Whatever was typed while the request was out is kept.
  const field = target.elements[name];
  if (field.value === detail.requestConfig.formData.get(name)) field.value = "";
});

// A backstab or a one-off modifier is for one roll.
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!detail.successful || !target.matches?.("form[data-resets]")) return;
  for (const field of target.querySelectorAll("[data-once]")) {
    if (field.type === "checkbox") field.checked = false;
    else field.value = "";
  }
});
