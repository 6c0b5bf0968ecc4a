// Owns which part of the deck is to be printed: all of it, the changes, some cards or piles, or blank cards.

import { element, optionsOf, show } from "../dom.js";
import { redraw } from "../server.js";
import { matchMarked, panel } from "./choices.js";
import { marks } from "./marks.js";

const PARTS = { all: "Everything", changed: "Only what changed", cards: "Some cards", piles: "Some piles", blanks: "Blank cards to write on" };
const MOST_BLANKS = 1000;

const part = element("select", { oninput: redraw }, optionsOf(PARTS));
const again = element("input", { type: "checkbox", oninput: redraw });
const blanks = element("input", { type: "number", min: 1, max: MOST_BLANKS, value: 9, required: true, oninput: redraw });
const search = element("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card to print", oninput: redraw });
const cardTicks = element("div", { class: "print-ticks", role: "group", "aria-label": "Cards to print" });
const pileTicks = element("div", { class: "print-ticks", role: "group", "aria-label": "Piles to print" });
const againLabel = element("label", { class: "tick" }, again, "Include the last reprint too");
const blanksLabel = element("label", {}, "Blank cards for each pile, in each set", blanks);
const matching = element("p", { class: "aside" }, "These options match the cards that are marked as printed.");
export const partsBox = element("div", { class: "print-parts" },
  element("label", {}, "What to print", part), againLabel, blanksLabel, search, cardTicks, pileTicks, matching);

/** @type {Set<string>} */
const tickedCards = new Set();
/** @type {Set<string>} */
const tickedPiles = new Set();

const piles = () => panel?.piles ?? [];
const cardIds = () => piles().flatMap((pile) => pile.cards.map((card) => card.id)).filter((id) => tickedCards.has(id));
const pileIds = () => piles().map((pile) => pile.id).filter((id) => piles().length === 1 || tickedPiles.has(id));

/** What must be done before there is anything to print, or "". */
export function missingPart() {
  if (part.value === "changed" && !marks?.last) return "Nothing is marked as printed yet. The teacher prints everything first, then presses “I printed these”.";
  if (part.value === "cards" && !cardIds().length) return "Tick the cards that you want.";
  if (["piles", "blanks"].includes(part.value) && !pileIds().length) return "Tick the piles that you want.";
  return "";
}

/** @returns {string[][]} Names and values, for a request. */
export function partOptions() {
  if (part.value === "all") return [];
  if (part.value === "changed") return [["changed", "true"], ["again", String(again.checked && !againLabel.hidden)]];
  if (part.value === "cards") return cardIds().map((id) => ["card", id]);
  const inPiles = pileIds().map((id) => ["pile", id]);
  return part.value === "blanks" ? [...inPiles, ["blank", String(blanks.valueAsNumber)]] : inPiles;
}

/**
 * @param {Set<string>} ticked
 * @param {string} id
 * @param {string} words
 */
function tick(ticked, id, words) {
  const input = element("input", { type: "checkbox", checked: ticked.has(id) });
  input.oninput = () => {
    if (input.checked) ticked.add(id);
    else ticked.delete(id);
    redraw();
  };
  return element("label", { class: "tick" }, input, element("span", { dir: "auto" }, words));
}

function foundCards() {
  const word = search.value.trim().toLowerCase();
  const named = new Map(piles().flatMap((pile) => pile.cards).map((card) => [card.id, card.name]));
  return [...named].filter(([, name]) => name.toLowerCase().includes(word));
}

export function drawParts() {
  againLabel.hidden = part.value !== "changed" || !marks?.has_reprint;
  blanksLabel.hidden = part.value !== "blanks";
  blanks.disabled = blanksLabel.hidden; // so that a wrong number there stops nothing else
  search.hidden = part.value !== "cards";
  cardTicks.hidden = search.hidden;
  pileTicks.hidden = !["piles", "blanks"].includes(part.value) || piles().length < 2;
  matching.hidden = part.value === "all" || !marks?.last;
  matchMarked(!matching.hidden);
  const cards = cardTicks.hidden ? [] : foundCards();
  show(cardTicks, cards, () => cards.map(([id, name]) => tick(tickedCards, id, name)));
  show(pileTicks, piles().map((pile) => [pile.id, pile.title]), () => piles().map((pile) => tick(tickedPiles, pile.id, pile.title)));
}
