// Everyone's cards, and everyone's feedback, each as one download.

import { button, element, fill, setText } from "../dom.js";
import { saveBase64 } from "../file-download.js";
import { dismiss, notify } from "../notices.js";
import { once } from "../timing.js";
import { plural, sentence } from "../words.js";
import { ask, attempt, readyGroups, watch } from "./classroom.js";
import { labelled, menu, openForm } from "./dialogs.js";

/** @import { Classroom } from "./types.js" */

const OPEN_REASONS = 2; // more would cover the groups, since notices stay in view
const AS_SET = "As each deck says";

/** @param {HTMLElement} box */
export function mountDownloads(box) {
  /** @type {Classroom | null} */
  let latest = null;
  const paper = element("p", {});
  const cards = button("Everyone's cards", () => latest && askForCards(latest));
  const feedback = button("Everyone's feedback", once(() => latest && downloadFeedback(latest)));
  fill(box, element("h2", {}, "Download"), element("div", { class: "panel-body" }, paper, element("div", { class: "row" }, cards, feedback)));
  watch((room) => {
    latest = room;
    cards.disabled = !room.groups.length;
    feedback.disabled = !room.groups.length;
    setText(paper, paperInWords(room));
  });
}

/** @param {Classroom} room */
function paperInWords({ groups, doubt }) {
  const ready = readyGroups(groups);
  if (doubt || !ready.length) return "All the cards at once, or a page of feedback for each group.";
  const sheets = ready.reduce((sum, group) => sum + group.paper, 0);
  return `${plural(sheets, "sheet")} of paper for the ${ready.length === 1 ? "group that is" : `${ready.length} groups that are`} ready, counting any rulebooks and reports.`;
}

/** @param {Classroom} room */
function askForCards({ title, assignment }) {
  const choices = {
    sets: element("input", { type: "number", min: 1, placeholder: AS_SET }),
    paper: menu({ "": AS_SET, letter: "Letter", a4: "A4" }),
    ink: menu({ "": AS_SET, full: "Full colour", low: "Low ink" }),
  };
  const unmet = element("input", { type: "checkbox" });
  const work = async () => {
    const chosen = Object.entries(choices).filter(([, control]) => control.value);
    const query = new URLSearchParams([...chosen.map(([name, control]) => [name, control.value]), ["unmet", String(unmet.checked)]]);
    const made = await ask(`cards?${query}`);
    if (made.base64) saveBase64(made.base64, `${title} - Everyone's cards.zip`);
    report(made);
  };
  openForm({
    title: "Everyone's cards",
    fields: [
      element("p", {}, "One zip file with each group's cards and rulebook, and a list of how to print them. A group with errors is left out."),
      element("div", { class: "row" }, labelled("Sets of each game", choices.sets), labelled("Paper", choices.paper), labelled("Ink", choices.ink)),
      assignment?.in_use && labelled("Also the groups that have not met the assignment", unmet),
    ],
    action: "Download",
    work,
  });
}

/** @param {{printed: string[], sheets: number, left_out: {name: string, why: string}[]}} made */
function report({ printed, sheets, left_out }) {
  const total = `Downloaded the cards of ${plural(printed.length, "group")}: ${plural(sheets, "sheet")} of paper in all.`;
  const words = printed.length ? total : "No group can be printed yet.";
  if (!left_out.length) return notify("download", words, { kind: "note" });
  const reasons = element("details", { open: left_out.length <= OPEN_REASONS },
    element("summary", {}, `${plural(left_out.length, "group")} left out`),
    element("ul", { tabindex: 0 }, left_out.map(({ name, why }) => element("li", {}, element("b", { dir: "auto" }, name), ` is left out. ${sentence(why)}`))));
  notify("download", words, { detail: [reasons] });
}

/** @param {Classroom} room */
async function downloadFeedback({ title }) {
  notify("feedback", "Checking every group…", { kind: "note", actions: [] });
  await attempt(async () => saveBase64((await ask("feedback")).base64, `${title} - Feedback.pdf`));
  dismiss("feedback");
}
