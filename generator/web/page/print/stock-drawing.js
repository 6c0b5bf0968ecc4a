// A small drawing of a perforated sheet.

import { shape } from "../dom.js";

/** @import { StockDrawing } from "./types.js" */

const ROUNDING = 0.01; // of a point

/**
 * Cards that go past the paper's edge are red.
 * @param {StockDrawing} drawing
 */
export function sheetDrawing({ page: [pageWidth, pageHeight], cards }) {
  const sheet = shape("svg", { viewBox: `0 0 ${pageWidth} ${pageHeight}`, role: "img", "aria-label": "The sheet, with its cards" });
  sheet.append(shape("rect", { width: pageWidth, height: pageHeight, class: "paper" }));
  for (const [x, y, width, height] of cards) {
    const fits = x + width <= pageWidth + ROUNDING && y + height <= pageHeight + ROUNDING;
    sheet.append(shape("rect", { x, y, width, height, class: fits ? "fits" : "overhangs" }));
  }
  return sheet;
}
