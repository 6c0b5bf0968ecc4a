// Starts the editor, and switches between its tabs.

import { $, setText } from "./dom.js";
import { choose } from "./form.js";
import "./gallery.js";
import "./history.js";
import { dismiss, notify } from "./notices.js";
import "./pages.js";
import "./playtest.js";
import "./printing.js";
import { allCards, deck, keepUp, redraw, watch } from "./server.js";
import { openFile } from "./texts.js";

const tabs = [...$("tabs").children];

function openTab(name) {
  for (const tab of tabs) {
    const isOpen = tab.id === `tab-${name}`;
    tab.setAttribute("aria-selected", isOpen);
    tab.tabIndex = isOpen ? 0 : -1;
    $(tab.getAttribute("aria-controls")).hidden = !isOpen;
  }
  redraw();
}

tabs.forEach((tab, index) => {
  tab.onclick = () => openTab(tab.getAttribute("aria-controls"));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs.at((index + step) % tabs.length);
    next.focus();
    next.click();
  };
});

addEventListener("go", ({ detail: { card, file, line } }) => {
  openTab(file ? (file === deck.rulebook ? "rulebook" : "files") : "cards");
  if (file) openFile(file, line);
  else choose(card, true);
});

let wasReadable = true;
watch(() => {
  document.title = `${deck.title} · Cardpress`;
  setText($("title"), deck.title);
  document.body.classList.toggle("landscape", deck.landscape);
  const isReadable = allCards().length > 0;
  if (isReadable === wasReadable) return;
  wasReadable = isReadable;
  if (isReadable) return dismiss("unreadable");
  notify("unreadable", "The deck's cards cannot be read. Fix the file below, and they will come back.", { actions: [] });
  openTab("files");
});

openTab("cards");
keepUp();
