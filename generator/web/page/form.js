// Owns which card is open. Only the person at this page changes that: a deleted card stays open, marked as deleted.

import { deleteCard, fieldNameOf, mayHaveField } from "./card-actions.js";
import { CardFields } from "./card-fields.js";
import { drawPreview, hidePreview, previewProblems } from "./card-preview.js";
import { $, element, setText, show } from "./dom.js";
import { editsOf } from "./drafts.js";
import { addCard } from "./new-card.js";
import { problemView } from "./problems.js";
import { allCards, cardOf, deck, isSameOwner, redraw, watch } from "./server.js";
import { showAsTable } from "./table/view.js";
import { once } from "./timing.js";
import { modelOf } from "./values.js";
import { plural } from "./words.js";

/** @import { Card, Pile, Problem } from "./types.js" */

/** The key of the open card. It is empty until the deck has one. */
export let chosen = "";
/** @type {{card: Card, pile: Pile} | null} As they were when the open card was last in the deck. */
let lastSeen = null;
let fields = new CardFields($("fields"));
let isAddingField = false;
/** @type {Set<string>} */
const addedFields = new Set();

/**
 * Opens a card. With `focus`, its name is ready to be typed over.
 * @param {string} key
 */
export function choose(key, focus = false) {
  if (!cardOf(key)) return;
  if (key !== chosen) open(key);
  if (focus) showAsTable(false);
  redraw();
  $("piles").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!focus) return;
  fields.input("name")?.focus();
  fields.input("name")?.select();
}

/**
 * Asks for a new card, and opens it unless the person has gone on to something else by the time it comes.
 * @param {string} path
 * @param {object} body
 */
export async function openNewCard(path, body) {
  const before = chosen;
  const added = await addCard(path, body);
  if (!added?.isAwaited || chosen !== before) return;
  choose(added.key, true);
  const name = fields.input("name");
  if (name && added.isNamed) name.selectionStart = name.value.length;
}

/** @param {string} key */
function open(key) {
  chosen = key;
  fields = new CardFields($("fields"));
}

/** @param {Card} card */
function likenessWords(card) {
  const model = modelOf(card);
  const own = Object.keys(model?.fields ?? {}).filter((name) => name !== "count" && model?.fields[name] !== card.fields[name]);
  const but = own.length ? `, except for its ${own.join(", ")}. Empty a field to take that one's again` : "";
  return `This card takes its fields from the card “${card.fields.like}”${but}. To change both, change that one.`;
}

/**
 * @param {Card} card
 * @param {Pile} pile
 */
function patternWords(card, pile) {
  const made = plural(pile.cards.filter((each) => isSameOwner(each.key, card.key)).length, "card");
  const fields = (card.pattern ?? []).map((name) => `{${name}}`).join(" and ");
  return `This card comes from a pattern that makes ${made}, one for each ${fields}. What you change here changes them all. To change the list of values, open Files and look for “combine”.`;
}

/**
 * The preview knows the latest typing, and the check has the buttons. A problem that both found is shown once.
 * @param {Card} card
 */
export function problemsOf(card) {
  /** @param {Problem} problem */
  const isBeingChanged = (problem) => Object.hasOwn(editsOf(card.key), problem.field ?? "");
  /** @type {(one: Problem, other: Problem) => boolean} */
  const isSame = (one, other) => one.code === other.code && (one.field === other.field || one.message === other.message);
  const checked = deck.check.problems.filter((each) => isSameOwner(each.key, card.key) && !isBeingChanged(each));
  const drawn = previewProblems(card.key);
  /** @param {Problem} problem */
  const withButtons = (problem) => checked.find((each) => isSame(each, problem) && each.message === problem.message) ?? problem;
  return [...drawn.map(withButtons), ...checked.filter((each) => !drawn.some((other) => isSame(each, other)))];
}

watch(() => {
  if (!chosen && allCards().length) open(allCards()[0].key);
  $("form").hidden = !chosen;
  $("preview").hidden = !chosen;
  const present = cardOf(chosen);
  const home = present && deck.piles.find((each) => each.cards.includes(present));
  if (home) lastSeen = { card: present, pile: home };
  if (!lastSeen) return;
  const { card, pile } = lastSeen;
  setText($("card-title"), card.name);
  $("form").classList.toggle("deleted", !present);
  $("deleted").hidden = Boolean(present);
  $("pattern").hidden = !card.pattern;
  setText($("pattern"), card.pattern ? patternWords(card, pile) : "");
  setText($("duplicate"), card.pattern ? "Duplicate pattern" : "Duplicate");
  setText($("delete"), card.pattern ? "Delete pattern" : "Delete");
  $("likeness").hidden = !card.fields.like;
  setText($("likeness"), likenessWords(card));
  for (const id of ["duplicate", "delete", "add-field"]) $(id, HTMLButtonElement).disabled = pile.workbook || !present;
  show($("types"), deck.types, () => deck.types.map((value) => element("option", { value })));

  const problems = present ? problemsOf(card) : [];
  fields.draw({ card, pile, problems, extra: [...addedFields, ...Object.keys(editsOf(chosen))] });
  const general = problems.filter((problem) => !fields.input(problem.field));
  show($("card-problems"), general, () => general.map((each) => problemView(each)));
  if (present) drawPreview(card, pile);
  else hidePreview();
});

$("duplicate").onclick = once(() => openNewCard(`cards/${chosen}/duplicate`, {}));

$("delete").onclick = once(() => deleteCard(chosen));

// The server must allow the name first. Keys that are typed meanwhile wait in the name's box, and then move over.
$("form").onsubmit = async (event) => {
  event.preventDefault();
  const box = $("new-field", HTMLInputElement);
  const label = box.value;
  const name = fieldNameOf(label);
  if (!name || isAddingField) return;
  const key = chosen;
  box.value = "";
  box.focus();
  isAddingField = true;
  const isAllowed = await mayHaveField(key, name);
  isAddingField = false;
  if (!isAllowed) {
    box.value = `${label} ${box.value}`.trim();
    return;
  }
  addedFields.add(name);
  redraw();
  if (key === chosen) moveTyping(box, fields.input(name));
};

/**
 * @param {HTMLInputElement} from
 * @param {HTMLInputElement | HTMLTextAreaElement | undefined} to
 */
function moveTyping(from, to) {
  if (!to) return;
  if (document.activeElement === from) to.focus();
  if (!from.value) return;
  to.value += from.value;
  from.value = "";
  to.dispatchEvent(new Event("input"));
}
