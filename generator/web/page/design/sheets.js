// The control for stat sheets and their sections.

import { button, element } from "../dom.js";
import { adder, labelled, line, listOf, menuBox, partsOf, removeButton, textArea, textBox, textOf } from "./inputs.js";

/** @import { Control, Menu, Parts, Tree } from "./types.js" */

/** @typedef {(isTyping?: boolean) => void} Changed */
/** @typedef {{name: string, asks: string, shape: "text" | "words" | "list" | "rows" | "type", first: Tree}} Kind */

/** @type {Record<string, Kind>} By the key that makes a section of that kind. */
const KINDS = {
  lines: { name: "Lines to write on", asks: "How many lines", shape: "text", first: "1" },
  boxes: { name: "Boxes to write in", asks: "Their labels, one on each line, or how many", shape: "list", first: ["Health", "Luck"] },
  track: { name: "A track", asks: "Its numbers, like 1-10, or how many empty boxes", shape: "text", first: "1-10" },
  ticks: { name: "A list to tick", asks: "The list, one thing on each line", shape: "list", first: ["First goal"] },
  table: { name: "A table", asks: "Its rows, one on each line, with | between the cells", shape: "rows", first: [["1-3", "Miss"], ["4-6", "Hit"]] },
  cards: { name: "A table of cards", asks: "Which cards", shape: "type", first: {} },
  text: { name: "Words to read", asks: "The words", shape: "words", first: "Your words" },
};

/** @type {Control} */
export function sheetsControl({ value, menu }, save) {
  const sheets = listOf(value);
  /** @type {Changed} */
  const changed = (isTyping) => save(sheets, isTyping);
  const views = sheets.map((sheet, index) => sheetView(partsOf(sheet), menu, changed, () => save(sheets.toSpliced(index, 1))));
  return [...views, line(button("+ Add a sheet", () => save([...sheets, { sections: [{ label: "Name", lines: "1" }] }])))];
}

/**
 * @param {Parts} sheet
 * @param {Menu} types
 * @param {Changed} changed
 * @param {() => void} remove
 */
function sheetView(sheet, types, changed, remove) {
  const sections = listOf(sheet.sections);
  /** @param {Tree[]} list */
  const setSections = (list) => {
    sheet.sections = list;
    changed();
  };
  const views = sections.map((section, index) => sectionView(partsOf(section), types, changed, [
    index > 0 && button("Move up", () => setSections(sections.toSpliced(index - 1, 2, section, sections[index - 1]))),
    sections.length > 1 && removeButton("this section", () => setSections(sections.toSpliced(index, 1))),
  ]));
  /** @type {Menu} */
  const kinds = Object.entries(KINDS).map(([key, kind]) => [key, kind.name]);
  return element("div", { class: "design-item" },
    line(element("p", { class: "design-sentence" }, "Sheet"), removeButton("this sheet", remove)),
    line(
      partBox(sheet, "title", "Heading", changed, "Player sheet"),
      partBox(sheet, "count", "How many", changed, "One each"),
      partBox(sheet, "size", "Size", changed, "95x128mm")),
    views,
    adder("Add a section", kinds, (key) => setSections([...sections, { [key]: KINDS[key].first }])));
}

/**
 * @param {Parts} section
 * @param {Menu} types
 * @param {Changed} changed
 * @param {(HTMLElement | false)[]} buttons
 */
function sectionView(section, types, changed, buttons) {
  const key = Object.keys(KINDS).find((each) => each in section) ?? "text";
  const { name, asks, shape } = KINDS[key];
  const boxes = {
    text: () => partBox(section, key, asks, changed),
    words: () => labelled(asks, textArea(textOf(section[key]), setter(section, key, changed))),
    list: () => linesBox(section, key, asks, changed),
    rows: () => linesBox(section, key, asks, changed),
    type: () => labelled(asks, typeMenu(section, types, changed)),
  };
  return element("div", { class: "design-item" },
    line(element("p", { class: "design-sentence" }, name), buttons),
    line(partBox(section, "label", "Small heading", changed), key !== "text" && "text" in section && partBox(section, "text", "Words above it", changed)),
    boxes[shape](),
    (key === "table" || key === "cards") && linesBox(section, "columns", key === "table" ? "Its headings, one on each line" : "The fields to show, one on each line", changed));
}

/**
 * Saves what is typed for one part of a sheet or section.
 * @param {Parts} owner
 * @param {string} key
 * @param {Changed} changed
 * @returns {(value: Tree) => void}
 */
const setter = (owner, key, changed) => (value) => {
  if (textOf(value) || key in KINDS) owner[key] = value; // without its key, a section would be of another kind
  else delete owner[key];
  changed(true);
};

/**
 * @param {Parts} owner
 * @param {string} key
 * @param {string} label
 * @param {Changed} changed
 * @param {string} [placeholder]
 */
function partBox(owner, key, label, changed, placeholder) {
  return labelled(label, textBox(owner[key], setter(owner, key, changed), { placeholder }));
}

/**
 * A list, or with the key "table" a list of rows.
 * @param {Parts} owner
 * @param {string} key
 * @param {string} label
 * @param {Changed} changed
 */
function linesBox(owner, key, label, changed) {
  const lines = listOf(owner[key]).map((item) => listOf(item).map(textOf).join(" | "));
  return labelled(label, textArea(lines.join("\n"), (text) => {
    const items = text.split("\n").map((each) => each.trim()).filter(Boolean);
    const isWhole = items.length === 1 && /^(\d+|\{.*\})$/.test(items[0]); // a number, or a value that stands for all of it
    const list = key === "table" ? items.map((row) => row.split("|")) : items;
    setter(owner, key, changed)(isWhole ? items[0] : list);
  }));
}

/**
 * @param {Parts} section
 * @param {Menu} types
 * @param {Changed} changed
 */
function typeMenu(section, types, changed) {
  const { type, ...others } = partsOf(section.cards);
  return menuBox([["", textOf(others) || "Every type"], ...types], textOf(type), (chosen) => {
    section.cards = chosen ? { ...others, type: chosen } : others;
    changed();
  });
}
