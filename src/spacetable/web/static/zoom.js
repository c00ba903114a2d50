// Zooming and panning the drawing marked `data-zoom`, by wheel, drag, pinch and buttons.
// Its `data-look` is the box that matters now; a small screen turns to it.

const MOST = 4;
const READABLE = 0.72; // screen pixels to a unit of the drawing
const DRAG = 6;

let camera = null; // the centre and the zoom; null shows it all
let subject = "";
let looked = "";
let dragged = false;
const fingers = new Map();

const drawing = () => document.querySelector("[data-zoom]");
const numbers = (text) => text.split(" ").map(Number);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function measure(svg) {
  const [x, y, width, height] = numbers(svg.dataset.zoom);
  const frame = svg.getBoundingClientRect();
  return { x, y, width, height, frame, fit: Math.min(frame.width / width, frame.height / height) };
}

export function showZoom() {
  const svg = drawing();
  if (!svg) return;
  const { x, y, width, height, frame, fit } = measure(svg);
  if (!fit) return;
  if (svg.id !== subject) [subject, camera, looked] = [svg.id, null, ""];
  if (svg.dataset.look !== looked && svg.dataset.look && fit < READABLE * 0.75) lookAt(svg, frame, fit);
  looked = svg.dataset.look;
  camera ??= { x: 0, y: 0, zoom: 1 };
  const across = frame.width / (fit * camera.zoom);
  const down = frame.height / (fit * camera.zoom);
  const within = (centre, start, size, seen) =>
    seen >= size ? start + size / 2 : clamp(centre, start + seen / 2, start + size - seen / 2);
  camera.x = within(camera.x, x, width, across);
  camera.y = within(camera.y, y, height, down);
  svg.setAttribute("viewBox", `${camera.x - across / 2} ${camera.y - down / 2} ${across} ${down}`);
}

function lookAt(svg, frame, fit) {
  const [x, y, width, height] = numbers(svg.dataset.look);
  const scale = Math.min(frame.width / width, frame.height / height, READABLE * 1.25);
  camera = { x: x + width / 2, y: y + height / 2, zoom: clamp(scale / fit, 1, MOST) };
}

// Keeps the point under (clientX, clientY) where it is.
function zoomBy(factor, clientX, clientY) {
  const { frame, fit } = measure(drawing());
  const zoom = clamp(camera.zoom * factor, 1, MOST);
  const shift = (1 / camera.zoom - 1 / zoom) / fit;
  if (clientX !== undefined) {
    camera.x += (clientX - frame.left - frame.width / 2) * shift;
    camera.y += (clientY - frame.top - frame.height / 2) * shift;
  }
  camera.zoom = zoom;
  showZoom();
}

function panBy(right, down) {
  const scale = measure(drawing()).fit * camera.zoom;
  camera.x -= right / scale;
  camera.y -= down / scale;
  showZoom();
}

addEventListener("resize", showZoom);

addEventListener(
  "wheel",
  (event) => {
    if (!event.target.closest?.("[data-zoom]")) return;
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 500), event.clientX, event.clientY);
  },
  { passive: false },
);

addEventListener("pointerdown", (event) => {
  if (!fingers.size) dragged = false;
  if (event.target.closest("[data-zoom]")) fingers.set(event.pointerId, event);
});

addEventListener("pointermove", (event) => {
  const before = fingers.get(event.pointerId);
  if (!before || !drawing()) return;
  const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  if (!dragged && apart(before, event) < DRAG) return;
  dragged = true;
  fingers.set(event.pointerId, event);
  const other = [...fingers.values()].find((finger) => finger !== event);
  if (other) zoomBy(apart(event, other) / (apart(before, other) || 1), other.clientX, other.clientY);
  else panBy(event.clientX - before.clientX, event.clientY - before.clientY);
});

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => fingers.delete(event.pointerId));
}

addEventListener(
  "click",
  (event) => {
    if (dragged && event.detail) event.stopPropagation(); // the end of a drag is not a press
    const factor = event.target.closest("[data-zoom-by]")?.dataset.zoomBy;
    if (factor) zoomBy(Number(factor));
  },
  true,
);

// A target reached by keyboard must come into sight.
addEventListener("focusin", ({ target }) => {
  if (!target.closest?.("[data-zoom]") || fingers.size || !target.matches(":focus-visible")) return;
  const frame = drawing().getBoundingClientRect();
  const box = target.getBoundingClientRect();
  const inside = (low, high, start, end) => Math.max(0, start - low) + Math.min(0, end - high);
  panBy(inside(box.left, box.right, frame.left, frame.right), inside(box.top, box.bottom, frame.top, frame.bottom));
});
