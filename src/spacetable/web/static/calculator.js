// A calculator's page. The server makes each edit and draws the result; this script remembers, and knows no game.

import { keepAsOwn, own, shelf, shelve } from "./calculator_store.js";
import { keyOf } from "./layouts.js";
import { morph } from "./morph.js";
import { request, tell } from "./server.js";
import { showZoom } from "./zoom.js";

const MOST_UNDOS = 100;
const byId = (id) => document.getElementById(id);
const { game } = byId("calculator").dataset;

let shown = JSON.parse(byId("calculator").dataset.shown);
let past = [];
let future = [];
let visiting = false; // at a position from a link, which must not replace the visitor's own
let tried = null; // what the visitor has made of that position, as it lies on the shelf
let queue = Promise.resolve();
let waiting = 0;

// Quick presses wait their turn, so that each works on what the last one made.
function inTurn(task) {
  waiting += 1;
  document.body.classList.add("fetching");
  queue = queue
    .then(task)
    .catch(reportError)
    .finally(() => document.body.classList.toggle("fetching", --waiting > 0));
}

async function draw(position, draft, edit = "") {
  const query = new URLSearchParams({ ...draft, p: position, edit });
  const response = await request("GET", `/games/${game}/calculator/sheet?${query}`);
  const answer = await response?.json().catch(() => tell(byId("notice").dataset.unreachable));
  if (!answer) return false;
  const { markup, ...sheet } = answer;
  const wanted = byId("sheet").cloneNode();
  wanted.innerHTML = markup;
  morph(byId("sheet"), wanted);
  showZoom();
  shown = sheet;
  return true;
}

function showFrame() {
  history.replaceState(null, "", shown.path);
  byId("link").value = location.href;
  byId("undo").disabled = !past.length;
  byId("redo").disabled = !future.length;
  byId("visiting").hidden = !visiting;
  showZoom();
}

function settle(before) {
  if (!visiting) {
    // Only looking around in a tab that has fallen behind must not set the position back.
    const fallenBehind = before === shown.position && own() && own().position !== before;
    if (!fallenBehind) keepAsOwn({ ...shown, past }, before);
  } else if (shown.position !== before) {
    shelve(shown, tried);
    tried = shown.position;
  }
  showFrame();
}

async function change(position, draft, edit) {
  const before = shown;
  if (!(await draw(position, draft, edit))) return;
  if (shown.position !== before.position) {
    past = [...past, { position: before.position, draft: before.draft }].slice(-MOST_UNDOS);
    future = [];
  }
  settle(before.position);
}

async function retrace(from, to) {
  const before = shown;
  if (!from.length || !(await draw(from.at(-1).position, from.at(-1).draft))) return;
  from.pop();
  to.push({ position: before.position, draft: before.draft });
  settle(before.position);
}

// Takes up another position as the visitor's own, and puts the old one aside.
async function takeUp(position) {
  byId("menu").hidePopover();
  const before = shown;
  if (!(await draw(position, {}))) return;
  if (!visiting) shelve(before);
  past = visiting ? [] : [...past, { position: before.position, draft: before.draft }];
  adopt();
}

function adopt() {
  [visiting, future] = [false, []];
  keepAsOwn({ ...shown, past }, null);
  showFrame();
}

async function goHome() {
  const mine = own();
  if (mine && !(await draw(mine.position, mine.draft))) return;
  [visiting, past, future] = [false, Array.isArray(mine?.past) ? mine.past : [], []];
  showFrame();
}

async function arrive() {
  const mine = own();
  if (!mine) return adopt();
  if (!shown.position || shown.position === mine.position) {
    // A link may ask for another sight of the same position.
    const asked = Object.fromEntries(new URLSearchParams(shown.position ? location.search : ""));
    if (!(await draw(mine.position, { ...mine.draft, ...asked }))) return;
    past = Array.isArray(mine.past) ? mine.past : [];
  } else {
    visiting = true;
  }
  showFrame();
}

function showShelf() {
  const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const items = shelf().map(({ position, summary, at }) => {
    const [item, button, time] = ["li", "button", "small"].map((tag) => document.createElement(tag));
    time.textContent = when.format(Number(at) || 0);
    button.className = "button";
    button.append(summary, time);
    button.addEventListener("click", () => inTurn(() => takeUp(position)));
    item.append(button);
    return item;
  });
  byId("shelf").replaceChildren(...items);
  byId("aside").hidden = !items.length;
}

async function copyLink() {
  byId("link").select();
  // A page on the home network is not a secure context, and has no clipboard.
  const copying = navigator.clipboard?.writeText(byId("link").value).then(() => true, () => false);
  if ((await copying) || document.execCommand("copy")) tell(byId("copy").dataset.done);
}

const BUTTONS = {
  undo: () => inTurn(() => retrace(past, future)),
  redo: () => inTurn(() => retrace(future, past)),
  afresh: () => inTurn(() => takeUp("")),
  adopt: () => inTurn(adopt),
  "go-home": () => inTurn(goHome),
  copy: copyLink,
  send: () => navigator.share({ url: byId("link").value }).catch(() => {}), // refused if they change their mind
  dismiss: () => (byId("damage").remove(), showZoom()),
};

function press(control, byKeyboard) {
  const { why, whyRule, edit, draft, opensEditor, returnsTo } = control.dataset;
  if (why) return tell(why, whyRule);
  if (BUTTONS[control.id]) return BUTTONS[control.id]();
  if (!edit && !draft) return;
  inTurn(async () => {
    await change(shown.position, { ...shown.draft, ...JSON.parse(draft ?? "{}") }, edit);
    if (byKeyboard && opensEditor !== undefined) document.querySelector("[data-editor]").focus();
    if (byKeyboard && returnsTo) byId(returnsTo)?.focus();
  });
}

addEventListener("click", (event) => {
  const control = event.target.closest("button, [role=button]");
  if (control) press(control, !event.detail);
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("select") || byId("menu").matches(":popover-open")) return;
  if (event.target.matches("[role=button]") && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    press(event.target, true);
  } else {
    [...document.querySelectorAll("[data-key]")].find((control) => control.dataset.key.toLowerCase() === keyOf(event))?.click();
  }
});

byId("menu").addEventListener("beforetoggle", showShelf);
byId("send").hidden = !navigator.share;
showZoom();
inTurn(arrive);
