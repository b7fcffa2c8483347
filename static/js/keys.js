// A letter presses the first control that has it as its data-key.
const BY_PLACE = { g: ".foe:not(.out)", w: "#waiting .primary", a: ".band:not(.acted) [data-key=a]" };

function controlFor(key) {
  if (/^[1-9]$/.test(key)) return document.querySelectorAll("#party .life")[key - 1];
  const placed = BY_PLACE[key] && document.querySelector(BY_PLACE[key]);
  return placed || [...document.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === key);
}
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  const open = document.querySelector("dialog[open]");
  if (event.key === "Escape" && typing && !open) event.target.blur();
  const off = localStorage.getItem("tenfoot-no-keys") === "on" && event.key !== "?";
  if (typing || open || off || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = controlFor(event.key);
  if (!control) return;
  event.preventDefault();
  control.matches("input, .foe") ? control.focus() : control.click();
});

// The arrows move among foes.
document.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches(".foe")) return;
  const foes = [...document.querySelectorAll(".foe")];
  event.preventDefault();
  foes.at((foes.indexOf(event.target) + step) % foes.length).focus();
});
