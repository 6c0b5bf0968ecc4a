// Problems in plain words with the buttons that fix them, and the list of all of them under the top bar.

import { $, button, element, setText, show } from "./dom.js";
import { allCards, ask, attempt, cardOf, deck, watch } from "./server.js";
import { once } from "./timing.js";
import { sentence, verdictOf } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Place, Problem, Remedy } from "./types.js" */

/**
 * A problem with its remedies, and then any other `actions`.
 * @param {Pick<Problem, "severity" | "message"> & Partial<Problem>} problem
 * @param {...Child} actions
 */
export function problemView({ severity, message, detail, hint, remedies = [] }, ...actions) {
  const words = element("p", {},
    element("b", {}, `${severity[0].toUpperCase()}${severity.slice(1)}: `), sentence(message),
    detail && element("span", {}, detail), hint && element("span", {}, sentence(hint)));
  return element("div", { class: `problem ${severity}` }, words, remedies.map(remedyButton), actions);
}

/** @param {Remedy} remedy */
function remedyButton({ label, route, body }) {
  return button(label, once(() => attempt(() => ask(route, body))));
}

/**
 * The card that a problem belongs to, if any.
 * @param {Problem} problem
 */
export const cardAt = ({ key }) => (key ? cardOf(key) : undefined);

/**
 * Opens a card or a file, in its tab.
 * @param {Place} detail
 */
const goTo = (detail) => dispatchEvent(new CustomEvent("go", { detail }));

/** @param {Problem} problem */
export function wayTo(problem) {
  const card = cardAt(problem);
  if (card) return button("Show the card", () => goTo({ card: card.key }), { "aria-label": `Show ${card.name}` });
  const { file = "" } = problem;
  const place = file + placeInFile(problem);
  return deck.files.includes(file) ? button(place, () => goTo(problem)) : place;
}

/** @param {Problem} problem */
function placeInFile({ cell, line }) {
  if (cell) return `, cell ${cell}`;
  return line ? `, line ${line}` : "";
}

$("verdict").onclick = () => {
  $("problems").hidden = !$("problems").hidden;
  $("verdict").setAttribute("aria-expanded", String(!$("problems").hidden));
};

watch(() => {
  const { problems, pending } = deck.check;
  const [kind, words] = verdictOf(deck.check);
  $("verdict").className = pending && kind === "good" ? "note" : kind;
  setText($("verdict"), pending && kind === "good" ? "Checking…" : words);
  const otherwise = pending ? "Checking…" : "Nothing is wrong.";
  show($("problems"), [problems.length ? problems : otherwise, allCards().length], () =>
    problems.length ? problems.map((each) => problemView(each, wayTo(each))) : [element("p", {}, otherwise)]);
});
