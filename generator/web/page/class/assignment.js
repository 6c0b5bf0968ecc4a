// What the teacher asks of every deck, and the form that sets it.

import { button, element, fill, show } from "../dom.js";
import { plural, sentence } from "../words.js";
import { ask, watch } from "./classroom.js";
import { labelled, openForm } from "./dialogs.js";
import { ruleInWords, ruleRow } from "./rules.js";

/** @import { Assignment, AssignmentForm, Rule } from "./types.js" */

const FIRST_RULE = { check: "deck.designs >= 8", why: "" };

/** @param {HTMLElement} box */
export function mountAssignment(box) {
  /** @type {Assignment | null} */
  let latest = null;
  const summary = element("div", {});
  const change = button("Set the rules", () => latest && openAssignment(latest));
  fill(box, element("h2", {}, "Assignment"), element("div", { class: "panel-body" }, summary, element("div", { class: "row" }, change)));
  watch(({ assignment }) => {
    latest = assignment;
    box.hidden = !assignment;
    if (assignment) show(summary, assignment, () => [summaryOf(assignment)]);
  });
}

/** @param {Assignment} assignment */
function summaryOf({ form, mistakes, in_use }) {
  if (mistakes.length) return element("p", { class: "error failure" }, `It has a mistake, so it is not used. ${sentence(mistakes[0])}`);
  if (!in_use) return element("p", {}, "None yet. Say what every deck needs, and see at once which groups have it.");
  return element("ul", { class: "demands" }, demandsOf(form).map((words) => words && element("li", { dir: "auto" }, words)));
}

/** @param {AssignmentForm} form */
const demandsOf = (form) => [
  form.min_cards !== null && `At least ${plural(form.min_cards, "card")}`,
  form.max_cards !== null && `At most ${plural(form.max_cards, "card")}`,
  form.max_sheets !== null && `At most ${plural(form.max_sheets, "sheet")}`,
  form.rulebook && "A rulebook",
  form.stat_sheets && "Stat sheets",
  ...form.checks.map(ruleInWords),
];

/** @param {number | null} value */
const numberBox = (value) => element("input", { type: "number", min: 0, value });

/** @param {HTMLInputElement} box */
const numberIn = (box) => (box.value === "" ? null : box.valueAsNumber);

/** @param {Assignment} assignment */
function openAssignment({ form, version, mistakes }) {
  const fewest = numberBox(form.min_cards);
  const most = numberBox(form.max_cards);
  const sheets = numberBox(form.max_sheets);
  const rulebook = element("input", { type: "checkbox", checked: form.rulebook });
  const statSheets = element("input", { type: "checkbox", checked: form.stat_sheets });
  const rules = rulesList(form.checks);
  openForm({
    title: "The assignment's rules",
    fields: [
      element("p", { class: "aside" }, "Leave empty what does not matter. Each group sees what it is missing, in its own editor."),
      mistakes.length > 0 && element("p", { class: "warning failure" }, "Saving keeps only what you see here, and drops what could not be read."),
      element("div", { class: "row" }, labelled("Fewest cards", fewest), labelled("Most cards", most), labelled("Most sheets of paper", sheets)),
      element("div", { class: "row" }, labelled("Needs a rulebook", rulebook), labelled("Needs stat sheets", statSheets)),
      rules.parts,
    ],
    action: "Save",
    work: () => ask("assignment", {
      version,
      min_cards: numberIn(fewest),
      max_cards: numberIn(most),
      max_sheets: numberIn(sheets),
      rulebook: rulebook.checked,
      stat_sheets: statSheets.checked,
      checks: rules.read(),
    }),
  });
}

/** @param {Rule[]} first */
function rulesList(first) {
  const list = element("ul", { class: "rules" });
  /** @type {ReturnType<typeof ruleRow>[]} */
  const rows = [];
  /** @param {Rule} rule */
  const add = (rule) => {
    const made = ruleRow(rule, () => more.focus());
    rows.push(made);
    list.append(made.row);
    return made.row;
  };
  const more = button("Add a rule", () => add(FIRST_RULE).querySelector("select")?.focus());
  first.forEach(add);
  return {
    parts: [list, element("div", { class: "row" }, more)],
    read: () => rows.filter(({ row }) => row.isConnected).map(({ read }) => read()),
  };
}
