// The lesson's panel: turning through its steps, and finding the next thing to press. It knows no game.

import "./table.js"; // first, so that its listeners have changed a price or begun a forced move before these run
import { keep, recall } from "./memory.js";
import { look, refresh, table } from "./screen.js";
import { request, tell } from "./server.js";
import { bringIntoSight, isDrawn, spotlight } from "./spotlight.js";

const BOOKMARK = `lesson-${table.dataset.id}`;

const voice = document.body.appendChild(Object.assign(document.createElement("p"), { className: "unseen", role: "status" }));
let opened = null; // the step last shown
let target = null;

const panel = () => document.getElementById("tutor");
const first = (selector) => [...table.querySelectorAll(selector)].find(isDrawn);

// The server says which steps belong to this position, and the browser remembers how far they were read.
function currentStep() {
  const steps = [...panel().querySelectorAll("[data-step]")];
  const step = steps.findLast((each) => Number(each.dataset.step) <= Number(recall(BOOKMARK))) ?? steps[0];
  for (const each of steps) each.hidden = each !== step;
  return step;
}

// The control that makes the wanted moves, or begins to. A price is first nudged to the wanted one.
function controlFor(wanted) {
  for (const control of [...table.querySelectorAll("#choices [data-moves]"), ...table.querySelectorAll(".stage [data-moves]")]) {
    const moves = JSON.parse(control.dataset.moves);
    const priced = moves.findIndex((move) => move.includes("{price}"));
    const price = wanted[priced]?.split(" ").at(-1);
    if (!isDrawn(control) || !moves.every((move, index) => move.replace("{price}", price) === wanted[index])) continue;
    const gap = price ? price - control.form.elements.price.value : 0;
    return [...(gap ? control.form.querySelectorAll("[data-nudge]") : [])].find((nudge) => nudge.dataset.nudge * gap > 0) ?? control;
  }
}

function nextPress(step) {
  const wanted = JSON.parse(panel().dataset.wanted);
  if (step.nextElementSibling || !wanted.length) return step.querySelector("[data-way-on]");
  if (document.body.classList.contains("forcing")) return null;
  const tab = step.dataset.onTab && first(`#tab-${step.dataset.onTab}:not([aria-current])`);
  const approach = () => JSON.parse(panel().dataset.approach).map(first).find(Boolean);
  return controlFor(wanted) ?? approach() ?? (tab || first("#choices [data-draft='{}']"));
}

function show() {
  const step = panel() && currentStep();
  const isNew = step && step.id !== opened;
  if (isNew) {
    opened = step.id;
    voice.textContent = [...step.querySelectorAll("p")].map((each) => each.textContent).join(" ");
    const { onTab } = step.dataset;
    if (step.dataset.about && onTab && first(`#tab-${onTab}:not([aria-current])`)) look({ tab: onTab });
  }
  const about = step?.dataset.about;
  document.getElementById("decision").classList.toggle("spoken-of", Boolean(about && table.querySelector(`#choices :is(${about})`)));
  target?.removeAttribute("data-press");
  target = step && nextPress(step);
  target?.setAttribute("data-press", "");
  step?.querySelector("[data-way-on], [data-lesson=find]")?.setAttribute("data-key", "n");
  for (const each of table.querySelectorAll(".tutor-step[hidden] [data-key]")) each.removeAttribute("data-key");
  spotlight(target, about ? first(about) : null, `${opened} ${table.dataset.version}`);
}

function turn(pressed, by) {
  tell("");
  keep(BOOKMARK, Number(pressed.closest("[data-step]").dataset.step) + by);
  show();
  panel().querySelector(".tutor-step:not([hidden]) footer > :last-child").focus({ preventScroll: true });
}

async function ask(pressed) {
  const { lesson, question } = pressed.dataset;
  if (document.body.ariaBusy || (question && !confirm(question))) return;
  document.body.ariaBusy = "true";
  await request("POST", `/tables/${table.dataset.id}/lesson/${lesson}`, { token: table.dataset.token });
  await refresh();
  document.body.ariaBusy = null;
}

function find() {
  if (!target) return;
  bringIntoSight(target);
  target.focus({ preventScroll: true, focusVisible: true });
}

const PRESSES = { next: (pressed) => turn(pressed, 1), back: (pressed) => turn(pressed, -1), skip: ask, leave: ask, find };

table.addEventListener("click", ({ target: pressed }) => {
  const button = pressed.closest("[data-lesson]");
  if (button) PRESSES[button.dataset.lesson](button);
  else if (pressed.closest("[data-nudge]")) show();
});
table.addEventListener("input", show);
table.addEventListener("shown", show);
show();
