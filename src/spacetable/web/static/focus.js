// Where the keyboard's focus goes when the table is drawn again.

// What the arrows go between: whatever can be pressed now, on the board and in the decision.
export const WAY = ":is(button, [role=button]):is([data-moves], [data-draft], [data-order], [data-lift])";
const PRICE = "#choices [type=number]";
export const ON_BOARD = [`.stage svg ${WAY}`, `.stage .open${WAY}`, `.stage ${WAY}`];
export const IN_DECISION = [PRICE, `#choices ${WAY}`, "#choices :is(a, button)"];
const FINAL = [`#confirm${WAY}`, PRICE];

let byKeys = false;
let picked = ""; // the id of what was pressed to start on a move
addEventListener("keydown", () => (byKeys = true), true);
addEventListener("pointerdown", () => (byKeys = false), true);

export const inSight = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
export const firstOf = (selectors) => selectors.flatMap(inSight)[0];

const prompt = () => document.getElementById("prompt");
const isPicking = () => Boolean(document.querySelector("#choices [data-draft][data-key=Escape]"));

function wayOn(table) {
  if (!table.matches(".my-move, .curtained") || table.dataset.forced) return null;
  const [inDrawing, glowing] = ON_BOARD;
  return firstOf([...FINAL, inDrawing, ...(isPicking() ? [] : [glowing]), ...IN_DECISION]);
}

// Call it before a drawing, and what it returns after.
export function holdFocus(table) {
  const focused = document.activeElement;
  const isInPlay = focused.closest(".stage, #decision");
  // Whoever reads, or types an order, while others move is not to be disturbed.
  const isBrowsing = !table.matches(".my-move, .curtained") && focused !== prompt();
  const [version, asked, label, wasPicking] = [table.dataset.version, prompt().textContent, focused.textContent, isPicking()];
  return () => {
    if (!byKeys || !isInPlay) return focused.isConnected || prompt().focus({ preventScroll: true });
    const hasMoved = version !== table.dataset.version;
    if (!wasPicking) picked = focused.id;
    const origin = wasPicking && !isPicking() && !hasMoved && document.getElementById(picked);
    if (origin?.matches?.(WAY)) return origin.focus();
    // A node with no id is reused for whatever comes to stand in its place.
    const isSame = focused.isConnected && (focused.id || focused.textContent === label);
    const isAskedAnew = asked !== prompt().textContent || (hasMoved && (focused.matches("#prompt, [data-why]") || !focused.closest(".stage")));
    const staysOnTarget = focused.matches(`svg ${WAY}`) && table.matches(".my-move");
    if (isSame && (staysOnTarget || isBrowsing || !isAskedAnew)) return;
    (wayOn(table) ?? prompt()).focus();
  };
}
