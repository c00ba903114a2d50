// The rulebook's page: its search, its contents and its links to rules.

import { search } from "./rule_search.js";

const text = document.getElementById("book-text");
const contents = document.getElementById("book-contents");
const box = document.getElementById("rule-search");

const cited = (name) => text.querySelector(`[data-cited~="${CSS.escape(name)}" i]`);
const placeOf = (link) => cited(link.getAttribute("href").slice(1));

function filter() {
  search(text);
  for (const link of contents.querySelectorAll("a")) link.parentElement.hidden = placeOf(link).matches(".unmatched");
  for (const list of contents.querySelectorAll("li > ol")) list.parentElement.hidden = !list.querySelector("li:not([hidden])");
}

function address(hash = "") {
  return location.pathname + (box.value.trim() ? `?${new URLSearchParams({ q: box.value })}` : "") + hash;
}

function turnToHash() {
  const place = cited(location.hash.slice(1));
  text.querySelector(".cited")?.classList.remove("cited");
  if (!place) return;
  if (place.matches(".unmatched")) {
    box.value = "";
    history.replaceState(null, "", address(location.hash));
    filter();
  }
  place.classList.add("cited");
  place.scrollIntoView();
}

function followAddress() {
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  filter();
  turnToHash();
}

box.addEventListener("input", () => {
  filter();
  scrollTo(0, 0);
  history.replaceState(null, "", address());
});
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  box.blur(); // which puts a phone's keyboard away
});

// An icon in a figure leads to its rule, as it does at the table.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#'], [data-rule]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  contents.togglePopover(false);
  location.hash = link.dataset.rule ?? link.getAttribute("href");
  turnToHash();
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === box) return;
  event.preventDefault();
  box.focus();
});

// The contents mark the rule that is being read.
const reading = new IntersectionObserver(
  (changes) => {
    const place = changes.findLast((change) => change.isIntersecting)?.target;
    if (!place) return;
    for (const link of contents.querySelectorAll("a")) link.ariaCurrent = placeOf(link) === place ? "location" : null;
    const { offsetTop } = contents.querySelector("[aria-current]");
    contents.scrollTop = offsetTop - contents.clientHeight / 2;
  },
  { rootMargin: "-10% 0px -89%" },
);
for (const place of text.querySelectorAll("[data-cited]")) reading.observe(place);

addEventListener("hashchange", followAddress);
followAddress();
