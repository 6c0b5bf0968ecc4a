// Says, beside the typing, why it is not saved, and offers the ways on.

import { button, element, quote, sentence, show } from "./dom.js";
import { forget, update } from "./drafts.js";
import { hasPlace } from "./saving.js";
import { cardOf, online, redraw } from "./server.js";
import { savedValue } from "./values.js";

/** Fills `box` with what stands between a draft and being saved. It is empty if nothing does, or if there is no draft. */
export function showSetback(box, draft) {
  const { clash, held, refusal } = (draft && hasPlace(draft) && draft.setback) || {};
  if (clash) {
    const choice = draft.field ? fieldChoice(draft) : fileChoice(draft);
    show(box, choice, () => [conflictView(draft, choice)]);
  } else if (held) {
    const place = held.line ? `Line ${held.line}: ` : "";
    const why = [held.message, held.hint].filter(Boolean).map(sentence).join(" ");
    showWords(box, draft, "warning", `Not saved yet, because the deck could not be read like this. ${place}${why}`);
  } else if (refusal?.retry) {
    showWords(box, draft, "warning", `Not saved yet. ${refusal.message} The editor keeps trying.`);
  } else if (refusal) {
    showWords(box, draft, "error", `Not saved. ${refusal.message}`);
  } else {
    const isWaiting = Boolean(draft) && !online;
    show(box, isWaiting, () => [isWaiting && element("p", { class: "problem warning" }, "Not saved yet: the editor cannot be reached.")]);
  }
}

/** Drops a draft because its writer asked. */
export function throwAway(draft) {
  forget(draft);
  redraw();
}

function showWords(box, draft, kind, words) {
  const drop = () => button("Throw my typing away", () => throwAway(draft));
  show(box, [draft.owner, words], () => [element("div", { class: `problem setback ${kind}` }, element("p", {}, words), drop())]);
}

// A choice has the text that is saved now, the whole text for each answer, and the parts that differ.
function fieldChoice({ owner, field, typed }) {
  const now = savedValue(cardOf(owner), field);
  return { now, mine: typed, theirs: now, clashes: [[typed, now]] };
}

// The server merges files, so the choice waits for it to see the latest typing.
function fileChoice({ typed, setback }) {
  return { ...setback.clash, isWaiting: setback.typed !== typed };
}

function conflictView(draft, { now, mine, theirs, clashes, isWaiting }) {
  const settle = (typed, over) => {
    if (typed === now) return throwAway(draft);
    update(draft, { seen: now, typed, over, setback: null });
    redraw();
  };
  const side = (words, parts, onclick) =>
    element("div", {}, button(words, onclick, { disabled: isWaiting }), quote(parts.map((part) => part || "(nothing)").join("\n…\n")));
  return element("div", { class: "conflict warning", role: "alert" },
    element("b", {}, "Someone else changed this while you were typing."),
    side("Use theirs", clashes.map(([, their]) => their), () => settle(theirs, false)),
    side("Keep mine", clashes.map(([my]) => my), () => settle(mine, true)));
}
