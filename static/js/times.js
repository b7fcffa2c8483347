// A real time comes in the GM's zone, and is shown in this device's.

const STYLE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const times = document.getElementsByTagName("time");

function localize() {
  for (const time of times) {
    const words = "local" in time.dataset && new Date(time.dateTime).toLocaleString([], STYLE);
    if (words && time.textContent !== words) time.textContent = words;
  }
}

new MutationObserver(localize).observe(document.body, { subtree: true, childList: true, characterData: true });
localize();

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if ("sendsZone" in detail.elt.dataset) detail.formData.set("zone", ZONE);
});

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-sends-zone]");
  if (link) link.search = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(link.search)), zone: ZONE });
});
