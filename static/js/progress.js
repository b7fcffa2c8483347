// Long work shows that it is under way.
const SHOWN_MS = 20_000;

function bar(after, words) {
  const label = Object.assign(document.createElement("label"), { className: "working", textContent: words });
  label.append(document.createElement("progress"));
  after.append(label);
  return label;
}

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (![...target.querySelectorAll("[type=file]")].some(({ files }) => files.length)) return;
  const label = bar(target, "Sending…");
  xhr.upload.addEventListener("progress", ({ loaded, total }) => (label.lastChild.value = loaded / total));
  xhr.upload.addEventListener("load", () => {
    label.firstChild.textContent = "Reading it…";
    label.lastChild.removeAttribute("value");
  });
  xhr.addEventListener("loadend", () => label.remove());
});

// A page is never told when a download begins, so this one goes by itself.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.slow) return;
  const label = bar(target.closest("section"), target.dataset.slow);
  setTimeout(() => label.remove(), SHOWN_MS);
  addEventListener("blur", () => label.remove(), { once: true });
});
