// The keyboard: shortcuts marked `data-key`, and getting about among what can be pressed.

import { firstOf, IN_DECISION, inSight, ON_BOARD, WAY } from "./focus.js";
import { keyOf } from "./layouts.js";
import { table } from "./screen.js";
import { tell } from "./server.js";

const DIRECTIONS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
// Some decisions are made on the board alone.
const JUMPS = { b: ON_BOARD, d: [...IN_DECISION, `.my-move ${ON_BOARD[0]}`, "#prompt"] };
const PARTS = ".stage, #choices";
const STOPS = `:is(${PARTS}) ${WAY}, .my-move #choices :is(summary, [type=number])`;
const PRESSING = ["enter", " "];

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// The nearest stop that way, counting a step aside as two ahead. Its own drawing or part comes first, then the other part.
function neighbour(from, [right, down]) {
  const [x, y] = centre(from);
  const steps = inSight(STOPS).map((stop) => {
    const [across, along] = centre(stop).map((value, axis) => value - [x, y][axis]);
    const ahead = across * right + along * down;
    return { stop, ahead, distance: ahead + 2 * Math.abs(across * down + along * right) };
  });
  const stops = steps.filter(({ ahead }) => ahead > 8).sort((one, other) => one.distance - other.distance).map(({ stop }) => stop);
  const [home, part] = [from.closest(`svg, ${PARTS}`), from.closest(PARTS)];
  return stops.find((stop) => home.contains(stop)) ?? stops.find((stop) => !part.contains(stop)) ?? from;
}

function toFocus(target, key) {
  const isAmongStops = target.matches(`${STOPS}, .my-move :is(${PARTS}) button`);
  if (key in DIRECTIONS && isAmongStops) return neighbour(target, DIRECTIONS[key]);
  if (key === "escape" && target.matches(STOPS) && !table.querySelector("[data-key=Escape]")) return firstOf(["#prompt"]);
  return key in JUMPS ? firstOf(JUMPS[key]) : null;
}

function toPress(target, key) {
  if (PRESSING.includes(key) && target.matches("svg [role=button]")) return target;
  if (key === "c") return document.getElementById("confirm");
  return [...table.querySelectorAll("[data-key]")].find((each) => each.dataset.key.toLowerCase().split(" ").includes(key));
}

// A price has no use for letters, and its own ↑ and ↓ change it.
function isTyped(target, key) {
  if (key === "escape" || !target.matches("input, textarea")) return false;
  return target.type !== "number" || !/^([a-z]|arrowleft|arrowright)$/.test(key) || (key in DIRECTIONS && !target.matches(STOPS));
}

addEventListener("keydown", (event) => {
  const [target, key] = [event.target, keyOf(event)];
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("[popover='']:popover-open")) return;
  const drawer = document.querySelector("#company:popover-open");
  if (drawer && key === "escape") return drawer.hidePopover();
  // A key that is held down must not answer the next question too.
  if (event.repeat && ["enter", "c", "p"].includes(key) && !target.matches("textarea, input:not([type=number])")) return event.preventDefault();
  if (isTyped(target, key)) return;
  if (key === "escape") tell("");
  const focused = toFocus(target, key);
  const pressed = focused ? null : toPress(target, key);
  if (focused || pressed) event.preventDefault();
  focused?.focus();
  pressed?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
