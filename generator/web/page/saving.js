// Sends the drafts to the server, one request at a time, until each is saved or needs its writer.

import { draftOf, drafts, forget, type, update } from "./drafts.js";
import { deckVersion } from "./freshness.js";
import { NoAnswer, Refusal, askQuickly, cardOf, deck, redraw } from "./server.js";
import { randomId } from "./storage.js";
import { RETRY_MS, oneAtATime } from "./timing.js";
import { inheritedValue } from "./values.js";

/** @import { Clash, Draft, Held } from "./drafts.js" */

/** @typedef {NonNullable<Draft["sent"]>} Request */
/** @typedef {Record<string, Record<string, string>>} Cells Those of a table that someone else has changed, by card and field. */

const PAUSE_MS = 500; // typing is saved when it pauses
/** @type {number | undefined} */
let timer;

/**
 * Whether the card or file that a draft was typed in is in the deck. If not, the draft is offered back.
 * @param {Draft} draft
 */
export function hasPlace({ owner, field, spare, pile }) {
  if (spare) return false;
  if (pile) return deck.piles.some((each) => each.id === pile);
  return field ? Boolean(cardOf(owner)) : deck.files.includes(owner);
}

/** Saves what can be saved now. Anything that acts on the saved deck waits for this first. */
export const saveNow = oneAtATime(async () => {
  try {
    for (const draft of [...drafts]) {
      if (draft.sent) await deliver(draft, draft.sent); // unchanged, and before newer typing, or that would clash with it
      if (draft.sent || !isDue(draft)) continue;
      const sent = requestFor(draft);
      update(draft, { sent });
      await deliver(draft, sent);
    }
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
  }
  clearTimeout(timer);
  timer = undefined;
  redraw(); // which plans the next save
});

/** Sets the time of the next save, if there is something to save. */
export function planSave() {
  const waiting = drafts.filter((draft) => draft.sent || isDue(draft));
  if (!waiting.length) return;
  const sinceTyping = Date.now() - Math.max(...waiting.map((draft) => draft.time ?? 0));
  if (sinceTyping >= 0 && sinceTyping < PAUSE_MS) return saveAfter(PAUSE_MS - sinceTyping);
  const isRetry = waiting.every((draft) => draft.sent || draft.setback?.refusal);
  if (timer === undefined) saveAfter(isRetry ? RETRY_MS : 0);
}

/** @param {number} ms */
function saveAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(saveNow, ms);
}

/** @param {Draft} draft */
function isDue(draft) {
  const { setback } = draft;
  if (!drafts.includes(draft) || !hasPlace(draft)) return false;
  if (!setback || setback.typed !== draft.typed) return true;
  if (draft.rows) return false; // a refused paste must not land by surprise later
  return !setback.held && setback.version !== deckVersion(); // what stood in its way may have changed
}

/**
 * @param {Draft} draft
 * @returns {Request}
 */
function requestFor({ owner, field, seen, typed, over, pile, rows }) {
  const id = randomId();
  if (rows) return { id, seen, typed, path: "table", body: { pile, rows } };
  const isNew = Boolean(pile) && !cardOf(owner);
  if (isNew) return { id, seen, typed, path: "table", body: { pile, rows: [{ key: owner, isNew, edits: { [field]: { seen, typed } } }] } };
  if (field) return { id, seen, typed, path: `cards/${owner}`, body: { edits: { [field]: { seen, typed, over } } } };
  return { id, seen, typed, path: "text", body: { name: owner, seen, typed, over, hold: true } };
}

/**
 * @param {Draft} draft
 * @param {Request} sent
 */
async function deliver(draft, sent) {
  try {
    await askQuickly(sent, (answer) => settle(draft, sent, answer));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An earlier try at this request may have been saved without an answer, so it is kept and sent again.
    if (error.retry) update(draft, { setback: { refusal: error } });
    else setBack(draft, sent, { refusal: error });
  }
}

/**
 * @param {Draft} draft
 * @param {Request} sent
 * @param {{conflicts?: Record<string, string>, cells?: Cells, clash?: Clash, held?: Held}} answer
 */
function settle(draft, sent, { cells = {}, conflicts = cells[draft.owner] ?? {}, clash, held }) {
  const { typed } = sent;
  // Typing for a card that has been added must not add it again after someone deletes it.
  for (const each of drafts) if (each.pile && cardOf(each.owner)) update(each, { pile: undefined });
  if (draft.rows) keepUnsavedCells(draft, cells);
  if (Object.hasOwn(conflicts, draft.field)) return setBack(draft, sent, { clash: {} });
  if (clash || held) return setBack(draft, sent, { clash, held });
  if (draft.typed === typed) return forget(draft);
  // More was typed meanwhile, and it follows on from what has just been saved.
  const isEmptied = draft.field && !typed.trim();
  const seen = isEmptied ? inheritedValue(cardOf(draft.owner), draft.field) : typed;
  update(draft, { seen, over: false, sent: null, setback: null });
}

/**
 * Each goes on as a draft of its own, so its writer gets the same choice as in the form.
 * @param {Draft} paste
 * @param {Cells} cells
 */
function keepUnsavedCells({ rows = [], time }, cells) {
  for (const { key, edits } of rows) {
    for (const field of Object.keys(cells[key] ?? {})) {
      const hasNewerTyping = (draftOf(key, field)?.time ?? 0) > time;
      if (!hasNewerTyping) type({ owner: key, field, label: cardOf(key)?.name ?? "a pasted row", ...edits[field] });
    }
  }
}

/**
 * @param {Draft} draft
 * @param {Request} sent
 * @param {Draft["setback"]} why
 */
function setBack(draft, { seen, typed }, why) {
  const isSettled = seen !== draft.seen; // its writer chose a side while this was on its way
  update(draft, { sent: null, setback: isSettled ? null : { typed, version: deckVersion(), ...why } });
}
