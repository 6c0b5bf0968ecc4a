// What the top bar claims: whether everything is saved, and whether the deck's verdict still holds.

import { edits } from "./design/edits.js";
import { $, setText } from "./dom.js";
import { drafts } from "./drafts.js";
import { hasPlace } from "./saving.js";
import { deck, online, watch } from "./server.js";

/** @import { Draft } from "./drafts.js" */

/** @param {Draft} draft */
const isStuck = (draft) => Boolean(draft.setback) || !hasPlace(draft);

const firstStuck = () => drafts.find(isStuck) ?? [...edits.values()].find((edit) => edit.setback);
const hasUnsaved = () => drafts.length > 0 || edits.size > 0;

function savingWords() {
  const stuck = firstStuck();
  if (stuck) return `Not saved: ${stuck.label}`;
  if (!hasUnsaved()) return "Saved";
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
  $("saving").classList.toggle("unsaved", Boolean(firstStuck()) || (hasUnsaved() && !online));
  $("verdict").toggleAttribute("data-out-of-date", isVerdictOld());
});

addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});
