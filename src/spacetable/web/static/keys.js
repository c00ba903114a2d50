// The keyboard: shortcuts marked `data-key`, and getting about among the board's targets.

import { table } from "./screen.js";
import { tell } from "./server.js";

const TARGET = "svg [role=button]";
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const JUMPS = {
  b: [`.stage ${TARGET}`, ".stage .open", ".stage :is([data-moves], [data-draft])"],
  d: ["#choices :is(input, [data-moves], [data-draft], [data-lift])", "#prompt"],
};

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// The nearest target that way, counting a step aside as two ahead.
function neighbour(from, [right, down]) {
  const [x, y] = centre(from);
  const distance = (other) => {
    const [across, along] = centre(other).map((value, axis) => value - [x, y][axis]);
    const ahead = across * right + along * down;
    return ahead > 1 ? ahead + 2 * Math.abs(across * down + along * right) : Infinity;
  };
  const ahead = [...table.querySelectorAll(TARGET)].filter((other) => distance(other) < Infinity);
  return ahead.sort((one, other) => distance(one) - distance(other))[0] ?? from;
}

function toFocus(target, key) {
  if (key in DIRECTIONS && target.matches(TARGET)) return neighbour(target, DIRECTIONS[key]);
  return JUMPS[key.toLowerCase()]?.map((selector) => table.querySelector(selector)).find(Boolean);
}

function toPress(target, key) {
  if ((key === "Enter" || key === " ") && target.matches(TARGET)) return target;
  if (key.toLowerCase() === "c") return document.getElementById("confirm");
  return [...table.querySelectorAll("[data-key]")].find((each) => each.dataset.key.toLowerCase().split(" ").includes(key.toLowerCase()));
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("[popover='']:popover-open")) return;
  const drawer = document.querySelector("#company:popover-open");
  if (drawer && key === "Escape") return drawer.hidePopover();
  if (target.matches("input, textarea") && key !== "Escape") return;
  if (key === "Escape") tell("");
  const focused = toFocus(target, key);
  const pressed = focused ? null : toPress(target, key);
  if (focused || pressed) event.preventDefault();
  focused?.focus();
  pressed?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
