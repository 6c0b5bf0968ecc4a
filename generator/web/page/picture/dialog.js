// Crops, zooms, whitens or removes a card's picture. Each change is saved by itself, like a setting of the Design tab.

import { change, edits, idOf, saveEdits } from "../design/edits.js";
import { setbackView } from "../design/setback.js";
import { $, button, element, show } from "../dom.js";
import { LiveResult } from "../results.js";
import { saveNow } from "../saving.js";
import { ask, attempt, offlineWords, online, redraw, watch } from "../server.js";
import { once } from "../timing.js";
import { CropFrame, fitted } from "./frame.js";

/** @import { Edit } from "../design/edits.js" */
/** @typedef {Record<string, string>} Settings Like focus, zoom and clean. */
/** @typedef {{path: string[], value: Settings | "", zoom: number, look: string, part: import("./frame.js").Part | null}} Crop */

const MOST_ZOOM = 5; // as in art/crop.py

let key = "";
/** @type {Crop | null} As it is saved. */
let crop = null;
/** @type {Crop["value"]} As it is on screen. */
let settings = "";
/** @type {LiveResult<Crop>} */
let answer;

const frame = new CropFrame(saveFrame);
const zoom = element("input", { type: "range", min: 1, max: MOST_ZOOM, step: 0.05, oninput: zoomed });
const whiten = element("input", { type: "checkbox", onchange: () => save({ clean: whiten.checked ? "drawing" : "" }) });
const printed = element("img", { alt: "The card with this picture" });
const remarks = element("div", { "aria-live": "polite" });
const controls = element("fieldset", { class: "picture-controls" },
  element("label", { class: "inline" }, "Zoom", zoom),
  element("label", { class: "tick" }, whiten, "It is a drawing: make the paper white"),
  button("Start again", () => save({ focus: "", zoom: "", clean: "" })));
const done = element("button", { class: "primary", autofocus: true }, "Done");
const dialog = element("dialog", { class: "picture-dialog", "aria-labelledby": "picture-title" },
  element("h2", { id: "picture-title" }, "Adjust the picture"),
  element("p", { class: "aside" }, "Drag the frame to choose the part that prints, or move it with the arrow keys."),
  element("div", { class: "picture-views" }, element("div", {}, frame.box), element("figure", {}, printed, element("figcaption", {}, "On the card"))),
  controls,
  remarks,
  element("form", { method: "dialog", class: "picture-end" },
    button("Remove the picture", once(remove), { class: "danger" }), done));
document.body.append(dialog);

/** @param {string} cardKey The open card's. */
export function adjustPicture(cardKey) {
  key = cardKey;
  crop = null;
  answer = new LiveResult((found) => {
    if (key === cardKey) crop = found;
  });
  dialog.showModal();
  redraw();
}

/** @param {Settings} changes An empty one goes back to the default. */
function save(changes) {
  if (!crop) return;
  const seen = settings;
  const filled = Object.entries({ ...(seen || {}), ...changes }).filter(([, value]) => value);
  settings = filled.length ? Object.fromEntries(filled) : "";
  change({ path: crop.path, label: "Picture", value: seen }, settings, true);
}

function saveFrame() {
  const { x, y, width, height } = frame.part;
  const focus = [x + width / 2, y + height / 2].map((share) => `${Math.round(share * 100)}%`).join(" ");
  save({ focus, zoom: zoom.valueAsNumber > 1 ? zoom.value : "" });
}

function zoomed() {
  if (!crop?.part) return;
  const scale = crop.zoom / zoom.valueAsNumber;
  frame.show(fitted(frame.part, crop.part.width * scale, crop.part.height * scale));
  saveFrame();
}

async function remove() {
  dialog.close();
  await Promise.all([saveNow(), saveEdits()]);
  await attempt(() => ask(`cards/${key}/picture/remove`, {}));
}

/** @param {Crop} saved */
function showSaved({ value, part, look, zoom: times }) {
  settings = value;
  zoom.valueAsNumber = times;
  whiten.checked = Boolean(value && value.clean);
  if (part) frame.show(part);
  const source = `cards/${key}/picture?${new URLSearchParams({ look })}`;
  if (frame.picture.getAttribute("src") !== source) frame.picture.src = source;
}

/** @param {Edit | undefined} edit */
function remarkOn(edit) {
  /** @param {string} words */
  const remark = (words) => element("p", { class: "problem warning" }, words);
  if (edit?.setback) return setbackView(edit, { value: settings, menu: [] });
  if (!online) return remark(offlineWords("Not saved yet.", "The editor cannot be reached. Your changes are saved when it is back."));
  if (answer.failure) return remark(answer.failure);
  return crop && !crop.part && remark("This card does not show its picture, so there is nothing to crop.");
}

watch(() => {
  if (!dialog.open) return;
  answer.want(`cards/${key}/picture/crop`);
  const edit = crop ? edits.get(idOf(crop)) : undefined;
  const isCurrent = !edit && !answer.doubt();
  if (crop && (isCurrent || frame.box.hidden) && !frame.drag) showSaved(crop);
  const hasJustLoaded = crop && frame.box.hidden;
  frame.box.hidden = !crop;
  frame.frame.hidden = !crop?.part;
  if (hasJustLoaded && document.activeElement === done) frame.frame.focus(); // so that the arrow keys move it
  controls.disabled = !crop;
  zoom.disabled = !crop?.part;
  const front = $("front", HTMLImageElement).src;
  if (front && printed.src !== front) printed.src = front;
  printed.classList.toggle("old-result", !isCurrent || !$("old-preview").hidden);
  show(remarks, [edit?.setback && edit, online, answer.failure, crop && !crop.part], () => [remarkOn(edit)]);
});
