// Starting a deck: from a list, through its cards and the chooser, to a new deck in the editor. It needs start.css and chooser.css.

import { button, element, fill, setText } from "../dom.js";
import { NoAnswer } from "../http.js";
import { dismiss, notify } from "../notices.js";
import { once, oneAtATime, pause } from "../timing.js";
import { messageOf, verdictOf } from "../words.js";
import { makeChooser } from "./chooser.js";
import { cardsSignature, choose, draft, finish, hasList, sendDraft, watch } from "./draft.js";
import { listBox } from "./list-box.js";
import { startersRow } from "./starters.js";
import { understoodPanel } from "./understood.js";

const TYPING_PAUSE_MS = 250;
const NO_ANSWER = "Cardpress did not answer. Check that it is still running, and try again. Your list is kept.";

/**
 * The page must also have an element with the id "notices". While a list is being made into a deck, `box` has the class "has-list".
 * @param {HTMLElement} box
 * @param {{openZip?: (file: File) => unknown}} [options] `openZip` gets a zip file that is dropped on the page.
 */
export function mountStart(box, { openZip } = {}) {
  const starters = startersRow();
  const understood = understoodPanel();
  const chooser = makeChooser({ ask: (kind) => sendDraft(`chooser/${kind}`), pick: (kind, name) => choose({ [kind]: name }) });
  const title = element("input", { id: "deck-title", dir: "auto", maxlength: 80, oninput: () => choose({ title: title.value.trim() }) });
  const verdict = button("", () => understood.problems.focus());
  const saveBar = element("div", { class: "save-bar" },
    element("label", {}, "Title ", title),
    verdict,
    button("Save and edit the cards", once(() => save(""))),
    button("Save and print", once(() => save("#print")), { class: "primary" }));
  const status = element("p", { class: "list-status", role: "status" });
  let drawnFor = ""; // the draft's id
  let chooserFor = ""; // the cards' signature

  const read = oneAtATime(async () => {
    const { id } = draft();
    await pause(TYPING_PAUSE_MS);
    if (id !== draft().id || id === drawnFor || !hasList()) return;
    try {
      /** @type {import("./understood.js").Understood} */
      const found = await sendDraft("list");
      if (id !== draft().id) return;
      drawnFor = id;
      understood.draw(found);
      showVerdict(verdict, found);
      if (document.activeElement !== title) title.value = found.title;
      showSteps({ cards: true, rest: found.readable });
      setText(status, nextStep(found));
      dismiss("start-list");
      if (!chooser.box.hidden && chooserFor !== cardsSignature()) chooser.refresh();
      chooserFor = chooser.box.hidden ? "" : cardsSignature();
    } catch (error) {
      showSteps({ cards: false, rest: false });
      setText(status, "");
      chooserFor = "";
      notify("start-list", wordsFor(error), { kind: "error", actions: [button("Try again", read)] });
    }
  });

  /** @param {{cards: boolean, rest: boolean}} shown */
  function showSteps({ cards, rest }) {
    understood.box.hidden = !cards;
    understood.box.removeAttribute("aria-busy");
    chooser.box.hidden = !rest && !(cards && draft().plan.template); // the layout may be what is wrong
    saveBar.hidden = !rest;
  }

  function update() {
    box.classList.toggle("has-list", hasList());
    starters.hidden = hasList();
    if (hasList()) {
      understood.box.setAttribute("aria-busy", "true");
      if (understood.box.hidden) setText(status, "Making your cards…");
      read();
    } else {
      showSteps({ cards: false, rest: false });
      setText(status, "");
      dismiss("start-list");
      chooserFor = "";
    }
  }

  box.classList.add("start");
  fill(box, element("h2", {}, "Make a new deck"), listBox(openZip), understood.box, status, chooser.box, saveBar, starters);
  showSteps({ cards: false, rest: false });
  watch(update);
  update();
}

/** @param {{readable: boolean, count: number}} found */
function nextStep({ readable, count }) {
  if (readable || !count) return "";
  if (draft().file) return "Change the choices above, or fix the file and drop it here again, so that no card is lost.";
  return "Fix the list first, so that no card is lost.";
}

/**
 * The problems themselves may have scrolled out of sight.
 * @param {HTMLElement} chip
 * @param {{errors: number, warnings: number}} found
 */
function showVerdict(chip, found) {
  const [kind, words] = verdictOf(found);
  chip.className = `chip ${kind}`;
  chip.hidden = kind === "good";
  setText(chip, words);
}

/** @param {string} tab Of the editor, like "#print". */
async function save(tab) {
  try {
    const { open } = await sendDraft("deck");
    finish();
    location.assign(open + tab);
  } catch (error) {
    notify("start", wordsFor(error), { kind: "error" });
  }
}

/** @param {unknown} error */
const wordsFor = (error) => (error instanceof NoAnswer ? NO_ANSWER : messageOf(error));
