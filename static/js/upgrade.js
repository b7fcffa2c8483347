// A page from an older build reloads itself, as soon as that would lose nothing typed.

const RECHECK_MS = 1_000;
const typedIn = new Set();
let waiting = false;

document.addEventListener("input", ({ target }) => {
  if (target.matches("textarea, input:not([type=checkbox], [type=radio])")) typedIn.add(target);
  for (const field of typedIn) if (!field.isConnected) typedIn.delete(field);
});

const isBusy = () =>
  document.querySelector("dialog[open], .htmx-request") ||
  [...typedIn].some((field) => field.isConnected && field.value !== field.defaultValue);

export function reloadWhenIdle() {
  isBusy() ? setTimeout(reloadWhenIdle, RECHECK_MS) : location.reload();
}

export function noticeBuild(build) {
  if (!build || build === document.body.dataset.build || waiting) return;
  // Once for each build, or a cache that kept the old page would have it reload forever.
  if (sessionStorage.getItem("tenfoot-reloaded-for") === build) return;
  sessionStorage.setItem("tenfoot-reloaded-for", build);
  waiting = true;
  // An answer may yet open a dialog.
  setTimeout(reloadWhenIdle);
}

document.addEventListener("htmx:afterRequest", ({ detail }) => noticeBuild(detail.xhr.getResponseHeader("Tenfoot-Build")));
