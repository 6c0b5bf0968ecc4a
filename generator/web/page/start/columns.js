// The controls that say how a list is read: its sides, its columns, its headings and the like.

import { button, element, optionsOf } from "../dom.js";
import { choose, draft } from "./draft.js";

/**
 * @typedef {{number: number, heading: string, first_cell: string, key: string}} Column
 * @typedef {{columns: Column[], top_row: number, has_headings: boolean}} Table
 * @typedef {{name: string, label: string, menu: Record<string, string>}} Menu
 */

const LEFT_OUT = "-";
const AUTOMATIC = "Let Cardpress choose";
/** @type {Record<string, string>} What the user can make of a column. */
const USES = {
  name: "Front, or name",
  back: "Back",
  text: "Text on the front",
  count: "Number of copies",
  type: "Type of card",
  [LEFT_OUT]: "Leave it out",
};
/** @type {Record<string, string>} What only Cardpress makes of one. */
const OTHER_USES = { choices: "Choices", explanation: "Under the answer", image: "Picture", icon: "Picture", pile: "Pile" };

/**
 * @param {Table | null} table
 * @param {Menu[]} menus
 */
export function readingControls(table, menus) {
  const { uses = {}, reading = {} } = draft().plan;
  const isChanged = Object.keys({ ...uses, ...reading }).length > 0;
  return [
    table && element("div", { class: "columns" }, table.columns.map((column) => columnMenu(column, table.columns))),
    element("div", { class: "reading" },
      table && swapButton(table.columns),
      table && headingsTick(table),
      menus.map(readingMenu),
      isChanged && button("Undo these changes", () => choose({ uses: {}, reading: {} }), { id: "read-as-at-first" })),
  ];
}

/**
 * @param {Column} column
 * @param {Column[]} columns
 */
function columnMenu(column, columns) {
  const unchosen = column.key in USES ? AUTOMATIC : (OTHER_USES[column.key] ?? "Extra on the card");
  const menu = select(`column-${column.number}`, { ...USES, "": unchosen }, column.key in USES ? column.key : "",
    (key) => assign(columns, column, key));
  return element("label", {},
    element("b", { dir: "auto" }, column.heading || `Column ${column.number}`), " ",
    element("span", { class: "aside", dir: "auto" }, column.first_cell), menu);
}

/** @param {Column[]} columns */
function swapButton(columns) {
  const back = columns.find((column) => column.key === "back");
  const isQuiz = columns.some((column) => column.key === "choices");
  return back && !isQuiz && button("Swap front and back", () => assign(columns, back, "name"), { id: "swap-sides" });
}

/**
 * A column that had this use gets the other's in return. The sides that are not changed stay where they are.
 * @param {Column[]} columns
 * @param {Column} column
 * @param {string} key
 */
function assign(columns, column, key) {
  const sides = columns.filter((each) => each.key === "name" || each.key === "back");
  const uses = { ...draft().plan.uses, ...Object.fromEntries(sides.map((each) => [each.number, each.key])) };
  const rival = key === LEFT_OUT ? undefined : columns.find((each) => each.key === key);
  if (rival) uses[rival.number] = column.key in USES ? column.key : "";
  uses[column.number] = key;
  choose({ uses });
}

/** @param {Table} table */
function headingsTick(table) {
  const tick = element("input", { id: "has-headings", type: "checkbox", checked: table.has_headings });
  tick.onchange = () => read("headings", tick.checked ? String(table.top_row) : "none");
  return element("label", { class: "tick" }, tick, " The first row is headings");
}

/** @param {Menu} menu */
function readingMenu({ name, label, menu }) {
  const chosen = draft().plan.reading?.[name] ?? "";
  return element("label", {}, `${label} `, select(`read-${name}`, { "": AUTOMATIC, ...menu }, chosen, (value) => read(name, value)));
}

/**
 * @param {string} name
 * @param {string} value
 */
function read(name, value) {
  const uses = name === "separator" ? {} : draft().plan.uses; // it makes other columns
  choose({ uses, reading: { ...draft().plan.reading, [name]: value } });
}

/**
 * @param {string} id
 * @param {Record<string, string>} options
 * @param {string} chosen
 * @param {(value: string) => void} use
 */
function select(id, options, chosen, use) {
  const menu = element("select", { id, onchange: () => use(menu.value) }, optionsOf(options, chosen));
  return menu;
}
