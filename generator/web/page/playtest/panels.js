// Draws what one playtest found. The words come from playtest/plain_words.py and balance/summary.py.

import { element } from "../dom.js";
import { scatterChart } from "./scatter.js";

/** @import { Child } from "../dom.js" */
/** @import { Since } from "./changes.js" */
/** @import { Scatter } from "./scatter.js" */

/**
 * @typedef {object} Playtest
 * @property {string} heading
 * @property {string[]} findings
 * @property {string} caveat
 * @property {Bars[]} bars
 * @property {Record<string, string[]>} lists By their titles.
 * @property {{findings: string[], caveat: string, scatters: Scatter[], bars: Bars[]} | null} balance
 * @property {{players: string, bots: string}} settings As the form had them.
 * @property {Since | null} since
 */
/** @typedef {{title: string, note: string, rows: {label: string, value: number, shown: string}[]}} Bars */

const LEAST_FULL_BAR = 0.05; // so that a chart of tiny shares looks empty

/**
 * The findings, and then the charts behind them.
 * @param {Playtest} playtest
 */
export function resultPanels({ findings, caveat, bars, lists, balance }) {
  const charts = element("div", { class: "charts" },
    bars.map(barsPanel),
    Object.entries(lists).map(([title, lines]) => panel(title, sentences(lines))),
    balance?.scatters.map((each) => panel(each.title, scatterChart(each), aside(each.note))),
    balance?.bars.map(barsPanel));
  const summaries = element("div", { class: "findings" },
    panel("Findings", sentences(findings), aside(caveat)),
    balance && panel("Are the cards fair?", sentences(balance.findings), aside(balance.caveat)));
  return [summaries, charts];
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} inside
 */
export const panel = (title, ...inside) => element("section", { class: "panel" }, element("h2", { dir: "auto" }, title), ...inside);

/** @param {string[]} lines */
export const sentences = (lines) => lines.map((line) => element("p", { dir: "auto" }, line));

/** @param {string} words */
export const aside = (words) => words && element("p", { class: "aside" }, words);

/** @param {Bars} bars */
function barsPanel({ title, note, rows }) {
  const max = Math.max(...rows.map((row) => row.value), LEAST_FULL_BAR);
  const table = element("table", {}, rows.map(({ label, value, shown }) =>
    element("tr", {},
      element("th", { scope: "row", dir: "auto" }, label),
      element("td", { "aria-hidden": "true" }, element("progress", { value, max })),
      element("td", {}, shown))));
  return panel(title, table, aside(note));
}
