// Undo, and the list of every change.

import { $, button, element } from "./dom.js";
import { saveNow } from "./drafts.js";
import { notify } from "./notices.js";
import { ask, attempt, deck, watch } from "./server.js";

async function takeBack(step, action) {
  $("history").close();
  if (await attempt(() => ask(`history/${step.number}/${action}`, {}))) {
    notify("action", `${action === "undo" ? "Undone" : "Went back to before"}: ${step.label}.`, { kind: "note" });
  }
}

function stepView(step) {
  const when = new Date(step.time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const facts = [when, step.mine && "in this browser", step.undone && "undone"].filter(Boolean).join(" · ");
  return element("li", {}, element("p", { dir: "auto" }, step.label, element("span", { class: "aside" }, facts)),
    button("Undo just this", () => takeBack(step, "undo"), { disabled: step.undone }),
    button("Go back to before", () => takeBack(step, "back")));
}

async function list(before = "") {
  const answer = await attempt(() => ask(`history?before=${before}`));
  if (!answer) return;
  const { steps, more } = answer;
  const older = more && element("li", {}, button("Older changes", () => list(steps.at(-1).number)));
  const none = !steps.length && element("li", {}, "Nothing has been changed in the editor yet.");
  $("steps").replaceChildren(...[...steps.map(stepView), older, none].filter(Boolean));
  if (!$("history").open) $("history").showModal();
}

$("open-history").onclick = () => saveNow().then(() => list());
$("undo").onclick = () => saveNow().then(() => deck.undo && takeBack(deck.undo, "undo"));

watch(() => {
  $("undo").disabled = !deck.undo;
  $("undo").title = deck.undo?.label ?? "";
});
