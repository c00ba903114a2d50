// Long work for the server: studies and printing. A job outlasts a reload of the page.

import { request } from "../server.js";
import { game, path } from "./draft.js";
import { read, update } from "./store.js";

const ASK_MS = 600;
const MOST_SILENCES = 5;

// `form` has a submit button and a `.running` part. `ask` gives the request's body, and `finish` gets the result.
export async function runJobs(form, kind, ask, finish) {
  const running = form.querySelector(".running");
  const [bar, start] = [running.querySelector("progress"), form.querySelector(".primary")];
  const key = `${game}:${kind}`;
  let current;

  function showJob(job) {
    const hadFocus = [start, running].some((part) => part.contains(document.activeElement));
    current = job;
    [running.hidden, start.hidden] = [!job, Boolean(job)];
    bar.removeAttribute("value");
    running.querySelector("output").value = "";
    if (hadFocus) (job ? running.querySelector("button") : start).focus();
    update(key, () => job);
  }

  async function follow(job) {
    showJob(job);
    for (let silences = 0; current === job; await new Promise((resolve) => setTimeout(resolve, ASK_MS))) {
      const isLastTry = silences === MOST_SILENCES;
      const news = await (await request("GET", `/workshop/jobs/${job.id}`, { quiet: !isLastTry }))?.json();
      if (current !== job) return;
      silences = news ? 0 : silences + 1;
      if (news?.share) {
        bar.value = news.share;
        running.querySelector("output").value = news.share.toLocaleString(document.documentElement.lang, { style: "percent" });
      }
      if (news ? !news.has_ended : !isLastTry) continue;
      const result = news && (await request("POST", `/workshop/jobs/${job.id}/result`));
      if (result) await finish(await result.blob(), { ...job, ...news });
      showJob(null);
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (current || form.ariaBusy) return;
    form.ariaBusy = "true";
    const body = await ask(Object.fromEntries(new FormData(form)));
    const started = body && (await request("POST", `${path}/${kind}`, { body }));
    form.ariaBusy = null;
    if (started) follow({ ...(await started.json()), name: body.pack.name });
  });

  running.querySelector("button").addEventListener("click", () => {
    if ("wrapsUp" in form.dataset) return request("POST", `/workshop/jobs/${current.id}/wrap-up`);
    request("DELETE", `/workshop/jobs/${current.id}`, { quiet: true });
    showJob(null);
  });

  const left = await read(key);
  if (left) follow(left);
}
