// The saved text of a card's fields.

import { allCards } from "./server.js";

/** @import { Card } from "./types.js" */

const NEVER_INHERITED = ["count", "id", "like"];

/**
 * A field's text, which is empty if the card does not have it.
 * @param {Card | null | undefined} card
 * @param {string} name
 */
export const savedValue = (card, name) => (card && Object.hasOwn(card.fields, name) ? card.fields[name] : "");

/**
 * The card that this one is `like`, if any. A pattern's fields are not those of its cards, so it neither has nor is one.
 * @param {Card | null | undefined} card
 */
export const modelOf = (card) =>
  card && !card.pattern ? allCards().find((each) => each.id === card.fields.like && !each.fields.like && !each.pattern) : undefined;

/**
 * What a field holds when it is left empty.
 * @param {Card | null | undefined} card
 * @param {string} name
 */
export const inheritedValue = (card, name) => (NEVER_INHERITED.includes(name) ? "" : savedValue(modelOf(card), name));
