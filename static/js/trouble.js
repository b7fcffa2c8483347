// A failed action says so where it was tried.

import { hush, say } from "./notes.js";

const SLOW_MS = 5_000;
const STILL_TRYING = "No answer yet. Still trying…";
const IN_DOUBT = "No connection. When it returns, this page will say whether that counted.";

// Listeners go on the request itself: a push may have removed the button by the time it fails.
document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr, requestConfig } }) => {
  let where;
  // Measuring lays the page out, so it waits until the request has left.
  queueMicrotask(() => (where = target.getBoundingClientRect()));
  const settles = requestConfig.verb === "post" && document.body.dataset.campaign;
  const lost = () => say(settles ? IN_DOUBT : "No connection. Try again.", where);
  const slow = xhr.timeout && setTimeout(() => say(STILL_TRYING, where, xhr.timeout), SLOW_MS);
  hush();
  xhr.addEventListener("loadend", () => (clearTimeout(slow), hush(STILL_TRYING)));
  xhr.addEventListener("error", lost);
  xhr.addEventListener("timeout", lost);
  xhr.addEventListener("load", () => {
    if (xhr.status < 400) return;
    if (xhr.status === 422) return showRefusal();
    // A gateway's error, where Tenfoot's own would name its build.
    if (xhr.status >= 500 && !xhr.getResponseHeader("Tenfoot-Build")) return lost();
    const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    say(explained ? xhr.responseText : `The server refused that: error ${xhr.status}.`, where);
  });
});

// A form that comes back refused shows its first error, however far down or folded away.
function showRefusal() {
  const error = (document.querySelector("dialog[open]") ?? document).querySelector(".error[role=alert]");
  if (!error) return;
  for (let fold = error.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
  const field = error.closest(".field")?.querySelector("input:not([type=hidden]), select, textarea");
  const named = error.id && document.querySelector(`[aria-describedby~="${error.id}"]`);
  error.tabIndex = -1;
  (field || named || error).focus({ preventScroll: true });
  error.scrollIntoView({ block: "center" });
}

// Autofocus and the browser's memory of where the page was scrolled to both come before this.
addEventListener("load", () => setTimeout(showRefusal));
