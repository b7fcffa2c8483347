// Runs before the first paint, so a dim room gets no flash of white.
{
  const device = matchMedia("(prefers-color-scheme: dark)");
  device.onchange = () => {
    const chosen = localStorage.getItem("tenfoot-dim");
    const dim = document.documentElement.classList.toggle("dim", chosen ? chosen === "on" : device.matches);
    for (const box of document.querySelectorAll("[data-switch=dim]")) box.checked = dim;
  };
  device.onchange();
}
