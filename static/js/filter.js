// A search box that narrows a list already on the page.

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.filters) return;
  const wanted = fold(target.value.trim());
  for (const line of document.querySelectorAll(target.dataset.filters)) line.hidden = !fold(line.textContent).includes(wanted);
});
