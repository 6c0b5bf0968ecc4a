// A pile as a table. Columns are never moved, and the row with the cursor stays, whatever other people do.

import { arrange } from "../arrange.js";
import { deleteCard } from "../card-actions.js";
import { element } from "../dom.js";
import { drafts } from "../drafts.js";
import { choose } from "../form.js";
import { labelOf } from "../labels.js";
import { notify } from "../notices.js";
import { ownerOf, redraw } from "../server.js";
import { cellsIn } from "./clipboard.js";
import { stepFor } from "./keys.js";
import { newColumnsOf } from "./new-columns.js";
import { pasteBlock } from "./pasting.js";
import { Row, newKey, unsavedCard } from "./row.js";
import { tableButton } from "./view.js";

/** @import { Card, Pile } from "../types.js" */

const ALWAYS_OFFERED = ["text", "back", "type", "count"];
const NEARBY = "300px"; // rows this close to the screen are drawn too

export class PileTable {
  /** @type {string[]} */
  columns = [];
  /** @type {Map<string, Row>} By the key that their typing goes to. */
  rows = new Map();
  /** @type {Row[]} */
  shown = [];
  /** @type {Set<Element>} */
  nearby = new Set();
  lastKey = newKey(); // of the empty row at the end
  /** @type {string[]} The columns that this person had added when it was last drawn. */
  newColumns = [];
  lastHeading = element("td", { class: "row-end" });
  headings = element("tr", {}, this.lastHeading);
  head = element("thead", {}, this.headings);
  box = element("table", { class: "card-table", onkeydown: (event) => this.pressed(event), onpaste: (event) => this.pasted(event) });

  /**
   * @param {Pile} pile
   * @param {Element} scroller
   */
  constructor(pile, scroller) {
    this.pile = pile;
    this.observer = new IntersectionObserver((entries) => this.scrolled(entries), { root: scroller, rootMargin: NEARBY });
    this.box.addEventListener("focusin", () => this.entered());
  }

  /**
   * @param {Pile} pile
   * @param {Card[]} cards Those that the search found.
   */
  draw(pile, cards) {
    this.pile = pile;
    this.box.setAttribute("aria-label", `${pile.title}, as a table`);
    const newColumns = newColumnsOf(pile.id);
    if (newColumns.length < this.newColumns.length) this.clear();
    this.newColumns = newColumns;
    this.addColumns();
    const present = new Map(pile.cards.toReversed().map((card) => [ownerOf(card.key), card]));
    const waiting = drafts.filter((draft) => draft.pile === pile.id && draft.field).map((draft) => draft.owner);
    if (waiting.includes(this.lastKey) || present.has(this.lastKey)) this.lastKey = newKey();
    const unsaved = pile.workbook ? [] : [...waiting, this.lastKey];
    const keys = new Set([...cards.map((card) => ownerOf(card.key)), ...unsaved]);
    const rows = [...keys].map((key) => this.rowOf(key));
    const { row: working, place } = this.cursor();
    if (working && !rows.includes(working)) rows.splice(Math.min(place, rows.length - 1), 0, working);
    for (const row of rows) {
      const card = present.get(ownerOf(row.card.key));
      if (card && row === working && row.card.newIn) queueMicrotask(() => choose(card.key)); // so that its picture shows
      row.card = card ?? row.card;
      row.isDeleted = !card && !row.card.newIn;
    }
    this.shown = rows;
    arrange(this.box, [this.head, ...rows.map((row) => row.box)]);
    this.drawNearby();
  }

  /** Puts the cursor in the empty row at the end. */
  startCard() {
    this.focus(this.shown.length - 1, 0);
  }

  clear() {
    this.columns = [];
    this.headings.replaceChildren(this.lastHeading);
    this.rows.clear();
    this.shown = [];
    this.nearby.clear();
    this.observer.disconnect();
  }

  addColumns() {
    const used = this.pile.cards.flatMap((card) => Object.keys(card.fields));
    // The two sides stand together, so that two pasted columns don't put the answers under Copies.
    const isTwoSided = used.includes("back") && !used.includes("text");
    const first = isTwoSided ? ["name", "back"] : ["name"];
    for (const name of new Set([...first, ...used, ...ALWAYS_OFFERED, ...this.newColumns])) {
      if (this.columns.includes(name)) continue;
      this.columns.push(name);
      this.lastHeading.before(element("th", { scope: "col", "data-field": name }, labelOf(name)));
    }
  }

  /** @param {string} key */
  rowOf(key) {
    const known = this.rows.get(key);
    if (known) return known;
    const row = new Row(unsavedCard(key, this.pile.id), (pressed) => this.remove(pressed));
    this.rows.set(key, row);
    this.observer.observe(row.box);
    return row;
  }

  /** @param {Row} row */
  async remove(row) {
    const { key, name } = row.card;
    if (!(await deleteCard(key))) return;
    notify("action", `Deleted “${name}”. Undo brings it back.`, { kind: "note" });
    if (this.cursor().row === row) this.focus(this.shown.indexOf(row) + 1, 0);
    redraw();
  }

  /** @param {IntersectionObserverEntry[]} entries */
  scrolled(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.nearby.add(target);
      else this.nearby.delete(target);
    }
    this.drawNearby();
  }

  // The rows beside the cursor count too, since Tab goes there.
  drawNearby() {
    const { row: working, place } = this.cursor();
    this.shown.forEach((row, index) => {
      if (this.nearby.has(row.box) || (working && Math.abs(index - place) <= 1)) row.draw(this.columns, this.pile.workbook);
    });
  }

  cursor() {
    const box = document.activeElement?.closest("tbody");
    const place = this.shown.findIndex((each) => each.box === box);
    const row = place < 0 ? null : this.shown[place];
    return { row, place, column: row?.cells.findIndex((cell) => cell.input === document.activeElement) ?? -1 };
  }

  entered() {
    const { row, column } = this.cursor();
    this.drawNearby();
    if (row && column >= 0) choose(row.card.key);
  }

  /**
   * @param {number} place
   * @param {number} column
   */
  focus(place, column) {
    const row = this.shown[place];
    row?.draw(this.columns, this.pile.workbook);
    row?.cells[column]?.input.focus();
    row?.cells[column]?.input.select();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const cell = event.target;
    if (!(cell instanceof HTMLTextAreaElement) || event.isComposing) return;
    if (event.key === "Escape") return tableButton.focus();
    if (event.key === "F2") return cell.setSelectionRange(cell.value.length, cell.value.length);
    const step = stepFor(event, cell);
    if (!step) return;
    event.preventDefault();
    const { place, column } = this.cursor();
    const startsCard = event.key === "Enter" && this.shown[place + 1]?.card.key === this.lastKey;
    this.focus(place + step.down, startsCard ? 0 : column + step.across);
  }

  /** @param {ClipboardEvent} event */
  pasted(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const { place, column } = this.cursor();
    if (column < 0 || this.pile.workbook || cellsIn(text).flat().length < 2) return;
    event.preventDefault();
    const cards = this.shown.slice(place).map((row) => row.card);
    pasteBlock(text, { pile: this.pile, columns: this.columns, column, cards });
  }
}
