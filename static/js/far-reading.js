// Nobody can scroll a TV. A long handout is set smaller, and one that is longer still turns its own pages.

const SIZES = ["", "1.1rem", "0.95rem"];
const SECONDS_A_PAGE = 20;
const text = () => document.querySelector(".handout[open] .writing");
let turning;

function fit() {
  const writing = text();
  clearInterval(turning);
  for (const size of writing ? SIZES : []) {
    writing.style.fontSize = size;
    if (writing.scrollHeight <= writing.clientHeight + 1) return;
  }
  turning = setInterval(turnThePage, SECONDS_A_PAGE * 1000);
}

function turnThePage() {
  const writing = text();
  if (!writing) return;
  const isAtTheEnd = writing.scrollTop + writing.clientHeight >= writing.scrollHeight - 1;
  writing.scrollTo({ top: isAtTheEnd ? 0 : writing.scrollTop + writing.clientHeight * 0.85, behavior: "smooth" });
}

const place = document.getElementById("handout");
new ResizeObserver(fit).observe(place);
new MutationObserver(fit).observe(place, { childList: true, characterData: true, subtree: true });
document.fonts.ready.then(fit);
