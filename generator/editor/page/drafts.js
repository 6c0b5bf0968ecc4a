// What has been typed and is not in the files yet. It is kept in the browser until the server has it.
//
// A draft is {owner, field, label, seen, typed}. Its owner is a card's key, or with the field "" a file's name.
// It gains `theirs` if someone else changed the same thing, and `refused` if the server would not take it.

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
  Object.assign(draftOf(owner, field), { label, typed, refused: undefined });
  changed(PAUSE_MS);
}

export function discard(draft) {
  drafts = drafts.filter((other) => other !== draft);
  dismiss(draft);
  changed(0);
}

// Both versions, and a button for each.
export function conflictView(draft) {
  const keepMine = () => {
    Object.assign(draft, { seen: draft.theirs, theirs: undefined });
    changed(0);
  };
  return element("div", { class: "conflict warning", role: "alert" },
    element("b", {}, "Someone else changed this while you were typing."),
    "Theirs:", element("blockquote", { dir: "auto" }, draft.theirs || "(nothing)"), button("Use theirs", () => discard(draft)),
    "Yours:", element("blockquote", { dir: "auto" }, draft.typed || "(nothing)"), button("Keep mine", keepMine));
}

const isReady = (draft) => draft.theirs === undefined && !draft.refused && (!draft.field || cardOf(draft.owner));

export const saveNow = oneAtATime(async () => {
  for (const draft of drafts.filter(isReady)) {
    try {
      if (drafts.includes(draft)) await (draft.field ? saveField : saveFile)(draft, { ...draft });
    } catch (error) {
      if (!(error instanceof Refusal)) return changed(RETRY_MS);
      draft.refused = error.message;
    }
  }
  remember();
  redraw();
});

function saveField(draft, { seen, typed }) {
  return ask(`cards/${draft.owner}`, { edits: { [draft.field]: { seen, typed } } }, ({ conflicts }) => {
    if (Object.hasOwn(conflicts, draft.field)) draft.theirs = conflicts[draft.field];
    else saved(draft, typed);
  });
}

function saveFile(draft, { seen, typed }) {
  return ask("text", { name: draft.owner, seen, typed }, (answer) => {
    if (!answer.saved) draft.theirs = answer.text;
    else saved(draft, typed);
  });
}

function saved(draft, typed) {
  draft.seen = typed;
  if (draft.typed === typed) drafts = drafts.filter((other) => other !== draft);
}

function changed(delay) {
  remember();
  clearTimeout(timer);
  timer = setTimeout(saveNow, delay);
  redraw();
}

const remember = () => kept.set(storage, drafts.map((draft) => ({ ...draft, id: cardOf(draft.owner)?.id })));

function recall() {
  storage = `drafts ${deck.identity}`;
  drafts = (kept.get(storage) ?? []).map((draft) => {
    const card = cardOf(draft.owner) ?? allCards().find((each) => each.id === draft.id);
    return { ...draft, owner: card?.key ?? draft.owner, refused: undefined };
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
