// A sheet that holds no cards, as a plain grid with its picture.

import { request } from "../server.js";
import { addRow, announce, draft, lineOf, on, packOf, path, removeRow, setCell, standing } from "./draft.js";
import { paint } from "./faces.js";
import { faultsOf, markCell } from "./faults.js";

const PAGE = 200;

const panels = [...document.querySelectorAll(".grid")];
let panel;
let limit = PAGE;

const sheet = () => panel.dataset.sheet;
const body = () => panel.querySelector("tbody");
const shownRow = (key) => [...body().rows].find((line) => line.dataset.key === key);

function fill(line, row, index) {
  Object.assign(line.dataset, { key: row.key, standing: standing(sheet(), row) });
  line.cells[0].textContent = lineOf(sheet(), row, index) || "–";
  for (const cell of line.querySelectorAll("[data-column]")) {
    const [control, note] = cell.children;
    const { column } = cell.dataset;
    if (control.value !== (row.cells[column] ?? "")) control.value = row.cells[column] ?? "";
    note.id = `fault-${row.key}-${cell.cellIndex}`;
    control.setAttribute("aria-describedby", note.id);
    markCell([control], note, faultsOf(row.key).filter((fault) => fault.column === column || (!fault.column && cell.cellIndex === 1)));
  }
}

function draw() {
  if (!panel) return;
  const rows = draft.sheets[sheet()];
  const shown = rows.slice(0, limit);
  const lines = body().rows;
  while (lines.length > shown.length) body().deleteRow(-1);
  while (lines.length < shown.length) body().append(panel.querySelector("template").content.firstElementChild.cloneNode(true));
  shown.forEach((row, index) => fill(lines[index], row, index));
  panel.querySelector("[data-more]").hidden = rows.length <= limit;
}

async function drawPictures() {
  if (!panel) return;
  const [asked, holder] = [draft, panel.querySelector(".pictures")];
  const sheets = Object.fromEntries(panels.map(({ dataset }) => [dataset.sheet, asked.sheets[dataset.sheet]]));
  const body = { pack: packOf({ sheets }), sheet: sheet() };
  const pictures = await (await request("POST", `${path}/pictures`, { body, quiet: true }))?.json();
  if (!pictures || (asked !== draft && holder.children.length)) return;
  const frames = pictures.map(() => document.createElement("div"));
  frames.forEach((frame, index) => paint(frame, pictures[index]));
  holder.replaceChildren(...frames);
  holder.hidden = !frames.length;
}

export function showGrid(name, key) {
  const before = panel;
  panel = panels.find((each) => each.dataset.sheet === name);
  for (const each of panels) each.hidden = each !== panel;
  if (!panel) return;
  limit = Math.max(panel === before ? limit : PAGE, draft.sheets[name].findIndex((row) => row.key === key) + 1);
  draw();
  if (panel !== before) drawPictures();
}

export function focusCell(key, column) {
  const cells = [...(shownRow(key)?.querySelectorAll("[data-column]") ?? [])];
  (cells.find((cell) => cell.dataset.column === column) ?? cells[0])?.firstElementChild.focus();
}

for (const each of panels) {
  each.addEventListener("input", ({ target }) => {
    setCell(sheet(), target.closest("tr").dataset.key, target.parentElement.dataset.column, target.value, true);
  });
  each.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const key = target.closest("tr")?.dataset.key;
    if (button?.matches("[data-add]")) announce("go", { sheet: sheet(), key: addRow(sheet(), {}, key).key });
    if (button?.matches("[data-remove]")) {
      removeRow(sheet(), key);
      if (!button.isConnected) panel.querySelector(".rows > [data-add]").focus();
    }
    if (button?.matches("[data-more]")) {
      limit += PAGE;
      draw();
    }
  });
  each.addEventListener("keydown", (event) => {
    const line = event.target.closest("[data-key]");
    const next = { ArrowUp: line?.previousElementSibling, ArrowDown: line?.nextElementSibling, Enter: line?.nextElementSibling }[event.key];
    if (!next || event.altKey || !event.target.matches("input")) return;
    event.preventDefault();
    next.cells[event.target.parentElement.cellIndex].firstElementChild.select();
  });
}

on("draft", draw);
on("checked", () => {
  draw();
  drawPictures();
});
