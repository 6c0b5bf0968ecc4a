// One field of the form: its label, its input, and the buttons that help to fill it.

import { button, element } from "./dom.js";
import { pickIcon } from "./icons.js";
import { adjustPicture } from "./picture/dialog.js";
import { uploadPicture } from "./picture/upload.js";
import { mathsButton } from "./writing/maths.js";
import { styleButtons } from "./writing/styles.js";

/**
 * @typedef {object} Description
 * @property {string} label
 * @property {boolean} [half] It takes half of the form's width.
 * @property {number} [rows]
 * @property {boolean} [markup] It has buttons for bold, italic and icons.
 * @property {boolean} [maths]
 * @property {(fill: Fill, key: string) => HTMLElement | HTMLElement[]} [helper] Makes the buttons beside it.
 * @property {Record<string, string>} [settings]
 */
/** @typedef {(value: string) => void} Fill It works even if another card is open by then. */

/** @type {Record<string, Description>} */
export const USUAL = {
  name: { label: "Name", maths: true },
  count: { label: "Copies", half: true, settings: { inputmode: "numeric", placeholder: "1" } },
  type: { label: "Type", half: true, settings: { list: "types" } },
  text: { label: "Text", rows: 4, markup: true, maths: true },
  flavor: { label: "Story line", rows: 2 },
  icon: { label: "Icon", helper: iconButton },
  image: { label: "Picture", helper: pictureButtons, settings: { placeholder: "Your own, in place of the icon" } },
};
/** @type {Record<string, Description>} */
export const LATER = { back: { label: "Text on its back", rows: 2, markup: true, maths: true }, like: { label: "Like the card" } };

let made = 0;

/**
 * @param {Description} description
 * @param {Fill} fill
 * @param {string} key The card's.
 */
export function fieldView({ label, half, rows, markup, maths, helper, settings }, fill, key) {
  const id = `field-${++made}`;
  const input = element(rows ? "textarea" : "input", { id, rows, dir: "auto", "aria-describedby": `${id}-notes`, ...settings });
  const notes = element("div", { id: `${id}-notes`, "aria-live": "polite" });
  const top = element("div", { class: "field-top" },
    element("label", { for: id }, label), markup && styleButtons(input, label), maths && mathsButton(input, label));
  const entry = helper ? element("div", { class: "with-button" }, input, helper(fill, key)) : input;
  return { input, notes, box: element("div", { class: half ? "field half" : "field" }, top, entry, notes) };
}

/** @param {Fill} fill */
function iconButton(fill) {
  return button("Choose…", () => pickIcon(fill), { "aria-label": "Choose an icon" });
}

/**
 * @param {Fill} fill
 * @param {string} key
 */
function pictureButtons(fill, key) {
  return [
    button("Upload…", () => uploadPicture(fill), { "aria-label": "Upload a picture" }),
    button("Adjust…", () => adjustPicture(key), { class: "needs-picture", "aria-label": "Adjust the picture", title: "Crop, zoom, whiten or remove" }),
  ];
}
