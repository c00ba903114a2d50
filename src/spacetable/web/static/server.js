// Talking to the server, and telling the player when it says no.

export const PATIENCE_MS = 30_000;

const notice = document.getElementById("notice");

// `rule` is the name or number of the rule behind a refusal. It is offered where the page can show rules.
export function tell(message, rule = "") {
  const link = document.getElementById("notice-rule");
  link.hidden = !(rule && document.getElementById("rule-card"));
  link.dataset.rule = rule;
  // As a popover it lies over an open menu or drawer.
  notice.hidden = !message;
  notice.togglePopover(false);
  notice.togglePopover(Boolean(message));
  notice.querySelector("p").textContent = message;
}

// Once the server answers again, only word that it did not is out of date. A refusal stays.
export function tellOfReturn() {
  if (notice.querySelector("p").textContent === notice.dataset.unreachable) tell("");
}

// Not while the page is on its way elsewhere.
export function reload() {
  if (!("leaving" in document.body.dataset)) location.reload();
}

notice.querySelector("[data-dismiss]").addEventListener("click", () => tell(""));

// Gives the response, or null after showing why there is none. A `quiet` request shows nothing.
export async function request(method, path, { body, token, quiet } = {}) {
  const headers = { "x-csrftoken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const say = quiet ? () => {} : tell;
  say("");
  try {
    // Under the page's own policy some browsers would send no true Origin. This one still hides the token.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(path, { method, headers, body, signal, referrerPolicy: "strict-origin" });
    if (response.ok) return response;
    const { detail, rule } = await response.json();
    say(detail, rule);
  } catch {
    say(notice.dataset.unreachable);
  }
  return null;
}

// Starts a table and goes to it.
export async function openTable(path, body) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  const response = await request("POST", path, { body });
  document.body.ariaBusy = null;
  if (response) location.assign((await response.json()).url);
}
