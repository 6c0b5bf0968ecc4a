// One card in a table. Its boxes are made when it is first drawn, so the rows that nobody scrolls to cost little.

import { button, element, setText } from "../dom.js";
import { FieldBox } from "../field-box.js";
import { problemsOf } from "../form.js";
import { labelOf } from "../labels.js";
import { once } from "../timing.js";

/** @import { Card } from "../types.js" */

const KEY_BYTES = 8;

/** A key that no other card has. */
export const newKey = () => [...crypto.getRandomValues(new Uint8Array(KEY_BYTES))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Stands in for a card until something is typed in its row and saved.
 * @param {string} key
 * @param {string} pile
 * @returns {Card & {newIn: string}}
 */
export const unsavedCard = (key, pile) =>
  ({ key, newIn: pile, id: "", name: "the new card", count: 1, fields: {}, words: "", lists: [], pattern: null, look: "" });

export class Row {
  /** @type {FieldBox[]} */
  cells = [];
  isDeleted = false;
  line = element("tr");
  remark = element("p", { class: "aside" });
  notes = element("td", { "aria-live": "polite" }, this.remark);
  box = element("tbody", {}, this.line);

  /**
   * @param {Card & {newIn?: string}} card
   * @param {(row: Row) => unknown} remove
   */
  constructor(card, remove) {
    this.card = card;
    this.deleteButton = button("✕", once(() => remove(this)), { class: "danger" });
    this.end = element("td", { class: "row-end" }, this.deleteButton);
  }

  /**
   * @param {string[]} columns
   * @param {boolean} isLocked
   */
  draw(columns, isLocked) {
    const { card } = this;
    if (!this.cells.length) {
      this.line.append(this.end);
      this.box.append(element("tr", { class: "row-notes" }, this.notes));
    }
    for (const name of columns.slice(this.cells.length)) this.addCell(name);
    this.notes.colSpan = columns.length + 1;
    this.deleteButton.hidden = isLocked || Boolean(card.newIn);
    this.deleteButton.title = card.pattern ? `Delete the pattern of ${card.name}` : `Delete ${card.name}`;
    this.deleteButton.setAttribute("aria-label", this.deleteButton.title);
    this.box.classList.toggle("deleted-row", this.isDeleted);
    setText(this.remark, this.remarkWords());
    const problems = problemsOf(card).filter((problem) => problem.severity !== "note");
    /** @param {string | null | undefined} field */
    const columnOf = (field) => (field && columns.includes(field) ? field : columns[0]);
    for (const cell of this.cells) {
      const own = problems.filter((problem) => columnOf(problem.field) === cell.name);
      cell.draw(card, own);
      cell.input.classList.toggle("warning", own.length > 0);
      cell.input.readOnly = isLocked || card.lists.includes(cell.name);
      cell.input.setAttribute("aria-label", `${labelOf(cell.name)} of ${card.name}`);
      cell.input.placeholder = this.placeholderOf(cell.name);
    }
  }

  /** @param {string} name */
  addCell(name) {
    const id = `cell-${this.card.key}-${this.cells.length}`;
    const input = element("textarea", { rows: 1, dir: "auto", "aria-describedby": id });
    const notes = element("div", { id, class: "cell-notes", "data-column": labelOf(name) });
    this.cells.push(new FieldBox(this.card, name, input, notes));
    this.end.before(element("td", {}, input));
    this.notes.append(notes);
  }

  /** @param {string} name */
  placeholderOf(name) {
    if (this.card.lists.includes(name)) return "(a list)";
    if (this.card.newIn) return name === this.cells[0].name ? "Type a new card…" : "";
    return name === "count" ? "1" : "";
  }

  remarkWords() {
    if (this.isDeleted) return "This card is not in the pile any more. History can bring it back.";
    return this.card.pattern ? "This row is a pattern. What you change here changes all of its cards." : "";
  }
}
