// What only an online table has: the drawer, word of new messages, and alerts.

import "./clocks.js";
import { alertPlayer, withdrawAlert } from "./alerts.js";
import { showTimes } from "./company.js";
import { keep, recall } from "./memory.js";
import { loadNotes } from "./notes.js";
import { table } from "./screen.js";

const TOAST_MS = 6000;

const drawer = document.getElementById("company");
const toast = document.getElementById("toast");
const seen = `seen ${table.dataset.id} ${table.dataset.seat}`;
let { call } = table.dataset;
let toasted = 0;
let fading;

function showUnread() {
  const isReading = drawer.matches(":popover-open:has([value=chat]:checked)");
  if (isReading) keep(seen, table.dataset.news);
  const unread = [...drawer.querySelectorAll("[data-news]")].filter((line) => line.dataset.news > Number(recall(seen) ?? 0));
  Object.assign(document.getElementById("unread"), { hidden: !unread.length, textContent: unread.length });
  const newest = unread.at(-1);
  if (!newest || drawer.matches(":popover-open")) toast.hidden = true;
  else if (newest.dataset.news > toasted) {
    toasted = Number(newest.dataset.news);
    toast.replaceChildren(...newest.querySelector("p").cloneNode(true).childNodes);
    toast.hidden = false;
    clearTimeout(fading);
    fading = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }
}

function followCall() {
  if (table.dataset.call === call) return;
  ({ call } = table.dataset);
  if (call) alertPlayer(table.dataset.title, document.querySelector("#prompt > :last-child").textContent, table.dataset.id);
  else withdrawAlert();
}

if (drawer) {
  table.addEventListener("shown", () => {
    showTimes(drawer);
    showUnread();
    followCall();
  });
  drawer.addEventListener("change", showUnread);
  drawer.addEventListener("toggle", ({ newState }) => {
    showUnread();
    if (newState !== "open") return drawer.contains(document.activeElement) && document.getElementById("open-company").focus();
    loadNotes();
    if (matchMedia("(pointer: fine)").matches) drawer.querySelector("#say input")?.focus();
  });
  toast.addEventListener("click", () => (drawer.querySelector("[value=chat]").checked = true));
  showUnread();
}
