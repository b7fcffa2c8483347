// The rule editor: phrases that write themselves in, and going to the line that was refused.

const TRIGGER = /^(when|button|each|every|always|after|at the)\b.*/im;
const boxOf = (element) => element.closest(".rule-editor")?.querySelector("textarea");

// As typing would, so that the browser's own undo takes it back.
function write(box, text, start, end = start) {
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, end);
  if (document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function triggerIn({ value }) {
  const found = TRIGGER.exec(value);
  const isFirst = found && !value.slice(0, found.index).replace(/^# .*|<!--.*?-->/gm, "").trim();
  return isFirst ? [found.index, found.index + found[0].length] : null;
}

function writeTrigger(box, text) {
  const span = triggerIn(box);
  const top = /^\s*# .*\n/.exec(box.value)?.[0].length ?? 0;
  write(box, span ? text : `${text}\n`, ...(span ?? [top]));
  box.setSelectionRange(box.value.length, box.value.length);
}

function writeCondition(box, text) {
  if (!triggerIn(box)) writeTrigger(box, "Button for a PC");
  write(box, `, ${text.replace(/^, /, "")}`, triggerIn(box)[1]);
  box.setSelectionRange(box.value.length, box.value.length);
}

function writeStep(box, text, kind) {
  const [, triggerEnd = -1] = triggerIn(box) ?? [];
  const caret = box.selectionStart <= triggerEnd ? box.value.length : box.selectionStart;
  const before = box.value.slice(0, caret).split("\n").pop();
  const end = Math.max(caret, box.selectionEnd);
  const inBrackets = /\[[^\]]*$/.test(before);
  if (kind === "Values") return write(box, /[\s[]$|^$/.test(before) ? text : ` ${text}`, caret, end);
  if (inBrackets && text.startsWith("[")) return write(box, (/[[:,;]\s*$/.test(before) ? "" : ", ") + text.slice(1, -1), caret, end);
  const lineEnd = `${box.value}\n`.indexOf("\n", caret);
  const sameLine = text.startsWith("[") && lineEnd !== triggerEnd;
  if (sameLine) return write(box, /\S$/.test(before) ? ` ${text}` : text, caret, end);
  write(box, before.trim() || lineEnd > caret ? `\n${text}` : text, lineEnd);
}

function selectLine(box, number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

function showPhrases(tab) {
  for (const each of tab.parentElement.children) {
    each.setAttribute("aria-pressed", each === tab);
    document.getElementById(`phrases-${each.dataset.phrases}`).hidden = each !== tab;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".rule-editor button");
  const { writes, line, phrases } = button?.dataset ?? {};
  if (phrases) showPhrases(button);
  if (line) selectLine(boxOf(button), Number(line));
  if (!writes) return;
  const { kind } = button.parentElement.dataset;
  ({ When: writeTrigger, "Only if": writeCondition }[kind] ?? writeStep)(boxOf(button), writes, kind);
});

// A trial is of the text as it was.
document.addEventListener("input", ({ target }) => target === boxOf(target) && document.getElementById("tried").replaceChildren());
