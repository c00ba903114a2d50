// What a sound pack is for: playing, a study of its balance, and printing.

import { optionsOf, startWith } from "../front.js";
import { request, tell } from "../server.js";
import { contentsOf, draft, game, on, SHEETS, standing } from "./draft.js";
import { listIn, playable } from "./faults.js";
import { busy, dateOf, readFiles, saveAs } from "./files.js";
import { runJobs } from "./jobs.js";
import { read, update, watch } from "./store.js";

const inSight = document.getElementById("in-sight");
const wantsSight = inSight.querySelector("input");

async function dealOwnCards(body) {
  const dealt = await (await request("POST", "/workshop/deals", { body }))?.json();
  if (!dealt) return;
  if (dealt.url) return location.assign(dealt.url);
  wantsSight.checked = false;
  tell(wantsSight.dataset.none);
}

startWith(async (table) => {
  const pack = await playable();
  if (!pack || table.online || inSight.hidden || !wantsSight.checked) return pack && { pack };
  await busy(() => dealOwnCards({ ...table, pack }));
  return null;
});

on("draft", offerSight);
offerSight();

function offerSight() {
  inSight.hidden = !SHEETS.some(({ name, holdsCards }) => holdsCards && draft.sheets[name].some((row) => standing(name, row)));
}

async function askToPrint({ language, paper, players, only, ...ticks }) {
  const pack = await playable();
  const ticked = Object.fromEntries(["save_ink", "changed", "backs", "extras"].map((name) => [name, name in ticks]));
  return pack && { pack, order: { language, paper, players: Number(players), only: only.match(/[^\s,;]+/g) ?? [], ...ticked } };
}

runJobs(document.getElementById("printing"), "print", askToPrint, (pdf, { name, notes }) => {
  listIn(document.getElementById("print-notes"), notes);
  saveAs(pdf, ".pdf", name);
});

const study = document.getElementById("study");
const frame = document.querySelector("#report iframe");
let report;

function showPower() {
  for (const each of study.querySelectorAll("[data-games]")) each.hidden = each.dataset.games !== study.elements.games.value;
}

function markReport() {
  if (report && !study.closest(".view").hidden) document.getElementById("outdated").hidden = report.contents === contentsOf(draft);
}

async function askToStudy({ games, players, against }) {
  const pack = await playable();
  const asked = pack && { pack, games: Number(games), players: Number(players), options: optionsOf(study), against_shipped: against === "shipped" };
  if (!pack || against !== "file") return asked;
  const { files } = study.elements.other;
  if (!files.length) return study.elements.other.click();
  const other = await readFiles([...files]);
  if (!other) return null;
  if (other.game !== game || !other.is_sound) return tell(study.dataset.unfit);
  return { ...asked, against: { name: other.name, sheets: other.sheets } };
}

// The site's policy bars a style element, even in a frame, so the report's styles are handed to it by script.
function showReport(kept) {
  report = kept;
  document.getElementById("report").hidden = !report;
  if (!report) return;
  markReport();
  document.getElementById("report-name").textContent = [report.name, dateOf(report.at)].filter(Boolean).join(" · ");
  const styles = [];
  frame.onload = () => {
    const sheet = new frame.contentWindow.CSSStyleSheet();
    sheet.replaceSync(styles.join("\n"));
    frame.contentDocument.adoptedStyleSheets = [sheet];
    frame.contentDocument.documentElement.dataset.theme = document.documentElement.dataset.theme ?? "";
  };
  frame.srcdoc = report.html
    .replace(/<style>(.*?)<\/style>/gs, (_, css) => (styles.push(css), ""))
    .replaceAll('href="#', 'href="about:srcdoc#');
}

runJobs(study, "study", askToStudy, async (file, { name, contents }) => {
  showReport({ html: await file.text(), name, contents, at: Date.now() });
  document.getElementById("report").scrollIntoView({ block: "nearest" });
  await update(`${game}:report`, () => report);
});

document.getElementById("save-report").addEventListener("click", () => saveAs(new Blob([report.html], { type: "text/html" }), ".html", report.name));
read(`${game}:report`).then(showReport);
watch(`${game}:report`, showReport);
on("viewed", markReport);
on("draft", markReport);
study.addEventListener("change", showPower);
addEventListener("pageshow", showPower);
showPower();
