// Every card, by pile. One card is a tab stop, and the arrow keys move among them.

import { $, button, chooseFile, element, once, plural, sentence, setText } from "./dom.js";
import { choose, chosen, openNewCard } from "./form.js";
import { notify } from "./notices.js";
import { pasteInto } from "./paste.js";
import { showShape } from "./piece-shape.js";
import { cardAt } from "./problems.js";
import { generalDoubt, markOutOfDate } from "./results.js";
import { ask, attempt, cardOf, deck, online, redraw, watch } from "./server.js";
import { Thumbnail } from "./thumbnail.js";

const LIST_ENDINGS = ".csv,.tsv,.xlsx,.xlsm,.xls,.ods,.txt,.json,.jsonl,.md,.markdown,.docx";

const sections = new Map();
const tiles = new Map();
let drawn = [];

function pileSection(id) {
  const add = () => {
    $("search").value = "";
    return openNewCard("cards", { pile: id });
  };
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
  const list = element("div", { class: "tiles", onkeydown: moveByArrows });
  return { ...parts, list, box: element("section", {}, element("div", { class: "pile-top" }, Object.values(parts)), list) };
}

const convert = () => attempt(async () => {
  await ask("convert", {});
  const names = deck.files.filter((name) => name.endsWith(".csv")).join(", ");
  notify("action", `The cards are now in ${names}. The old file is unchanged, and is no longer part of the deck.`, { kind: "note" });
});

function tile(card, severity, isOpen) {
  if (!tiles.has(card.key)) {
    const thumbnail = new Thumbnail();
    const caption = element("div", {}, element("span", { dir: "auto" }), element("b"));
    const made = button([thumbnail.picture, thumbnail.mark, caption], (event) => choose(card.key, event.detail === 0), { class: "tile" });
    tiles.set(card.key, { made, thumbnail, caption });
  }
  const { made, thumbnail, caption } = tiles.get(card.key);
  thumbnail.show(`cards/${card.key}/front.jpg?look=${card.look}`);
  caption.className = `caption ${severity ?? ""}`;
  setText(caption.firstChild, `${severity ? "⚠ " : ""}${card.name}`);
  setText(caption.lastChild, `×${card.count}`);
  made.setAttribute("aria-label", `${card.name}, ${card.count} in the pile${card.pattern ? ", from a pattern" : ""}${severity ? `, has a problem` : ""}`);
  made.setAttribute("aria-current", isOpen);
  made.tabIndex = isOpen ? 0 : -1;
  return made;
}

function moveByArrows(event) {
  const all = [...$("piles").querySelectorAll(".tile")];
  const across = [...event.currentTarget.children].filter((each) => each.offsetTop === event.currentTarget.firstChild.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = all[Math.min(Math.max(all.indexOf(event.target) + step, 0), all.length - 1)];
  next.focus();
  choose([...tiles].find(([, each]) => each.made === next)[0]);
}

// An element that is taken out loses the focus, even if it is put back. So the others move around the one that has it.
function arrange(box, children) {
  const wanted = new Set(children);
  for (const child of [...box.children]) if (!wanted.has(child)) child.remove();
  let next = box.firstElementChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
    else box.insertBefore(child, next);
  }
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").replaceAll("−", "-");
const searchedText = (card) => folded([card.name, card.words ?? [], Object.values(card.fields)].flat().join(" "));

watch(() => {
  const query = folded($("search").value.trim());
  if ([deck, query, chosen, online].every((each, index) => each === drawn[index])) return;
  drawn = [deck, query, chosen, online];
  markOutOfDate($("piles-mark"), [], generalDoubt());
  const serious = deck.check.problems.filter((problem) => problem.severity !== "note").reverse();
  const severities = new Map(serious.map((problem) => [cardAt(problem), problem.severity]));
  setText($("understood"), deck.understood.map(sentence).join(" "));
  const open = cardOf(chosen);
  let found = 0;
  arrange($("piles"), deck.piles.map((pile) => {
    if (!sections.has(pile.id)) sections.set(pile.id, pileSection(pile.id));
    const section = sections.get(pile.id);
    const cards = pile.cards.filter((card) => !query || searchedText(card).includes(query));
    found += cards.length;
    setText(section.title, pile.title);
    setText(section.total, pile.expected == null ? plural(pile.total, "card") : `${pile.total} of ${pile.expected}`);
    section.total.className = `chip ${pile.expected == null ? "" : pile.total === pile.expected ? "good" : "error"}`;
    section.box.setAttribute("aria-label", pile.title);
    showShape(section.box, pile);
    section.add.hidden = section.paste.hidden = section.upload.hidden = pile.workbook;
    section.convert.hidden = !pile.workbook;
    arrange(section.list, cards.map((card) => tile(card, severities.get(card), card === open)));
    return section.box;
  }));
  if (!$("piles").querySelector("[aria-current=true]")) $("piles").querySelector(".tile")?.setAttribute("tabindex", 0);
  setText($("found"), query ? `${found} found` : "");
});

$("search").oninput = redraw;
