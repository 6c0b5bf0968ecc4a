// The button that ends the term.

import { button, element, fill } from "../dom.js";
import { plural } from "../words.js";
import { ask } from "./classroom.js";
import { openForm } from "./dialogs.js";

const WHAT_HAPPENS = [
  "Every code, link and slip of this class stops working. Each group gets a new code, which only you can see.",
  "The students' nicknames are erased, so the history no longer says who did what.",
  "All cards, rulebooks and history stay, and you can still open and print them.",
];

/** @param {HTMLElement} box */
export function mountTerm(box) {
  const outcome = element("span", { class: "aside", role: "status" }, "Stops the codes and erases the nicknames. Cards stay.");
  const work = async () => {
    const { erased } = await ask("end-term", {});
    const nicknames = erased ? `Erased ${plural(erased, "nickname")}.` : "There were no nicknames to erase.";
    outcome.textContent = `The term has ended. The old codes no longer work. ${nicknames}`;
  };
  const askFirst = () => openForm({
    title: "End the term?",
    fields: [element("ul", { class: "points" }, WHAT_HAPPENS.map((words) => element("li", {}, words))), element("p", {}, "This cannot be undone.")],
    action: "Yes, end the term",
    isRisky: true,
    work,
  });
  fill(box, button("End the term", askFirst, { class: "danger" }), outcome);
}
