// Long text: suggesting [[links]], copying it out, and not leaving it unsaved.
import "./drafts.js";

const OPEN_LINK = /\[\[([^[\]|\n]*)$/;
const offers = Object.assign(document.createElement("div"), { className: "row" });
const typedBeforeCaret = (field) => field.value.slice(0, field.selectionStart).match(OPEN_LINK)?.[1];

function offer(field, typed, name) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
  button.addEventListener("click", () => {
    field.setRangeText(`${name}]]`, field.selectionStart - typed.length, field.selectionStart, "end");
    field.focus();
    offers.remove();
  });
  return button;
}

document.addEventListener("input", async ({ target: field }) => {
  if (!field.matches("form.long *")) return;
  field.form.dataset.unsaved = "";
  const typed = field.matches("textarea") ? typedBeforeCaret(field) : undefined;
  if (typed === undefined) return offers.remove();
  const query = new URLSearchParams({ q: typed, as: document.body.dataset.as });
  const answer = await fetch(`${field.form.dataset.suggests}?${query}`).catch(() => null);
  const { names = [] } = answer?.ok ? await answer.json() : {};
  if (typedBeforeCaret(field) !== typed) return;
  offers.replaceChildren(...names.map((name) => offer(field, typed, name)));
  field.after(offers);
});

document.addEventListener("htmx:beforeOnLoad", ({ target, detail }) => {
  if (detail.xhr.status === 200) delete target.dataset.unsaved;
});
addEventListener("beforeunload", (event) => document.querySelector("[data-unsaved]") && event.preventDefault());

// The clipboard API needs HTTPS, which home Wi-Fi does not have.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copies) return;
  const source = document.getElementById(target.dataset.copies);
  source.hidden = false;
  source.select();
  if (document.execCommand("copy")) target.textContent = "Copied";
});
