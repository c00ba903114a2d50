// The ways of asking for a rule: a press on an icon (`data-rule`), a right click or a long press where a
// press would play, the key I, and "What is this?", after which the next press asks and does not play.

import { keyOf } from "./layouts.js";
import { card, showIndex, showRule } from "./rule_card.js";

const ICON = "[data-rule]";
const ASKABLE = `${ICON}, [data-why-rule]`;
const PRESSABLE = `:is(button, a[href], [role=button]):not([data-rule]), label, summary, input, [popovertarget],
  [data-moves], [data-draft], [data-order], [data-why], [data-at], [data-tab], [data-post]`;
const LONG_PRESS_MS = 500;
const DRAG = 6;

const banner = document.getElementById("rule-pointing");

let hold = null; // a finger that may become a long press
let held = false;
let unhint = null;

const ruleOf = (element) => element.dataset.rule || element.dataset.whyRule;

// On a map, a target or a decoration may lie over the icon.
function askedAbout({ target, clientX, clientY }, kinds = [ICON, ASKABLE]) {
  const drawing = target.closest("svg");
  const beneath = drawing ? document.elementsFromPoint(clientX, clientY).filter((each) => drawing.contains(each)) : [];
  return kinds.flatMap((kind) => [target, ...beneath].map((each) => each.closest(kind))).find(Boolean);
}

function point(wanted) {
  banner.hidden = !wanted;
  document.body.classList.toggle("pointing", wanted);
  if (!wanted) return;
  card.close();
  document.querySelector("[popover='']:popover-open")?.hidePopover();
}

// Runs before the table sees the press.
function intercept(event) {
  const { target } = event;
  const swallowed = held && event.detail;
  held = false;
  // Tabs and zoom still work, to reach the thing in question. zoom.js stops the press that ends a drag.
  if (!swallowed && (banner.hidden || target.closest("[data-tab], [data-zoom-by]"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (swallowed) return;
  const asked = askedAbout(event) ?? target.closest(PRESSABLE)?.querySelector(ASKABLE);
  if (asked || banner.contains(target)) point(false);
  if (asked) showRule(ruleOf(asked));
}

function press(event) {
  const { target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  if (target.closest("[data-rule-index]")) return showIndex();
  if (target.closest("[data-rule-point]")) return point(true);
  const icon = !target.closest(PRESSABLE) && askedAbout(event, [ICON]);
  if (!icon) return;
  event.preventDefault();
  showRule(icon.dataset.rule);
}

function askAside(event) {
  const asked = !card.contains(event.target) && !event.target.closest("a[href], input") && askedAbout(event);
  if (!asked) return false;
  letGo();
  point(false);
  showRule(ruleOf(asked));
  return true;
}

function letGo() {
  clearTimeout(hold?.timer);
  hold = null;
}

// Safari on a phone has no `contextmenu`, so a long press is timed here.
function touch(event) {
  letGo();
  held = false;
  if (event.pointerType === "mouse" || !event.isPrimary) return;
  hold = { event, timer: setTimeout(() => (held = askAside(event)), LONG_PRESS_MS) };
}

function drift({ clientX, clientY }) {
  if (hold && Math.hypot(clientX - hold.event.clientX, clientY - hold.event.clientY) >= DRAG) letGo();
}

// The table's shortcuts must not act behind the card: Escape there would drop the draft.
function key(event) {
  const { target } = event;
  if (card.open) return event.stopPropagation();
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea")) return;
  if (event.key === "Escape" && !banner.hidden) {
    event.stopPropagation();
    point(false);
  } else if (keyOf(event) === "i") {
    event.preventDefault();
    point(false);
    const icons = target.matches(`${PRESSABLE}, ${ASKABLE}`) ? [target, ...target.querySelectorAll(ASKABLE)] : [];
    const rules = [...new Set(icons.map(ruleOf).filter(Boolean))];
    if (rules.length === 1) showRule(rules[0]);
    else showIndex();
  }
}

// While the mouse is on an icon, its tooltip gains a line on how to ask.
function hint({ target, pointerType }) {
  unhint?.();
  unhint = null;
  const icon = pointerType === "mouse" && target.closest("[data-rule]:not(a, button)");
  if (!icon) return;
  const named = target.closest("[title], :has(> title)");
  const name = named?.getAttribute("title") ?? named?.querySelector(":scope > title").textContent;
  const text = [name, target.closest(PRESSABLE) ? card.dataset.hold : card.dataset.press].filter(Boolean).join("\n");
  const bearer = icon.contains(named) ? named : icon;
  if (bearer instanceof SVGElement) {
    const own = bearer.querySelector(":scope > title");
    const title = own ?? bearer.appendChild(document.createElementNS(bearer.namespaceURI, "title"));
    title.textContent = text;
    unhint = () => title.textContent === text && (own ? (own.textContent = name) : title.remove());
  } else {
    const before = bearer.getAttribute("title");
    bearer.title = text;
    unhint = () => bearer.title === text && (before === null ? bearer.removeAttribute("title") : (bearer.title = before));
  }
}

if (card) {
  document.addEventListener("click", intercept, true);
  document.addEventListener("click", press);
  addEventListener("contextmenu", (event) => {
    const byFinger = Boolean(hold);
    if (!held && !askAside(event)) return;
    event.preventDefault();
    held ||= byFinger;
  });
  addEventListener("pointerdown", touch);
  addEventListener("pointermove", drift);
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
  addEventListener("pointerover", hint);
  addEventListener("keydown", key, true);
}
