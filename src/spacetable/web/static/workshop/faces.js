// Pictures of rows. They are asked for as they come into sight, a batch at a time, and remembered.

import { request } from "../server.js";
import { bench, draft, on, packOf, path, SHEETS, textOf } from "./draft.js";

const BATCH = Number(bench.dataset.batch);
const REMEMBERED = 600;
const RETRY_MS = 2500;

const known = new Map();
const wanted = new WeakMap();
const waiting = new Set();
let asking = false;
let edition = 0;

const fit = new CSSStyleSheet();
fit.replaceSync("svg { display: block } :host > svg { width: 100%; height: auto; max-height: inherit; border-radius: 3% }");

// Each picture has a shadow root, so that its ids are its own.
export function paint(frame, svg) {
  const root = frame.shadowRoot ?? frame.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [fit];
  root.innerHTML = svg ?? "";
  frame.dataset.face = svg ? "drawn" : "none";
}

// A card may name a row of another sheet by its id.
const NAMED = SHEETS.filter((sheet) => !sheet.holdsCards && sheet.key.includes("Id")).map((sheet) => sheet.name);

function others() {
  const sheets = NAMED.map((name) => [name, draft.sheets[name]]);
  return packOf({ sheets: Object.fromEntries(sheets) }).sheets;
}

async function ask() {
  if (asking) return;
  for (const frame of waiting) if (!frame.isConnected) waiting.delete(frame);
  // What is being typed comes first.
  const frames = [...waiting].sort((a, b) => wanted.get(b).isUrgent - wanted.get(a).isUrgent).slice(0, BATCH);
  if (!frames.length) return;
  const asked = frames.map((frame) => wanted.get(frame));
  asking = true;
  const body = { rows: asked.map(({ sheet, cells }) => ({ sheet, cells })), others: others() };
  const faces = await (await request("POST", `${path}/faces`, { body, quiet: true }))?.json();
  if (!faces) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  asking = false;
  if (!faces) return ask();
  frames.forEach((frame, index) => {
    known.set(asked[index].id, faces[index]);
    const latest = wanted.get(frame);
    if (latest === asked[index]) waiting.delete(frame);
    else if (!waiting.has(frame) || !latest.isUrgent) return;
    paint(frame, faces[index]);
  });
  for (const id of [...known.keys()].slice(0, -REMEMBERED)) known.delete(id);
  ask();
}

function fetchSoon(frame) {
  waiting.add(frame);
  setTimeout(ask);
}

const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    sight.unobserve(target);
    fetchSoon(target);
  }
});

export function show(frame, sheet, cells, isUrgent = false) {
  const id = `${edition} ${sheet} ${textOf(cells)}`;
  if (wanted.get(frame)?.id === id) return;
  wanted.set(frame, { id, sheet, cells, isUrgent });
  waiting.delete(frame);
  sight.unobserve(frame);
  if (known.has(id)) paint(frame, known.get(id));
  else if (isUrgent) fetchSoon(frame);
  else sight.observe(frame);
}

export const forget = (frame) => sight.unobserve(frame);

on("draft", ({ sheet, column }) => (edition += sheet ? NAMED.includes(sheet) : !column));
