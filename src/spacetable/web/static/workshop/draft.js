// The pack being made, and its history. A draft is never changed in place, so undo only goes back to an old one.
// A row is {key, cells, line}: `line` is its number in the file that it came from.

import { read, shelve, update } from "./store.js";

const UNDO_STEPS = 200;

export const bench = document.getElementById("workshop");
export const { game } = bench.dataset;
export const path = `/workshop/${game}`;
export const { sheets: SHEETS, shipped: SHIPPED } = JSON.parse(document.getElementById("workshop-data").textContent);

export const announce = (name, detail) => bench.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => bench.addEventListener(name, ({ detail }) => listener(detail));
export const sheetNamed = (name) => SHEETS.find((sheet) => sheet.name === name);
export const copyOf = (id) => document.importNode(document.getElementById(id).content.firstElementChild, true);
export const textOf = (cells) => JSON.stringify(Object.entries(cells).sort());
export const nameOf = ({ cells }) => cells[`Name (${document.documentElement.lang})`] ?? cells.Name ?? cells.Id ?? "";

const unique = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const newRow = (cells, line) => ({ key: unique(), cells, line });

// From a pack as the server sends it. `joined` is the same file read as adding to the shipped set, if that seems meant.
export function draftOf({ name = "", sheets, lines, letters = {}, remarks = [], cautions = [], joined = null }) {
  const rowsOf = (sheet) => sheets[sheet].map((cells, index) => newRow(cells, lines?.[sheet]?.[index]));
  const rows = Object.fromEntries(Object.keys(sheets).map((sheet) => [sheet, rowsOf(sheet)]));
  const keyed = remarks.map((remark) => ({ ...remark, key: rows[remark.sheet]?.[remark.row]?.key }));
  return { name, sheets: rows, letters, remarks: keyed, cautions, joined };
}

// A sheet that came from no file is numbered as it would be in a download.
export const lineOf = (sheet, row, index) => row.line ?? (draft.letters[sheet] ? "" : index + 2);

export function packOf({ name, sheets }) {
  return { name, sheets: Object.fromEntries(Object.entries(sheets).map(([sheet, rows]) => [sheet, rows.map((row) => row.cells)])) };
}

// The same for drafts with the same rows, whatever they are called.
export const contentsOf = ({ sheets }) => SHEETS.map(({ name }) => sheets[name].map((row) => textOf(row.cells)).join()).join("\n");

const AS_SHIPPED = draftOf({ sheets: SHIPPED });
// A draft from an earlier release may lack a sheet.
const whole = (kept) => ({ ...AS_SHIPPED, ...kept, sheets: { ...AS_SHIPPED.sheets, ...kept?.sheets } });

const stored = await read(game);
export let draft = stored?.draft ? whole(stored.draft) : AS_SHIPPED;
export const past = [];
export const future = [];
let stamp = stored?.stamp;
let saved = draft;
let saving = false;
let typingIn;

export const rowOf = (sheet, key) => draft.sheets[sheet].find((row) => row.key === key);

async function save() {
  if (saving || saved === draft) return;
  saving = true;
  const [mine, fresh] = [draft, unique()];
  let anothers;
  const worked = await update(game, (old) => {
    if (old?.stamp !== stamp) anothers = old?.draft; // another tab's work
    return { stamp: fresh, draft: mine === AS_SHIPPED ? null : mine };
  });
  if (anothers) await shelve(game, anothers);
  saving = false;
  document.getElementById("unkept").hidden = worked;
  if (!worked) return;
  [saved, stamp] = [mine, fresh];
  save();
}

function become(next, spot) {
  draft = next;
  save();
  announce("draft", spot);
}

// `spot` is {sheet, key, column}, where the change is. Typing on in one cell is one step.
export function change(parts, spot = {}, isTyping = false) {
  const cell = isTyping && JSON.stringify(spot);
  if (!cell || cell !== typingIn) past.push({ draft, spot });
  typingIn = cell;
  past.splice(0, past.length - UNDO_STEPS);
  future.length = 0;
  become({ ...draft, ...parts }, spot);
}

function changeRows(sheet, rows, spot, isTyping) {
  const isAnswered = ({ key, column }) => key === spot.key && (!spot.column || column === spot.column);
  const remarks = draft.remarks.filter((remark) => !isAnswered(remark));
  change({ sheets: { ...draft.sheets, [sheet]: rows }, remarks }, { sheet, ...spot }, isTyping);
}

// A shipped name's translations would be wrong for the name that replaces it.
function dropShippedNames(sheet, cells) {
  const shipped = SHIPPED[sheet].find((each) => each.Name === cells.Name) ?? {};
  return Object.fromEntries(Object.entries(cells).filter(([column, text]) => !(column.startsWith("Name (") && text === shipped[column])));
}

export function setCell(sheet, key, column, text, isTyping) {
  const edited = (row) => {
    const cells = { ...(column === "Name" ? dropShippedNames(sheet, row.cells) : row.cells), [column]: text };
    if (!text) delete cells[column];
    return { ...row, cells };
  };
  changeRows(sheet, draft.sheets[sheet].map((row) => (row.key === key ? edited(row) : row)), { key, column }, isTyping);
}

export function addRow(sheet, cells, afterKey) {
  const [rows, row] = [draft.sheets[sheet], newRow(cells)];
  const at = afterKey ? rows.findIndex(({ key }) => key === afterKey) + 1 : rows.length;
  changeRows(sheet, rows.toSpliced(at, 0, row), { key: row.key });
  return row;
}

export const removeRow = (sheet, key) => changeRows(sheet, draft.sheets[sheet].filter((row) => row.key !== key), { key });

function travel(from, to) {
  const step = from.pop();
  if (!step) return;
  to.push({ draft, spot: step.spot });
  typingIn = null;
  become(step.draft, step.spot);
  if (step.spot.sheet) announce("go", { ...step.spot, quietly: true });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

// The draft that is left goes on the shelf. Where it cannot, its owner is asked. Gives what happened, or null.
export async function replace(next = AS_SHIPPED) {
  const hadWork = draft !== AS_SHIPPED;
  const isShelved = hadWork && (await shelve(game, draft));
  if (hadWork && !isShelved && !confirm(bench.dataset.lose)) return null;
  past.length = future.length = 0;
  typingIn = null;
  become(next === AS_SHIPPED ? next : whole(next), {});
  announce("opened");
  return { isShelved };
}

const identity = (sheet, cells) => JSON.stringify(sheet.key.map((column) => cells[column]));
const shippedRows = new Map(SHEETS.map((sheet) => [sheet.name, new Map(SHIPPED[sheet.name].map((cells) => [identity(sheet, cells), textOf(cells)]))]));
const standings = new WeakMap();

// "new", "changed", or "" for a row as shipped.
export function standing(sheet, row) {
  if (!standings.has(row)) {
    const shipped = shippedRows.get(sheet).get(identity(sheetNamed(sheet), row.cells));
    standings.set(row, shipped === undefined ? "new" : shipped === textOf(row.cells) ? "" : "changed");
  }
  return standings.get(row);
}

addEventListener("beforeunload", (event) => saved !== draft && event.preventDefault());
