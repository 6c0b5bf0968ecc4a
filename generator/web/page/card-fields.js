// The boxes of one card. Each types into that card alone, or its pattern, whatever is open by the time a helper button finishes.

import { FieldBox } from "./field-box.js";
import { LATER, USUAL, fieldView } from "./fields.js";
import { labelOf } from "./labels.js";
import { savedValue } from "./values.js";

/** @import { Description } from "./fields.js" */
/** @import { Card, Pile, Problem } from "./types.js" */

const SHORT_TEXT = 24; // characters that fit a box of half the form's width

/** The boxes of one card, inside `container`. Boxes are added but never removed or moved, so the focus stays put. */
export class CardFields {
  /** @type {Map<string, FieldBox>} */
  boxes = new Map();

  /** @param {Element} container */
  constructor(container) {
    this.container = container;
    container.replaceChildren();
  }

  /**
   * The input of a field, if it has a box.
   * @param {string | null | undefined} name
   */
  input(name) {
    return this.boxes.get(name ?? "")?.input;
  }

  /** @param {{card: Card, pile: Pile, extra: string[], problems: Problem[]}} shown `extra` fields get a box although no card of the pile has them. */
  draw({ card, pile, extra, problems }) {
    for (const [name, description] of descriptions(card, pile, extra)) {
      if (this.boxes.has(name)) continue;
      const { box, input, notes } = fieldView(description, (value) => this.boxes.get(name)?.typed(value), card.key);
      this.boxes.set(name, new FieldBox(card, name, input, notes));
      this.container.append(box);
    }
    for (const [name, box] of this.boxes) box.draw(card, problems.filter((each) => each.field === name));
    for (const control of this.container.querySelectorAll("input, textarea, .field-top button, .with-button button")) {
      control.toggleAttribute("disabled", pile.workbook);
    }
  }
}

/**
 * @param {Card} card
 * @param {Pile} pile
 * @param {string[]} extra
 */
function descriptions(card, pile, extra) {
  const inPile = pile.cards.flatMap((each) => Object.keys(each.fields));
  const names = new Set([...Object.keys(card.fields), ...inPile, ...extra]);
  const own = [...names].filter((name) => !Object.hasOwn(USUAL, name) && !card.lists.includes(name));
  return new Map([...Object.keys(USUAL), ...own, "back"].map((name) => [name, describe(card, name)]));
}

/**
 * @param {Card} card
 * @param {string} name
 * @returns {Description}
 */
function describe(card, name) {
  if (Object.hasOwn(USUAL, name)) return USUAL[name];
  if (Object.hasOwn(LATER, name)) return LATER[name];
  const value = savedValue(card, name);
  const isLong = value.length > SHORT_TEXT || value.includes("\n");
  return isLong ? { label: labelOf(name), rows: 2 } : { label: labelOf(name), half: true };
}
