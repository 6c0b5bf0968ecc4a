// What the top bar claims: whether everything is saved, and whether the deck's verdict still holds.

import { $, setText } from "./dom.js";
import { drafts } from "./drafts.js";
import { hasPlace } from "./saving.js";
import { deck, online, watch } from "./server.js";

/** @import { Draft } from "./drafts.js" */

/** @param {Draft} draft */
const isStuck = (draft) => Boolean(draft.setback) || !hasPlace(draft);

function savingWords() {
  const stuck = drafts.find(isStuck);
  if (stuck) return `Not saved: ${stuck.label}`;
  if (!drafts.length) return "Saved";
  return online ? "Saving…" : "Not saved yet";
}

function isVerdictOld() {
  const { errors, warnings, pending } = deck.check;
  if (!online || drafts.some(hasPlace)) return true;
  if (deck.unreadable) return !errors;
  return pending && errors + warnings > 0; // with none, it says "Checking…"
}

watch(() => {
  setText($("saving"), savingWords());
  $("saving").title = savingWords();
  $("saving").classList.toggle("unsaved", drafts.some((draft) => !online || isStuck(draft)));
  $("verdict").toggleAttribute("data-out-of-date", isVerdictOld());
});

addEventListener("beforeunload", (event) => {
  if (drafts.length) event.preventDefault();
});
