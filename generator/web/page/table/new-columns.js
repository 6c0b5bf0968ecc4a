// Owns the columns that this person added to a table. The deck knows of one only when something is typed in it.

import { drafts } from "../drafts.js";
import { deck, redraw } from "../server.js";

/** @typedef {{pile: string, name: string, after: number | undefined}} NewColumn `after` is the step of History before it. */

/** @type {NewColumn[]} */
const added = [];

/** @param {string} pile */
export const newColumnsOf = (pile) => added.filter((column) => column.pile === pile).map((column) => column.name);

/**
 * @param {string} pile
 * @param {string} name
 */
export function addColumn(pile, name) {
  added.push({ pile, name, after: deck.undo?.number });
  redraw();
}

/** The column that Undo takes away: an empty one, if adding it was the last thing that this person did. */
export function columnToUndo() {
  const last = added.at(-1);
  if (!last || last.after !== deck.undo?.number || drafts.length) return null;
  const cards = deck.piles.find((pile) => pile.id === last.pile)?.cards ?? [];
  return cards.some((card) => Object.hasOwn(card.fields, last.name)) ? null : last.name;
}

export function undoColumn() {
  added.pop();
  redraw();
}
