// A choice ends with the action that it was made for.

// Choices that an action has used since they were made.
const used = new WeakSet();
const isTick = (field) => ["checkbox", "radio"].includes(field.type);

function reset(field) {
  if (isTick(field)) field.checked = field.defaultChecked;
  else if (field.options) field.selectedIndex = Math.max([...field.options].findIndex((each) => each.defaultSelected), 0);
  else field.value = field.defaultValue;
}

// The listener goes on the request, since its answer may take the form off the page.
document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  const sent = (field) => requestConfig.formData.getAll(field.name).includes(field.value);
  const fields = [...(target.closest("form")?.elements ?? [])];
  const once = fields.filter(({ name, dataset }) => "once" in dataset || (name && name === target.dataset.clears));
  // A dialog starts from the party's ticks, and so spends them whomever it ends up with.
  const inDialog = target.closest("dialog");
  const ticks = [...document.querySelectorAll(".pick :checked")].filter((tick) => inDialog || sent(tick));
  xhr.addEventListener("load", () => {
    if (xhr.status >= 400) return;
    // Whatever was typed while the request was out is kept.
    for (const field of [...once.filter(sent), ...ticks]) reset(field);
    for (const field of fields) used.add(field);
  });
});

// data-until="target": a range holds from one shot to the next, but not for another foe.
document.addEventListener("change", ({ target }) => {
  used.delete(target);
  for (const field of target.form?.querySelectorAll("[data-until]") ?? []) {
    if (field.dataset.until === target.name && used.has(field)) reset(field);
  }
});

// "All" ticks every box beside it, or clears them if they are all ticked.
document.addEventListener("click", ({ target }) => {
  const boxes = [...(target.closest("[data-ticks-all]")?.parentNode.querySelectorAll("[type=checkbox]") ?? [])];
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
});
