// Sends the drafts to the server, one request at a time, until each is saved or needs its writer.

import { oneAtATime } from "./dom.js";
import { drafts, forget, update } from "./drafts.js";
import { deckVersion } from "./freshness.js";
import { NoAnswer, Refusal, askQuickly, cardOf, deck, redraw } from "./server.js";
import { randomId } from "./storage.js";
import { inheritedValue } from "./values.js";

const PAUSE_MS = 500; // typing is saved when it pauses
const RETRY_MS = 2000;
let timer = null;

/** Whether the card or file that a draft was typed in is in the deck. If not, the draft is offered back. */
export function hasPlace({ owner, field, spare }) {
  if (spare) return false;
  return field ? Boolean(cardOf(owner)) : deck.files.includes(owner);
}

/** Saves what can be saved now. Anything that acts on the saved deck waits for this first. */
export const saveNow = oneAtATime(async () => {
  try {
    for (const draft of [...drafts]) {
      if (draft.sent) await deliver(draft); // unchanged, and before newer typing, or that would clash with it
      if (draft.sent || !isDue(draft)) continue;
      update(draft, { sent: requestFor(draft) });
      await deliver(draft);
    }
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
  }
  clearTimeout(timer);
  timer = null;
  redraw(); // which plans the next save
});

/** Sets the time of the next save, if there is something to save. */
export function planSave() {
  const waiting = drafts.filter((draft) => draft.sent || isDue(draft));
  if (!waiting.length) return;
  const sinceTyping = Date.now() - Math.max(...waiting.map((draft) => draft.time ?? 0));
  if (sinceTyping >= 0 && sinceTyping < PAUSE_MS) return saveAfter(PAUSE_MS - sinceTyping);
  const isRetry = waiting.every((draft) => draft.sent || draft.setback?.refusal);
  if (timer === null) saveAfter(isRetry ? RETRY_MS : 0);
}

function saveAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(saveNow, ms);
}

function isDue(draft) {
  const { setback } = draft;
  if (!drafts.includes(draft) || !hasPlace(draft)) return false;
  if (!setback || setback.typed !== draft.typed) return true;
  return !setback.held && setback.version !== deckVersion(); // what stood in its way may have changed
}

function requestFor({ owner, field, seen, typed, over }) {
  const id = randomId();
  if (field) return { id, seen, typed, path: `cards/${owner}`, body: { edits: { [field]: { seen, typed, over } } } };
  return { id, seen, typed, path: "text", body: { name: owner, seen, typed, over, hold: true } };
}

async function deliver(draft) {
  try {
    await askQuickly(draft.sent, (answer) => settle(draft, answer));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An earlier try at this request may have been saved without an answer, so it is kept and sent again.
    if (error.retry) update(draft, { setback: { refusal: error } });
    else setBack(draft, { refusal: error });
  }
}

function settle(draft, { conflicts = {}, clash, held }) {
  const { typed } = draft.sent;
  if (Object.hasOwn(conflicts, draft.field)) return setBack(draft, { clash: {} });
  if (clash || held) return setBack(draft, { clash, held });
  if (draft.typed === typed) return forget(draft);
  // More was typed meanwhile, and it follows on from what has just been saved.
  const isEmptied = draft.field && !typed.trim();
  const seen = isEmptied ? inheritedValue(cardOf(draft.owner), draft.field) : typed;
  update(draft, { seen, over: false, sent: null, setback: null });
}

function setBack(draft, why) {
  const { seen, typed } = draft.sent;
  const isSettled = seen !== draft.seen; // its writer chose a side while this was on its way
  update(draft, { sent: null, setback: isSettled ? null : { typed, version: deckVersion(), ...why } });
}
