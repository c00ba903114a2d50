// Telling a player who is looking elsewhere that the table wants them.

import { recall, keep } from "./memory.js";
import { tell } from "./server.js";

const NOTES_HZ = [660, 880];

let audio = null;
let notification = null;

function chime() {
  if (!audio) return; // a browser allows no sound before the first press
  NOTES_HZ.forEach((frequency, place) => {
    const start = audio.currentTime + place * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.45);
  });
}

const wantsSound = () => recall("sound") !== "off";
const wantsNotifying = () => recall("notify") === "on" && window.Notification?.permission === "granted";

export function alertPlayer(title, body, tag) {
  if (wantsSound()) chime();
  if (!wantsNotifying() || document.hasFocus()) return;
  try {
    notification = new Notification(title, { body, tag, icon: "/static/icon.svg" });
    notification.onclick = () => window.focus();
  } catch {
    // Phones show only those of a service worker.
  }
}

export function withdrawAlert() {
  notification?.close();
}

const settings = document.getElementById("browser-alerts");
if (settings) {
  const [sound, notify] = settings.querySelectorAll("input");
  sound.checked = wantsSound();
  notify.checked = wantsNotifying();
  sound.addEventListener("change", () => {
    keep("sound", sound.checked ? "on" : "off");
    if (sound.checked) chime();
  });
  notify.addEventListener("change", async () => {
    if (notify.checked && (await window.Notification?.requestPermission()) !== "granted") {
      notify.checked = false;
      tell(notify.dataset.refused);
    }
    keep("notify", notify.checked ? "on" : "off");
  });
  for (const press of ["click", "keydown"]) addEventListener(press, () => (audio ??= new AudioContext()), { capture: true });
  addEventListener("focus", withdrawAlert);
}
