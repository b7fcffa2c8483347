// A tap is remembered until its answer comes. If none does, the server is asked whether it counted.
// One that never arrived is not sent again unasked, since the table may have moved on.

import { report, retract } from "./notes.js";
import { reloadWhenIdle } from "./upgrade.js";

const ASK_EVERY_MS = 3_000;
// The server turns away a tap that is 25 seconds old, but may be a while over one that came in time.
const MAY_ARRIVE_MS = 60_000;
const LONGEST_LABEL = 60;

const { campaign, as } = document.body.dataset;
const STORED = `tenfoot-taps ${campaign} ${as}`;
// Those from before a reload have only what was stored, and no control to be tapped again.
const taps = new Set(JSON.parse(sessionStorage.getItem(STORED)) ?? []);
let timer;

const store = () =>
  sessionStorage.setItem(STORED, JSON.stringify([...taps], ["key", "path", "label", "sentAt", "edited", "missed"]));

// crypto.randomUUID needs HTTPS, which home Wi-Fi does not have.
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const comparable = (_, value) => (value instanceof File ? [value.name, value.size] : value);

function labelOf(source, event) {
  const control = event?.submitter ?? (source.matches("form") ? source.querySelector("button.primary") : source);
  const heading = source.closest(".sheet")?.querySelector("#dialog-title")?.firstChild;
  const words = [heading?.textContent, control?.getAttribute("aria-label") ?? control?.textContent];
  const label = words.map((each) => each?.replace(/\s+/g, " ").trim()).filter(Boolean).join(": ");
  return label ? `“${label.slice(0, LONGEST_LABEL)}”` : "Your last change";
}

// The same thing asked again in the same place is a retry. A dialog opened anew is another place.
export function tapFor({ elt: source, path, formData: values, headers, triggeringEvent }) {
  const place = source.closest("dialog > *") ?? document.body;
  const asks = JSON.stringify([path, ...values], comparable);
  const isRetry = (tap) => tap.key === headers["Tenfoot-Tap"] || (tap.place === place && tap.asks === asks);
  const earlier = [...taps].find((tap) => !tap.out && isRetry(tap));
  return earlier ?? { key: newKey(), label: labelOf(source, triggeringEvent), path, values, source, place, asks };
}

export function watch(tap, xhr) {
  const isRetry = taps.has(tap);
  taps.add(Object.assign(tap, { out: true, missed: false, edited: false, sentAt: Date.now() }));
  store();
  retract(tap.key);
  xhr.addEventListener("loadend", () => {
    tap.out = false;
    const { status } = xhr;
    if (status && status < 400) {
      finish(tap);
      if (tap.counted || (isRetry && status === 204)) report(tap.key, `${tap.label} counted once.`);
    } else if (status && status < 500 && !isRetry) {
      forget(tap);
    } else {
      // A server's error does not say whether Tenfoot acted, nor a refusal whether an earlier try did.
      tap.missed = Boolean(xhr.getResponseHeader("Tenfoot-Build"));
      return askSoon(ASK_EVERY_MS);
    }
    askSoon(0);
  });
}

function forget(tap) {
  taps.delete(tap);
  store();
}

function finish(tap) {
  forget(tap);
  if (!tap.edited) document.dispatchEvent(new CustomEvent("tenfoot:counted", { detail: { path: tap.path } }));
}

function askSoon(ms) {
  clearTimeout(timer);
  if (!campaign) taps.forEach(forget);
  if (taps.size) timer = setTimeout(askAboutEach, ms);
}

async function askAboutEach() {
  for (const tap of taps) if (!tap.out) await ask(tap).catch(() => {});
  askSoon(ASK_EVERY_MS);
}

async function ask(tap) {
  const { sentAt } = tap;
  const tooLate = Date.now() - sentAt > MAY_ARRIVE_MS;
  const answer = await fetch(`${campaign}taps/${tap.key}/`, { signal: AbortSignal.timeout(2 * ASK_EVERY_MS) });
  if ([403, 404].includes(answer.status)) return forget(tap);
  const { counted } = await answer.json();
  // It may have been tapped again meanwhile.
  if (!taps.has(tap) || tap.sentAt !== sentAt) return;
  if (counted) return catchUp(tap);
  if (!tap.missed) report(tap.key, `${tap.label} did not go through. Do it again if you still want it.`, true);
  tap.missed = true;
  tooLate ? forget(tap) : store();
}

// Sending it again changes nothing, and fetches the answer: a dialog closes, or the next page opens.
// That must not cost anything typed or opened since.
function catchUp(tap) {
  const { source, path, values, key } = tap;
  const open = document.querySelector("dialog[open]");
  if (source?.isConnected && !tap.edited && !tap.counted && (!open || open.contains(source))) {
    tap.counted = true;
    return htmx.ajax("POST", path, { source, values, headers: { "Tenfoot-Tap": key } });
  }
  finish(tap);
  report(key, `${tap.label} counted once.`);
  if (source && "still" in document.body.dataset) reloadWhenIdle();
}

// Its question was answered the first time.
document.addEventListener("htmx:confirm", (event) => {
  if (!event.detail.etc.headers?.["Tenfoot-Tap"]) return;
  event.preventDefault();
  event.detail.issueRequest(true);
});

document.addEventListener("input", ({ target }) => {
  const overtaken = [...taps].filter((tap) => !tap.edited && tap.source?.contains(target));
  for (const tap of overtaken) tap.edited = true;
  if (overtaken.length) store();
});

addEventListener("online", () => askSoon(0));
document.addEventListener("visibilitychange", () => askSoon(0));
askSoon(0);
