// What the lobby and the table share: buttons and forms that post to the API, links, and times of day.

import { request } from "./server.js";

function showLink(name, url) {
  const box = document.getElementById("new-link");
  box.hidden = false;
  box.querySelector("b").textContent = `${name}:`;
  box.querySelector("input").value = url;
  box.scrollIntoView({ block: "nearest" });
}

async function copy(button) {
  const input = button.previousElementSibling;
  input.select();
  // A page on the home network is not a secure context, and has no clipboard.
  await (navigator.clipboard?.writeText(input.value).catch(() => {}) ?? document.execCommand("copy"));
  const label = button.textContent;
  if (label === button.dataset.copy) return;
  button.textContent = button.dataset.copy;
  setTimeout(() => (button.textContent = label), 1500);
}

export async function goToSeat(response) {
  const { id, token } = await response.json();
  location.assign(`/tables/${id}/seats/${token}`);
}

export function showTimes(root) {
  const { lang } = document.documentElement;
  const locales = [...navigator.languages.filter((tag) => tag.startsWith(lang)), lang];
  for (const time of root.querySelectorAll("[data-time]:empty")) {
    const date = new Date(1000 * time.dataset.time);
    const day = date.toDateString() === new Date().toDateString() ? {} : { month: "short", day: "numeric" };
    time.textContent = date.toLocaleString(locales, { ...day, hour: "numeric", minute: "2-digit" });
  }
}

// `root` carries the table's id, version and token. `refresh(path)` draws it again after a post.
export function keepCompany(root, refresh) {
  const api = `/api/tables/${root.dataset.id}`;
  const sending = new Set();

  async function post(path, body, pressed) {
    if (sending.has(path)) return null;
    sending.add(path);
    pressed.classList.add("sending");
    const { version, token } = root.dataset;
    const response = await request("POST", `${api}/${path}`, { body: { version: Number(version), ...body }, token });
    pressed.classList.remove("sending");
    sending.delete(path);
    return response;
  }

  async function press(button) {
    const { post: path, body = "{}", then = "" } = button.dataset;
    // These end this page's token, and it must not reload before it has gone.
    document.body.toggleAttribute("data-leaving", then === "go" || then.startsWith("/"));
    const response = await post(path, JSON.parse(body), button);
    if (!response) delete document.body.dataset.leaving;
    if (response && then === "go") return goToSeat(response);
    if (response && then.startsWith("/")) return location.assign(then);
    if (response && then === "link") showLink(button.dataset.name, (await response.json()).url);
    if (then === "close") document.getElementById("company").togglePopover(false);
    refresh(path);
  }

  root.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-post], [data-delete], [data-copy]");
    if (!button || event.detail > 1) return;
    if ("copy" in button.dataset) return copy(button);
    if (button.dataset.question && !confirm(button.dataset.question)) return;
    if ("post" in button.dataset) return press(button);
    document.body.dataset.leaving = "";
    if (await request("DELETE", api, { token: root.dataset.token })) location.assign("/");
    else delete document.body.dataset.leaving;
  });

  root.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.dataset.send) return;
    event.preventDefault();
    const [input, button] = form.elements;
    const sent = input.value;
    if (!(await post(form.dataset.send, { [input.name]: sent }, button))) return;
    if (input.value.startsWith(sent)) input.value = input.value.slice(sent.length);
    refresh();
  });

  if ("remember" in root.dataset) request("POST", `/tables/${root.dataset.id}/remember`, { token: root.dataset.token, quiet: true });
  showTimes(root);
}
