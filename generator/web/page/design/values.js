// The control for a deck's values: names, each with a number or some words.

import { element } from "../dom.js";
import { labelled, line, partsOf, removeButton, textBox, textOf } from "./inputs.js";

/** @import { Control, Parts, Save } from "./types.js" */

/** @type {Control} */
export function valuesControl({ value }, save) {
  const values = partsOf(value);
  const rows = Object.entries(values).map(([name, now]) => {
    const box = textBox(now, (typed) => save(Object.assign(values, { [name]: typed }), true), { readonly: typeof now !== "string" });
    const remove = () => {
      delete values[name];
      save(values);
    };
    return line(labelled(box.readOnly ? `{${name}} is a list. Change it under Files` : `{${name}}`, box), removeButton(name, remove));
  });
  return [element("div", { class: "design-values" }, rows), newValue(values, save)];
}

/**
 * @param {Parts} values
 * @param {Save} save
 */
function newValue(values, save) {
  const name = textBox("", () => name.setCustomValidity(""), { placeholder: "hand size", required: true, maxlength: 40 });
  const number = textBox("", () => {}, { placeholder: "5", required: true });
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    const key = name.value.trim().toLowerCase().replaceAll(/[\s-]+/g, "_");
    if (!/^\p{L}[\p{L}\p{N}_]*$/u.test(key)) name.setCustomValidity("Start with a letter, and use only letters, numbers and spaces.");
    else if (Object.hasOwn(values, key)) name.setCustomValidity(`That value is already there. It is ${textOf(values[key])}.`);
    if (name.reportValidity()) save({ ...values, [key]: number.value });
  };
  return element("form", { class: "design-line design-new", onsubmit: add },
    labelled("New value's name", name), labelled("Its number", number), element("button", {}, "+ Add a value"));
}
