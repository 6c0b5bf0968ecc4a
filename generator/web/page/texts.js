// Whole files as text: the rulebook, and any of the deck's files.

import { replaceText } from "./caret.js";
import { $, button, element, show } from "./dom.js";
import { draftOf, type } from "./drafts.js";
import { deckVersion } from "./freshness.js";
import { problemView } from "./problems.js";
import { Refusal, ask, deck, redraw, watch } from "./server.js";
import { showSetback } from "./setbacks.js";
import { RETRY_MS, oneAtATime } from "./timing.js";
import { messageOf } from "./words.js";
import { rulebookButtons } from "./writing/rulebook-buttons.js";

class TextFile {
  name = "";
  seen = ""; // the text that was in the box before the latest key press
  /** @type {string | null} Of the deck, when the text was last asked for. */
  version = null;
  /** @type {number | null} */
  wantedLine = null;

  /**
   * @param {HTMLElement} panel
   * @param {HTMLElement} box
   * @param {string} label
   */
  constructor(panel, box, label) {
    this.panel = panel;
    this.area = element("textarea", { "aria-label": label, spellcheck: "false", disabled: true, oninput: () => this.typed() });
    this.setback = element("div");
    this.problems = element("div");
    this.load = oneAtATime(() => this.fetch());
    box.append(this.area, element("div", { "aria-live": "polite" }, this.setback, this.problems));
    new ResizeObserver(() => this.keepEndInSight()).observe(this.area);
  }

  // A message under the box makes it shorter.
  keepEndInSight() {
    const { area } = this;
    const isOnLastLine = !area.value.slice(area.selectionEnd).trimEnd().includes("\n");
    if (document.activeElement === area && isOnLastLine) area.scrollTop = area.scrollHeight;
  }

  typed() {
    type({ owner: this.name, field: "", label: this.name, seen: this.seen, typed: this.area.value });
  }

  async fetch() {
    const { name, seen } = this;
    try {
      const { text } = await ask(`text?${new URLSearchParams({ name })}`);
      if (name !== this.name || seen !== this.seen || draftOf(name, "")) return;
      this.area.placeholder = "Nothing is written here yet.";
      this.put(text);
    } catch (error) {
      this.area.placeholder = messageOf(error);
      if (!(error instanceof Refusal) || error.retry) setTimeout(this.load, RETRY_MS);
    }
  }

  /** @param {string} text */
  put(text) {
    this.area.disabled = false;
    replaceText(this.area, text);
    this.seen = text;
    if (this.wantedLine) this.goToLine(this.wantedLine);
  }

  /** @param {number} line */
  goToLine(line) {
    this.wantedLine = this.area.disabled ? line : null;
    const lines = this.area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.blur();
    this.area.focus(); // which scrolls to the caret
    this.area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  }

  /** @param {string} name */
  draw(name) {
    if (this.panel.hidden) return;
    if (name !== this.name) {
      this.name = name;
      this.version = null;
      this.area.value = "";
      this.area.disabled = true;
    }
    const draft = draftOf(name, "");
    if (draft) this.put(draft.typed);
    else if (name && this.version !== deckVersion()) this.load();
    this.version = draft ? null : deckVersion();
    showSetback(this.setback, draft);
    const problems = deck.check.problems.filter((problem) => problem.file === name);
    /** @param {import("./types.js").Problem} problem */
    const lineButton = ({ line }) => (line ? button(`Line ${line}`, () => this.goToLine(line)) : null);
    show(this.problems, problems, () => problems.map((each) => problemView(each, lineButton(each))));
  }
}

const rulebook = new TextFile($("rulebook"), $("rulebook-text"), "The rulebook's text");
const anyFile = new TextFile($("files"), $("file-text"), "The file's text");
const fileMenu = $("file", HTMLSelectElement);
const buttons = rulebookButtons(rulebook.area);
rulebook.area.before(buttons);

/**
 * Shows a file in its tab, with a line selected if one is given.
 * @param {string} name
 * @param {number | null} [line]
 */
export function openFile(name, line) {
  if (name !== deck.rulebook) fileMenu.value = name;
  redraw();
  if (line) (name === deck.rulebook ? rulebook : anyFile).goToLine(line);
}

watch(() => {
  // The open file stays in the list even if the deck stops using it, so that the box never turns into another file.
  const open = fileMenu.value;
  const names = deck.files.filter((name) => name !== deck.rulebook);
  if (anyFile.name && open && !names.includes(open)) names.push(open);
  show(fileMenu, names, () => names.map((each) => element("option", { selected: each === open }, each)));
  anyFile.draw(fileMenu.value);
  const isWriting = document.activeElement === rulebook.area;
  rulebook.draw(isWriting ? rulebook.name : deck.rulebook);
  buttons.disabled = rulebook.area.disabled;
  if (!rulebook.name) rulebook.area.placeholder = "This deck has no rulebook file. A deck with a folder of its own can have one.";
});

fileMenu.onchange = redraw;
