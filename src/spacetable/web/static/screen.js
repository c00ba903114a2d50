// What the page shows, and fetching it again whenever that or the table changes.

import { holdFocus } from "./focus.js";
import { listen } from "./live.js";
import { morph } from "./morph.js";
import { PATIENCE_MS, reload } from "./server.js";
import { showZoom } from "./zoom.js";

export const table = document.getElementById("table");

// `draft` answers `version`, and `tab` was picked under `cue`; the server drops them once those move on.
// `lifted` is the seat whose curtain is up, and `hint` the version for which hints were asked.
const view = { at: new URLSearchParams(location.search).get("at"), draft: {}, version: "", tab: "", cue: "", lifted: "", hint: "", all: false };
let fetching = null;
let stale = false;
let heard = { version: 0, news: 0 };

function address() {
  const query = new URLSearchParams({ version: view.version, tab: view.tab, cue: view.cue, lifted: view.lifted, hint: view.hint });
  if (view.at !== null) query.set("at", view.at);
  if (view.all) query.set("all", "");
  for (const [name, value] of Object.entries(view.draft)) query.set(`draft.${name}`, value);
  return `${location.pathname.replace(/\/$/, "")}/regions?${query}`;
}

function lookAt(at) {
  if (view.at !== at) history.replaceState(null, "", at === null ? location.pathname : `?at=${at}`);
  view.at = at;
}

// `at` is the position that was asked for.
function show(html, at) {
  const placeFocus = holdFocus(table);
  const asked = `${table.dataset.version} ${document.getElementById("prompt").textContent}`;
  morph(table, new DOMParser().parseFromString(html, "text/html").getElementById("table"));
  if (table.dataset.cue !== view.cue) view.tab = "";
  if (asked !== `${table.dataset.version} ${document.getElementById("prompt").textContent}`) {
    // The log is laid out from the bottom, so 0 is its newest line.
    for (const list of table.querySelectorAll("#choices, .log-lines")) list.scrollTop = 0;
  }
  // An undo can make the position that was being looked at the present, which the page then follows.
  if (view.at === at && !table.classList.contains("looking-back")) lookAt(null);
  settle();
  placeFocus();
}

function settle() {
  document.title = table.dataset.title;
  table.querySelector(`[name=theme][value="${document.documentElement.dataset.theme ?? ""}"]`).checked = true;
  showZoom();
  table.dispatchEvent(new Event("shown"));
}

async function fetchUntilFresh() {
  while (stale) {
    stale = false;
    const { at, lifted } = view;
    const response = await fetch(address(), { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status === 403 || response.status === 404) reload();
    if (!response.ok) throw new Error(response.statusText);
    show(await response.text(), at);
    if (view.lifted === lifted && table.dataset.seat !== lifted) view.lifted = "";
  }
}

// One fetch runs at a time; changes that come meanwhile are gathered into the next.
export function refresh() {
  stale = true;
  document.body.classList.add("fetching");
  fetching ??= fetchUntilFresh()
    .catch(() => setTimeout(refresh, 1500))
    .finally(() => {
      fetching = null;
      document.body.classList.remove("fetching");
    });
  return fetching;
}

export function look(change) {
  if ("draft" in change) view.version = table.dataset.version;
  if ("tab" in change) view.cue = table.dataset.cue;
  const { at, ...rest } = change;
  if ("at" in change) lookAt(Number(at) >= Number(table.querySelector("[data-scrub]").max) ? null : at);
  Object.assign(view, rest);
  return refresh();
}

// While the page's own move is out, the drawing that follows it will do.
export function catchUp() {
  const isBehind = heard.version > Number(table.dataset.version) || heard.news > Number(table.dataset.news);
  if (isBehind && !document.body.ariaBusy) refresh();
}

settle();
listen(table.dataset.id, (word, wasDown) => {
  heard = word;
  if (wasDown) refresh();
  else catchUp();
});
