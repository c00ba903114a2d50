import { keep, recall } from "./memory.js";
import { morph } from "./morph.js";
import { openTable, request } from "./server.js";

const FRIEND = "open";
const REFRESH_MS = 15_000;

const isOnline = (form) => form.elements.where?.value === "online";
const rowsOf = (form) => [...form.querySelectorAll(".seat-row:not([hidden])")];
const whoIn = (row) => row.querySelector(":checked").value;

function seatsOf(form) {
  return rowsOf(form).map((row) => {
    const who = whoIn(row);
    const name = !who || "keepName" in row.dataset ? row.querySelector("[name=name]").value : null;
    return who === FRIEND ? { name, open: true } : { name, bot: who || null };
  });
}

function houseRulesOf(form) {
  const { undo, clock, on_timeout, hints } = Object.fromEntries(new FormData(form));
  if (!isOnline(form)) return { hints: Boolean(hints) };
  const [seconds, increment] = clock.split(" ").map(Number);
  return { online: true, undo, hints: Boolean(hints), clock: clock ? { seconds, increment, on_timeout } : null };
}

// Online, one seat is one's own and the other people are friends. Back at one screen, a friend's seat is as it was.
function sortSeats(form, changed) {
  const rows = [...form.querySelectorAll(".seat-row")];
  const choose = (row, who) => (row.querySelector(`[type=radio][value="${who}"]`).checked = true);
  if (!isOnline(form)) {
    if (changed?.name === "where") for (const name of form.querySelectorAll("[name=name]")) name.value ||= name.defaultValue;
    return rows.filter((row) => whoIn(row) === FRIEND).forEach((row) => choose(row, row.dataset.was ?? ""));
  }
  const people = rowsOf(form).filter((row) => !whoIn(row));
  const own = people.find((row) => row.contains(changed)) ?? people[0];
  const isFresh = changed?.name === "where" && form.dataset.game;
  if (isFresh) for (const row of rows) row.dataset.was = whoIn(row);
  for (const row of rows) if (row !== own && (isFresh || !whoIn(row))) choose(row, FRIEND);
  if (isFresh && !own) choose(rows[0], "");
  // Friends should see a real name, so the stock one gives way.
  const name = form.dataset.game && own?.querySelector("[name=name]");
  if (name && name.value === name.defaultValue) name.value = recall("name") ?? "";
}

export function optionsOf(form) {
  const chosen = form.querySelectorAll("[data-option][type=checkbox], [data-option]:checked");
  const valueOf = (input) => (input.type === "checkbox" ? input.checked : JSON.parse(input.value));
  return Object.fromEntries([...chosen].map((input) => [input.dataset.option, valueOf(input)]));
}

function showSeats(form, changed = null) {
  const count = form.elements.count?.value ?? Infinity;
  form.querySelectorAll(".seat-row").forEach((row, seat) => (row.hidden = seat >= count));
  sortSeats(form, changed);
  form.classList.toggle("has-company", seatsOf(form).filter((seat) => !seat.bot).length > 1);
}

let more = () => ({});

// `ask` gets a new table's settings, and gives what else it is started with, or null to start none here.
export const startWith = (ask) => (more = ask);

for (const form of document.querySelectorAll("form[data-start]")) {
  const { start, game, at } = form.dataset;
  showSeats(form);
  addEventListener("pageshow", () => showSeats(form));
  form.addEventListener("change", ({ target }) => showSeats(form, target.type === "radio" ? target : null));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const seats = seatsOf(form);
    const own = seats.find((seat) => !seat.bot && !seat.open);
    if (own && isOnline(form)) keep("name", own.name);
    rowsOf(form).find((row) => !whoIn(row) && !row.querySelector("[name=name]").value.trim())?.querySelector("[name=name]").focus();
    const from = game ? { game, options: optionsOf(form) } : { at: Number(at) };
    const table = { ...from, seats, ...houseRulesOf(form) };
    const rest = await more(table);
    if (rest) openTable(start, { ...table, ...rest });
  });
}

document.querySelector("[data-deal]")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = document.querySelector("form[data-game]:not([hidden]) [name=name]").value;
  openTable("/deals", { code: event.target.elements.code.value, name });
});

for (const button of document.querySelectorAll("[data-lesson]")) {
  const name = button.form.querySelector("[name=name]");
  button.addEventListener("click", () => openTable(button.dataset.lesson, { name: name.value === name.defaultValue ? "" : name.value }));
}

const covers = document.querySelector(".covers");
if (covers) {
  const showGame = () => {
    const chosen = covers.querySelector(":checked").value;
    for (const form of document.querySelectorAll("form[data-game]")) form.hidden = form.dataset.game !== chosen;
  };
  addEventListener("pageshow", showGame);
  covers.addEventListener("change", showGame);
  covers.addEventListener("keydown", ({ key }) => key === "Enter" && setTimeout(() => document.querySelector("form[data-game]:not([hidden]) > .primary").focus()));
}

const saved = document.querySelector(".saved");
saved?.addEventListener("click", async ({ target }) => {
  const { delete: id, token, question } = target.closest("[data-delete]")?.dataset ?? {};
  if (id && confirm(question) && (await request("DELETE", `/api/tables/${id}`, { token }))) location.reload();
});

// Left open, the page tells in its title how many online tables are waiting.
async function refreshTables() {
  const response = await request("GET", "/", { quiet: true });
  if (!response) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  morph(saved, page.querySelector(".saved"));
  document.title = page.title;
}

if (saved) {
  setInterval(() => saved.querySelector("[data-online]") && refreshTables(), REFRESH_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refreshTables());
}

document.querySelector("[data-back]")?.addEventListener("click", () => history.back());

const picker = document.querySelector(".drop input");
if (picker) {
  // One byte past the limit is enough for the server to refuse it.
  const send = (file) => file && openTable("/import", file.slice(0, Number(picker.dataset.limit) + 1));
  picker.addEventListener("change", () => {
    send(picker.files[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    send(event.dataTransfer.files[0]);
  });
}
