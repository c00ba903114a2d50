// The review's page: waiting for it, and going from it to the board.

import { openTable, request } from "./server.js";

const ASK_MS = 700;

const bar = document.querySelector("progress");

async function ask() {
  const response = await request("POST", bar.dataset.ask);
  if (!response) return (document.getElementById("again").hidden = false);
  const { done, moves } = await response.json();
  if (done) bar.value = done;
  if (moves) location.reload();
  else setTimeout(ask, ASK_MS);
}

if (bar) ask();

addEventListener("click", ({ target, clientX }) => {
  const { open, body, path, moves } = target.closest("[data-open], .scrub")?.dataset ?? {};
  if (open) openTable(open, JSON.parse(body));
  if (!path) return;
  const { x, width } = target.getBoundingClientRect();
  location.assign(`${path}?at=${Math.round((moves * (clientX - x)) / width)}`);
});
