// Starts the editor. Each module that it imports looks after its own part of the page.

import "./design/tab.js";
import { $, button, setText } from "./dom.js";
import "./double-clicks.js";
import "./erasing.js";
import { choose } from "./form.js";
import "./gallery.js";
import "./history.js";
import "./nickname.js";
import { dismiss, notify } from "./notices.js";
import "./offers.js";
import "./playtest/playtest.js";
import "./print/tab.js";
import "./rulebook-pages.js";
import { planSave } from "./saving.js";
import { allCards, deck, keepUp, watch } from "./server.js";
import "./status.js";
import { openTab } from "./tabs.js";
import { openFile } from "./texts.js";
import { sentence } from "./words.js";

/** @import { Place } from "./types.js" */

/** @param {Place} place */
function go({ card, file, line }) {
  if (file) {
    openTab(file === deck.rulebook ? "rulebook" : "files");
    openFile(file, line);
  } else if (card) {
    openTab("cards");
    choose(card, true);
  }
}

addEventListener("go", (event) => event instanceof CustomEvent && go(event.detail));

// A deck that cannot be read is only said to be so. Someone else may be in the middle of fixing it.
function drawUnreadable() {
  if (!deck.unreadable && allCards().length) return dismiss("unreadable");
  const { file = deck.files[0], line, message = "it has no cards" } = deck.unreadable ?? {};
  const place = line ? `${file}, line ${line}` : file;
  const meanwhile = allCards().length ? " You see the cards as they last were, and your typing is kept until it is fixed." : "";
  const actions = deck.files.includes(file) ? [button("Open the file", () => go({ file, line }))] : [];
  notify("unreadable", `The deck cannot be read (${place}). ${sentence(message)}${meanwhile}`, { actions });
}

watch(() => {
  document.title = `${deck.title} · Cardpress`;
  setText($("title"), deck.title);
  $("home").hidden = !deck.home;
  if (deck.home) $("home", HTMLAnchorElement).href = deck.home;
  drawUnreadable();
  planSave();
});

keepUp();
