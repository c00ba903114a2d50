// The language picker. The server keeps the choice in a cookie, and draws the same address again.

import { request } from "./server.js";

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("select[data-language]")) return;
  if (await request("POST", "/language", { body: { language: target.value } })) location.reload();
  else target.value = target.dataset.language;
});
