// A table that is still filling. It is drawn again as people come, and gives way to the game.

import { alertPlayer } from "./alerts.js";
import { goToSeat, keepCompany, showTimes } from "./company.js";
import { listen } from "./live.js";
import { keep, recall } from "./memory.js";
import { morph } from "./morph.js";
import { reload, request } from "./server.js";

const CHIME_MS = 500;

const lobby = document.getElementById("lobby");
const form = document.getElementById("seating");
let drawn = 0;
let hasTyped = false;

async function refresh() {
  const turn = ++drawn;
  const response = await fetch(location.pathname).catch(() => null);
  if (!response || response.status >= 429) return setTimeout(refresh, 1500);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (turn !== drawn) return;
  if (page.getElementById("lobby")) {
    morph(lobby, page.getElementById("lobby"));
    proposeSeat();
    return showTimes(lobby);
  }
  const game = page.getElementById("table");
  if (game?.dataset.call) alertPlayer(game.dataset.title, "", lobby.dataset.id);
  setTimeout(reload, game?.dataset.call ? CHIME_MS : 0);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!form.dataset.join || document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  const { name, seat } = Object.fromEntries(new FormData(form));
  keep("name", name);
  const body = { code: form.dataset.join, name, seat: Number(seat) };
  const response = await request("POST", `/api/tables/${lobby.dataset.id}/join`, { body });
  if (response) return goToSeat(response);
  document.body.ariaBusy = null;
  refresh();
});

// Where seats have their players' names already, only the player can say which is theirs.
function proposeSeat() {
  const seats = [...form.querySelectorAll("[name=seat]")];
  if (seats.some((seat) => seat.checked) || (seats.length > 1 && seats.some((seat) => seat.dataset.name))) return;
  if (seats[0]) seats[0].checked = true;
  proposeName(seats[0]);
}

function proposeName(seat) {
  if (seat?.dataset.name && !hasTyped) form.elements.name.value = seat.dataset.name;
}

form.addEventListener("input", ({ target }) => (target.name === "name" ? (hasTyped = true) : proposeName(target)));
if (form.dataset.join) form.elements.name.value ||= recall("name") ?? "";
proposeSeat();

keepCompany(lobby, refresh);
listen(lobby.dataset.id, ({ news }) => news > Number(lobby.dataset.news) && !document.body.ariaBusy && refresh());
