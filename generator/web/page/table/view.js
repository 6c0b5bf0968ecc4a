// Owns whether the piles are shown as a gallery or as tables, and the switch between the two.

import { $, button, element } from "../dom.js";
import { redraw } from "../server.js";

export let isTable = false;

const galleryButton = button("Gallery", () => showAsTable(false), { "aria-pressed": "true" });
export const tableButton = button("Table", () => showAsTable(true), { "aria-pressed": "false" });

/** @param {boolean} isWanted */
export function showAsTable(isWanted) {
  isTable = isWanted;
  galleryButton.setAttribute("aria-pressed", String(!isTable));
  tableButton.setAttribute("aria-pressed", String(isTable));
  $("cards").classList.toggle("as-table", isTable);
  redraw();
}

$("found").after(element("div", { class: "view-switch", role: "group", "aria-label": "Show the cards as" }, galleryButton, tableButton));
