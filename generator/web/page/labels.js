// What the form calls each field.

import { LATER, USUAL } from "./fields.js";
import { deck } from "./server.js";

const KNOWN = new Map(Object.entries({ ...USUAL, ...LATER }));

/**
 * The label of a field's box, like "Story line" for `flavor`.
 * @param {string} name
 */
export function labelOf(name) {
  const known = KNOWN.get(name);
  if (known) return known.label;
  const label = Object.hasOwn(deck.fields, name) && deck.fields[name];
  return label ? String(label) : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}
