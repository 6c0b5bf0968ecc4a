// Asks a student once for a nickname, in a bar that does not stop anyone from working. The name itself stays on the server.

import { $, setText } from "./dom.js";
import { ask, attempt, deck, redraw, watch } from "./server.js";
import { keep, kept } from "./storage.js";

const bar = $("nickname-bar");
const nameBox = $("nickname", HTMLInputElement);
/** @type {boolean | null} Null until the deck is known. */
let isOpen = null;
/** @type {EventTarget | null} What had the focus before the bar did. */
let cameFrom = null;
const askedName = () => `asked for a nickname ${deck.identity}`;

function close() {
  keep(askedName(), true);
  isOpen = false;
  if (bar.contains(document.activeElement)) giveFocusBack();
  redraw();
}

function giveFocusBack() {
  const before = cameFrom instanceof HTMLElement && cameFrom.checkVisibility() ? cameFrom : null;
  const next = before ?? $("tabs").querySelector("[aria-selected=true]");
  if (next instanceof HTMLElement) next.focus();
}

bar.addEventListener("focusin", ({ relatedTarget }) => {
  if (relatedTarget instanceof Node && !bar.contains(relatedTarget)) cameFrom = relatedTarget;
});

bar.onsubmit = async (event) => {
  event.preventDefault();
  if (await attempt(() => ask("nickname", { name: nameBox.value.trim() }))) close();
};

$("skip-nickname").onclick = close;

$("change-nickname").onclick = () => {
  $("history", HTMLDialogElement).close();
  isOpen = true;
  redraw();
  nameBox.value = deck.nickname ?? "";
  nameBox.focus();
};

watch(() => {
  isOpen ??= !deck.teacher && !deck.nickname && !kept(askedName());
  bar.hidden = !isOpen;
  setText($("change-nickname"), deck.nickname ? `You are ${deck.nickname}` : "Choose a nickname");
});
