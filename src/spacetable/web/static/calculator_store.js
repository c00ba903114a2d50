// What a browser keeps of a calculator: the visitor's own position, and a shelf of others.
// A position that anything is about to replace goes on the shelf first.

import { keep, recall } from "./memory.js";

const SHELF_SIZE = 30;
const name = `calculator:${document.getElementById("calculator").dataset.game}`;

function stored(key) {
  try {
    return JSON.parse(recall(key));
  } catch {
    return null;
  }
}

const isSheet = (value) => typeof value?.position === "string";

export function own() {
  const sheet = stored(name);
  return isSheet(sheet) && sheet.position ? sheet : null;
}

// `before` is the position that this one was made from. Any other is another tab's work, or was left behind.
export function keepAsOwn(sheet, before) {
  const old = own();
  if (old && old.position !== before && old.position !== sheet.position) shelve(old);
  keep(name, JSON.stringify(sheet));
}

export function shelf() {
  const sheets = stored(`${name}:shelf`);
  return Array.isArray(sheets) ? sheets.filter(isSheet) : [];
}

// `outdated` is a position on the shelf that this one takes the place of.
export function shelve({ position, summary }, outdated) {
  if (!position) return;
  const others = shelf().filter((sheet) => sheet.position !== position && sheet.position !== outdated);
  keep(`${name}:shelf`, JSON.stringify([{ position, summary, at: Date.now() }, ...others].slice(0, SHELF_SIZE)));
}
