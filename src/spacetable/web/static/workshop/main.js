// The workshop's frame: its views, its sheets, the pack's name and undo.

import { announce, bench, change, draft, future, on, past, redo, rowOf, sheetNamed, SHEETS, standing, undo } from "./draft.js";
import { focusField, showEditor } from "./editor.js";
import { faultsIn, markCell, playable } from "./faults.js";
import { receive } from "./files.js";
import { showGallery } from "./gallery.js";
import { focusCell, showGrid } from "./grid.js";
import "./uses.js";

const name = document.getElementById("pack-name");
const views = [...document.querySelectorAll(".view")];
const sheetButtons = [...document.querySelectorAll("#sheets button")];
let sheet;

function showView(wanted) {
  const view = views.find((each) => each.id === `view-${wanted}`) ?? views[0];
  const hadFocus = views.some((each) => each !== view && each.contains(document.activeElement));
  for (const each of views) each.hidden = each !== view;
  for (const button of document.querySelectorAll("#views [data-view]")) {
    button.ariaCurrent = view.id === `view-${button.dataset.view}` ? "page" : null;
    if (hadFocus && button.ariaCurrent) button.focus();
  }
  history.replaceState(null, "", location.pathname + (view === views[0] ? "" : `#${wanted}`));
  announce("viewed", view.id.replace("view-", ""));
}

function showSheet(wanted, key) {
  sheet = wanted;
  const { holdsCards } = sheetNamed(sheet);
  document.getElementById("gallery").hidden = !holdsCards;
  showEditor(sheet, holdsCards ? key : null);
  showGallery(holdsCards ? sheet : null, key);
  showGrid(sheet, key);
  drawFrame();
}

function drawFrame() {
  if (name.value !== draft.name) name.value = draft.name;
  document.getElementById("undo").ariaDisabled = past.length ? null : "true";
  document.getElementById("redo").ariaDisabled = future.length ? null : "true";
  for (const button of sheetButtons) {
    const own = button.dataset.sheet;
    button.ariaCurrent = own === sheet ? "true" : null;
    button.querySelector(".size").textContent = draft.sheets[own].length;
    button.querySelector(".wrong").hidden = !faultsIn(own).length;
  }
  markCell([], document.getElementById("sheet-faults"), faultsIn(sheet).filter((fault) => !fault.of));
}

// To a sheet, a row or a cell. `quietly` leaves the focus where it is.
on("go", ({ sheet: wanted, key, column, quietly }) => {
  const row = rowOf(wanted, key);
  showView("cards");
  showSheet(wanted, row?.key);
  if (!row || quietly) return;
  if (sheetNamed(wanted).holdsCards) focusField(column);
  else focusCell(key, column);
});

// A pack opens at its own cards, or at what was found in it.
on("opened", () => {
  showView("cards");
  showSheet(firstOwnSheet());
  if (draft.cautions.length || draft.joined) showView("faults");
  playable();
});

function firstOwnSheet() {
  const rowsOf = (each) => draft.sheets[each.name];
  const [fullest] = SHEETS.filter((each) => each.holdsCards).sort((a, b) => rowsOf(b).length - rowsOf(a).length);
  return (SHEETS.find((each) => rowsOf(each).some((row) => standing(each.name, row))) ?? fullest).name;
}

on("view", showView);
on("draft", drawFrame);
on("checked", drawFrame);
for (const button of document.querySelectorAll("[data-view]")) button.addEventListener("click", () => showView(button.dataset.view));
for (const button of sheetButtons) button.addEventListener("click", () => announce("go", { sheet: button.dataset.sheet }));
name.addEventListener("input", () => change({ name: name.value }, { column: "name" }, true));
document.getElementById("undo").addEventListener("click", undo);
document.getElementById("redo").addEventListener("click", redo);

addEventListener("keydown", (event) => {
  if (views[0].hidden || event.altKey) return;
  const isCommand = event.ctrlKey || event.metaKey;
  // On a keyboard with no Latin letters, the key's place counts.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (isCommand && ["z", "y"].includes(letter) && event.target.id !== "search") (letter === "y" || event.shiftKey ? redo : undo)();
  else if (event.key === "/" && !event.target.matches("input, textarea")) document.getElementById("search").focus();
  else return;
  event.preventDefault();
});

const table = new URLSearchParams(location.search).get("table");
showView(location.hash.slice(1));
showSheet(firstOwnSheet());
await receive(table);
bench.dataset.ready = "";
