// A paste's reading follows what is typed. Asking for it changes nothing, so it is no tap.

import { morph } from "./morph.js";
import { csrfToken } from "./taps.js";

const PAUSE_MS = 150;
const latest = new WeakMap();

async function readAgain(paste) {
  const turn = {};
  latest.set(paste, turn);
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  if (latest.get(paste) !== turn || !paste.isConnected) return;
  const html = await readingOf(paste).catch(() => "");
  // With no answer, no reading is better than one of the earlier text. Saving reads it again.
  if (latest.get(paste) === turn) morph(paste.querySelector(".as-read"), html);
}

async function readingOf(paste) {
  const { campaign, as } = document.body.dataset;
  const response = await fetch(`${paste.dataset.readsAt ?? `${campaign}read/`}?${paste.dataset.reads}`, {
    method: "POST",
    body: new URLSearchParams(new FormData(paste.closest("form"))),
    headers: { "X-CSRFToken": csrfToken(), "Tenfoot-As": as },
  });
  return response.ok ? response.text() : "";
}

document.addEventListener("input", ({ target }) => {
  // Spells are read from the lists of whichever class the form has chosen.
  const pastes = target.name === "class_key" ? target.form.querySelectorAll(".paste") : [target.closest(".paste")];
  for (const paste of pastes) if (paste) readAgain(paste);
});
