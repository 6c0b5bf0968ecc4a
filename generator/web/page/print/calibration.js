// Lining up the backs: the test sheet, and saving what it showed. Only the teacher has it.

import { element, setText } from "../dom.js";
import { ask, attempt } from "../server.js";
import { panel } from "./choices.js";
import { download, downloadButton } from "./downloads.js";
import { paperSize, workOutAgain } from "./order.js";

const MOST_MM = 10;

const millimetres = () => element("input", { type: "number", min: -MOST_MM, max: MOST_MM, step: "any", value: 0, required: true });
const flip = element("select", {}, element("option", { value: "long" }, "Long edge"), element("option", { value: "short" }, "Short edge"));
const across = millimetres();
const down = millimetres();
const status = element("p", { role: "status" });
const form = element("form", { class: "print-options", onsubmit: save, oninput: () => setText(status, "") },
  element("p", {}, "If the backs miss the fronts, print the test sheet two-sided, and do as it says."),
  downloadButton("Download the test sheet", () => download(`print/test-sheet?paper=${paperSize()}`)),
  element("label", {}, "The grid with the hole in it", flip),
  element("label", { class: "number" }, "Across (mm)", across),
  element("label", { class: "number" }, "Down (mm)", down),
  element("button", {}, "Save"), status);
export const calibrationBox = element("details", { class: "panel", hidden: true }, element("summary", {}, "Line up the backs"), form);

/** @param {Event} event */
async function save(event) {
  event.preventDefault();
  const typed = { flip: flip.value, across: across.valueAsNumber.toFixed(2), down: down.valueAsNumber.toFixed(2) };
  if (!(await attempt(() => ask("print/printer", typed)))) return;
  setText(status, "Saved for every deck on this computer. Download the cards again to use it.");
  workOutAgain();
}

calibrationBox.ontoggle = async () => {
  if (!calibrationBox.open) return;
  form.inert = true; // or the saved numbers could replace what is being typed
  const saved = await attempt(() => ask("print/printer"));
  form.inert = false;
  if (!saved) return;
  flip.value = saved.flip;
  across.value = saved.across;
  down.value = saved.down;
};

export function drawCalibration() {
  calibrationBox.hidden = !panel?.teacher;
}
