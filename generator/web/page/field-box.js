// Ties one box, in the form or in a table, to one field of one card: what is typed becomes a draft, and the rest is shown.

import { replaceText } from "./caret.js";
import { element, show } from "./dom.js";
import { draftOf, type } from "./drafts.js";
import { problemView } from "./problems.js";
import { Refusal, ownerOf } from "./server.js";
import { showSetback } from "./setbacks.js";
import { inheritedValue, savedValue } from "./values.js";

/** @import { Card, Problem } from "./types.js" */

export class FieldBox {
  seen = ""; // the text that the box stood for before the latest key press
  wasEmptied = false;
  setback = element("div");
  problems = element("div");

  /**
   * @param {Card & {newIn?: string}} card One that is not in the deck yet has the id of its pile in `newIn`.
   * @param {string} name
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {Element} notes For problems, and for why the typing is not saved.
   */
  constructor(card, name, input, notes) {
    this.card = card;
    this.name = name;
    this.input = input;
    input.oninput = () => this.typed(input.value);
    notes.append(this.setback, this.problems);
  }

  /** @param {string} text */
  typed(text) {
    const { key, name, newIn } = this.card;
    this.wasEmptied = !text.trim();
    type({ owner: ownerOf(key), field: this.name, label: name, seen: this.seen, typed: text, pile: newIn });
  }

  /**
   * @param {Card} card
   * @param {Problem[]} problems
   */
  draw(card, problems) {
    const draft = draftOf(ownerOf(card.key), this.name);
    this.card = card;
    this.seen = draft?.typed ?? savedValue(card, this.name);
    // A box that was emptied to be typed in again is not filled from the card that this one is like.
    const isBeingRetyped = this.wasEmptied && this.input === document.activeElement && this.seen === inheritedValue(card, this.name);
    // Spaces at the ends are not saved, but the next word may be about to follow one.
    if (!isBeingRetyped && this.input.value.trim() !== this.seen.trim()) replaceText(this.input, this.seen);
    const isRefused = draft?.setback?.refusal instanceof Refusal && !draft.setback.refusal.retry;
    this.input.setAttribute("aria-invalid", String(isRefused || problems.some((problem) => problem.severity === "error")));
    showSetback(this.setback, draft);
    show(this.problems, problems, () => problems.map((each) => problemView(each)));
  }
}
