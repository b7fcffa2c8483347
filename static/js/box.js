// The GM's box. The server says what a line could mean, and this shows that and does the one chosen.

import { say } from "./notes.js";

const TYPING_PAUSE_MS = 50;
const READING_MS = 10_000;
const AWAITED = "tenfoot-box-answer";

function runBox(box) {
  const [input, sender, choices, answer] = ["input", ".sender", "[data-choices]", "[data-answer]"].map((each) => box.querySelector(each));
  const dialog = document.getElementById("dialog");
  // The text that the choices on show were read from.
  let shownFor = null;
  let pause;
  // Lines are done one at a time, since each may change what the next means.
  let queue = Promise.resolve();
  let openedDialog = false;

  const options = () => [...choices.querySelectorAll("[role=option]")];
  const chosenIn = (list) => list.querySelector("[aria-selected=true]");

  async function fetchHtml(url) {
    const headers = { "HX-Request": "true", "Tenfoot-As": document.body.dataset.as };
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(READING_MS) });
    if (!response.ok) throw new Error(response.status);
    return new DOMParser().parseFromString(await response.text(), "text/html").body;
  }

  const readingsOf = (text) => fetchHtml(`${box.dataset.readings}?q=${encodeURIComponent(text)}`);

  function choose(option) {
    for (const each of options()) each.setAttribute("aria-selected", each === option);
    if (!option) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  function show(text, readings) {
    shownFor = text;
    choices.replaceChildren(...(readings?.childNodes ?? []));
    choices.hidden = !readings;
    if (readings) answer.hidden = true;
    input.setAttribute("aria-expanded", options().length > 0);
    choose(chosenIn(choices));
  }

  const hide = () => (clearTimeout(pause), show(null));

  async function suggest() {
    const text = input.value;
    await queue;
    const readings = await readingsOf(text).catch(() => null);
    // A second answer for the same text would move the choice from under the arrow keys.
    if (text === input.value && text !== shownFor && document.activeElement === input) show(text, readings);
  }

  // What was typed comes back, in front of anything typed since.
  function giveBack(text) {
    input.value = [text, input.value].filter(Boolean).join(" ");
  }

  async function run({ dataset: { way, url, values }, textContent }) {
    if (way === "page") return location.assign(url), true;
    let status = 0;
    sender.textContent = textContent;
    sender.addEventListener("htmx:afterRequest", ({ detail }) => (status = detail.xhr.status), { once: true });
    await htmx.ajax(way === "post" ? "POST" : "GET", url, { source: sender, target: dialog, values: JSON.parse(values) }).catch(() => {});
    openedDialog = dialog.open;
    return status > 0 && status < 400;
  }

  // Enter may outrun the readings. It then waits for those of its own text, and never takes older ones.
  async function enter(text, option) {
    const readings = option ? null : await readingsOf(text).catch(() => null);
    option ??= readings && chosenIn(readings);
    if (option && (await run(option))) return;
    giveBack(text);
    if (option) return;
    if (readings) show(input.value === text ? text : null, readings);
    else say("No answer from Tenfoot. Try again.", box.getBoundingClientRect());
  }

  // The box empties at once, so that the next line can be typed while this one is on its way.
  function send(option) {
    const text = input.value;
    input.value = "";
    hide();
    queue = queue.then(() => enter(text, option));
  }

  function step(by) {
    const all = options();
    const at = all.indexOf(chosenIn(choices));
    choose(all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length));
  }

  async function showAnswer() {
    const tap = sessionStorage.getItem(AWAITED);
    sessionStorage.removeItem(AWAITED);
    const lines = tap && (await fetchHtml(box.dataset.answers.replace("TAP", tap)).catch(() => null));
    if (!lines?.firstElementChild) return;
    document.getElementById("announcer").textContent = lines.firstElementChild.textContent;
    // Over the GM's own log it would say the same twice, and cover the prompts.
    const log = document.getElementById("undoing")?.getBoundingClientRect();
    answer.replaceChildren(...lines.childNodes);
    answer.hidden = Boolean(log?.height && log.top > 0 && log.bottom < innerHeight * 0.8) || options().length > 0;
    if (!answer.hidden) hide();
  }

  document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr, requestConfig } }) => {
    const inItsDialog = openedDialog && dialog.contains(target);
    if (!requestConfig.tap || !(target === sender || inItsDialog)) return;
    xhr.addEventListener("load", () => {
      if (xhr.status >= 400) return;
      sessionStorage.setItem(AWAITED, requestConfig.tap.key);
      const reloads = inItsDialog && xhr.status === 204 && "still" in document.body.dataset;
      if (!reloads && !xhr.getResponseHeader("HX-Redirect")) showAnswer();
    });
  });
  dialog.addEventListener("close", () => (openedDialog &&= dialog.open));

  input.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(suggest, TYPING_PAUSE_MS);
  });
  input.addEventListener("click", suggest);
  input.addEventListener("focus", () => answer.hidden && !openedDialog && suggest());
  input.addEventListener("blur", hide);
  input.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(by || (event.key === "/" && !input.value))) return;
    event.preventDefault();
    if (by) shownFor === input.value ? step(by) : suggest();
  });
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim()) return;
    const isCurrent = shownFor === input.value && options().length > 0;
    if (isCurrent && !chosenIn(choices)) step(1);
    else send(isCurrent ? chosenIn(choices) : null);
  });

  // The field keeps the focus, or its choices would be gone before the click landed.
  choices.addEventListener("mousedown", (event) => event.preventDefault());
  choices.addEventListener("click", ({ target }) => {
    const option = target.closest("[role=option]");
    if (option && shownFor === input.value) send(option);
  });
  answer.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    answer.hidden = true;
    queue = queue.then(() => run(button));
  });
  document.addEventListener("pointerdown", ({ target }) => box.contains(target) || (answer.hidden = true));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && (answer.hidden = true));
  showAnswer();
}

document.querySelectorAll(".omnibox[data-readings]").forEach(runBox);
