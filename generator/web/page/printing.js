// The print panel: options, the paper that they take, and downloads.

import { $, button, element, plural, show } from "./dom.js";
import { problemView } from "./problems.js";
import { LiveResult, markOutOfDate } from "./results.js";
import { saveNow } from "./saving.js";
import { attempt, deck, fetched, redraw, watch } from "./server.js";

const SIDES = {
  none: () => "one-sided",
  duplex: (flip) => `two-sided, flipping on the ${flip} edge`,
  fold: () => "one-sided, then fold, glue and cut",
  separate: (flip) => `one-sided, then turn the stack on its ${flip} edge and print the backs`,
};
const chosen = new URLSearchParams(); // only what was changed here; the deck decides the rest
let isBlocked = false; // by errors in the deck
let panel = null; // the controls to offer, and the title of each file

function controlView({ name, label, kind, menu, most }) {
  if (kind === "tick") return element("label", { class: "tick" }, element("input", { type: "checkbox", name }), ` ${label}`);
  const input = kind === "menu"
    ? element("select", { name }, Object.entries(menu).map(([value, words]) => element("option", { value }, words)))
    : element("input", { name, type: "number", min: 1, max: most, value: 1, required: true });
  return element("label", {}, `${label} `, input);
}

const controls = new LiveResult((answer) => {
  if (!panel) $("options").append(...answer.controls.map(controlView));
  panel = answer;
});

const count = new LiveResult((answer) => {
  for (const [name, value] of Object.entries(answer.options)) {
    const input = $("options").elements[name];
    if (!chosen.has(name)) input[input.type === "checkbox" ? "checked" : "value"] = value;
  }
  const errors = answer.problems.filter((problem) => problem.severity === "error");
  isBlocked = errors.length > 0 && !$("options").elements.draft.checked;
  show($("paper"), [answer.printing, answer.paper, errors], () => [...summary(answer), ...errors.slice(0, 3).map((each) => problemView(each))]);
  show($("downloads"), [answer.paper, answer.activity_backs], () => answer.paper.map((need) => downloadRow(need, answer)));
});

// What to type into a number box that is empty or wrong, or "".
function badNumber() {
  const input = $("options").querySelector("input:invalid");
  return input ? `Out of date. In “${input.labels[0].textContent.trim()}”, type a whole number from ${input.min} to ${input.max}.` : "";
}

function summary({ printing, paper, activity_backs: activityBacks }) {
  if (!printing) return [];
  if (Object.keys(activityBacks).length) {
    const inAll = paper.reduce((sum, need) => sum + need.sheets, 0);
    return [element("p", { class: "figure" }, plural(inAll, "sheet")), element("p", {}, "for all these files. Print them at 100% (actual size).")];
  }
  const { cards, sheets, per_sheet: perSheet, sizes, backs, flip } = printing;
  const fit = sizes ? `in ${sizes.length} sizes` : `${perSheet} to a sheet`;
  const words = `for ${plural(cards, "card")}, ${fit}. Print them at 100% (actual size), ${SIDES[backs](flip)}.`;
  return [element("p", { class: "figure" }, plural(sheets, "sheet")), element("p", {}, words)];
}

function downloadRow({ file, pages, sheets }, { printing, activity_backs: activityBacks }) {
  const name = panel.titles[file];
  const download = async ({ target }) => {
    target.textContent = "Making it…";
    await saveNow();
    await attempt(async () => {
      const href = URL.createObjectURL(await (await fetched(`pdf/${file}?${chosen}`)).blob());
      element("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
    target.textContent = "Download";
  };
  const sides = file in activityBacks ? `, ${SIDES[activityBacks[file]](printing.flip)}` : "";
  const takes = plural(pages, "page") + (sheets ? `, ${plural(sheets, "sheet")} of paper` : "") + sides;
  return element("li", {}, element("p", {}, element("b", {}, name), element("span", { class: "aside" }, takes)),
    button("Download", download, { class: "primary", "aria-label": `Download ${name}` }));
}

$("options").oninput = ({ target }) => {
  const value = target.type === "number" ? target.valueAsNumber : target.value;
  chosen.set(target.name, target.type === "checkbox" ? target.checked : value);
  target.setAttribute("aria-invalid", !target.validity.valid);
  redraw();
};
$("options").onsubmit = (event) => event.preventDefault();

watch(() => {
  if ($("print").hidden) return;
  if (!panel) controls.want("print-panel");
  else if (!badNumber()) count.want(`paper?${chosen}`);
  const oldNames = deck.check.problems.filter((problem) => problem.code === "old-name");
  show($("old-names"), oldNames, () => oldNames.map((each) => problemView(each)));
  const doubt = panel ? badNumber() || count.doubt() : controls.doubt();
  markOutOfDate($("paper-mark"), [$("paper"), $("downloads")], doubt);
  for (const download of $("downloads").querySelectorAll("button")) download.disabled = isBlocked || Boolean(doubt);
});
