// A seat's private notes, saved as they are typed.

import { table } from "./screen.js";
import { request } from "./server.js";

const PAUSE_MS = 600;
const RETRY_MS = 3000;

const box = document.getElementById("notes");
const [area, status] = box?.children ?? [];
const path = `/api/tables/${table.dataset.id}/notes`;
let saved = { text: "", revision: 0 };
let saving = false;
let timer;

async function fetchNotes() {
  return (await request("GET", path, { token: table.dataset.token, quiet: true }))?.json();
}

function saveSoon(wait) {
  clearTimeout(timer);
  timer = setTimeout(save, wait);
}

async function save() {
  if (saving || area.value === saved.text) return;
  saving = true;
  const text = area.value;
  const body = { text, revision: saved.revision };
  const response = await request("POST", path, { body, token: table.dataset.token, quiet: true });
  const stored = await (response?.json() ?? fetchNotes());
  const isAnothers = stored && stored.revision !== saved.revision && stored.text !== text;
  if (isAnothers && !area.value.includes(stored.text)) area.value = `${stored.text}\n\n${area.value}`;
  saved = stored ?? saved;
  saving = false;
  status.textContent = status.dataset[isAnothers ? "merged" : area.value === saved.text ? "saved" : "unsaved"];
  saveSoon(response ? PAUSE_MS : RETRY_MS);
}

export async function loadNotes() {
  const stored = box && (await fetchNotes());
  if (box && !stored && area.disabled) setTimeout(loadNotes, RETRY_MS);
  if (!stored || saving || area.value !== saved.text) return;
  saved = stored;
  area.value = stored.text;
  area.disabled = false;
}

area?.addEventListener("input", () => {
  status.textContent = status.dataset.unsaved;
  saveSoon(PAUSE_MS);
});
area?.addEventListener("blur", save);
addEventListener("beforeunload", (event) => box && area.value !== saved.text && event.preventDefault());
