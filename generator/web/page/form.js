// The chosen card: its form, and its preview.

import { $, element, oneAtATime, setText, show } from "./dom.js";
import { conflictView, draftOf, editsOf, saveNow, type } from "./drafts.js";
import { LATER, USUAL, fieldView } from "./fields.js";
import { notify } from "./notices.js";
import { cardAt, problemView, renameButton, renameOffer } from "./problems.js";
import { allCards, ask, attempt, cardOf, deck, online, redraw, watch } from "./server.js";

export let chosen = null;
let place = 0; // where the chosen card last stood, for when it is deleted
let views = new Map();
let found = []; // the problems of the latest preview
let previewed = null;
const added = new Set();

export function choose(key, focus = false) {
  if (key !== chosen) [chosen, found, views] = [key, [], new Map()];
  redraw();
  $("piles").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (focus) views.get("name")?.input.select();
  if (focus) views.get("name")?.input.focus();
}

const savedValue = (card, name) => (Object.hasOwn(card.fields, name) ? card.fields[name] : "");

function put(key, name, value, seen) {
  const card = cardOf(key);
  type(key, name, card?.name ?? "", seen ?? (card ? savedValue(card, name) : ""), value);
}

function descriptions(card, pile) {
  const inPile = pile.cards.flatMap((each) => Object.keys(each.fields));
  const own = [...new Set([...Object.keys(card.fields), ...inPile, ...added])].filter((name) => !Object.hasOwn(USUAL, name));
  const described = own.filter((name) => !card.lists.includes(name)).map((name) => {
    const isLong = savedValue(card, name).length > 24 || savedValue(card, name).includes("\n");
    const label = deck.fields[name] ?? name[0].toUpperCase() + name.slice(1);
    return [name, Object.hasOwn(LATER, name) ? LATER[name] : { label: String(label), half: !isLong, rows: isLong && 2 }];
  });
  return new Map([...Object.entries(USUAL), ...described, ["back", LATER.back]]);
}

function drawFields(card, pile) {
  const wanted = descriptions(card, pile);
  if (!views.size) $("fields").replaceChildren();
  for (const [name, description] of wanted) {
    if (views.has(name)) continue;
    const view = fieldView(description, () => put(card.key, name, view.input.value, view.seen), (value) => put(card.key, name, value));
    views.set(name, view);
    $("fields").append(view.box);
  }
  for (const [name, view] of views) {
    const draft = draftOf(card.key, name);
    view.seen = savedValue(card, name);
    const value = draft?.typed ?? view.seen;
    const isBeingRetyped = view.input === document.activeElement && !view.input.value; // `like` would fill it in again
    if (!isBeingRetyped && view.input.value.trim() !== value.trim()) view.input.value = value;
    view.box.querySelectorAll("input, textarea, .field-top button, .with-button button").forEach((each) => (each.disabled = pile.workbook));
    const problems = found.filter((problem) => problem.field === name);
    if (draft?.refused) problems.push({ severity: "error", message: `Not saved. ${draft.refused}` });
    view.input.setAttribute("aria-invalid", problems.some((problem) => problem.severity === "error"));
    const isContested = Boolean(draft?.clash);
    show(view.notes, [problems, isContested && draft], () => [...problems.map((each) => problemView(each)), isContested && conflictView(draft)]);
  }
}

const preview = oneAtATime(async () => {
  const key = chosen;
  try {
    const { faces, problems } = await ask(`cards/${key}/preview`, { edits: editsOf(key) });
    if (key !== chosen) return;
    found = problems;
    ["front", "back"].forEach((id, side) => {
      $(id).parentNode.hidden = !faces[side];
      if (faces[side]) $(id).src = faces[side];
    });
    $("no-preview").hidden = faces.length > 0;
    redraw();
  } catch {
    // The card is gone or the connection is lost, and either has its own notice.
  }
});

watch(() => {
  const cards = allCards();
  $("form").hidden = $("preview").hidden = !cards.length;
  if (!cards.length) return;
  if (!cardOf(chosen)) return choose(cards[Math.min(place, cards.length - 1)].key);
  const card = cardOf(chosen);
  const pile = deck.piles.find((each) => each.cards.includes(card));
  place = cards.indexOf(card);
  setText($("card-title"), card.name);
  $("likeness").hidden = !card.fields.like;
  const model = cards.find((each) => each.id === card.fields.like && !each.fields.like);
  const own = Object.keys(model?.fields ?? {}).filter((name) => name !== "count" && model.fields[name] !== card.fields[name]);
  const but = own.length ? `, except for its ${own.join(", ")}. Empty a field to take that one's again` : "";
  setText($("likeness"), `This card takes its fields from the card “${card.fields.like}”${but}. To change both, change that one.`);
  for (const id of ["duplicate", "delete", "add-field"]) $(id).disabled = pile.workbook;
  show($("types"), deck.types, () => deck.types.map((value) => element("option", { value })));
  drawFields(card, pile);
  const fromDeck = deck.check.problems.filter((each) => cardAt(each) === card && ["same-name", "unknown-card", "bad-like"].includes(each.code));
  const general = [...found.filter((problem) => !views.has(problem.field)), ...fromDeck];
  const renamed = renameOffer();
  show($("card-problems"), [general, renamed], () => [renamed && problemView(renamed, renameButton()), ...general.map((each) => problemView(each))]);
  const state = JSON.stringify([chosen, card.look, pile.back, online, Object.values(editsOf(chosen)).map((edit) => edit.typed)]);
  if (state !== previewed) preview();
  previewed = state;
});

$("duplicate").onclick = async () => {
  await saveNow();
  const answer = await attempt(() => ask(`cards/${chosen}/duplicate`, {}));
  if (answer) choose(answer.key, true);
};

$("delete").onclick = async () => {
  await saveNow();
  const { name } = cardOf(chosen);
  if (await attempt(() => ask(`cards/${chosen}/delete`, {}))) notify("action", `“${name}” is deleted. Undo brings it back.`, { kind: "note" });
};

$("form").onsubmit = (event) => {
  event.preventDefault();
  const name = $("new-field").value.trim().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");
  if (!name) return;
  added.add(name);
  $("new-field").value = "";
  redraw();
  views.get(name)?.input.focus();
};
