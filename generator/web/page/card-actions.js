// What both the form and the table can ask of a card.

import { editsOf } from "./drafts.js";
import { saveNow } from "./saving.js";
import { ask, attempt, cardOf } from "./server.js";

/**
 * The server refuses if the card has changed since it was seen. This person's own typing is no such change.
 * @param {string} key
 */
export async function deleteCard(key) {
  const shown = Object.entries(cardOf(key)?.fields ?? {});
  const typedIn = Object.keys(editsOf(key));
  await saveNow();
  const saved = Object.entries(cardOf(key)?.fields ?? {});
  const seen = Object.fromEntries([...shown.filter(([name]) => !typedIn.includes(name)), ...saved.filter(([name]) => typedIn.includes(name))]);
  return Boolean(await attempt(() => ask(`cards/${key}/delete`, { seen })));
}

/**
 * The name that a field has in the deck's files, like `hit_points` for "Hit points".
 * @param {string} label
 */
export const fieldNameOf = (label) => label.trim().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");

/**
 * Whether a card may get a field of this name. If not, the person is told why.
 * @param {string} key
 * @param {string} name
 */
export const mayHaveField = async (key, name) => Boolean(await attempt(() => ask(`cards/${key}/new-field?${new URLSearchParams({ name })}`)));
