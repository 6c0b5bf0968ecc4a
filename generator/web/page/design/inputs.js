// The boxes and menus that every control is built from.

import { button, element } from "../dom.js";

/** @import { Child, Settings } from "../dom.js" */
/** @import { Menu, Parts, Tree } from "./types.js" */

/**
 * Any value in words, on one line.
 * @param {Tree | undefined} value
 * @returns {string}
 */
export function textOf(value = "") {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return Object.entries(value).map(([name, part]) => `${name}: ${textOf(part)}`).join(", ");
}

/**
 * @param {Tree | undefined} value
 * @returns {Tree[]} A value that stands alone is a list of one.
 */
export function listOf(value) {
  if (Array.isArray(value)) return value;
  return value ? [value] : [];
}

/**
 * @param {Tree | undefined} value
 * @returns {Parts}
 */
export const partsOf = (value) => (typeof value === "object" && !Array.isArray(value) ? value : {});

/**
 * It has one line, unless the text has line breaks, which that would drop.
 * @param {Tree | undefined} value
 * @param {(text: string) => void} typed
 * @param {Settings} [settings]
 */
export function textBox(value, typed, settings = {}) {
  if (textOf(value).includes("\n")) return textArea(textOf(value), typed, settings);
  const box = element("input", { dir: "auto", autocomplete: "off", oninput: () => typed(box.value), ...settings });
  box.value = textOf(value);
  return box;
}

/**
 * @param {string} text
 * @param {(text: string) => void} typed
 * @param {Settings} [settings]
 */
export function textArea(text, typed, settings = {}) {
  const rows = Math.max(text.split("\n").length, 2);
  const box = element("textarea", { dir: "auto", rows, oninput: () => typed(box.value), ...settings }, text);
  return box;
}

/**
 * A value that the menu lacks is added to it, so that it shows and is kept.
 * @param {Menu} menu
 * @param {string} value
 * @param {(value: string) => void} chosen
 * @param {Settings} [settings]
 */
export function menuBox(menu, value, chosen, settings = {}) {
  const options = menu.some(([each]) => each === value) ? menu : [...menu, [value, value]];
  const box = element("select", { onchange: () => chosen(box.value), ...settings },
    options.map(([each, words]) => element("option", { value: each }, words)));
  box.value = value;
  return box;
}

/**
 * A menu and a button, since a menu alone would act on every arrow key.
 * @param {string} words On the button.
 * @param {Menu} menu
 * @param {(value: string) => void} add
 */
export function adder(words, menu, add) {
  const box = menuBox([["", "Choose what to add…"], ...menu], "", () => {}, { "aria-label": "What to add", required: true });
  return line(box, button(`+ ${words}`, () => box.reportValidity() && add(box.value)));
}

/**
 * @param {string} words
 * @param {...Child} controls
 */
export const labelled = (words, ...controls) => element("label", {}, element("span", {}, words), controls);

/** @param {...(Child | Child[])} children */
export const line = (...children) => element("div", { class: "design-line" }, ...children);

/**
 * @param {string} what
 * @param {() => void} remove
 */
export const removeButton = (what, remove) => button("Remove", remove, { class: "danger", "aria-label": `Remove ${what}` });
