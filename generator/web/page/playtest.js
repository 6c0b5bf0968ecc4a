// Runs a playtest, and charts what it found.

import { $, element } from "./dom.js";
import { saveNow } from "./drafts.js";
import { problemView } from "./problems.js";
import { ask, attempt } from "./server.js";

const panel = (title, ...inside) => element("section", { class: "panel" }, element("h2", {}, title), inside.flat());
const sentences = (lines) => lines.map((line) => element("p", { dir: "auto" }, line));

function chart([title, figures]) {
  const max = Math.max(...figures.filter((each) => !each.unit).map((each) => each.value), 0.05);
  return panel(title, element("table", {}, figures.map(({ label, value, unit, shown }) =>
    element("tr", {},
      element("th", { scope: "row", dir: "auto" }, label),
      element("td", { "aria-hidden": "true" }, !unit && element("progress", { value, max })),
      element("td", {}, shown)))));
}

$("trial").onsubmit = async (event) => {
  event.preventDefault();
  $("trial-heading").textContent = "Playing…";
  await saveNow();
  const result = await attempt(() => ask(`playtest?${new URLSearchParams(new FormData($("trial")))}`));
  $("trial-heading").textContent = result?.heading || "The playtest could not run.";
  if (!result) return;
  const { problems, findings, caveat, lists, charts } = result;
  $("results").replaceChildren(
    panel("Findings", problems.map((each) => problemView(each)), sentences(findings), element("p", { class: "aside" }, caveat)),
    ...Object.entries(lists).map(([title, lines]) => panel(title, sentences(lines))),
    ...charts.map(chart));
};
