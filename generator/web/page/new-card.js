// A card that has been asked for takes a moment to come. Meanwhile, a small box takes the typing of its name.

import { button, copyButton, element, quote } from "./dom.js";
import { type } from "./drafts.js";
import { dismiss, notify } from "./notices.js";
import { saveNow } from "./saving.js";
import { ask, attempt, cardOf } from "./server.js";
import { savedValue } from "./values.js";

/**
 * Makes the request that adds a card, and gives the card's key, or null if it failed.
 * `isNamed` says that a name was typed for it, and `isAwaited` that the person has not moved on to something else.
 * @param {string} path
 * @param {object} body
 */
export async function addCard(path, body) {
  const pressed = document.activeElement;
  const input = element("input", { "aria-label": "Name of the new card", placeholder: "Its name", dir: "auto" });
  const box = element("div", { class: "new-card note" }, "Adding the card…", input);
  document.body.append(box);
  input.focus();
  await saveNow();
  const answer = await attempt(() => ask(path, body));
  const isStillHere = document.activeElement === input;
  const isAwaited = isStillHere || (document.activeElement === pressed && pressed instanceof HTMLButtonElement);
  const name = input.value;
  box.remove();
  const card = answer && cardOf(answer.key);
  if (name && card) type({ owner: answer.key, field: "name", label: card.name, seen: savedValue(card, "name"), typed: name });
  if (name && !card) offerBack(name);
  if (isStillHere && pressed instanceof HTMLElement) pressed.focus();
  return card ? { key: card.key, isNamed: Boolean(name), isAwaited } : null;
}

/** @param {string} name */
function offerBack(name) {
  const text = quote(name);
  const actions = [copyButton(text), button("Dismiss", () => dismiss(text))];
  notify(text, "You typed this name for a card that could not be added.", { detail: [text], actions });
}
