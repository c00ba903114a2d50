// Two frames over the page: a solid one with an arrow for the thing to press, a dashed one for the thing spoken of.
// They lie on top so that HTML and SVG are marked alike, whatever a game's own styles are.

import { showZoom } from "./zoom.js";

const MARGIN = 3;
const SMALLEST = 36;
const ARROW = 22;
const SURROUNDINGS = 1.6; // how many of its own sizes are shown on each side of a thing on a zoomed board

const frames = ["press", "about"].map((kind) => ({
  box: document.body.appendChild(Object.assign(document.createElement("div"), { className: `spotlight ${kind}`, hidden: true })),
  thing: null,
}));
let occasion = "";

export const isDrawn = (thing) => thing.checkVisibility({ visibilityProperty: true }) && thing.getBoundingClientRect().width > 0;

// What no scrolling or zooming ancestor hides of it.
function seenOf(thing) {
  let { left, top, right, bottom } = thing.getBoundingClientRect();
  for (let outer = thing.parentElement; outer !== document.body; outer = outer.parentElement) {
    if (getComputedStyle(outer).overflow === "visible") continue;
    const edge = outer.getBoundingClientRect();
    [left, top, right, bottom] = [Math.max(left, edge.left), Math.max(top, edge.top), Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

function isInFullSight(thing) {
  const [whole, seen] = [thing.getBoundingClientRect(), seenOf(thing)];
  const covering = document.elementFromPoint(whole.left + whole.width / 2, whole.bottom - MARGIN)?.closest(".final, .zoom, .as-text");
  return seen.width > whole.width - 1 && seen.height > whole.height - 1 && (!covering || covering.contains(thing));
}

export function bringIntoSight(thing) {
  const board = thing.parentElement.closest("[data-zoom]");
  if (board) {
    // `data-look` is how a drawing tells a small screen where to turn.
    const { left, top, width, height } = thing.getBoundingClientRect();
    const toBoard = board.getScreenCTM().inverse();
    const corner = new DOMPoint(left - width * SURROUNDINGS, top - height * SURROUNDINGS).matrixTransform(toBoard);
    const scale = toBoard.a * (1 + 2 * SURROUNDINGS);
    board.dataset.look = `${corner.x} ${corner.y} ${width * scale} ${height * scale}`;
    showZoom();
  }
  const isTall = thing.getBoundingClientRect().height > innerHeight / 2;
  if (!isInFullSight(thing)) (board ?? thing).scrollIntoView({ block: board || isTall ? "nearest" : "center", inline: "center" });
}

function place() {
  for (const { box, thing } of frames) {
    const seen = thing?.isConnected && seenOf(thing);
    box.hidden = !(seen?.width > 0 && seen.height > 0);
    if (box.hidden) continue;
    const [width, height] = [seen.width, seen.height].map((size) => Math.max(size + 2 * MARGIN, SMALLEST));
    const [left, top] = [seen.left + (seen.width - width) / 2, seen.top + (seen.height - height) / 2];
    Object.assign(box.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    box.classList.toggle("own", Boolean(thing.closest("#tutor")));
    box.classList.toggle("from-below", top < ARROW * 3);
  }
}

// A thing is brought into sight once for each `reason`, so that the reader can still look elsewhere.
export function spotlight(press, about, reason) {
  showZoom(); // the panel may have changed the board's size
  [press, about].forEach((thing, index) => {
    const isNew = thing !== frames[index].thing || reason !== occasion;
    frames[index].thing = thing;
    if (thing && (isNew || thing.closest("[data-zoom]")) && !isInFullSight(thing)) bringIntoSight(thing);
  });
  occasion = reason;
  place();
}

for (const type of ["scroll", "resize", "toggle", "transitionend", "animationend"]) addEventListener(type, place, true);
new MutationObserver(place).observe(document.getElementById("table"), { subtree: true, attributeFilter: ["viewBox"] });
