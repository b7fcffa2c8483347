// The stream of partials. Every connection starts with all that the page lacks, so nothing is replayed.

import { noticeChanges } from "./attention.js";
import "./morph.js";
import { isCrowdedOut, sayStreaming, whenCrowdedOut } from "./tabs.js";
import { csrfToken } from "./taps.js";
import { noticeBuild } from "./upgrade.js";

const FIRST_EVENT_MS = 4_000;
const SILENCE_MS = 35_000; // The server pings every 15 seconds.
const HIDDEN_POLL_MS = 4_000;
const RETRY_MS = 1_500;
const POLLS_BEFORE_RETRYING_STREAM = 20;

const address = document.body.dataset.live;
// Digests of the panels that came with the page, until any is replaced.
let had = document.body.dataset.had;
let source = null;
let timer = null;
// Counts each fresh start, so that a poll from before it cannot put back older panels.
let attempt = 0;

function show(live) {
  for (const status of document.querySelectorAll("[data-live-status]")) {
    status.textContent = live ? "Live" : "Not live";
    status.classList.toggle("on", live);
  }
  document.getElementById("offline").hidden = live;
  document.body.toggleAttribute("data-connected", live);
}

const panelOf = (partial) => partial.match(/:#([\w-]+)/)?.[1];
// Each partial names its own place, so nothing is swapped into the element given here.
const swap = (partials) => partials.length && htmx.swap("#offline", partials.join(""), { swapStyle: "none" });
// What a player watches does not wait for these. A panel's partials must keep their order, and timers do.
const LATER = document.getElementById("vitals") ? ["log", "party"] : ["log"];

function apply(html) {
  had = "";
  // Not every page has a place for all of its screen's panels.
  const partials = html.split(/^(?=<div hx-swap-oob=)/m).filter((each) => document.getElementById(panelOf(each)));
  const isLater = (each) => LATER.includes(panelOf(each));
  swap(partials.filter((each) => !isLater(each)));
  setTimeout(swap, 0, partials.filter(isLater));
  noticeChanges();
  document.dispatchEvent(new Event("tenfoot:changed"));
  show(true);
}

function after(ms, next) {
  clearTimeout(timer);
  timer = setTimeout(next, ms);
}

function stop() {
  attempt += 1;
  clearTimeout(timer);
  if (source) sayStreaming(false);
  source?.close();
  source = null;
}

function connect() {
  stop();
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  // It still looks in now and then, so that its title can show a prompt.
  if (document.hidden) return void (document.querySelector(".for-player") && after(HIDDEN_POLL_MS, () => poll(0)));
  source = new EventSource(`${address}&had=${had}`);
  sayStreaming(true);
  // A stream that opens and stays silent is being held back by a proxy.
  after(FIRST_EVENT_MS, () => poll(POLLS_BEFORE_RETRYING_STREAM));
  const heard = () => after(SILENCE_MS, () => (show(false), connect()));
  source.addEventListener("build", ({ data }) => noticeBuild(data));
  source.addEventListener("ping", heard);
  source.addEventListener("stalled", () => (heard(), show(false)));
  source.addEventListener("panels", ({ data }) => (heard(), apply(data)));
  source.addEventListener("error", () => poll(0));
}

// The seat has gone. The screen clears at once, since the reload that says so may be slow or refused.
function leave() {
  stop();
  document.body.replaceChildren();
  location.reload();
}

async function poll(remaining) {
  stop();
  const mine = attempt;
  const request = new AbortController();
  after(FIRST_EVENT_MS, () => request.abort());
  try {
    const headers = { "X-CSRFToken": csrfToken() };
    const response = await fetch(address, { method: "POST", headers, signal: request.signal });
    if ([403, 404].includes(response.status)) return leave();
    const build = response.headers.get("Tenfoot-Build");
    if (!response.ok || !build) throw new Error("An error, or a gateway's page.");
    const html = await response.text();
    noticeBuild(build);
    if (mine === attempt) apply(html);
  } catch {
    if (mine === attempt) show(false);
    remaining = 0;
  }
  if (mine !== attempt) return;
  after(RETRY_MS, () => (!document.hidden && (remaining > 0 || isCrowdedOut()) ? poll(remaining - 1) : connect()));
}

if (address) {
  // Phones drop a stream with no event, so every waking starts afresh.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => (show(false), poll(0)));
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", stop);
  addEventListener("focus", () => isCrowdedOut() && connect());
  whenCrowdedOut(() => source && poll(0));
  connect();
}
