// The print panel: options, the paper that they take, and downloads.

import { $, button, element, oneAtATime, plural } from "./dom.js";
import { saveNow } from "./drafts.js";
import { problemView } from "./problems.js";
import { ask, attempt, deck, fetched, watch } from "./server.js";

const SIDES = {
  none: () => "one-sided",
  duplex: (flip) => `two-sided, flipping on the ${flip} edge`,
  fold: () => "one-sided, then fold, glue and cut",
  separate: (flip) => `one-sided, then turn the stack on its ${flip} edge and print the backs`,
};
const chosen = new URLSearchParams(); // only what was changed here; the deck decides the rest
let counted = null;
let panel = null; // the controls to offer, and the title of each file

function controlView({ name, label, kind, menu, most }) {
  if (kind === "tick") return element("label", { class: "tick" }, element("input", { type: "checkbox", name }), ` ${label}`);
  const input = kind === "menu"
    ? element("select", { name }, Object.entries(menu).map(([value, words]) => element("option", { value }, words)))
    : element("input", { name, type: "number", min: 1, max: most, value: 1 });
  return element("label", {}, `${label} `, input);
}

const count = oneAtATime(async () => {
  if (!panel) {
    panel = await attempt(() => ask("print-panel"));
    if (!panel) return;
    $("options").append(...panel.controls.map(controlView));
  }
  const asked = `${chosen}`;
  const answer = await attempt(() => ask(`paper?${asked}`));
  if (!answer || asked !== `${chosen}`) return;
  for (const [name, value] of Object.entries(answer.options)) {
    const input = $("options").elements[name];
    if (!chosen.has(name)) input[input.type === "checkbox" ? "checked" : "value"] = value;
  }
  const errors = answer.problems.filter((problem) => problem.severity === "error");
  const blocked = errors.length > 0 && !$("options").elements.draft.checked;
  $("paper").replaceChildren(...summary(answer.printing), ...errors.slice(0, 3).map((each) => problemView(each)));
  $("downloads").replaceChildren(...answer.paper.map((need) => downloadRow(need, blocked)));
});

function summary(printing) {
  if (!printing) return [];
  const { cards, sheets, per_sheet: perSheet, backs, flip } = printing;
  const words = `for ${plural(cards, "card")}, ${perSheet} to a sheet. Print them at 100% (actual size), ${SIDES[backs](flip)}.`;
  return [element("p", { class: "figure" }, plural(sheets, "sheet")), element("p", {}, words)];
}

function downloadRow({ file, pages, sheets }, disabled) {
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
  const takes = plural(pages, "page") + (sheets ? `, ${plural(sheets, "sheet")} of paper` : "");
  return element("li", {}, element("p", {}, element("b", {}, name), element("span", { class: "aside" }, takes)),
    button("Download", download, { class: "primary", disabled, "aria-label": `Download ${name}` }));
}

$("options").oninput = ({ target }) => {
  if (!target.value) return;
  chosen.set(target.name, target.type === "checkbox" ? target.checked : target.value);
  count();
};
$("options").onsubmit = (event) => event.preventDefault();

watch(() => {
  if ($("print").hidden || counted === deck.version) return;
  if (!counted) $("paper").textContent = "Counting the sheets…";
  counted = deck.version;
  count();
});
