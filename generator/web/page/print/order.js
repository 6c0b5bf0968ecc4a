// Owns the answer to "what does this take?": the paper in all, each file with its sheets, and the downloads.

/** @import { Order, PrintFile } from "./types.js" */

import { button, element, show } from "../dom.js";
import { problemView, wayTo } from "../problems.js";
import { LiveResult, markOutOfDate } from "../results.js";
import { deck, redraw } from "../server.js";
import { plural } from "../words.js";
import { chosen, panel, panelDoubt } from "./choices.js";
import { download, downloadButton } from "./downloads.js";
import { marks, readMarksAgain } from "./marks.js";
import { badNumber, settleOptions } from "./options.js";
import { missingPart, partOptions } from "./parts.js";
import { openViewer } from "./viewer.js";

const MOST_ERRORS = 5;

const mark = element("div", { id: "paper-mark", role: "status" });
const paper = element("div", { id: "paper", role: "status" });
const mainButton = element("div");
const problems = element("div", { id: "print-problems" });
const oldNames = element("div", { id: "old-names" });
const swaps = element("div", { id: "swaps" });
const files = element("ul", { id: "downloads" });
const top = element("div", { class: "print-top" }, paper, mainButton);
export const orderBox = element("div", {}, mark, top, problems, oldNames);
export const filesBox = element("div", {}, swaps, files);

/** @type {Order | null} */
let order = null;
const latest = new LiveResult((/** @type {Order} */ answer) => {
  order = answer;
  settleOptions(answer.options);
});

let round = 0;

/** For when the answer changes though the deck and the options do not. */
export function workOutAgain() {
  round += 1;
  redraw();
}

const query = () => new URLSearchParams([...chosen(), ...partOptions()]);

/** The paper that the cards will be on. */
export const paperSize = () => String(order?.options.paper ?? "letter");

/** @param {string} [file] Without one, all of them. */
async function downloadOrder(file) {
  const wanted = query();
  if (file) wanted.set("file", file);
  await download(`print/download?${wanted}`);
  readMarksAgain();
}

/** @param {Order} shown */
function summaryView({ sheets, paper: kind, facts, files: all, swaps: swapList, blocked }) {
  if (!all.length) return [element("h2", {}, blocked || swapList.length ? "No cards to print" : "Nothing needs printing")];
  return [
    element("h2", {}, element("span", { class: "figure" }, plural(sheets, "sheet")), ` of ${kind} in all`),
    facts.map((fact) => element("p", {}, fact)),
    element("p", { class: "aside" }, "In the print window, choose 100% (actual size), not “fit to page”."),
  ];
}

/** @param {Order} shown */
function problemsView({ problems: all, blocked }) {
  const errors = all.filter((problem) => problem.severity === "error");
  const aboutOptions = all.filter((problem) => problem.severity !== "error" && ["bad-options", "small-table", "box-too-large"].includes(problem.code));
  const warnings = all.filter((problem) => problem.severity === "warning" && !aboutOptions.includes(problem));
  return [
    blocked && errors.length > 0 && element("p", {}, element("b", {}, `Fix ${plural(errors.length, "error")} before you print.`)),
    [...errors.slice(0, MOST_ERRORS), ...aboutOptions].map((problem) => problemView(problem, problem.line || problem.key || problem.cell ? wayTo(problem) : "")),
    warnings.length > 0 && element("details", {},
      element("summary", {}, `${plural(warnings.length, "warning")} to look at first`),
      warnings.map((problem) => problemView(problem, wayTo(problem)))),
  ];
}

/** @param {Order["swaps"][number]} part */
function swapsView([heading, lines]) {
  return [element("h3", {}, heading), element("ul", {}, lines.map((line) => element("li", { dir: "auto" }, line)))];
}

/**
 * @param {PrintFile} file
 * @param {boolean} isAlone Then the main button downloads it.
 */
function fileView(file, isAlone) {
  const { name, title, amount, printer, sheets, pages, pictures } = file;
  const open = (/** @type {number} */ index) => openViewer(file, index, query());
  const rest = pages - pictures.length;
  return element("li", {},
    element("p", {}, element("b", {}, `${title}: ${amount}`),
      element("span", { class: "aside" }, sheets ? `${plural(sheets, "sheet")} of paper. ${printer}` : printer)),
    !isAlone && downloadButton("Download", () => downloadOrder(name), { class: "download", "aria-label": `Download ${title}` }),
    element("div", { class: "print-sheets" },
      pictures.map((src, index) => button(element("img", { src, alt: `${title}, page ${index + 1}` }), () => open(index))),
      rest > 0 && button(`${rest} more`, () => open(pictures.length), { class: "rest", "aria-label": `${rest} more of ${title}` })));
}

/** @param {Order} shown */
function draw(shown) {
  const isAlone = shown.files.length === 1 && !shown.swaps.length;
  const isEmpty = !shown.files.length && !shown.swaps.length;
  const words = isAlone ? "Download the PDF" : "Download everything";
  show(paper, [shown.sheets, shown.paper, shown.facts, shown.files.length, shown.blocked, isEmpty], () => summaryView(shown));
  show(mainButton, [words, isEmpty], () => [!isEmpty && downloadButton(words, () => downloadOrder(), { class: "primary download" })]);
  show(problems, [shown.problems, shown.blocked], () => problemsView(shown));
  show(swaps, shown.swaps, () => shown.swaps.map(swapsView));
  show(files, [shown.files, isAlone], () => shown.files.map((file) => fileView(file, isAlone)));
}

export function drawOrder() {
  const missing = missingPart();
  const waiting = panelDoubt() || (marks ? "" : "Updating…") || missing || badNumber();
  if (panel && !waiting) latest.want(`print/order?${query()}&round=${round}&marks=${partOptions().length ? marks?.version : ""}`);
  const doubt = waiting || latest.doubt();
  if (order) draw(order);
  const renamed = deck.check.problems.filter((problem) => problem.code === "old-name");
  show(oldNames, renamed, () => renamed.map((each) => problemView(each)));
  markOutOfDate(mark, [paper, filesBox], doubt);
  for (const box of [top, problems, filesBox]) box.hidden = Boolean(missing);
  for (const each of [...mainButton.children, ...files.querySelectorAll(".download")]) {
    each.toggleAttribute("disabled", Boolean(doubt || order?.blocked));
  }
}
