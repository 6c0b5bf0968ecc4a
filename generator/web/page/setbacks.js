// Says, beside the typing, why it is not saved, and offers what to do about it.

import { button, element, quote, show } from "./dom.js";
import { forget, update } from "./drafts.js";
import { hasPlace } from "./saving.js";
import { Refusal, cardOf, offlineWords, online, redraw } from "./server.js";
import { savedValue } from "./values.js";
import { sentence } from "./words.js";

/** @import { Draft } from "./drafts.js" */

/**
 * @typedef {object} Choice Between two people's typing.
 * @property {string} now The text that is saved.
 * @property {string} mine The whole text, if this person's typing is kept.
 * @property {string} theirs
 * @property {[string, string][]} clashes The parts that differ, with this person's first.
 * @property {boolean} [isWaiting]
 */

/**
 * Fills `box` with what stands between a draft and being saved. It is empty if nothing does, or if there is no draft.
 * @param {Element} box
 * @param {Draft | null | undefined} draft
 */
export function showSetback(box, draft) {
  if (!draft) return show(box, null, () => []);
  const { clash, held, refusal } = (hasPlace(draft) && draft.setback) || {};
  if (clash) {
    const choice = draft.field ? fieldChoice(draft) : fileChoice(draft);
    show(box, choice, () => [conflictView(draft, choice)]);
  } else if (held) {
    const place = held.line ? `Line ${held.line}: ` : "";
    const why = [held.message, held.hint].filter(Boolean).map(sentence).join(" ");
    showWords(box, draft, "warning", `Not saved yet, because the deck could not be read like this. ${place}${why}`);
  } else if (refusal instanceof Refusal && refusal.retry) {
    showWords(box, draft, "warning", `Not saved yet. ${refusal.message} The editor keeps trying.`);
  } else if (refusal) {
    showWords(box, draft, "error", `Not saved. ${refusal.message}`);
  } else {
    const words = !online && offlineWords("Not saved yet.", "Not saved yet: the editor cannot be reached.");
    show(box, words, () => [words && element("p", { class: "problem warning" }, words)]);
  }
}

/**
 * Drops a draft because its writer asked.
 * @param {Draft} draft
 */
export function throwAway(draft) {
  forget(draft);
  redraw();
}

/**
 * @param {Element} box
 * @param {Draft} draft
 * @param {"warning" | "error"} kind
 * @param {string} words
 */
function showWords(box, draft, kind, words) {
  const drop = () => button("Throw my typing away", () => throwAway(draft));
  show(box, [draft.owner, words], () => [element("div", { class: `problem setback ${kind}` }, element("p", {}, words), drop())]);
}

/**
 * @param {Draft} draft
 * @returns {Choice}
 */
function fieldChoice({ owner, field, typed }) {
  const now = savedValue(cardOf(owner), field);
  return { now, mine: typed, theirs: now, clashes: [[typed, now]] };
}

/**
 * The server merges files, so the choice waits for it to see the latest typing.
 * @param {Draft} draft
 * @returns {Choice}
 */
function fileChoice({ typed, setback }) {
  const { now = "", mine = "", theirs = "", clashes = [] } = setback?.clash ?? {};
  return { now, mine, theirs, clashes, isWaiting: setback?.typed !== typed };
}

/**
 * @param {Draft} draft
 * @param {Choice} choice
 */
function conflictView(draft, { now, mine, theirs, clashes, isWaiting }) {
  /** @type {(typed: string, over: boolean) => void} */
  const settle = (typed, over) => {
    if (typed === now) return throwAway(draft);
    update(draft, { seen: now, typed, over, setback: null });
    redraw();
  };
  /** @type {(words: string, parts: string[], onclick: () => void) => HTMLElement} */
  const side = (words, parts, onclick) =>
    element("div", {}, button(words, onclick, { disabled: isWaiting }), quote(parts.map((part) => part || "(nothing)").join("\n…\n")));
  return element("div", { class: "conflict warning", role: "alert" },
    element("b", {}, "Someone else changed this while you were typing."),
    side("Use theirs", clashes.map(([, their]) => their), () => settle(theirs, false)),
    side("Keep mine", clashes.map(([my]) => my), () => settle(mine, true)));
}
