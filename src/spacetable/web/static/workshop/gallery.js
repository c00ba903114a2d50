// The faces of one sheet's cards. Only a page of them is laid out until the reader scrolls on.

import { announce, copyOf, draft, nameOf, on, standing } from "./draft.js";
import { forget, show } from "./faces.js";
import { faultsOf } from "./faults.js";

const PAGE = 60;

const list = document.getElementById("cards");
const search = document.getElementById("search");
const ownFirst = document.getElementById("own-first");
const end = document.getElementById("gallery-end");
const tiles = new Map();
let sheet;
let picked;
let order = [];
let limit = PAGE;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// Done only when cards come or go, so that none jumps away while it is being edited.
function arrange() {
  const words = plain(search.value).split(/\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => text.includes(word));
  const rows = draft.sheets[sheet].filter((row) => !words.length || row.key === picked || matches(plain(Object.values(row.cells).join(" "))));
  const rank = (row) => ["new", "changed", ""].indexOf(standing(sheet, row));
  order = (ownFirst.checked ? rows.sort((a, b) => rank(a) - rank(b)) : rows).map((row) => row.key);
}

function tileOf(row) {
  if (!tiles.has(row.key)) tiles.set(row.key, copyOf("card-tile"));
  const tile = tiles.get(row.key);
  const button = tile.firstElementChild;
  Object.assign(button.dataset, { key: row.key, standing: standing(sheet, row) });
  button.classList.toggle("faulty", faultsOf(row.key).length > 0);
  button.ariaCurrent = row.key === picked ? "true" : null;
  button.tabIndex = row.key === (order.includes(picked) ? picked : order[0]) ? 0 : -1;
  button.querySelector(".caption").textContent = nameOf(row) || list.dataset.nameless;
  show(button.querySelector(".face"), sheet, row.cells);
  return tile;
}

function draw() {
  if (!sheet) return;
  const rows = new Map(draft.sheets[sheet].map((row) => [row.key, row]));
  // A card that is picked far down the sheet is laid out by itself, after the page.
  const keys = order.filter((key, index) => rows.has(key) && (index < limit || key === picked));
  const kept = new Set(keys);
  for (const [key, tile] of tiles) {
    if (kept.has(key)) continue;
    forget(tile.querySelector(".face"));
    tile.remove();
    tiles.delete(key);
  }
  keys.forEach((key, index) => {
    const tile = tileOf(rows.get(key));
    if (list.children[index] !== tile) list.insertBefore(tile, list.children[index] ?? null);
  });
  end.hidden = order.length <= limit;
  document.getElementById("no-cards").hidden = keys.length > 0;
}

function restart() {
  limit = PAGE;
  arrange();
  draw();
  list.parentElement.scrollTop = 0;
}

export function showGallery(name, key) {
  const isOther = name !== sheet;
  [sheet, picked] = [name, key];
  if (!sheet) return;
  if (isOther) restart();
  else if (key && !order.includes(key)) arrange();
  draw();
  tiles.get(key)?.scrollIntoView({ block: "nearest" });
}

export const focusCard = (key) => (tiles.get(key) ?? list.firstElementChild)?.firstElementChild.focus();

export function neighbour(key) {
  const at = order.indexOf(key);
  return order[at + 1] ?? order[at - 1];
}

list.addEventListener("click", ({ target, detail }) => {
  const key = target.closest("[data-key]")?.dataset.key;
  // The keyboard goes on into the fields, and so does anybody from whom the editor hides the cards.
  if (key) announce("go", { sheet, key, quietly: detail > 0 && matchMedia("(min-width: 861px)").matches });
});

list.addEventListener("keydown", (event) => {
  const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  const all = [...list.children];
  const next = all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target.parentElement) + step))].firstElementChild;
  next.focus();
  if (picked) announce("go", { sheet, key: next.dataset.key, quietly: true });
});

const more = new IntersectionObserver(
  (entries) => {
    if (!entries.at(-1).isIntersecting) return;
    limit += PAGE;
    draw();
    more.unobserve(end); // so as to hear again if it is still in sight
    more.observe(end);
  },
  { root: list.parentElement, rootMargin: "400px" },
);
more.observe(end);

search.addEventListener("input", restart);
ownFirst.addEventListener("change", restart);
on("checked", draw);
on("opened", () => {
  search.value = "";
  if (sheet) restart();
});
on("draft", ({ column }) => {
  if (sheet && !column) arrange();
  draw();
});
