// The deck for other programs and for print shops, as a zip file.

/** @import { Problem } from "../types.js" */

import { element, fill, optionsOf, setText, show } from "../dom.js";
import { saveBase64 } from "../file-download.js";
import { problemView, wayTo } from "../problems.js";
import { ask, redraw } from "../server.js";
import { panel } from "./choices.js";
import { downloadButton } from "./downloads.js";

const FOR_A_SHOP = "Fronts and backs at the shop's own size. Look at the shop's preview before you pay.";
/** @type {Record<string, string>} */
const ABOUT = {
  png: "One picture of each different card, sharp enough to print.",
  gamecrafter: FOR_A_SHOP,
  mpc: FOR_A_SHOP,
  tts: "Sheets of cards, and a file for its Saved Objects folder. To play online, the sheets must be on the web.",
  csv: "The cards as a spreadsheet, with the files that go with them.",
};

const target = element("select", { oninput: changeTarget });
const about = element("p", { class: "aside" });
const backs = element("input", { type: "checkbox" });
const place = element("input", { spellcheck: "false" });
const backsLabel = element("label", { class: "tick" }, backs, "With backs");
const placeLabel = element("label", {}, "The folder or web address where you will put the sheets", place);
const problems = element("div", { id: "export-problems", role: "status" });
export const exportsBox = element("details", { class: "panel" }, element("summary", {}, "Pictures, print shops and other programs"),
  element("div", { class: "print-options" },
    element("label", {}, "Export for", target), about, backsLabel, placeLabel, downloadButton("Download the zip file", run), problems));

function changeTarget() {
  fill(problems);
  redraw();
}

async function run() {
  const query = new URLSearchParams({ backs: String(backs.checked && !backsLabel.hidden), place: place.value });
  /** @type {{problems: Problem[], file: {name: string, base64: string} | null}} */
  const { file, problems: found } = await ask(`print/export/${target.value}?${query}`);
  const shown = found.filter((problem) => problem.severity !== "note");
  fill(problems, !file && element("p", {}, "Nothing was downloaded."), shown.map((problem) => problemView(problem, wayTo(problem))));
  if (file) saveBase64(file.base64, file.name);
}

export function drawExports() {
  const titles = panel?.exports ?? {};
  show(target, titles, () => optionsOf(titles));
  setText(about, ABOUT[target.value] ?? "");
  backsLabel.hidden = target.value !== "png";
  placeLabel.hidden = target.value !== "tts";
}
