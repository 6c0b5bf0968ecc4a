// Owns what is marked as printed, and has the teacher's buttons to change that.

/** @import { Marks } from "./types.js" */

import { button, element, show } from "../dom.js";
import { LiveResult } from "../results.js";
import { ask, attempt, redraw } from "../server.js";
import { once } from "../timing.js";
import { dateAndTime, sentence } from "../words.js";
import { panel } from "./choices.js";

/** @type {Marks | null} */
export let marks = null;
export const marksBox = element("div", { id: "marks", role: "status", tabindex: -1 });

let reading = 0;
const latest = new LiveResult((/** @type {Marks} */ answer) => {
  marks = answer;
});

export function readMarksAgain() {
  reading += 1;
  redraw();
}

/**
 * @param {string} words
 * @param {string} route
 * @param {string} version Of what the button was shown for.
 */
function markButton(words, route, version) {
  return button(words, once(async () => {
    await attempt(() => ask(`print/${route}`, { version }));
    marksBox.focus(); // the button is about to go
    readMarksAgain();
  }));
}

/** @param {NonNullable<Marks["waiting"]>} waiting */
function waitingView({ version, summary, warnings, downloaded_at: seconds }) {
  return element("div", { class: "problem note" },
    element("p", {}, element("b", {}, `You downloaded ${summary} (${dateAndTime(seconds)}).`),
      element("span", {}, "Mark them once they are on paper. Anything changed after that download counts as not printed."),
      warnings.map((warning) => element("span", {}, `Careful: ${warning}.`))),
    markButton("I printed these", "mark", version));
}

/**
 * @param {Marks} shown
 * @param {boolean} isTeacher
 */
function markedView({ version, last, count, can_redo: canRedo }, isTeacher) {
  const number = count > 1 ? ` This is mark ${count}.` : "";
  return element("div", { class: last ? "problem good" : "problem note" },
    element("p", {}, last ? `Marked as printed: ${last}.${number}` : "Nothing is marked as printed."),
    isTeacher && last && markButton("Undo the mark", "unmark", version),
    isTeacher && canRedo && markButton("Bring the mark back", "undo-unmark", version));
}

export function drawMarks() {
  latest.want(`print/marks?reading=${reading}`);
  const shown = marks;
  if (!shown) return;
  const isTeacher = Boolean(panel?.teacher);
  show(marksBox, [shown, isTeacher], () => [
    shown.damage && element("p", { class: "problem warning" }, `${sentence(shown.damage.message)} Print everything, and mark that.`),
    shown.waiting && waitingView(shown.waiting),
    (shown.last || shown.can_redo) && markedView(shown, isTeacher),
  ]);
}
