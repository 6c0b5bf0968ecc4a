// Every card, by pile, as pictures or as a table. In the gallery one card is a tab stop, and the arrow keys move among them.

import { arrange } from "./arrange.js";
import { $, button, element, setText } from "./dom.js";
import { chooseFile } from "./file-input.js";
import { choose, chosen, openNewCard } from "./form.js";
import { notify } from "./notices.js";
import { pasteInto } from "./paste.js";
import { showShape } from "./piece-shape.js";
import { cardAt } from "./problems.js";
import { generalDoubt, markOutOfDate } from "./results.js";
import { ask, attempt, cardOf, deck, online, redraw, watch } from "./server.js";
import { fieldForm } from "./table/field-form.js";
import { PileTable } from "./table/table.js";
import { isTable } from "./table/view.js";
import { Thumbnail } from "./thumbnail.js";
import { once } from "./timing.js";
import { plural, sentence } from "./words.js";

/** @import { Card, Pile } from "./types.js" */
/** @typedef {ReturnType<typeof pileSection>} Section */

const LIST_ENDINGS = ".csv,.tsv,.xlsx,.xlsm,.xls,.ods,.txt,.json,.jsonl,.md,.markdown,.docx";

const search = $("search", HTMLInputElement);
/** @type {Map<string, Section>} */
const sections = new Map();
/** @type {Map<string, ReturnType<typeof newTile>>} */
const tiles = new Map();
/** @type {unknown[]} */
let drawn = [];

/** @param {Pile} pile */
function pileSection(pile) {
  const { id } = pile;
  const table = new PileTable(pile, $("piles"));
  const add = () => {
    search.value = "";
    return isTable ? table.startCard() : openNewCard("cards", { pile: id });
  };
  /** @param {File} file */
  const replace = (file) => attempt(async () => {
    const { notes, understood } = await ask(`spreadsheet?${new URLSearchParams({ pile: id, name: file.name })}`, file);
    const said = [...understood, ...notes].map((note) => `\n${note}`).join("");
    notify("action", `The pile now has the cards of ${file.name}. Undo brings the old ones back.${said}`, { kind: "note" });
  });
  const parts = {
    title: element("h2", { dir: "auto" }),
    total: element("span", { role: "status" }),
    add: button("+ Add card", once(add)),
    paste: button("Paste a list", () => pasteInto(id)),
    upload: button("Replace from spreadsheet", () => chooseFile(LIST_ENDINGS, replace)),
    convert: button("Convert to CSV, to edit here", once(convert), { class: "primary" }),
  };
  const list = element("div", { class: "tiles" });
  list.onkeydown = (event) => moveByArrows(event, list);
  return { ...parts, list, table, newField: fieldForm(table), top: element("div", { class: "pile-top" }, Object.values(parts)), box: element("section") };
}

const convert = () => attempt(async () => {
  await ask("convert", {});
  const names = deck.files.filter((name) => name.endsWith(".csv")).join(", ");
  notify("action", `The cards are now in ${names}. The old file is unchanged, and is no longer part of the deck.`, { kind: "note" });
});

/** @param {string} key */
function newTile(key) {
  const thumbnail = new Thumbnail();
  const name = element("span", { dir: "auto" });
  const count = element("b");
  const caption = element("div", {}, name, count);
  const made = button([thumbnail.picture, thumbnail.mark, caption], (event) => choose(key, event.detail === 0), { class: "tile" });
  return { made, thumbnail, caption, name, count };
}

/**
 * @param {Card} card
 * @param {string | undefined} severity
 * @param {boolean} isOpen
 */
function tile(card, severity, isOpen) {
  const parts = tiles.get(card.key) ?? newTile(card.key);
  tiles.set(card.key, parts);
  const { made, thumbnail, caption, name, count } = parts;
  thumbnail.show(`cards/${card.key}/front.jpg?look=${card.look}`);
  caption.className = `caption ${severity ?? ""}`;
  setText(name, `${severity ? "⚠ " : ""}${card.name}`);
  setText(count, `×${card.count}`);
  const facts = [card.name, `${card.count} in the pile`, card.pattern && "from a pattern", severity && "has a problem"];
  made.setAttribute("aria-label", facts.filter(Boolean).join(", "));
  made.setAttribute("aria-current", String(isOpen));
  made.tabIndex = isOpen ? 0 : -1;
  return made;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} list
 */
function moveByArrows(event, list) {
  const tops = [...list.querySelectorAll("button")].map((each) => each.offsetTop);
  const across = tops.filter((top) => top === tops[0]).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step) return;
  event.preventDefault();
  const all = [...$("piles").querySelectorAll("button")].filter((each) => each.matches(".tile"));
  const place = all.findIndex((each) => each === event.target);
  const next = all[Math.min(Math.max(place + step, 0), all.length - 1)];
  next.focus();
  for (const [key, { made }] of tiles) if (made === next) choose(key);
}

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").replaceAll("−", "-");
/** @param {Card} card */
const searchedText = (card) => folded([card.name, card.words ?? [], Object.values(card.fields)].flat().join(" "));

/**
 * @param {Section} section
 * @param {Pile} pile
 */
function drawTop(section, pile) {
  setText(section.title, pile.title);
  setText(section.total, pile.expected == null ? plural(pile.total, "card") : `${pile.total} of ${pile.expected}`);
  section.total.className = "chip";
  if (pile.expected != null) section.total.classList.add(pile.total === pile.expected ? "good" : "error");
  section.box.setAttribute("aria-label", pile.title);
  showShape(section.box, pile);
  for (const each of [section.add, section.paste, section.upload]) each.hidden = pile.workbook;
  section.convert.hidden = !pile.workbook;
  if (!isTable || pile.workbook || !pile.cards.length) section.newField.remove();
  else if (!section.newField.isConnected) section.top.append(section.newField);
}

// A table shows unsaved typing, so it is drawn every time. The gallery shows only what is saved.
watch(() => {
  const query = folded(search.value.trim());
  const now = [deck, query, chosen, online, isTable];
  if (!isTable && now.every((each, index) => each === drawn[index])) return;
  drawn = now;
  markOutOfDate($("piles-mark"), [], generalDoubt());
  const serious = deck.check.problems.filter((problem) => problem.severity !== "note").reverse();
  const severities = new Map(isTable ? [] : serious.map((problem) => [cardAt(problem), problem.severity]));
  setText($("understood"), deck.understood.map(sentence).join(" "));
  const open = cardOf(chosen);
  let found = 0;
  arrange($("piles"), deck.piles.map((pile) => {
    const section = sections.get(pile.id) ?? pileSection(pile);
    sections.set(pile.id, section);
    const cards = pile.cards.filter((card) => !query || searchedText(card).includes(query));
    found += cards.length;
    drawTop(section, pile);
    arrange(section.box, [section.top, isTable ? section.table.box : section.list]);
    if (isTable) section.table.draw(pile, cards);
    else arrange(section.list, cards.map((card) => tile(card, severities.get(card), card === open)));
    return section.box;
  }));
  if (!$("piles").querySelector("[aria-current=true]")) $("piles").querySelector(".tile")?.setAttribute("tabindex", "0");
  setText($("found"), query ? `${found} found` : "");
});

search.oninput = redraw;
