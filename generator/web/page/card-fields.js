// The boxes of one card. Each types into that card alone, or its pattern, whatever is open by the time a helper button finishes.

import { replaceText } from "./caret.js";
import { element, show } from "./dom.js";
import { draftOf, type } from "./drafts.js";
import { LATER, USUAL, fieldView } from "./fields.js";
import { labelOf } from "./labels.js";
import { problemView } from "./problems.js";
import { ownerOf } from "./server.js";
import { showSetback } from "./setbacks.js";
import { inheritedValue, savedValue } from "./values.js";

const SHORT_TEXT = 24; // characters that fit a box of half the form's width

class FieldBox {
  constructor(card, name, description) {
    this.card = card;
    this.name = name;
    this.seen = ""; // the text that the box stood for before the latest key press
    this.wasEmptied = false;
    const { box, input, notes } = fieldView(description, () => this.typed(input.value), (value) => this.typed(value));
    this.box = box;
    this.input = input;
    this.setback = element("div");
    this.problems = element("div");
    notes.append(this.setback, this.problems);
  }

  typed(text) {
    this.wasEmptied = !text.trim();
    type({ owner: ownerOf(this.card.key), field: this.name, label: this.card.name, seen: this.seen, typed: text });
  }

  draw(card, problems, isLocked) {
    const draft = draftOf(ownerOf(card.key), this.name);
    this.card = card;
    this.seen = draft?.typed ?? savedValue(card, this.name);
    // A box that was emptied to be typed in again is not filled from the card that this one is like.
    const isBeingRetyped = this.wasEmptied && this.input === document.activeElement && this.seen === inheritedValue(card, this.name);
    // Spaces at the ends are not saved, but the next word may be about to follow one.
    if (!isBeingRetyped && this.input.value.trim() !== this.seen.trim()) replaceText(this.input, this.seen);
    for (const control of this.box.querySelectorAll("input, textarea, .field-top button, .with-button button")) control.disabled = isLocked;
    const isRefused = draft?.setback?.refusal?.retry === false;
    this.input.setAttribute("aria-invalid", isRefused || problems.some((problem) => problem.severity === "error"));
    showSetback(this.setback, draft);
    show(this.problems, problems, () => problems.map((each) => problemView(each)));
  }
}

/** The boxes of one card, inside `container`. Boxes are added but never removed or moved, so the focus stays put. */
export class CardFields {
  constructor(container) {
    this.container = container;
    this.boxes = new Map();
    container.replaceChildren();
  }

  /** Whether the field has a box. */
  has(name) {
    return this.boxes.has(name);
  }

  /** The input of a field, if it has a box. */
  input(name) {
    return this.boxes.get(name)?.input;
  }

  /** `extra` names fields that get a box although no card of the pile has them. */
  draw({ card, pile, extra, problems }) {
    for (const [name, description] of descriptions(card, pile, extra)) {
      if (this.has(name)) continue;
      this.boxes.set(name, new FieldBox(card, name, description));
      this.container.append(this.boxes.get(name).box);
    }
    for (const [name, box] of this.boxes) box.draw(card, problems.filter((each) => each.field === name), pile.workbook);
  }
}

function descriptions(card, pile, extra) {
  const inPile = pile.cards.flatMap((each) => Object.keys(each.fields));
  const names = new Set([...Object.keys(card.fields), ...inPile, ...extra]);
  const own = [...names].filter((name) => !Object.hasOwn(USUAL, name) && !card.lists.includes(name));
  return new Map([...Object.entries(USUAL), ...own.map((name) => [name, describe(card, name)]), ["back", LATER.back]]);
}

function describe(card, name) {
  if (Object.hasOwn(LATER, name)) return LATER[name];
  const value = savedValue(card, name);
  const isLong = value.length > SHORT_TEXT || value.includes("\n");
  return isLong ? { label: labelOf(name), rows: 2 } : { label: labelOf(name), half: true };
}
