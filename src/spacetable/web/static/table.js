// Turns presses into moves and picks. It knows no game: the server's markup says what each thing does.

import "./keys.js";
import "./online.js";
import { keepCompany } from "./company.js";
import { catchUp, look, refresh, table } from "./screen.js";
import { openTable, request, tell } from "./server.js";

const CURTAIN_FALLS_MS = 900;

const api = `/api/tables/${table.dataset.id}`;

let undone = false; // after an undo a forced move waits, or it would be made again at once
let forcing = null;
let curtain = document.getElementById("lift")?.dataset.lift;

async function change(path, body, token, pressed) {
  if (document.body.ariaBusy) return;
  undone = path === "undo";
  document.body.ariaBusy = "true";
  pressed.classList.add("sending");
  const version = Number(table.dataset.version);
  const response = await request("POST", `${api}/${path}`, { body: { version, ...body }, token });
  await (response ? look({ at: Infinity, draft: {}, tab: "" }) : refresh());
  pressed.classList.remove("sending");
  document.body.ariaBusy = null;
  catchUp();
  undone ||= !response; // a refused move is not tried again and again
  awaitForcedMove();
}

// The server leaves a forced move to the page where the others may not know that it is forced.
function awaitForcedMove() {
  const { forced, pause, version } = table.dataset;
  if (forcing?.version === version && forced) return;
  clearTimeout(forcing?.timer);
  forcing = null;
  document.body.classList.toggle("forcing", Boolean(forced) && !undone);
  if (!forced || undone || document.body.ariaBusy) return;
  const [least, most] = pause.split(" ").map(Number);
  const make = () => change("moves", { moves: [forced] }, table.dataset.token, document.getElementById("prompt"));
  forcing = { version, timer: setTimeout(make, 1000 * (least + Math.random() * (most - least))) };
}

// A press meant for the last decision must not lift the next player's curtain.
function guardCurtain() {
  const seat = document.getElementById("lift")?.dataset.lift;
  if (seat !== undefined && seat !== curtain) {
    document.body.classList.add("curtain-falling");
    setTimeout(() => document.body.classList.remove("curtain-falling"), CURTAIN_FALLS_MS);
  }
  curtain = seat;
}

function lift({ dataset }) {
  if (!document.body.classList.contains("curtain-falling")) look({ lifted: dataset.lift });
}

table.addEventListener("shown", guardCurtain);
table.addEventListener("shown", awaitForcedMove);
awaitForcedMove();

function filled(text, form) {
  return text.replace(/\{(\w+)\}/g, (_, name) => form.elements[name].value);
}

// A price out of range goes to the server, which names the rule in the reader's language.
function isUnfilled(form) {
  const isAPrice = /^\d{1,6}$/.test(form?.elements.price?.value ?? "");
  return form && !isAPrice && !form.reportValidity();
}

function play(pressed) {
  const { form } = pressed;
  if (isUnfilled(form)) return;
  const moves = JSON.parse(pressed.dataset.moves).map((move) => filled(move, form));
  change("moves", { moves }, table.dataset.token, pressed);
}

async function order(pressed) {
  const { form, dataset } = pressed;
  if (isUnfilled(form)) return;
  pressed.classList.add("sending");
  const body = { order: filled(dataset.order, form), version: Number(table.dataset.version) };
  const response = await request("POST", `${api}/orders`, { body, token: table.dataset.token });
  await (response ? look({ draft: {} }) : refresh());
  pressed.classList.remove("sending");
}

function nudge({ form, dataset }) {
  const input = form.querySelector("[type=number]");
  const wanted = (Number(input.value) || 0) + Number(dataset.nudge);
  input.value = Math.min(Math.max(wanted, Number(input.min)), Number(input.max));
}

async function download(format) {
  const response = await request("GET", `${api}/record${format && `?to=${encodeURIComponent(format)}`}`);
  if (!response) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition").match(/filename="(.*)"/)[1];
  link.click();
  tell(decodeURIComponent(response.headers.get("Spacetable-Warning") ?? ""));
}

function pick(change) {
  tell("");
  look(change);
}

async function ask(pressed) {
  tell("");
  pressed.classList.add("sending");
  await look({ hint: pressed.ariaPressed === "true" ? "" : table.dataset.version, draft: {} });
  pressed.classList.remove("sending");
  document.getElementById("choices").scrollTop = 0;
}

const PRESSES = {
  why: (pressed) => tell(pressed.dataset.why, pressed.dataset.whyRule),
  // The second click of a double click would land on the next decision's button.
  moves: (pressed, event) => event.detail > 1 || play(pressed),
  order: (pressed, event) => event.detail > 1 || order(pressed),
  draft: ({ dataset }) => pick({ draft: JSON.parse(dataset.draft), ...(dataset.show && { tab: dataset.show }) }),
  ask,
  undo: (pressed) => change("undo", {}, table.dataset.undoToken, pressed),
  at: (pressed) => pick({ at: pressed.dataset.at, draft: {} }),
  lift,
  tab: (pressed) => look({ tab: pressed.dataset.tab }),
  "whole-log": () => look({ all: true }),
  open: (pressed) => openTable(pressed.dataset.open, pressed.dataset.body && JSON.parse(pressed.dataset.body)),
  download: (pressed) => download(pressed.dataset.download),
  nudge,
};
const PRESSABLE = Object.keys(PRESSES).map((name) => `[data-${name}]`).join();

table.addEventListener("click", (event) => {
  const pressed = event.target.closest(PRESSABLE);
  if (!pressed || pressed.disabled) return;
  event.preventDefault();
  PRESSES[Object.keys(PRESSES).find((name) => pressed.hasAttribute(`data-${name}`))](pressed, event);
});

// Whoever has looked at the position in question, and answers, is done with the past.
keepCompany(table, (path) => (path === "answers" ? look({ at: Infinity }) : refresh()));
table.addEventListener("submit", (event) => event.preventDefault());

table.addEventListener("input", async ({ target }) => {
  if ("scrub" in target.dataset) {
    look({ at: target.value, draft: {} });
  } else if (target.name === "pace") {
    await request("POST", `${api}/pace`, { body: { seconds: Number(target.value) }, token: table.dataset.token });
  } else if (target.name === "theme") {
    document.documentElement.dataset.theme = target.value;
    localStorage.setItem("theme", target.value);
  }
});
