// The Print tab: puts its parts together, and draws them while it is open.

import { $, element, fill } from "../dom.js";
import { calibrationBox, drawCalibration } from "./calibration.js";
import { loadPanel } from "./choices.js";
import { drawExports, exportsBox } from "./exports.js";
import { drawMarks, marksBox, readMarksAgain } from "./marks.js";
import { drawOptions, optionsForm } from "./options.js";
import { drawOrder, filesBox, orderBox } from "./order.js";
import { drawParts, partsBox } from "./parts.js";
import { drawStock, stockDialog } from "./stock.js";
import { viewer } from "./viewer.js";
import { watch } from "../server.js";

let wasOpen = false;

fill($("print"),
  element("div", { class: "panel print-choices" }, element("h2", {}, "How to print"), partsBox, optionsForm),
  element("div", { class: "panel print-order" }, orderBox, marksBox, filesBox),
  element("div", { class: "print-extras" }, calibrationBox, exportsBox),
  viewer, stockDialog);

// Marks can be made in another window, or by a command.
addEventListener("focus", readMarksAgain);

watch(() => {
  const isOpen = !$("print").hidden;
  const hasJustOpened = isOpen && !wasOpen;
  wasOpen = isOpen;
  if (!isOpen) return;
  if (hasJustOpened) readMarksAgain();
  loadPanel();
  drawMarks();
  drawParts();
  drawOrder();
  drawOptions();
  drawStock();
  drawCalibration();
  drawExports();
});
