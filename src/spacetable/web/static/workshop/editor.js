// One card's fields, beside its picture.

import { addRow, announce, draft, on, removeRow, rowOf, setCell, SHEETS } from "./draft.js";
import { show } from "./faces.js";
import { faultsOf, markCell } from "./faults.js";
import { focusCard, neighbour } from "./gallery.js";

const editor = document.getElementById("editor");
const forms = [...editor.querySelectorAll("form")];
let sheet;
let key;

const form = () => forms.find((each) => each.dataset.sheet === sheet);
const fields = () => [...form().querySelectorAll("[data-column]")];
const controlsOf = (field) => [...field.querySelectorAll("input, textarea")];

function fill(control, text) {
  if (control.type === "radio") control.checked = control.value.toLowerCase() === text.trim().toLowerCase();
  else if (control.type === "checkbox") control.checked = Boolean(text);
  else if (control.value !== text) control.value = text;
}

function draw() {
  const row = key && rowOf(sheet, key);
  editor.hidden = !row;
  if (!row) return;
  for (const each of forms) each.hidden = each !== form();
  show(document.getElementById("live-face"), sheet, row.cells, true);
  const faults = faultsOf(key);
  for (const field of fields()) {
    const { column } = field.dataset;
    field.hidden = "ifFilled" in field.dataset && !row.cells[column] && !field.contains(document.activeElement);
    for (const control of controlsOf(field)) fill(control, row.cells[column] ?? "");
    markCell(controlsOf(field), field.querySelector(".fault"), faults.filter((fault) => fault.column === column));
    for (const frame of field.querySelectorAll("details[open] .face")) {
      show(frame, sheet, { ...row.cells, [column]: frame.previousElementSibling.value });
    }
  }
  const columns = fields().map((field) => field.dataset.column);
  markCell([], document.getElementById("card-faults"), faults.filter((fault) => !columns.includes(fault.column)));
}

export function showEditor(name, picked) {
  [sheet, key] = [name, picked];
  draw();
}

export function focusField(column) {
  const field = fields().find((each) => each.dataset.column === column) ?? fields()[0];
  const control = field.querySelector(":checked") ?? controlsOf(field)[0];
  control.closest("details")?.setAttribute("open", "");
  control.focus();
  field.scrollIntoView({ block: "nearest" });
}

function freeId(like) {
  const rows = SHEETS.filter((each) => each.holdsCards).flatMap((each) => draft.sheets[each.name]);
  const taken = new Set(rows.map((row) => row.cells.Id?.toLowerCase()));
  const stem = like.replace(/-\d+$/, "");
  let number = stem === "own" ? 1 : 2;
  while (taken.has(`${stem}-${number}`.toLowerCase())) number += 1;
  return `${stem}-${number}`;
}

function add(cells, after) {
  announce("go", { sheet, key: addRow(sheet, cells, after).key, column: "Name" });
  document.activeElement.select?.();
}

function leave(next) {
  const left = key;
  announce("go", { sheet, key: next, quietly: true });
  focusCard(next ?? left);
}

const ACTIONS = {
  "add-card": () => add({ Id: freeId("own"), Name: editor.dataset.newName }),
  "copy-card": () => add({ ...rowOf(sheet, key).cells, Id: freeId(rowOf(sheet, key).cells.Id ?? "own") }, key),
  "close-card": () => leave(),
  "delete-card": () => {
    const next = matchMedia("(min-width: 861px)").matches ? neighbour(key) : undefined;
    removeRow(sheet, key);
    leave(next);
  },
};
for (const [id, action] of Object.entries(ACTIONS)) document.getElementById(id).addEventListener("click", action);

editor.addEventListener("input", ({ target }) => {
  const text = target.type === "checkbox" && !target.checked ? "" : target.value;
  setCell(sheet, key, target.closest("[data-column]").dataset.column, text, target.type !== "checkbox");
});

// An example is a whole cell, so it is added only after a sign that joins it to what is there.
editor.addEventListener("click", ({ target }) => {
  const example = target.closest("[data-example]");
  if (!example) return;
  const field = example.closest("[data-column]");
  const [control] = controlsOf(field);
  const before = control.value.trimEnd();
  control.value = (/[,;:+]$/.test(before) ? `${before} ` : "") + example.dataset.example;
  control.focus();
  setCell(sheet, key, field.dataset.column, control.value, false);
});

editor.addEventListener("keydown", (event) => {
  if (event.key === "Escape") leave();
  if (event.key === "Enter" && event.target.matches("textarea")) event.preventDefault(); // a cell is one line
});
editor.addEventListener("submit", (event) => event.preventDefault());
editor.addEventListener("toggle", draw, true);
on("draft", draw);
on("checked", draw);
