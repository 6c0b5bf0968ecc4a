// The teacher's button that erases the students' nicknames. It stays hidden behind a student's link.

import { $, button, element, setText } from "./dom.js";
import { NoAnswer, deck, fetched, watch } from "./server.js";
import { messageOf } from "./words.js";

const QUESTION = "Erase every nickname? The history stays, but it will no longer say who did what. This cannot be undone.";
const NO_ANSWER = "They could not be erased. Check that the editor is running, then try again.";

const outcome = element("span", { class: "aside", role: "status" }, "For the end of term. Cards and history stay.");
const box = element("div", { class: "erasing", hidden: true }, button("Erase all nicknames", erase, { class: "danger" }), outcome);

async function erase() {
  if (!confirm(QUESTION)) return;
  try {
    await fetched("nicknames/erase", {});
    setText(outcome, "All nicknames are erased.");
  } catch (error) {
    setText(outcome, error instanceof NoAnswer ? NO_ANSWER : `Not all are erased. ${messageOf(error)}`);
  }
}

$("file-text").after(box);
watch(() => (box.hidden = !deck.teacher));
