// What has been typed and is not in the files yet. It is kept in the browser until the server has it.
//
// A draft is {owner, field, label, seen, typed}. Its owner is a card's key, or with the field "" a file's name.
// It gains `clash` if someone else changed the same thing, and `refused` if the server would not take it.

import { $, button, element, oneAtATime, setText } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { Refusal, allCards, ask, cardOf, deck, kept, online, redraw, watch } from "./server.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
let drafts = [];
let storage = null;
let timer;

export const draftOf = (owner, field) => drafts.find((draft) => draft.owner === owner && draft.field === field);

export function editsOf(key) {
  const own = drafts.filter((draft) => draft.owner === key);
  return Object.fromEntries(own.map(({ field, seen, typed }) => [field, { seen, typed }]));
}

export function type(owner, field, label, seen, typed) {
  if (!draftOf(owner, field)) drafts.push({ owner, field, seen });
  const draft = Object.assign(draftOf(owner, field), { label, typed, refused: undefined, clash: undefined });
  remember(draft);
  changed(PAUSE_MS);
}

function discard(draft) {
  forget(draft);
  dismiss(draft);
  changed(0);
}

// Both versions of what clashes, and a button for each.
export function conflictView(draft) {
  const { now, mine, theirs, clashes } = draft.clash;
  const settle = (typed) => () => {
    remember(Object.assign(draft, { seen: now, typed, clash: undefined }));
    changed(0);
  };
  const version = (side, words, text) => element("div", {}, button(words, settle(text)),
    element("blockquote", { dir: "auto" }, clashes.map((clash) => clash[side] || "(nothing)").join("\n…\n")));
  return element("div", { class: "conflict warning", role: "alert" },
    element("b", {}, "Someone else changed this while you were typing."), version(1, "Use theirs", theirs), version(0, "Keep mine", mine));
}

const isReady = (draft) => !draft.clash && !draft.refused && (!draft.field || cardOf(draft.owner));

export const saveNow = oneAtATime(async () => {
  for (const draft of drafts.filter(isReady)) {
    try {
      if (drafts.includes(draft)) await (draft.field ? saveField : saveFile)(draft, { ...draft });
    } catch (error) {
      if (!(error instanceof Refusal)) return changed(RETRY_MS);
      draft.refused = error.message;
    }
  }
  redraw();
});

function saveField(draft, { seen, typed }) {
  return ask(`cards/${draft.owner}`, { edits: { [draft.field]: { seen, typed } } }, ({ conflicts }) => {
    const now = Object.hasOwn(conflicts, draft.field) ? conflicts[draft.field] : null;
    answered(draft, typed, now !== null && { now, mine: typed, theirs: now, clashes: [[typed, now]] });
  });
}

function saveFile(draft, { seen, typed }) {
  return ask("text", { name: draft.owner, seen, typed }, ({ clash }) => answered(draft, typed, clash));
}

// If more has been typed since it was sent, the draft goes round again.
function answered(draft, typed, clash) {
  if (draft.typed !== typed) remember(clash ? draft : Object.assign(draft, { seen: typed }));
  else if (clash) draft.clash = clash;
  else forget(draft);
}

function changed(delay) {
  clearTimeout(timer);
  timer = setTimeout(saveNow, delay);
  redraw();
}

// Each draft is stored by itself, and only when it is typed in, so that two tabs never undo each other's.
function remember(draft) {
  const { owner, field, label, seen, typed } = draft;
  draft.stored ??= `${storage} ${owner} ${field}`;
  kept.set(draft.stored, { owner, field, label, seen, typed, id: cardOf(owner)?.id });
}

function forget(draft) {
  drafts = drafts.filter((other) => other !== draft);
  if (kept.get(draft.stored)?.typed === draft.typed) kept.set(draft.stored, null);
}

function recall() {
  storage = `draft ${deck.identity}`;
  drafts = kept.names().filter((name) => name.startsWith(storage)).map((stored) => {
    const draft = kept.get(stored);
    const card = cardOf(draft.owner) ?? allCards().find((each) => each.id === draft.id);
    return { ...draft, stored, owner: card?.key ?? draft.owner };
  });
  if (drafts.length) timer = setTimeout(saveNow);
}

watch(() => {
  if (!storage) recall();
  for (const draft of drafts) {
    if (draft.field && !cardOf(draft.owner)) {
      const words = `The card “${draft.label}” is not in the deck just now. You had typed this as its ${draft.field}:\n${draft.typed}`;
      notify(draft, words, { actions: [button("Throw it away", () => discard(draft))] });
      draft.waited = true;
    } else if (draft.waited) {
      draft.waited = false;
      dismiss(draft);
      timer = setTimeout(saveNow);
    }
  }
  const stuck = drafts.find((draft) => !isReady(draft));
  const words = stuck ? `Not saved: ${stuck.label}` : online ? "Saving…" : "Not saved yet";
  setText($("saving"), drafts.length ? words : "Saved");
});

addEventListener("beforeunload", (event) => drafts.length && event.preventDefault());
