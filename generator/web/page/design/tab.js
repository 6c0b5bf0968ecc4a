// The Design tab. It owns which section is open, and which card its pictures show.

import { $, element, setText, show } from "../dom.js";
import { allCards, cardOf, deck, offlineWords, online, ownerOf, redraw, watch } from "../server.js";
import { edits, idOf, saveEdits } from "./edits.js";
import { forms, refreshForms } from "./forms.js";
import { labelled, listOf, menuBox } from "./inputs.js";
import { lookPanel } from "./look.js";
import { drawMenu, menuBar } from "./menu.js";
import { picturesBox, showPictures } from "./pictures.js";
import { cardMenu, pileTools, removePileButton } from "./piles.js";
import { SettingRow } from "./row.js";
import { setbackView } from "./setback.js";

/** @import { Forms, Group, Section, Setting } from "./types.js" */

const CLICK_MS = 400; // a control is not drawn again between the press and the release of a click

/** @type {Map<string, (settings: Setting[]) => HTMLElement>} What a section has after its settings. */
const TOOLS = new Map([["look", lookPanel], ["piles", pileTools]]);

const heading = element("h2", { tabindex: -1 }, "Design");
const about = element("p", { class: "design-about" });
const strays = element("div");
const groupsBox = element("div", { class: "design-groups" });
const cardChoice = element("div");
$("design").append(menuBar, element("div", { class: "design-form" }, heading, about, strays, groupsBox),
  element("div", { class: "design-side" }, cardChoice, picturesBox));

/** @type {Map<string, SettingRow>} Those on the screen, by `idOf`. */
let rows = new Map();
let openName = "game";
let shownCard = "";

groupsBox.addEventListener("focusout", () => {
  saveEdits();
  setTimeout(redraw, CLICK_MS);
});

/** @param {string} name */
function open(name) {
  openName = name;
  shownCard = forms?.sections.find((section) => section.name === name)?.groups[0]?.card || shownCard;
  groupsBox.parentElement?.scrollTo(0, 0);
  redraw();
  heading.focus();
}

/** @param {string} key */
function showCard(key) {
  if (!key || key === shownCard) return;
  shownCard = key;
  redraw();
}

/**
 * The effects are those of the card in the picture.
 * @param {Forms} forms
 * @returns {Group[]}
 */
function effectGroups({ words, effects }) {
  const key = ownerOf(shownCard);
  if (!Object.keys(words).length || !(key in effects)) return [];
  const name = new Map(cardMenu()).get(key);
  const setting = { path: ["effects", key], route: `design/effects/${key}`, label: `Effects of ${name}`, control: "effects" };
  return [{ title: `What ${name} does`, card: "", pile: "", settings: [{ ...setting, usual: "", menu: [], note: "", value: effects[key] }] }];
}

/** @param {Setting} setting */
function rowOf(setting) {
  const row = rows.get(idOf(setting)) ?? new SettingRow();
  rows.set(idOf(setting), row);
  return row;
}

/** @param {Group} group */
function groupView({ settings, card, pile }) {
  const view = element("div", { class: "panel design-group", role: "group", onclick: () => showCard(card) },
    element("div", { class: "design-line design-top" }, element("h3", { dir: "auto" }), pile && deck.piles.length > 1 && removePileButton(pile)),
    settings.map((setting) => rowOf(setting).box));
  view.addEventListener("focusin", () => showCard(card));
  return view;
}

/** @param {Section} section */
const emptyNote = ({ title }) => element("p", { class: "panel" },
  `Your cards have no ${title.toLowerCase()} yet. `, element("a", { href: "#cards" }, "Go to Cards"));

/**
 * @param {Section} section
 * @param {Group[]} groups
 */
function drawGroups(section, groups) {
  const settings = groups.flatMap((group) => group.settings);
  const ids = settings.map(idOf);
  const focused = document.activeElement;
  const tools = TOOLS.get(section.name)?.(settings);
  rows = new Map([...rows].filter(([id]) => ids.includes(id)));
  show(groupsBox, [section.name, ids, groups.map((group) => group.card), deck.piles.length], () => [...groups.map(groupView), tools ?? (!groups.length && emptyNote(section))]);
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  groupsBox.querySelectorAll("h3").forEach((title, index) => {
    setText(title, groups[index].title);
    title.hidden = !groups[index].title;
    title.closest(".design-group")?.setAttribute("aria-label", groups[index].title || section.title);
  });
  for (const setting of settings) rowOf(setting).draw(setting);
  const elsewhere = [...edits].filter(([id, edit]) => edit.setback && !rows.has(id)).map(([, edit]) => edit);
  show(strays, elsewhere, () => elsewhere.map((edit) => setbackView(edit)));
}

/** @param {Section} section */
function drawPictures(section) {
  const { value, usual } = section.groups[0]?.settings[0] ?? {};
  const isPrinted = usual ? usual === "yes" : listOf(value).length > 0;
  const file = isPrinted ? section.document : "";
  const cards = cardMenu();
  show(cardChoice, cards, () => [labelled("Card to show", menuBox(cards, cards[0][0], showCard))]);
  const choice = cardChoice.querySelector("select");
  if (choice) choice.value = ownerOf(shownCard);
  cardChoice.hidden = Boolean(file);
  showPictures({ card: file ? "" : shownCard, file, isBackFirst: section.name === "backs" });
}

const whyNoForms = () => offlineWords("The design cannot be shown.", "The design cannot be shown until the editor answers.");

watch(() => {
  if ($("design").hidden || !allCards().length) return;
  refreshForms();
  const section = forms?.sections.find(({ name }) => name === openName);
  if (!forms || !section) return setText(about, online ? "Loading…" : whyNoForms());
  if (!cardOf(shownCard)) shownCard = allCards()[0].key;
  drawMenu(forms.sections, openName, open);
  setText(heading, section.title);
  setText(about, section.about);
  drawGroups(section, section.name === "effects" ? [...section.groups, ...effectGroups(forms)] : section.groups);
  drawPictures(section);
});
