// The card that shows a rule, or the index of them, over the page. The page beneath is left as it is.

import { search } from "./rule_search.js";
import { PATIENCE_MS, tell } from "./server.js";

export const card = document.getElementById("rule-card");

const inside = document.getElementById("rule-inside");

let asked = 0;

async function fetched(rule) {
  try {
    const address = `${card.dataset.book}/card?${new URLSearchParams({ rule })}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

// Gives whether the card now shows it.
export async function showRule(rule) {
  const turn = ++asked;
  const html = await fetched(rule);
  if (turn !== asked) return false;
  if (html === null) {
    card.close();
    tell(card.dataset.failed);
    return false;
  }
  tell("");
  inside.innerHTML = html;
  if (!card.open) card.showModal();
  document.getElementById("rule-title").focus();
  return true;
}

export async function showIndex() {
  if (!(await showRule(""))) return;
  listWhatIsInSight();
  if (matchMedia("(pointer: fine)").matches) document.getElementById("rule-search").focus();
}

// The keyboard's way to the icons, which take no focus themselves.
function listWhatIsInSight() {
  const section = document.getElementById("rule-in-sight");
  if (!section) return;
  const icons = [...document.querySelectorAll("main [data-rule]")].filter((icon) => icon.checkVisibility());
  const names = new Set(icons.map((icon) => icon.dataset.rule));
  const entries = [...inside.querySelectorAll("[data-cited]")].filter((entry) => entry.dataset.cited.split(" ").some((name) => names.has(name)));
  const items = entries.map((entry) => {
    const item = document.createElement("li");
    item.append(entry.querySelector("button").cloneNode(true));
    return item;
  });
  section.querySelector("ul").replaceChildren(...items);
  section.hidden = !items.length;
}

if (card) {
  // The finger of a long press is lifted over the backdrop, so only a press that began there closes the card.
  let beganOutside = false;
  card.addEventListener("pointerdown", ({ target }) => (beganOutside = target === card));
  card.addEventListener("click", ({ target }) => {
    if ((target === card && beganOutside) || target.closest("#rule-close")) card.close();
    beganOutside = false;
  });
  card.addEventListener("input", () => search(inside));
  card.addEventListener("close", () => card.open || inside.replaceChildren());
  // Once a curtain falls, the list must not tell of the last player's hand.
  document.getElementById("table")?.addEventListener("shown", ({ target }) => target.matches(".curtained") && listWhatIsInSight());
}
