// Unsaved writing stays in this browser until it is saved. iOS closes a page without asking.

const PREFIX = "tenfoot-draft ";
const KEPT_MS = 30 * 24 * 3600 * 1000;
const WRITING = "textarea:not([readonly]), input[data-keep]";
const { seat } = document.body.dataset;

// A browser may refuse storage, or have none left. Typing must go on without it.
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

// Saving in one tab must not throw away what another has typed since.
const tab = ifAllowed(() => (sessionStorage.tenfootTab ??= String(Math.random())));
const read = (key) => ifAllowed(() => JSON.parse(localStorage.getItem(key)));
const drop = (key) => ifAllowed(() => localStorage.removeItem(key));
const allKeys = () => ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];

// Each seat has its own, since a GM may lend the laptop or view as a player.
function keyFor(path) {
  const url = new URL(path, location);
  url.searchParams.delete("as");
  return `${PREFIX}${seat} ${url.pathname}${url.search}`;
}

const isKept = (form) => seat && form?.hasAttribute("hx-post") && form.querySelector(WRITING);
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const valueOf = (field) => (isTicked(field) ? field.checked : field.value);
const put = (field, value) => (field[isTicked(field) ? "checked" : "value"] = value);

document.addEventListener("input", ({ target }) => {
  const { form, name } = target;
  if (!isKept(form) || !name || ["file", "password"].includes(target.type)) return;
  const key = keyFor(form.getAttribute("hx-post"));
  const earlier = read(key);
  const values = earlier?.tab === tab ? earlier.values : {};
  // What it began from goes with it, so that it still merges with what others save meanwhile.
  const belongs = (field) => [name, `initial-${name}`].includes(field.name) || "draft" in field.dataset;
  for (const field of [...form.elements].filter(belongs)) values[nameOf(field)] = valueOf(field);
  ifAllowed(() => localStorage.setItem(key, JSON.stringify({ tab, at: Date.now(), values })));
});

// A paste's questions are drawn only once it is read, so their answers go along with that reading.
function answersFor(form, values) {
  return [...form.querySelectorAll(".paste")].flatMap((paste) => {
    const start = `${paste.querySelector("textarea").name}-`;
    const kept = Object.entries(values).filter(([name, value]) => name.startsWith(start) && value);
    const answers = kept.map(([key, typed]) => {
      const [name, value] = typed === true ? key.split("=") : [key, typed];
      return Object.assign(document.createElement("input"), { type: "hidden", name, value });
    });
    paste.querySelector(".as-read").append(...answers);
    return answers;
  });
}

function restore(form) {
  const key = keyFor(form.getAttribute("hx-post"));
  const { values = {}, at, tab: writer } = read(key) ?? {};
  const differs = (field) => Object.hasOwn(values, nameOf(field)) && values[nameOf(field)] !== valueOf(field);
  const fields = [...form.elements].filter(differs);
  if (!fields.some((field) => field.matches(WRITING))) return writer === tab && drop(key);
  const were = fields.map(valueOf);
  for (const field of fields) put(field, values[nameOf(field)]);
  ifAllowed(() => localStorage.setItem(key, JSON.stringify({ tab, at, values })));
  const answers = answersFor(form, values);
  const retype = () => fields.find((field) => field.matches(WRITING)).dispatchEvent(new Event("input", { bubbles: true }));
  retype();
  if (!form.querySelector("textarea")) return;

  const words = Object.assign(document.createElement("span"), { className: "grow", textContent: "Your unsaved writing is back." });
  const discard = Object.assign(document.createElement("button"), { type: "button", textContent: "Discard it" });
  const notice = Object.assign(document.createElement("p"), { className: "notice row", role: "status" });
  discard.addEventListener("click", () => {
    if (!confirm("Discard what you have not saved?")) return;
    fields.forEach((field, index) => put(field, were[index]));
    answers.forEach((answer) => answer.remove());
    retype();
    delete form.dataset.unsaved;
    drop(key);
    notice.remove();
  });
  notice.append(words, discard);
  form.prepend(notice);
}

const restoreIn = (part) => [...part.querySelectorAll("form")].filter(isKept).forEach(restore);

document.addEventListener("htmx:afterSwap", ({ target, detail }) => detail.requestConfig?.verb === "get" && restoreIn(target));

document.addEventListener("tenfoot:counted", ({ detail }) => {
  const key = keyFor(detail.path);
  if (read(key)?.tab === tab) drop(key);
});

// Whoever uses this browser next is not to find them.
document.addEventListener("submit", ({ target }) => target.matches("[action$='/sign-out/']") && allKeys().forEach(drop));

for (const key of allKeys()) if (!(Date.now() - read(key)?.at < KEPT_MS)) drop(key);
// Once every script is listening for the input that this raises.
queueMicrotask(() => restoreIn(document));
