// The box above a table that adds a field to it, as a column.

import { fieldNameOf, mayHaveField } from "../card-actions.js";
import { element } from "../dom.js";
import { saveNow } from "../saving.js";
import { addColumn } from "./new-columns.js";
import { columnCalled } from "./pasting.js";

/** @import { PileTable } from "./table.js" */

/** @param {PileTable} table */
export function fieldForm(table) {
  const box = element("input", { "aria-label": "Name of a new column", placeholder: "Another field, like cost", maxlength: 40, required: true, dir: "auto" });
  let isAsking = false;

  /** @param {SubmitEvent} event */
  async function add(event) {
    event.preventDefault();
    const name = columnCalled(box.value, table.columns) ?? fieldNameOf(box.value);
    if (!name || isAsking) return;
    if (!table.columns.includes(name)) {
      isAsking = true;
      await saveNow(); // so that Undo takes things back in the order that they were done
      const isAllowed = await mayHaveField(table.pile.cards[0].key, name);
      isAsking = false;
      if (!isAllowed) return;
      addColumn(table.pile.id, name);
    }
    box.value = "";
    if (form.contains(document.activeElement)) table.focus(0, table.columns.indexOf(name));
  }

  const form = element("form", { class: "field-form", autocomplete: "off", onsubmit: add }, box, element("button", {}, "Add field"));
  return form;
}
