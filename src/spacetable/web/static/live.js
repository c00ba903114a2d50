// The line to the server: it says when the table changes, shows when it is down, and mends itself.

import { reload, tellOfReturn } from "./server.js";

const SILENCE_MS = 40_000; // the server speaks at least every 15 seconds
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;

// `heard({version, news}, wasDown)` is called on connecting and at each change.
export function listen(id, heard) {
  const down = document.getElementById("link-down");
  let wait = FIRST_WAIT_MS;
  let socket, timer;

  function connect() {
    hangUp();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live?news`);
    timer = setTimeout(lost, SILENCE_MS);
    socket.onclose = ({ code }) => (code === 4404 ? reload() : lost(code));
    socket.onmessage = ({ data }) => {
      const wasDown = !down.hidden;
      if (wasDown) tellOfReturn();
      down.hidden = true;
      wait = FIRST_WAIT_MS;
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE_MS);
      heard(JSON.parse(data), wasDown);
    };
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function lost(code) {
    hangUp();
    down.textContent = code === 4429 ? down.dataset.crowded : down.dataset.down;
    down.hidden = false;
    timer = setTimeout(connect, wait * (1 + Math.random() / 2)); // so that a restart is not met by everybody at once
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  }

  addEventListener("offline", lost);
  addEventListener("online", connect);
  // A phone that has slept may hold a dead socket without knowing.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}
