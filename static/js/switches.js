// Choices that belong to the device and not to the campaign.

const root = document.documentElement;
export const isOn = (name) =>
  name === "dim" ? root.classList.contains("dim") : localStorage.getItem(`tenfoot-${name}`) === "on";

function show() {
  for (const box of document.querySelectorAll("[data-switch]")) box.checked = isOn(box.dataset.switch);
}

document.addEventListener("change", ({ target }) => {
  const name = target.dataset.switch;
  if (!name) return;
  localStorage.setItem(`tenfoot-${name}`, target.checked ? "on" : "off");
  if (name === "dim") root.classList.toggle("dim", target.checked);
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && isOn("real-dice")) detail.formData.set("real_dice", "on");
});

document.addEventListener("htmx:afterSwap", show);
show();
