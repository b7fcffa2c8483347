// Putting new HTML in place without disturbing what the user is doing.

const edited = new WeakSet();
document.addEventListener("input", ({ target }) => edited.add(target));
document.addEventListener("reset", ({ target }) => [...target.elements].forEach((field) => edited.delete(field)));

function mayUpdate(attribute, element) {
  if (attribute === "open" || attribute === "style") return false;
  const isInput = ["value", "checked", "selected"].includes(attribute);
  return !(isInput && edited.has(element.closest("select") ?? element));
}

const callbacks = { beforeAttributeUpdated: mayUpdate, beforeNodeMorphed: (old, next) => !old.isEqualNode(next) };

function flash(element) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const color = getComputedStyle(element).getPropertyValue("--flash");
  element.animate([{ backgroundColor: color, offset: 0 }], { duration: 1200, easing: "ease-in" });
}

const words = (element) => element.textContent.replace(/\s+/g, "");

export function morph(target, content, morphStyle = "innerHTML") {
  const flashing = [target, ...target.querySelectorAll("[data-flash]")].filter((each) => "flash" in each.dataset);
  const numbers = flashing.map((each) => [each, words(each)]);
  Idiomorph.morph(target, content, { morphStyle, callbacks });
  // A choice that has gone, such as a slain target, gives way to the default.
  for (const radio of target.querySelectorAll("[type=radio][checked]:indeterminate")) radio.checked = true;
  // Otherwise a reused button would still post to its old address.
  htmx.process(target);
  // Asking for its color works out the page's styles, which the next frame must do anyway.
  for (const [element, before] of numbers) if (words(element) !== before) requestAnimationFrame(() => flash(element));
}

// Two more of htmx's swap styles: "morph" for what is inside an element, "outerMorph" for the whole of it.
htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style === "morph") morph(target, [...fragment.childNodes]);
    else if (style === "outerMorph") morph(target, fragment.firstElementChild, "outerHTML");
    else return false;
    return true;
  },
});
