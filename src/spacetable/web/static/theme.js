// Runs before the page is drawn, so that it never flashes in the wrong colours.
try {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
} catch {
  // Storage is blocked, so the system's colours hold.
}
