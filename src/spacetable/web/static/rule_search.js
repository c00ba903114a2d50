// Searching rules as one types. An entry (`data-entry`) stays if every word asked for is in its text
// (`data-words`) or among its other names (`data-also`). A `data-group` goes with its last entry.

const WORD = /[\p{L}\p{M}\p{N}]+(?:\.\d+)*/gu;
const SHORTEST_STEM = 3;
const SHORTEST_PART = 5; // of a compound word

const folded = (word) => word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
const wordsOf = (text) => text.match(WORD) ?? [];

// All that a word may be a form of. Doubled letters count once, for "bidding" and "oceanen".
function stemsOf(word, endings) {
  const cut = endings.filter(([from]) => word.endsWith(from)).map(([from, to = ""]) => word.slice(0, -from.length) + to);
  return [word, ...cut.filter((stem) => stem.length >= SHORTEST_STEM)].map((stem) => stem.replace(/(.)\1/gu, "$1"));
}

// Gives a test of whether a word of the text answers the word `asked`.
function answering(asked, endings) {
  const wanted = folded(asked);
  if (/\d/.test(wanted)) return (word) => folded(word) === wanted; // M2 is not M24
  const stems = stemsOf(wanted, endings);
  const answers = (word) =>
    word.startsWith(wanted) ||
    stemsOf(word, endings).some((stem) => stems.some((own) => stem === own || (own.length >= SHORTEST_PART && stem.endsWith(own))));
  const known = new Map();
  return (word) => known.get(word) ?? known.set(word, answers(folded(word))).get(word);
}

function mark(element, tests) {
  const text = element.textContent;
  const pieces = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!tests.some((test) => test(word))) continue;
    pieces.push(text.slice(done, index), Object.assign(document.createElement("mark"), { textContent: word }));
    done = index + word.length;
  }
  if (pieces.length || element.childElementCount) element.replaceChildren(...pieces, text.slice(done));
}

// Filters what is in `root` by the search box. Gives whether anything is being searched for.
export function search(root) {
  const box = document.getElementById("rule-search");
  const endings = (box.dataset.endings.match(/\S+/g) ?? []).map((ending) => ending.split(">"));
  const tests = wordsOf(box.value).map((asked) => answering(asked, endings));
  let count = 0;
  for (const entry of root.querySelectorAll("[data-entry]")) {
    const parts = [...entry.querySelectorAll("[data-words]")];
    const words = wordsOf([entry.dataset.also, ...parts.map((part) => part.textContent)].join(" "));
    const found = tests.every((test) => words.some(test));
    entry.classList.toggle("unmatched", !found);
    for (const part of parts) mark(part, found ? tests : []);
    count += found;
  }
  for (const group of root.querySelectorAll("[data-group]")) {
    group.classList.toggle("unmatched", !group.querySelector("[data-entry]:not(.unmatched)"));
  }
  const status = document.getElementById("rule-count");
  const { some, none } = status.dataset;
  status.textContent = tests.length ? (count ? some.replace("{count}", count) : none) : "";
  root.classList.toggle("searching", tests.length > 0);
  return tests.length > 0;
}
