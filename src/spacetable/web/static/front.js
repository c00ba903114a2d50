import { openTable, request } from "./server.js";

function seatsOf(form) {
  return [...form.querySelectorAll(".seat-row:not([hidden])")].map((row) => {
    const bot = row.querySelector(":checked").value || null;
    const named = !bot || "keepName" in row.dataset;
    return { bot, name: named ? row.querySelector("[name=name]").value : null };
  });
}

function optionsOf(form) {
  const chosen = form.querySelectorAll("[data-option][type=checkbox], [data-option]:checked");
  const valueOf = (input) => (input.type === "checkbox" ? input.checked : JSON.parse(input.value));
  return Object.fromEntries([...chosen].map((input) => [input.dataset.option, valueOf(input)]));
}

function showSeats(form) {
  const count = form.elements.count?.value ?? Infinity;
  form.querySelectorAll(".seat-row").forEach((row, seat) => (row.hidden = seat >= count));
}

for (const form of document.querySelectorAll("form[data-start]")) {
  const { start, game, at } = form.dataset;
  addEventListener("pageshow", () => showSeats(form));
  form.addEventListener("change", () => showSeats(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const seats = seatsOf(form);
    openTable(start, game ? { game, seats, options: optionsOf(form) } : { at: Number(at), seats });
  });
}

document.querySelector("[data-deal]")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = document.querySelector("form[data-game]:not([hidden]) [name=name]").value;
  openTable("/deals", { code: event.target.elements.code.value, name });
});

const covers = document.querySelector(".covers");
if (covers) {
  const showGame = () => {
    const chosen = covers.querySelector(":checked").value;
    for (const form of document.querySelectorAll("form[data-game]")) form.hidden = form.dataset.game !== chosen;
  };
  addEventListener("pageshow", showGame);
  covers.addEventListener("change", showGame);
}

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", async () => {
    const { delete: id, token, question } = button.dataset;
    if (confirm(question) && (await request("DELETE", `/api/tables/${id}`, { token }))) location.reload();
  });
}

document.querySelector("[data-back]")?.addEventListener("click", () => history.back());

const picker = document.querySelector(".drop input");
if (picker) {
  // One byte past the limit is enough for the server to refuse it.
  const send = (file) => file && openTable("/import", file.slice(0, Number(picker.dataset.limit) + 1));
  picker.addEventListener("change", () => {
    send(picker.files[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    send(event.dataTransfer.files[0]);
  });
}
