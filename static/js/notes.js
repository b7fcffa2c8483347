// A few words over the page, about a tap.

const SHOWN_MS = 10_000;
const NOTICED_MS = 3_000;
const MARGIN = 8;

const note = Object.assign(document.createElement("p"), { className: "trouble" });
note.setAttribute("role", "alert");
const reports = document.getElementById("reports");
let timer;

// All that lies outside an open dialog is dimmed, and hidden from screen readers.
const front = () => document.querySelector("dialog[open]") ?? document.body;

// Beside the control that was tapped.
export function say(message, where, shownMs = SHOWN_MS) {
  note.textContent = message;
  front().append(note);
  const below = where.bottom + note.offsetHeight + 12 < innerHeight;
  note.style.top = `${Math.max(below ? where.bottom + 6 : where.top - note.offsetHeight - 6, MARGIN)}px`;
  note.style.left = `${Math.max(Math.min(where.left, innerWidth - note.offsetWidth - MARGIN), MARGIN)}px`;
  clearTimeout(timer);
  timer = setTimeout(hush, shownMs);
}

export const hush = (message = note.textContent) => message === note.textContent && note.remove();

// How an earlier tap turned out. Bad news waits for someone to come back to the screen.
export function report(key, message, failed = false) {
  const line = Object.assign(document.createElement("p"), { id: `tap-${key}`, textContent: message });
  line.classList.toggle("failed", failed);
  hush();
  retract(key);
  if (reports.parentNode !== front()) front().append(reports);
  reports.append(line);
  setTimeout(() => line.classList.add("noticed"), NOTICED_MS);
  if (!failed) setTimeout(() => line.remove(), SHOWN_MS);
}

export const retract = (key) => document.getElementById(`tap-${key}`)?.remove();

function clearReports() {
  for (const line of reports.querySelectorAll(".noticed")) line.remove();
}

document.addEventListener("pointerdown", () => (hush(), clearReports()));
document.addEventListener("keydown", clearReports);
// A dialog that is closed or drawn anew takes its contents with it.
new MutationObserver(() => reports.isConnected || document.body.append(reports)).observe(
  document.getElementById("dialog"),
  { childList: true },
);
