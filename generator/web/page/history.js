// Undo, and the History dialog: who changed what and when, every saved version, and going back.

import { $, button, copyButton, element, quote, setText } from "./dom.js";
import { deckVersion, isOutOfDate } from "./freshness.js";
import { labelOf } from "./labels.js";
import { dismiss, notify } from "./notices.js";
import { saveNow } from "./saving.js";
import { ask, attempt, deck, online, watch } from "./server.js";
import { columnToUndo, undoColumn } from "./table/new-columns.js";
import { once } from "./timing.js";
import { dateAndTime, messageOf, plural } from "./words.js";

/**
 * @typedef {object} Step One row, from web/history_routes.py.
 * @property {number} number
 * @property {string} label
 * @property {number} time In seconds.
 * @property {string} who
 * @property {boolean} mine
 * @property {boolean} undone
 * @property {boolean} held It was typed, but never saved in the file.
 * @property {number} versions How many saves it joins.
 * @property {Change[]} changes
 */
/** @typedef {{what: string, before: string, after: string}} Change */

const dialog = $("history", HTMLDialogElement);
const undoButton = $("undo", HTMLButtonElement);
/** @type {string | null} */
let listedVersion = null;

/** @param {string} words */
const aside = (words) => element("span", { class: "aside" }, words);

/**
 * The dialog covers the page's notices, so it shows its own failures.
 * @param {string} path
 * @param {object} [body]
 */
async function askHere(path, body) {
  $("history-error").hidden = true;
  try {
    return await ask(path, body);
  } catch (error) {
    setText($("history-error"), messageOf(error));
    $("history-error").hidden = false;
    return null;
  }
}

/** @param {string} words */
function finish(words) {
  dialog.close();
  notify("action", words, { kind: "note" });
  addEventListener("input", () => dismiss("action"), { once: true });
}

/** @param {Step} step */
async function undoStep(step) {
  if (await askHere(`history/${step.number}/undo`, {})) finish(`Undone: ${step.label}.`);
}

/**
 * @param {Step} step
 * @param {HTMLElement} box
 */
async function askToGoBack(step, box) {
  const answer = await askHere(`history/${step.number}/back`);
  if (!answer) return;
  /** @type {{version: number, loses: {who: string, label: string}[]}} */
  const { version, loses } = answer;
  const goBack = async () => {
    const isDone = await askHere(`history/${step.number}/back`, { version });
    box.replaceChildren();
    if (isDone) finish(`Went back to before: ${step.label}. Undo brings everything back.`);
  };
  const cancel = button("Cancel", () => box.replaceChildren());
  box.replaceChildren(element("div", { class: "question warning", role: "group", "aria-label": "Go back?" },
    element("b", {}, `This takes back ${plural(loses.length, "change")}, for everyone:`),
    element("ul", {}, loses.map(({ who, label }) => element("li", { dir: "auto" }, `${who}: ${label}`))),
    element("div", { class: "buttons" }, button("Yes, go back", once(goBack), { class: "danger" }), cancel)));
  cancel.focus();
}

/**
 * @param {Step} step
 * @param {HTMLElement} box
 */
async function toggleVersions(step, box) {
  if (box.querySelector(".versions")) return box.replaceChildren();
  const answer = await askHere(`history/${step.number}/versions`);
  if (answer) box.replaceChildren(element("ol", { class: "versions" }, answer.versions.map(versionView)));
}

/** @param {{time: number, what: string, text: string}} version */
function versionView({ time, what, text }) {
  const box = quote(text);
  const facts = aside(`${dateAndTime(time, "medium")} · ${what} · ${plural([...text].length, "character")}`);
  return element("li", {}, element("div", { class: "buttons" }, facts, copyButton(box)), box);
}

/**
 * @param {Change} change
 * @param {string} label
 */
function changeView({ what, before, after }, label) {
  return element("div", { class: "change" }, !label.includes(what) && aside(what),
    element("del", { dir: "auto" }, before || "(nothing)"), "→", element("ins", { dir: "auto" }, after || "(nothing)"));
}

/** @param {Step} step */
function stepView(step) {
  const who = step.mine ? `${step.who} (you)` : step.who;
  const facts = [who, dateAndTime(step.time), step.undone && "undone", step.held && "never in the file"];
  const more = element("div");
  return element("li", {},
    element("p", { dir: "auto" }, element("b", {}, step.label), aside(facts.filter(Boolean).join(" · "))),
    step.changes.map((change) => changeView(change, step.label)),
    element("div", { class: "buttons" },
      button(step.versions > 1 ? `See all ${step.versions} saves` : "See the whole text", () => toggleVersions(step, more)),
      button("Undo just this", once(() => undoStep(step)), { disabled: step.undone || step.held }),
      button("Go back to before", () => askToGoBack(step, more))),
    more);
}

/**
 * @param {{steps: Step[], more: boolean}} page
 * @returns {HTMLElement[]}
 */
function rows({ steps, more }) {
  if (!steps.length) return [element("li", {}, "Nothing has been changed yet.")];
  const older = element("li", {}, button("Older changes", once(async () => {
    const answer = await askHere(`history?before=${steps[steps.length - 1].number}`);
    if (answer) older.replaceWith(...rows(answer));
  })));
  return more ? [...steps.map(stepView), older] : steps.map(stepView);
}

async function openHistory() {
  await saveNow();
  const version = deckVersion();
  const answer = await attempt(() => ask("history"));
  if (!answer) return;
  listedVersion = version;
  $("steps").replaceChildren(...rows(answer));
  $("history-error").hidden = true;
  $("newer-steps").hidden = !isOutOfDate(version);
  if (!dialog.open) dialog.showModal();
}

$("open-history").onclick = openHistory;
$("find-deleted").onclick = openHistory;
$("newer-steps").onclick = openHistory;

/** @param {string} name */
const addedColumn = (name) => `Added the field ${labelOf(name)}`;

undoButton.onclick = once(async () => {
  await saveNow();
  const column = columnToUndo();
  if (column) {
    undoColumn();
    return finish(`Undone: ${addedColumn(column)}.`);
  }
  const step = deck.undo;
  if (step && (await attempt(() => ask(`history/${step.number}/undo`, {})))) finish(`Undone: ${step.label}.`);
});

watch(() => {
  const column = columnToUndo();
  undoButton.disabled = !deck.undo && !column;
  undoButton.title = column ? addedColumn(column) : deck.undo?.label ?? "";
  $("newer-steps").hidden = !online || !isOutOfDate(listedVersion); // rows never move under the pointer by themselves
});
