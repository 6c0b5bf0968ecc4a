// The form of print options.

/** @import { Control, Order } from "./types.js" */

import { element, optionsOf, show } from "../dom.js";
import { redraw } from "../server.js";
import { choose, chosen, panel } from "./choices.js";

const main = element("div", { class: "print-options" });
const more = element("div", { class: "print-options" });
const moreBox = element("details", {}, element("summary", {}, "More: card size, perforated sheets, cutting"), more);
export const optionsForm = element("form", { id: "options", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
  main, moreBox);

/** @type {Order["options"]} */
let settled = {};

/** @param {Order["options"]} options What the controls show until they are changed. */
export function settleOptions(options) {
  settled = options;
}

/** What to type into a number box that is wrong, or "". */
export function badNumber() {
  const input = document.querySelector(".print-choices label:not([hidden]) input:invalid");
  if (!(input instanceof HTMLInputElement)) return "";
  return `Out of date. In “${input.labels?.[0].textContent?.trim()}”, type a whole number from ${input.min} to ${input.max}.`;
}

/** @param {Control} control */
function inputFor({ name, kind, menu = {}, least, most, optional }) {
  if (kind === "tick") return element("input", { name, type: "checkbox" });
  if (kind === "menu") return element("select", { name }, optionsOf(menu));
  return element("input", { name, type: "number", min: least, max: most, value: optional ? "" : least, required: !optional });
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function valueOf(input) {
  if (input instanceof HTMLSelectElement || !input.value) return input.value;
  return String(input.type === "checkbox" ? input.checked : input.valueAsNumber);
}

/** @param {string} name Of an option that another has just replaced. */
function dropBadNumber(name) {
  const input = optionsForm.elements.namedItem(name);
  if (!(input instanceof HTMLInputElement) || input.validity.valid) return;
  input.value = input.defaultValue;
  input.removeAttribute("aria-invalid");
}

/** @param {Control} control */
function controlView(control) {
  const input = inputFor(control);
  input.oninput = () => {
    input.setAttribute("aria-invalid", String(!input.validity.valid));
    if (!input.validity.valid) return redraw();
    control.rivals.forEach(dropBadNumber);
    choose(control, valueOf(input));
  };
  if (control.kind === "tick") return element("label", { class: "tick" }, input, control.label);
  return element("label", { class: `${control.kind} ${control.name}` }, control.label, input);
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {string} value
 */
function showValue(input, value) {
  if (input instanceof HTMLSelectElement) {
    if (![...input.options].some((option) => option.value === value)) input.append(element("option", { value }, value));
    input.value = value;
  } else if (input.type === "checkbox") {
    input.checked = value === "true";
  } else if (input.validity.valid && valueOf(input) !== value) {
    input.value = value;
  }
}

export function drawOptions() {
  const controls = panel?.controls ?? [];
  show(main, controls, () => controls.filter((control) => control.main).map(controlView));
  show(more, controls, () => controls.filter((control) => !control.main).map(controlView));
  const choices = chosen();
  main.querySelector(".per_set")?.toggleAttribute("hidden", !choices.get("students") && !choices.get("class_size"));
  for (const { name } of controls) {
    const value = choices.get(name) ?? settled[name];
    const input = optionsForm.elements.namedItem(name);
    if (value !== undefined && (input instanceof HTMLInputElement || input instanceof HTMLSelectElement)) showValue(input, String(value));
  }
}
