// Checking the draft after each pause, and the list of all that is wrong with it.

import { request } from "../server.js";
import { announce, bench, change, copyOf, draft, lineOf, nameOf, on, packOf, path, rowOf, sheetNamed } from "./draft.js";

const PAUSE_MS = 300;
const LONGEST_WAIT_MS = 60_000;

let found = { faults: [] };
let byRow = new Map();
let checked;
let checking;
let timer;

export const faultsOf = (key) => byRow.get(key) ?? [];
export const faultsIn = (sheet) => found.faults.filter((fault) => fault.sheet === sheet);

async function check(quiet, thorough) {
  const asked = draft;
  const answer = await (await request("POST", `${path}/check`, { body: { pack: packOf(asked), thorough }, quiet }))?.json();
  if (!answer) return false;
  const faults = answer.faults.map((fault) => {
    const { sheet, row, column } = fault;
    const of = asked.sheets[sheet]?.[row];
    return { ...fault, of, line: of && lineOf(sheet, of, row), letter: asked.letters[sheet]?.[column] };
  });
  [found, checked] = [{ ...answer, faults, thorough }, asked];
  showAll();
  announce("checked");
  return true;
}

// Whether the draft as it is now has been checked. A `thorough` check also tries some games.
async function catchUp(quiet, thorough = false) {
  while (checked !== draft || (thorough && !found.thorough && !found.faults.length)) {
    checking ??= check(quiet, thorough).finally(() => (checking = null));
    if (!(await checking)) return false;
  }
  delete bench.dataset.checking;
  return true;
}

function checkSoon(wait = PAUSE_MS, quiet = false) {
  bench.dataset.checking = "";
  clearTimeout(timer);
  // Only the first failure is told, and a check that goes well leaves other notices alone.
  timer = setTimeout(async () => (await catchUp(true)) || (!quiet && (await catchUp(false))) || checkSoon(Math.min(LONGEST_WAIT_MS, 4 * wait + PAUSE_MS), true), wait);
}

// The pack as the game understands it. With faults there is none, and they are shown instead.
export async function playable() {
  if (!(await catchUp(false, true))) return null;
  if (found.pack && !draft.remarks.length) return found.pack;
  announce("view", "faults");
  return null;
}

function listed({ sheet, line, letter, column, reason, of }) {
  const shown = copyOf("fault-row");
  [sheet, line, [letter, column].filter(Boolean).join(" · ")].forEach((text, index) => (shown.cells[index].textContent = text));
  const button = shown.querySelector("button");
  button.querySelector("b").textContent = of ? nameOf(of) : "";
  button.querySelector("span").textContent = reason;
  if (sheetNamed(sheet)) button.addEventListener("click", () => announce("go", { sheet, key: of?.key, column }));
  else button.replaceWith(...button.children);
  return shown;
}

export const listIn = (holder, texts) => holder.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })));

function showAll() {
  const { faults, has_more } = found;
  const remarks = draft.remarks.map((remark) => ({ ...remark, of: remark.key && rowOf(remark.sheet, remark.key) }));
  document.getElementById("fault-rows").replaceChildren(...faults.map(listed));
  document.getElementById("fault-table").hidden = !faults.length;
  document.getElementById("more-faults").hidden = !has_more;
  document.getElementById("remark-rows").replaceChildren(...remarks.map(listed));
  document.getElementById("remarks").hidden = !remarks.length;
  listIn(document.getElementById("caution-list"), draft.cautions);
  document.getElementById("cautions").hidden = !draft.cautions.length;
  document.getElementById("fault-count").textContent = faults.length + remarks.length || "";
  bench.dataset.verdict = faults.length + remarks.length ? "faulty" : "sound";
  byRow = Map.groupBy([...remarks, ...faults], (fault) => fault.of?.key);
}

// Puts a cell's faults beside its control.
export function markCell(controls, note, faults) {
  for (const control of controls) control.ariaInvalid = faults.length ? "true" : null;
  const text = faults.map((fault) => fault.reason).join("\n");
  if (note.textContent !== text) note.textContent = text;
}

document.getElementById("drop-remarks").addEventListener("click", () => change({ remarks: [] }));
// A large pack takes long to check, so it waits for a longer pause.
on("draft", () => checkSoon(PAUSE_MS + Object.values(draft.sheets).flat().length / 4));
on("viewed", (view) => view !== "cards" && catchUp(true, true));
checkSoon(0);
