// Problems in plain words with the buttons that fix them, and the list of all of them under the top bar.

import { $, button, element, once, sentence, setText, show, verdictOf } from "./dom.js";
import { allCards, ask, attempt, cardOf, deck, watch } from "./server.js";

/** A problem with its remedies, and then any other `actions`. */
export function problemView({ severity, message, detail, hint, remedies = [] }, ...actions) {
  const words = element("p", {},
    element("b", {}, `${severity[0].toUpperCase()}${severity.slice(1)}: `), sentence(message),
    detail && element("span", {}, detail), hint && element("span", {}, sentence(hint)));
  return element("div", { class: `problem ${severity}` }, words, remedies.map(remedyButton), actions);
}

function remedyButton({ label, route, body }) {
  return button(label, once(() => attempt(() => ask(route, body))));
}

/** The card that a problem belongs to, if any. */
export const cardAt = ({ key }) => key && cardOf(key);

export const goTo = (detail) => dispatchEvent(new CustomEvent("go", { detail }));

function wayTo(problem) {
  const card = cardAt(problem);
  if (card) return button("Show the card", () => goTo({ card: card.key }), { "aria-label": `Show ${card.name}` });
  const place = problem.file + placeInFile(problem);
  return deck.files.includes(problem.file) ? button(place, () => goTo(problem)) : place;
}

function placeInFile({ cell, line }) {
  if (cell) return `, cell ${cell}`;
  return line ? `, line ${line}` : "";
}

export function openProblems(open) {
  $("problems").hidden = !open;
  $("verdict").setAttribute("aria-expanded", open);
}

$("verdict").onclick = () => openProblems($("problems").hidden);

watch(() => {
  const { problems, pending } = deck.check;
  const [kind, words] = verdictOf(deck.check);
  $("verdict").className = pending && kind === "good" ? "note" : kind;
  setText($("verdict"), pending && kind === "good" ? "Checking…" : words);
  const otherwise = pending ? "Checking…" : "Nothing is wrong.";
  show($("problems"), [problems.length ? problems : otherwise, allCards().length], () =>
    problems.length ? problems.map((each) => problemView(each, wayTo(each))) : [element("p", {}, otherwise)]);
});
