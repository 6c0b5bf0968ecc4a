// Runs a playtest, and charts what it found.

import { $, element } from "./dom.js";
import { deckVersion } from "./freshness.js";
import { problemView } from "./problems.js";
import { generalDoubt, markOutOfDate } from "./results.js";
import { saveNow } from "./saving.js";
import { scatterChart } from "./scatter.js";
import { ask, attempt, online, redraw, watch } from "./server.js";

let shown = null; // the version of the deck and the settings that the results on screen are for
let isPlaying = false;
let wasCutOff = false; // the connection was lost during the last playtest

const panel = (title, ...inside) => element("section", { class: "panel" }, element("h2", {}, title), inside.flat());
const sentences = (lines) => lines.map((line) => element("p", { dir: "auto" }, line));

const aside = (words) => element("p", { class: "aside" }, words);

function barChart(figures) {
  const max = Math.max(...figures.filter((each) => !each.unit).map((each) => each.value), 0.05);
  return element("table", {}, figures.map(({ label, value, unit, shown }) =>
    element("tr", {},
      element("th", { scope: "row", dir: "auto" }, label),
      element("td", { "aria-hidden": "true" }, !unit && element("progress", { value, max })),
      element("td", {}, shown))));
}

const balancePanels = ({ findings, caveat, scatters, bars }) => [
  panel("Balance", sentences(findings), aside(caveat)),
  ...scatters.map((each) => panel(each.title, scatterChart(each), aside(each.note))),
  ...bars.map(({ title, note, rows }) => panel(title, barChart(rows), aside(note))),
];

const settings = () => `${new URLSearchParams(new FormData($("trial")))}`;

async function play() {
  wasCutOff = false;
  isPlaying = true;
  $("trial-heading").textContent = "Playing…";
  await saveNow();
  const asked = { version: deckVersion(), settings: settings() };
  const result = await attempt(() => ask(`playtest?${asked.settings}`));
  isPlaying = false;
  $("trial-heading").textContent = result?.heading || "The playtest could not run.";
  wasCutOff = !result && !online;
  if (result) {
    shown = asked;
    drawResults(result);
  }
  redraw();
}

function drawResults({ problems, findings, caveat, lists, charts, balance }) {
  $("results").replaceChildren(
    panel("Findings", problems.map((each) => problemView(each)), sentences(findings), aside(caveat)),
    ...(balance ? balancePanels(balance) : []),
    ...Object.entries(lists).map(([title, lines]) => panel(title, sentences(lines))),
    ...charts.map(([title, figures]) => panel(title, barChart(figures))));
}

// A playtest is too much work to run again at every edit.
function doubt() {
  if (generalDoubt()) return generalDoubt();
  if (shown.version !== deckVersion()) return "Out of date, because the deck has changed. Run the playtest again.";
  return shown.settings === settings() ? "" : "Out of date, because the players or bots have changed. Run the playtest again.";
}

$("trial").oninput = redraw;
$("trial").onsubmit = (event) => {
  event.preventDefault();
  if (!isPlaying) play();
};

watch(() => {
  if (wasCutOff && online) play();
  if (shown) markOutOfDate($("results-mark"), [$("results")], doubt());
});
