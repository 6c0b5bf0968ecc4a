// A small dialog of things to put into a text. It has no box to type in, which would get in the way of Ctrl+Z.

import { button, element } from "../dom.js";

/** @typedef {{label: string, sign?: string, use: () => void}} Choice */

/**
 * @param {string} title
 * @param {{about: string, choices: Choice[]}[]} groups
 */
export function openPalette(title, groups) {
  /** @param {Choice} choice */
  const choiceButton = ({ label, sign, use }) =>
    button([sign && element("span", { class: "sign", "aria-hidden": "true" }, sign), label], () => {
      dialog.close();
      use();
    });
  const dialog = element("dialog", { class: "palette", "aria-label": title, onclose: () => dialog.remove() },
    element("form", { method: "dialog", class: "form-top" }, element("h2", {}, title), element("button", {}, "Close")),
    groups.flatMap(({ about, choices }) => [element("p", { class: "aside" }, about), element("div", { class: "choices" }, choices.map(choiceButton))]));
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("div")?.querySelector("button")?.focus();
}
