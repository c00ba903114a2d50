// Talking to the server, and telling the player when it says no.

const notice = document.getElementById("notice");

export function tell(message) {
  notice.hidden = !message;
  notice.querySelector("p").textContent = message;
}

notice.querySelector("[data-dismiss]").addEventListener("click", () => tell(""));

// Gives the response, or null after showing why there is none.
export async function request(method, path, { body, token } = {}) {
  const headers = { "x-csrftoken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  tell("");
  try {
    const response = await fetch(path, { method, headers, body });
    if (response.ok) return response;
    tell((await response.json()).detail);
  } catch {
    tell(notice.dataset.unreachable);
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
