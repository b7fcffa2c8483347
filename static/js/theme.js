// Runs before the first paint, so a dim room gets no flash of white.
{
  const chosen = localStorage.getItem("tenfoot-dim");
  const dim = chosen ? chosen === "on" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.classList.toggle("dim", dim);
}
