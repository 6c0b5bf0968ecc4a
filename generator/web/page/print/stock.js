// The form for the teacher's own perforated sheets. The server reads the measurements, and says what is wrong.

/** @import { StockDrawing } from "./types.js" */

import { button, element, fill, setText } from "../dom.js";
import { ask, attempt } from "../server.js";
import { once, oneAtATime } from "../timing.js";
import { messageOf, plural } from "../words.js";
import { chosen, chooseStock, panel } from "./choices.js";
import { paperSize, workOutAgain } from "./order.js";
import { sheetDrawing } from "./stock-drawing.js";

const MEASUREMENTS = {
  width: "Card width", height: "Card height",
  columns: "Cards across", rows: "Cards down",
  left: "Left edge to first card", top: "Top edge to first card",
  column_gap: "Gap between columns", row_gap: "Gap between rows",
};

/**
 * @param {string} name
 * @param {string} label
 */
function box(name, label) {
  const error = element("span", { id: `stock-${name}-error`, class: "stock-error", "aria-live": "polite" });
  const input = element("input", { name, autocomplete: "off", placeholder: name.endsWith("gap") && "None", "aria-describedby": error.id });
  return { name, input, error, view: element("div", { class: `stock-${name}` }, element("label", {}, label, input), error) };
}

const nameBox = box("name", "Name of the sheet");
const measurements = Object.entries(MEASUREMENTS).map(([name, label]) => box(name, label));
const boxes = [nameBox, ...measurements];
const which = element("select", { name: "was", "aria-label": "The sheet to change", onchange: showSheet });
const paper = element("select", { name: "paper" });
const unit = element("select", { name: "unit" }, element("option", { value: "mm" }, "Millimetres"), element("option", { value: "in" }, "Inches"));
const picture = element("div");
const caption = element("figcaption", { class: "aside" });
const failure = element("p", { class: "stock-error", role: "alert" });
const saveButton = element("button", { class: "primary", onclick: once(save) }, "Save and use it");
const removeButton = button("Remove this sheet", once(remove), { class: "danger" });
const form = element("form", { onsubmit: (/** @type {Event} */ event) => event.preventDefault(), oninput: () => check() },
  element("div", { class: "form-top" }, element("h2", { id: "stock-title" }, "Your own perforated sheet"), which),
  element("p", { class: "aside" }, "Hold the sheet upright and measure it, or copy the numbers from its packet. It is kept for every deck on this computer."),
  element("div", { class: "stock-boxes" },
    nameBox.view, element("label", {}, "Paper", paper), element("label", {}, "Measured in", unit), measurements.map(({ view }) => view)),
  element("figure", {}, caption, picture),
  element("div", { class: "stock-buttons" }, failure, removeButton, button("Close", () => stockDialog.close()), saveButton));

/** @type {HTMLDialogElement} */
export const stockDialog = element("dialog", { id: "stock", "aria-labelledby": "stock-title" }, form);
const stockButton = button("Your own perforated sheet…", once(open));

/** @type {Record<string, string>[]} */
let sheets = [];
/** Until then, an empty box is not an error. */
let hasTriedToSave = false;
/** Whether the form is done with. Otherwise it opens as it was left. */
let isFinished = true;

const typed = () => Object.fromEntries([which, paper, unit, ...boxes.map(({ input }) => input)].map(({ name, value }) => [name, value]));

const check = oneAtATime(() => showingFailure(async () => {
  /** @type {StockDrawing} */
  const drawing = await ask(`print/stock/drawing?${new URLSearchParams(typed())}`);
  fill(picture, sheetDrawing(drawing));
  setText(caption, drawing.cards.length ? `${plural(drawing.cards.length, "card")} on a sheet` : "Type a card's size to see it here");
  showErrors(drawing.errors);
}));

/**
 * The page's own notices would be hidden behind the dialog.
 * @param {() => Promise<void>} work
 */
async function showingFailure(work) {
  try {
    await work();
    setText(failure, "");
  } catch (error) {
    setText(failure, messageOf(error));
  }
}

/** @param {Record<string, string>} errors */
function showErrors(errors) {
  for (const { name, input, error } of boxes) {
    const words = input.value || hasTriedToSave ? (errors[name] ?? "") : "";
    setText(error, words);
    input.setAttribute("aria-invalid", String(Boolean(words)));
  }
}

async function open() {
  if (isFinished) {
    /** @type {{sheets: Record<string, string>[], papers: string[][]} | null} */
    const saved = await attempt(() => ask("print/stock"));
    if (!saved) return;
    sheets = saved.sheets;
    fill(paper, saved.papers.map(([value, words]) => element("option", { value }, words)));
    fill(which, element("option", { value: "" }, "A new sheet"), sheets.map(({ name }) => element("option", { value: name }, `Change ${name}`)));
    which.hidden = !sheets.length;
    isFinished = false;
    showSheet();
  }
  stockDialog.showModal();
  nameBox.input.focus();
}

function showSheet() {
  const sheet = sheets.find(({ name }) => name === which.value) ?? {};
  for (const { name, input } of boxes) input.value = sheet[name] ?? "";
  paper.value = sheet.paper ?? paperSize();
  unit.value = sheet.unit ?? (paper.value.startsWith("a") ? "mm" : "in");
  removeButton.hidden = !which.value;
  hasTriedToSave = false;
  check();
}

function save() {
  hasTriedToSave = true;
  return showingFailure(async () => {
    /** @type {{name: string, errors: Record<string, string>}} */
    const { name, errors } = await ask("print/stock", { sheet: typed() });
    showErrors(errors);
    const wrong = boxes.find((each) => errors[each.name]);
    if (wrong) wrong.input.focus();
    else finish(name);
  });
}

async function remove() {
  const name = which.value;
  if (!confirm(`Remove “${name}” for every deck on this computer?`)) return;
  await showingFailure(async () => {
    await ask("print/stock/remove", { name });
    finish(chosen().get("stock") === name ? "" : null);
  });
}

/** @param {string | null} stock The one to print on now, or null to leave that as it is. */
function finish(stock) {
  isFinished = true;
  stockDialog.close();
  chooseStock(stock);
  workOutAgain();
}

export function drawStock() {
  if (panel?.teacher && !stockButton.isConnected) document.querySelector("#options .stock")?.after(stockButton);
}
