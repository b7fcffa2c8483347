// Words selected in a room's text can be shown to the players. What is for the GM alone is left out.

const FOR_THE_GM = "small, .secret, .unseen, .aloud > button, .for-selection";
const textAround = (node) => (node?.closest ? node : node?.parentElement)?.closest(".room-text");

function wordsIn(range) {
  if (range.commonAncestorContainer.parentElement.closest(".secret") || range.commonAncestorContainer.matches?.(".secret")) return "";
  const copy = range.cloneContents();
  for (const each of copy.querySelectorAll(FOR_THE_GM)) each.remove();
  return copy.textContent.trim();
}

// A drag often overshoots the end of the text.
function selectedIn(text, selection) {
  const [range, whole] = [selection.getRangeAt(0).cloneRange(), new Range()];
  whole.selectNodeContents(text);
  if (range.compareBoundaryPoints(Range.START_TO_START, whole) < 0) range.setStart(text, 0);
  if (range.compareBoundaryPoints(Range.END_TO_END, whole) > 0) range.setEnd(text, text.childNodes.length);
  return wordsIn(range);
}

function offer() {
  const selection = getSelection();
  const chosen = !selection.isCollapsed && textAround(selection.anchorNode);
  for (const button of document.querySelectorAll(".for-selection")) {
    // A finger clears the selection before its tap arrives.
    if (button.matches(":active")) continue;
    button.value = button.parentElement === chosen ? selectedIn(chosen, selection) : "";
    button.style.display = button.value ? "flex" : "";
  }
}

document.addEventListener("selectionchange", offer);
document.addEventListener("tenfoot:changed", offer);
document.addEventListener("mousedown", (event) => event.target.closest(".for-selection") && event.preventDefault());
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (!target.matches(".for-selection")) return;
  getSelection().removeAllRanges();
  target.style.display = "";
});

// A phrase looks like a button, so it answers Space as well as Enter.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || !event.target.matches(".phrase")) return;
  event.preventDefault();
  if (!event.repeat) event.target.click();
});

// The next room is read from its top, however far down the last one was.
const partysRoom = () => document.querySelector(".party-is-in")?.id;
let lastRoom = partysRoom();
document.addEventListener("tenfoot:changed", () => {
  if (partysRoom() !== lastRoom) document.querySelector(".stage").scrollTop = 0;
  lastRoom = partysRoom();
});
