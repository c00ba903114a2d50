// Long work for the server: studies and printing. A job outlasts a reload of the page.
// Several tabs may follow one, and the server gives its result only once, so the first tab to claim it sees to its end.

import { request, tell } from "../server.js";
import { contentsOf, draft, game, path } from "./draft.js";
import { read, update, watch } from "./store.js";

const ASK_MS = 600;
const MOST_SILENCES = 5;

// `form` has a submit button and a `.running` part. `ask` gives the request's body, and `finish` gets the result.
export async function runJobs(form, kind, ask, finish) {
  const running = form.querySelector(".running");
  const [bar, start] = [running.querySelector("progress"), form.querySelector(".primary")];
  const key = `${game}:${kind}`;
  const claimKey = `${key}:claimed`;
  let current;
  let followed;

  function showJob(job) {
    const hadFocus = [start, running].some((part) => part.contains(document.activeElement));
    current = job;
    [running.hidden, start.hidden] = [!job, Boolean(job)];
    bar.removeAttribute("value");
    running.querySelector("output").value = "";
    if (hadFocus) (job ? running.querySelector("button") : start).focus();
  }

  // Whether this tab is the first.
  async function claim({ id }) {
    let isFirst = true;
    await update(claimKey, (old) => ((isFirst = old?.id !== id) ? { id } : old));
    return isFirst;
  }

  function leave({ id }) {
    showJob(null);
    update(key, (kept) => (kept?.id === id ? null : kept));
  }

  async function collect(job) {
    const result = await request("POST", `/workshop/jobs/${job.id}/result`);
    if (result) await finish(await result.blob(), job);
    else await update(claimKey, () => ({ id: job.id, refusal: document.querySelector("#notice p").textContent }));
  }

  async function follow(job) {
    followed = job.id;
    showJob(job);
    for (let silences = 0; current === job; await new Promise((resolve) => setTimeout(resolve, ASK_MS))) {
      if ((await read(claimKey))?.id === job.id) return leave(job);
      const isLastTry = silences === MOST_SILENCES;
      const news = await (await request("GET", `/workshop/jobs/${job.id}`, { quiet: !isLastTry }))?.json();
      if (current !== job) return;
      silences = news ? 0 : silences + 1;
      if (news?.share) {
        bar.value = news.share;
        running.querySelector("output").value = news.share.toLocaleString(document.documentElement.lang, { style: "percent" });
      }
      if (news ? !news.has_ended : !isLastTry) continue;
      if (news && (await claim(job))) await collect({ ...job, ...news });
      leave(job);
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (current || form.ariaBusy) return;
    form.ariaBusy = "true";
    const contents = contentsOf(draft);
    const body = await ask(Object.fromEntries(new FormData(form)));
    const started = body && (await request("POST", `${path}/${kind}`, { body }));
    form.ariaBusy = null;
    if (!started) return;
    const job = { ...(await started.json()), name: body.pack.name, contents };
    update(key, () => job);
    follow(job);
  });

  running.querySelector("button").addEventListener("click", () => {
    if ("wrapsUp" in form.dataset) return request("POST", `/workshop/jobs/${current.id}/wrap-up`);
    request("DELETE", `/workshop/jobs/${current.id}`, { quiet: true });
    claim(current);
    leave(current);
  });

  watch(claimKey, ({ id, refusal }) => id === followed && refusal && tell(refusal));

  const left = await read(key);
  if (left) follow(left);
}
