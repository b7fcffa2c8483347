// A failed action says so where it was tried.

const SHOWN_MS = 10_000;
const SLOW_MS = 5_000;
const note = Object.assign(document.createElement("p"), { className: "trouble" });
note.setAttribute("role", "alert");
let timer;

function say(message, where, shownMs = SHOWN_MS) {
  note.textContent = message;
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  const below = where.bottom + note.offsetHeight + 12 < innerHeight;
  note.style.top = `${Math.max(below ? where.bottom + 6 : where.top - note.offsetHeight - 6, 8)}px`;
  note.style.left = `${Math.max(Math.min(where.left, innerWidth - note.offsetWidth - 8), 8)}px`;
  clearTimeout(timer);
  timer = setTimeout(() => note.remove(), shownMs);
}

// Listeners go on the request itself: a push may have removed the button by the time it fails.
document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  let where;
  // Measuring lays the page out, so it waits until the request has left.
  queueMicrotask(() => (where = target.getBoundingClientRect()));
  const lost = () => say("No connection. Try again: it will count only once.", where);
  const STILL_TRYING = "No answer yet. Still trying…";
  const slow = xhr.timeout && setTimeout(() => say(STILL_TRYING, where, xhr.timeout), SLOW_MS);
  note.remove();
  xhr.addEventListener("loadend", () => {
    clearTimeout(slow);
    if (note.textContent === STILL_TRYING) note.remove();
  });
  xhr.addEventListener("error", lost);
  xhr.addEventListener("timeout", lost);
  xhr.addEventListener("load", () => {
    if (xhr.status < 400 || xhr.status === 422) return;
    // A gateway's error, where Tenfoot's own would name its build.
    if (xhr.status >= 500 && !xhr.getResponseHeader("Tenfoot-Build")) return lost();
    const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    say(explained ? xhr.responseText : `The server refused that: error ${xhr.status}.`, where);
  });
});

document.addEventListener("pointerdown", () => note.remove());
