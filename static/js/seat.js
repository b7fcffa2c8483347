// A tab that has chosen a seat keeps it. Live panels are shared, so their links cannot say which.

const { campaign, as } = document.body.dataset;

function keepSeat(url) {
  if (!url.pathname.startsWith(campaign) || url.searchParams.has("as")) return url;
  url.searchParams.set("as", as);
  return url;
}

if (as) {
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["Tenfoot-As"] = as;
  });
  document.addEventListener("pointerdown", mark);
  document.addEventListener("click", mark);
}

function mark({ target }) {
  const link = target.closest("a[href]:not([data-own-seat])");
  if (link) link.href = keepSeat(new URL(link.href));
}
