// Making a prompt hard to miss, and saying aloud what changes on one's own character.
import { showTheUndismissed } from "./dismissing.js";
import { isOn } from "./switches.js";

// A chime that had to wait for a touch would only confuse.
const CHIME_LATE_MS = 5_000;

const title = document.title;
const announcer = document.getElementById("announcer");
const idsOf = (selector) => [...document.querySelectorAll(selector)].map(({ id }) => id);
const calls = () => idsOf("#dock .prompt, #notices > :not([hidden])");
const vitals = () =>
  [...document.querySelectorAll("#vitals .tile, #state :is(.what, strong)")].map((each) => each.textContent.replace(/\s+/g, " "));
showTheUndismissed();
let seen = calls();
let said = vitals();
let audio;

// Safari lets a page make sound only once it has been touched, and again after it has been hidden.
// Other browsers remember a touch from the page before.
const wake = () => (audio ??= new AudioContext()).resume();
for (const touch of ["click", "touchend", "keydown"]) document.addEventListener(touch, () => isOn("chime") && wake());

async function chime() {
  const due = Date.now();
  await wake();
  if (Date.now() - due > CHIME_LATE_MS) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.8);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.8);
}

export function noticeChanges() {
  showTheUndismissed();
  const [waiting, rolls] = [calls(), idsOf("#dock .prompt")];
  document.title = waiting.length ? `(${waiting.length}) ${rolls.length ? "Your roll" : "News"} · ${title}` : title;
  if (waiting.some((id) => !seen.includes(id))) {
    if (isOn("vibrate")) navigator.vibrate?.([150, 80, 150]);
    if (isOn("chime")) chime();
  }
  const news = vitals().filter((words) => !said.includes(words));
  if (news.length) announcer.textContent = news.join(". ");
  [seen, said] = [waiting, vitals()];
}

noticeChanges();
