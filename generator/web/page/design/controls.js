// The kinds of control that edit/design/form.py can name.

import { button, element } from "../dom.js";
import { pickIcon } from "../icons.js";
import { uploadPicture } from "../picture/upload.js";
import { checksControl } from "./checks.js";
import { effectsControl } from "./effects.js";
import { labelled, line, menuBox, textBox, textOf } from "./inputs.js";
import { sheetsControl } from "./sheets.js";
import { valuesControl } from "./values.js";

/** @import { Control, Save, Setting } from "./types.js" */

const OTHER_SIZE = "other";

/** @type {Control} */
function text({ label, value, usual, control }, save) {
  const inputmode = control === "number" && "numeric";
  return [labelled(label, textBox(value, (typed) => save(typed, true), { placeholder: usual, inputmode }))];
}

/** @type {Control} */
function menu({ label, value, usual, menu }, save) {
  return [labelled(label, menuBox([["", usual], ...menu], textOf(value), save))];
}

/** @type {Control} */
function size({ label, value, usual, menu }, save) {
  const isListed = !value || menu.some(([each]) => each === value);
  const placeholder = menu[0][0].endsWith("mm") ? "Like 35mm" : "Like 70x120mm";
  const own = textBox(isListed ? "" : value, (typed) => save(typed, true), { "aria-label": "Your own size", placeholder });
  own.hidden = isListed;
  const listed = menuBox([["", usual], ...menu, [OTHER_SIZE, "Another size…"]], isListed ? textOf(value) : OTHER_SIZE, (chosen) => {
    own.hidden = chosen !== OTHER_SIZE;
    if (own.hidden) save(chosen);
  });
  return [labelled(label, listed), own];
}

/** @type {Control} */
function tick({ label, value, usual }, save) {
  const box = element("input", { type: "checkbox", onchange: () => save(box.checked ? "yes" : "no") });
  box.checked = value === "yes" || (value !== "no" && usual === "yes");
  return [element("label", { class: "tick" }, box, label)];
}

/** @type {Control} */
function color(setting, save) {
  const typed = textOf(setting.value);
  const box = element("input", { type: "color", "aria-label": setting.label, oninput: () => save(box.value, true) });
  box.value = /^#[0-9a-f]{6}$/i.test(typed) ? typed : setting.usual;
  return withReset(setting, save, box);
}

/** @type {Control} */
function icon(setting, save) {
  const name = setting.usual || textOf(setting.value);
  const picture = name && element("img", { src: `icons/${name}.svg`, alt: "" });
  const settings = { class: "design-icon", "aria-label": `Choose an icon. Now: ${name || "none"}` };
  return withReset(setting, save, button([picture, "Choose…"], () => pickIcon(save), settings));
}

/** @type {Control} */
function picture(setting, save) {
  const words = setting.value ? "Replace…" : "Upload…";
  return withReset(setting, save, button(words, () => uploadPicture(save), { "aria-label": `${words} a picture` }));
}

/**
 * @param {Setting} setting
 * @param {Save} save
 * @param {HTMLElement} control
 */
function withReset({ label }, save, control) {
  const reset = button("Reset", () => save(""), { class: "design-reset", "aria-label": `Reset the ${label.toLowerCase()}` });
  return [element("span", { class: "design-label" }, label), line(control, reset)];
}

/** @type {Record<string, Control>} */
export const CONTROLS = {
  text,
  number: text,
  menu,
  look: () => [], // look.js draws these together
  size,
  tick,
  color,
  icon,
  picture,
  values: valuesControl,
  checks: checksControl,
  sheets: sheetsControl,
  effects: effectsControl,
};
