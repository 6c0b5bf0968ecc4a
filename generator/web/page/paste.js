// Paste a list: shows the cards that it would make, then adds them to a pile or replaces the pile.

import { $, element, fill, setText } from "./dom.js";
import { notify } from "./notices.js";
import { ask, fetched } from "./server.js";
import { once, oneAtATime, pause } from "./timing.js";
import { messageOf, plural, sentence } from "./words.js";

/**
 * @typedef {object} Found What a list would make, from web/list_routes.py, or why it could not be read.
 * @property {Record<string, string>[]} [cards] The first of them.
 * @property {number} [count]
 * @property {string[]} [notes]
 * @property {string[]} [understood]
 * @property {string} [error]
 */

const TYPING_PAUSE_MS = 250;

const dialog = $("paste", HTMLDialogElement);
const textBox = $("paste-text", HTMLTextAreaElement);
let pile = "";
/** @type {{text: string, count: number} | null} The text whose cards are on screen, and how many they are. */
let shown = null;

/**
 * Opens the dialog for the pile with this id. What was pasted stays there until it is used.
 * @param {string} id
 */
export function pasteInto(id) {
  pile = id;
  dialog.showModal();
  textBox.focus();
  changed();
}

function changed() {
  shown = null;
  allowUse(false);
  read();
}

const read = oneAtATime(async () => {
  await pause(TYPING_PAUSE_MS);
  const text = textBox.value;
  /** @type {Found} */
  let found = {};
  try {
    if (text.trim()) found = await (await fetched("list/preview", { pile, text })).json();
  } catch (error) {
    found = { error: messageOf(error) };
  }
  if (text !== textBox.value) return;
  shown = { text, count: found.count ?? 0 };
  draw(found);
});

/** @param {Found} found */
function draw({ cards = [], count = 0, notes = [], understood = [], error }) {
  setText($("paste-understood"), understood.map(sentence).join(" "));
  showProblems(error ? [error] : notes.map(sentence), error ? "error" : "warning");
  const more = count > cards.length && element("tr", {}, element("td", { colspan: 2 }, `And ${count - cards.length} more`));
  fill($("paste-cards"), cards.map(cardRow), more);
  $("paste-table").hidden = !count;
  setText($("paste-add"), count ? `Add ${plural(count, "card")}` : "Add the cards");
  allowUse(count > 0);
}

/** @param {boolean} isAllowed */
function allowUse(isAllowed) {
  for (const id of ["paste-add", "paste-replace"]) $(id, HTMLButtonElement).disabled = !isAllowed;
}

/**
 * @param {string[]} messages
 * @param {"error" | "warning"} severity
 */
function showProblems(messages, severity) {
  $("paste-problems").replaceChildren(...messages.map((each) => element("p", { class: `problem ${severity}` }, each)));
}

/** @param {Record<string, string>} card */
function cardRow({ name, back, ...others }) {
  const small = Object.entries(others).filter(([, value]) => value).map(([key, value]) => element("small", {}, `${key}: ${value}`));
  return element("tr", {}, element("td", { dir: "auto" }, name, small), element("td", { dir: "auto" }, back));
}

/** @param {boolean} replace */
async function use(replace) {
  if (!shown) return;
  const { text, count } = shown;
  try {
    await ask("list", { pile, text, replace });
  } catch (error) {
    return showProblems([messageOf(error)], "error");
  }
  textBox.value = "";
  draw({});
  dialog.close();
  const cards = plural(count, "card");
  notify("action", replace ? `The pile now has your ${cards}. Undo brings the old ones back.` : `Added ${cards}.`, { kind: "note" });
}

textBox.oninput = changed;
$("paste-add").onclick = once(() => use(false));
$("paste-replace").onclick = once(() => use(true));
