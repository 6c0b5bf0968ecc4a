// Paste a list: shows the cards that it would make, then adds them to a pile or replaces the pile.

import { $, element, once, oneAtATime, pause, plural, sentence, setText } from "./dom.js";
import { notify } from "./notices.js";
import { ask, fetched } from "./server.js";

const TYPING_PAUSE_MS = 250;

let pile = null;
let shown = null; // the text whose cards are on screen, and how many they are

/** Opens the dialog for the pile with this id. What was pasted stays there until it is used. */
export function pasteInto(id) {
  pile = id;
  $("paste").showModal();
  $("paste-text").focus();
  changed();
}

function changed() {
  shown = null;
  $("paste-add").disabled = $("paste-replace").disabled = true;
  read();
}

const read = oneAtATime(async () => {
  await pause(TYPING_PAUSE_MS);
  const text = $("paste-text").value;
  let found = {};
  try {
    if (text.trim()) found = await (await fetched("list/preview", { pile, text })).json();
  } catch (error) {
    found = { error: error.message };
  }
  if (text !== $("paste-text").value) return;
  shown = { text, count: found.count };
  draw(found);
});

function draw({ cards = [], count = 0, notes = [], understood = [], error }) {
  setText($("paste-understood"), understood.map(sentence).join(" "));
  showProblems(error ? [error] : notes.map(sentence), error ? "error" : "warning");
  const more = count > cards.length && element("tr", {}, element("td", { colspan: 2 }, `And ${count - cards.length} more`));
  $("paste-cards").replaceChildren(...[...cards.map(cardRow), more].filter(Boolean));
  $("paste-table").hidden = !count;
  setText($("paste-add"), count ? `Add ${plural(count, "card")}` : "Add the cards");
  $("paste-add").disabled = $("paste-replace").disabled = !count;
}

function showProblems(messages, severity) {
  $("paste-problems").replaceChildren(...messages.map((each) => element("p", { class: `problem ${severity}` }, each)));
}

function cardRow({ name, back, ...others }) {
  const small = Object.entries(others).filter(([, value]) => value).map(([key, value]) => element("small", {}, `${key}: ${value}`));
  return element("tr", {}, element("td", { dir: "auto" }, name, small), element("td", { dir: "auto" }, back));
}

async function use(replace) {
  const { text, count } = shown;
  try {
    await ask("list", { pile, text, replace });
  } catch (error) {
    return showProblems([error.message], "error");
  }
  $("paste-text").value = "";
  draw({});
  $("paste").close();
  const cards = plural(count, "card");
  notify("action", replace ? `The pile now has your ${cards}. Undo brings the old ones back.` : `Added ${cards}.`, { kind: "note" });
}

$("paste-text").oninput = changed;
$("paste-add").onclick = once(() => use(false));
$("paste-replace").onclick = once(() => use(true));
