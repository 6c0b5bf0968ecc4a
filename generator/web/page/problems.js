// Problems in plain words, and the list of all of them under the top bar.

import { $, button, element, sentence, setText, show, verdictOf } from "./dom.js";
import { allCards, ask, attempt, deck, watch } from "./server.js";

export function problemView({ severity, message, detail, hint }, ...actions) {
  const words = element("p", {},
    element("b", {}, `${severity[0].toUpperCase()}${severity.slice(1)}: `), sentence(message),
    detail && element("span", {}, detail), hint && element("span", {}, sentence(hint)));
  return element("div", { class: `problem ${severity}` }, words, actions);
}

export function cardAt({ card }) {
  return card && deck.piles.find((pile) => pile.id === card[0])?.cards.find((each) => each.id === card[1]);
}

export const goTo = (detail) => dispatchEvent(new CustomEvent("go", { detail }));

export function renameOffer() {
  const isMissed = (name) => deck.check.problems.some(({ code, message }) => code === "unknown-card" && message.includes(`"${name}"`));
  const missed = Object.keys(deck.renames).filter(isMissed);
  return missed.length > 0 && { severity: "warning", message: `other parts of the deck still say “${missed.join("”, “")}”` };
}

export const renameButton = () => button("Update them", () => attempt(() => ask("renames", {})));

function actionsFor(problem) {
  if (problem.code === "unknown-card" && renameOffer()) return renameButton();
  const card = cardAt(problem);
  if (problem.code === "wrong-total") {
    return button("The counts are right: change the totals", () => attempt(() => ask("totals", {})));
  }
  if (card) return button("Show the card", () => goTo({ card: card.key }), { "aria-label": `Show ${card.name}` });
  const place = problem.cell ? `, cell ${problem.cell}` : problem.line ? `, line ${problem.line}` : "";
  return deck.files.includes(problem.file) ? button(problem.file + place, () => goTo(problem)) : problem.file + place;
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
  show($("problems"), [problems, allCards().length, deck.renames], () =>
    problems.length ? problems.map((each) => problemView(each, actionsFor(each))) : [element("p", {}, "Nothing is wrong.")]);
});
