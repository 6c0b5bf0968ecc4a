// Whole files as text: the rulebook, and any of the deck's files.

import { $, button, element, oneAtATime, show } from "./dom.js";
import { conflictView, draftOf, type } from "./drafts.js";
import { problemView } from "./problems.js";
import { ask, deck, redraw, watch } from "./server.js";

// Where a caret belongs once someone else has changed other lines: after the same words, as near as they are found.
function placeIn(text, before, caret) {
  if (text.startsWith(before.slice(0, caret))) return caret;
  const shifted = caret + text.length - before.length;
  if (text.endsWith(before.slice(caret)) && shifted >= 0 && text[shifted - 1] === before[caret - 1]) return shifted;
  const lead = before.slice(before.lastIndexOf("\n", caret - 1) + 1, caret);
  const found = text.indexOf(lead, Math.min(caret, shifted) - lead.length);
  return found < 0 ? Math.min(caret, text.length) : found + lead.length;
}

class TextFile {
  constructor(panel, box, label) {
    this.panel = panel;
    this.area = element("textarea", { "aria-label": label, spellcheck: "false", oninput: () => this.typed() });
    this.notes = element("div", { "aria-live": "polite" });
    this.load = oneAtATime(() => this.fetch());
    box.append(this.area, this.notes);
  }

  typed() {
    type(this.name, "", this.name, this.shown, this.area.value);
    this.shown = this.area.value;
  }

  async fetch() {
    const { name, shown } = this;
    const answer = await ask(`text?${new URLSearchParams({ name })}`).catch((error) => ({ error }));
    if (name !== this.name || draftOf(name, "") || shown !== this.shown) return;
    this.area.placeholder = answer.error?.message ?? "Nothing is written here yet.";
    if (!answer.error) this.put(answer.text);
  }

  put(text) {
    const { selectionStart, selectionEnd, value, scrollTop } = this.area;
    this.area.disabled = false;
    if (text !== value) {
      this.area.value = text;
      this.area.setSelectionRange(placeIn(text, value, selectionStart), placeIn(text, value, selectionEnd));
      this.area.scrollTop = scrollTop;
    }
    this.shown = text;
    if (this.wantedLine) this.goToLine(this.wantedLine);
  }

  goToLine(line) {
    this.wantedLine = this.area.disabled ? line : null;
    const lines = this.area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.blur();
    this.area.focus(); // which scrolls to the caret
    this.area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  }

  draw(name) {
    if (this.panel.hidden) return;
    if (name !== this.name) Object.assign(this.area, { value: "", disabled: true });
    this.name = name;
    const draft = draftOf(name, "");
    const version = draft ? null : `${name} ${deck.version}`;
    if (draft) this.put(draft.typed);
    else if (name && version !== this.version) this.load();
    this.version = version;
    const problems = deck.check.problems.filter((problem) => problem.file === name);
    if (draft?.refused) problems.unshift({ severity: "error", message: `Not saved. ${draft.refused}` });
    const isContested = Boolean(draft?.clash);
    show(this.notes, [problems, isContested && draft], () => [
      isContested && conflictView(draft),
      ...problems.map((each) => problemView(each, each.line && button(`Line ${each.line}`, () => this.goToLine(each.line)))),
    ]);
  }
}

const rulebook = new TextFile($("rulebook"), $("rulebook-text"), "The rulebook's text");
const anyFile = new TextFile($("files"), $("file-text"), "The file's text");

export function openFile(name, line) {
  if (name !== deck.rulebook) $("file").value = name;
  redraw();
  if (line) (name === deck.rulebook ? rulebook : anyFile).goToLine(line);
}

watch(() => {
  const names = deck.files.filter((name) => name !== deck.rulebook);
  const name = $("file").value;
  show($("file"), names, () => names.map((each) => element("option", { selected: each === name }, each)));
  anyFile.draw($("file").value);
  rulebook.draw(deck.rulebook);
  if (!deck.rulebook) rulebook.area.placeholder = "This deck has no rulebook file. A deck with a folder of its own can have one.";
});

$("file").onchange = redraw;
