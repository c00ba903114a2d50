// Counts the running clock down between drawings. The server alone decides when it has run out.

import { table } from "./screen.js";

const SHORT_SECONDS = 60;

let drawnAt = performance.now();

const inUnits = (count, unit) => count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });

function format(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `${inUnits(days, "day")} ${inUnits(hours, "hour")}`;
  if (hours) return `${inUnits(hours, "hour")} ${inUnits(minutes, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  for (const clock of table.querySelectorAll("[data-left]")) {
    const spent = clock.closest(".running") ? (performance.now() - drawnAt) / 1000 : 0;
    const seconds = Math.ceil(Math.max(0, clock.dataset.left - spent));
    if (clock.textContent !== format(seconds)) clock.textContent = format(seconds);
    clock.classList.toggle("short", seconds < SHORT_SECONDS);
  }
}

table.addEventListener("shown", () => {
  drawnAt = performance.now();
  tick();
});
setInterval(() => document.getElementById("link-down").hidden && tick(), 250);
tick();
