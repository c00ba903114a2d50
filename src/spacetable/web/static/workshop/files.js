// Opening packs, downloading the draft, and the shelf of drafts put aside.

import { request, tell } from "../server.js";
import { bench, change, copyOf, draft, draftOf, game, on, packOf, path, replace } from "./draft.js";
import { read, shelf, unshelve, update } from "./store.js";

const LIMIT = Number(bench.dataset.limit);
const IN_A_FOLDER = /^[^.~].*\.(csv|tsv|txt|xlsx)$/i;

const menu = document.getElementById("open-menu");

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

// The pack in some files, as the server reads it.
export async function readFiles(files) {
  const sent = [];
  let room = LIMIT + 1; // one byte past the limit is enough for the server to refuse it
  try {
    for (const file of files) {
      sent.push({ name: file.name, data: await base64(file.slice(0, room)) });
      room = Math.max(0, room - file.size);
    }
  } catch {
    return tell(bench.dataset.unreadable);
  }
  return (await request("POST", `${path}/open`, { body: { files: sent } }))?.json();
}

export async function busy(work) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    await work();
  } finally {
    document.body.ariaBusy = null;
  }
}

async function take(next) {
  menu.togglePopover(false);
  const taken = await replace(next);
  if (taken?.isShelved) tell(bench.dataset.shelved);
  return taken;
}

// A pack for another game is handed to that game's page through the store.
async function bring(pack) {
  if (!pack) return;
  if (pack.game === game) await take(draftOf(pack));
  else if (await update(`${pack.game}:arriving`, () => pack)) location.assign(`/workshop/${pack.game}`);
  else tell(bench.dataset.otherGame);
}

function open(files, folder) {
  return busy(async () => {
    const pack = await readFiles(folder ? files.filter((file) => IN_A_FOLDER.test(file.name)) : files);
    const stem = folder || (files.length === 1 ? files[0].name.replace(/\.\w+$/, "") : "");
    if (pack) pack.name ||= stem.slice(0, document.getElementById("pack-name").maxLength);
    await bring(pack);
  });
}

// What the page was opened for: a table's pack, or one that was handed over.
export async function receive(table) {
  if (table) return bring(await (await request("GET", `/api/tables/${encodeURIComponent(table)}/pack`))?.json());
  const pack = await read(`${game}:arriving`);
  if (!pack) return;
  await update(`${game}:arriving`, () => null);
  await bring(pack);
}

export function saveAs(blob, ending, name = draft.name) {
  const stem = name.replace(/[^\p{L}\p{N}_ -]/gu, "").trim() || game;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: stem + ending });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const dateOf = (at) => new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

async function showShelf() {
  const items = (await shelf(game)).map((kept) => {
    const item = copyOf("shelf-item");
    const [back, away] = item.children;
    if (kept.name) back.firstElementChild.textContent = kept.name;
    back.lastElementChild.textContent = dateOf(kept.at);
    back.addEventListener("click", async () => (await take(kept)) && unshelve(game, kept.at));
    away.addEventListener("click", () => confirm(away.dataset.question) && unshelve(game, kept.at).then(showShelf));
    return item;
  });
  document.getElementById("shelf").replaceChildren(...items);
  document.getElementById("aside").hidden = !items.length;
}

async function filesIn(folder) {
  const [reader, entries] = [folder.createReader(), []];
  const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  return Promise.all(entries.filter((entry) => entry.isFile).map((entry) => new Promise((...ends) => entry.file(...ends))));
}

menu.addEventListener("toggle", ({ newState }) => newState === "open" && showShelf());
menu.addEventListener("change", ({ target }) => {
  const files = [...target.files];
  const folder = files[0]?.webkitRelativePath.split("/")[0];
  target.value = "";
  if (files.length) open(files.filter((file) => file.webkitRelativePath.split("/").length <= 2), folder);
});
const offerToJoin = () => (document.getElementById("joining").hidden = !draft.joined);
on("draft", offerToJoin);
offerToJoin();
document.getElementById("join").addEventListener("click", () => take(draftOf({ ...draft.joined, name: draft.name })));
document.getElementById("stay-apart").addEventListener("click", () => change({ joined: null }));
document.getElementById("afresh").addEventListener("click", () => take());

for (const button of document.querySelectorAll("[data-download]")) {
  const form = button.dataset.download;
  button.addEventListener("click", () =>
    busy(async () => {
      button.closest("[popover]").togglePopover(false);
      const response = await request("POST", `${path}/download`, { body: { pack: packOf(draft), form } });
      if (response) saveAs(await response.blob(), ...(form === "empty" ? [".xlsx", ""] : [`.${form}`]));
    }),
  );
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const entry = event.dataTransfer.items[0].webkitGetAsEntry();
  if (entry?.isDirectory) open(await filesIn(entry), entry.name);
  else open([...event.dataTransfer.files]);
});
