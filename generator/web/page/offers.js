// Offers people their own text back: typing that has no place in the deck, and text that someone else replaced.

import { button, copyButton, element, quote } from "./dom.js";
import { draftOf, drafts, type } from "./drafts.js";
import { labelOf } from "./labels.js";
import { dismiss, notify } from "./notices.js";
import { hasPlace } from "./saving.js";
import { ask, attempt, cardOf, deck, watch } from "./server.js";
import { throwAway } from "./setbacks.js";
import { savedValue } from "./values.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Overwritten } from "./types.js" */

/** @type {(string | Draft)[]} */
let topics = [];
/** @type {Set<number>} */
const cleared = new Set();

/**
 * @param {string} field
 * @param {string} name
 */
const placeWords = (field, name) => (field ? `the ${labelOf(field)} box of “${name}”` : name);

/**
 * @param {string} title
 * @param {Node} box
 */
const titled = (title, box) => element("div", {}, element("span", { class: "aside" }, title), box);

/** @param {Draft} draft */
function offerDraft(draft) {
  const why = draft.spare ? "another tab has newer typing there" : `that ${draft.field ? "card" : "file"} was not found in the deck`;
  const words = `You typed this in ${placeWords(draft.field, draft.label)}. It is not saved, because ${why}.`;
  const text = quote(draft.typed);
  notify(draft, words, { detail: [text], actions: [copyButton(text), button("Throw it away", () => throwAway(draft))] });
  return draft;
}

/** @param {Overwritten} overwritten */
function offerOverwritten({ number, key, field, file, who, yours }) {
  const topic = `overwritten ${number} ${key} ${field} ${file}`;
  const done = () => attempt(() => ask(`overwritten/${number}/seen`, {}));
  const person = who === "Outside the editor" ? "A change outside the editor" : who;
  const text = quote(yours);
  /** @type {(what: string, more?: {now?: HTMLElement, putBack?: HTMLElement | false}) => string} */
  const offer = (what, { now, putBack } = {}) => {
    notify(topic, `${person} ${what}`, { detail: [titled("Yours", text), now], actions: [putBack, copyButton(text), button("Dismiss", done)] });
    return topic;
  };
  if (!key || !field) return offer(`replaced what you wrote in ${file}.`);
  const card = cardOf(key);
  if (!card) return offer(`removed a card, or changed it too much to tell which it is now. You wrote this in its ${labelOf(field)} box.`);
  const now = savedValue(card, field);
  const putBack = button("Put mine back", () => {
    type({ owner: key, field, label: card.name, seen: now, typed: yours, over: true });
    done();
  });
  return offer(`replaced what you wrote in ${placeWords(field, card.name)}.`, {
    now: titled("Now", quote(now)),
    putBack: !draftOf(key, field) && putBack,
  });
}

/** @param {Overwritten} overwritten */
const isBack = ({ key, field, yours }) => Boolean(key && field && savedValue(cardOf(key), field).includes(yours));

/**
 * If that fails, the notice stays hidden for as long as the text is there.
 * @param {Overwritten} overwritten
 */
function clear({ number }) {
  if (cleared.has(number)) return;
  cleared.add(number);
  ask(`overwritten/${number}/seen`, {}).catch(() => {});
}

watch(() => {
  const placeless = drafts.filter((draft) => !hasPlace(draft));
  const overwritten = deck.overwritten ?? [];
  overwritten.filter(isBack).forEach(clear);
  const present = [...placeless.map(offerDraft), ...overwritten.filter((each) => !isBack(each)).map(offerOverwritten)];
  topics.filter((topic) => !present.includes(topic)).forEach(dismiss);
  topics = present;
});
