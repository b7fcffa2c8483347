// Putting new HTML in place without disturbing what the user is doing.

const edited = new WeakSet();
document.addEventListener("input", ({ target }) => edited.add(target));
document.addEventListener("reset", ({ target }) => [...target.elements].forEach((field) => edited.delete(field)));

function mayUpdate(attribute, element) {
  if (attribute === "open") return false;
  const isInput = ["value", "checked", "selected"].includes(attribute);
  return !(isInput && edited.has(element.closest("select") ?? element));
}

const callbacks = { beforeAttributeUpdated: mayUpdate, beforeNodeMorphed: (old, next) => !old.isEqualNode(next) };

function flash(element) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const color = getComputedStyle(element).getPropertyValue("--flash");
  element.animate([{ backgroundColor: color, offset: 0 }], { duration: 1200, easing: "ease-in" });
}

export function morph(panel, html) {
  const numbers = [...panel.querySelectorAll("[data-flash]")].map((each) => [each, words(each)]);
  Idiomorph.morph(panel, html, { morphStyle: "innerHTML", callbacks });
  // Otherwise a reused button would still post to its old address.
  htmx.process(panel);
  for (const [element, before] of numbers) if (words(element) !== before) flash(element);
}

const words = (element) => element.textContent.replace(/\s+/g, "");

// hx-swap="morph", for parts of a form that follow what is being typed.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.getAttribute("hx-swap") !== "morph" || !detail.shouldSwap) return;
  detail.shouldSwap = false;
  morph(detail.target, detail.serverResponse);
});
