// Asks for the name of a deck or class.

import { button, element, setText } from "../dom.js";
import { wordsFor } from "./library.js";

const MOST_LETTERS = 80;

/**
 * The dialog stays open, with what was typed, until `use` succeeds. Gives its result, or null after Cancel.
 * @template T
 * @param {{heading: string, verb: string, name?: string, note: string}} words
 * @param {(name: string) => Promise<T>} use
 * @returns {Promise<T | null>}
 */
export function askName({ heading, verb, name = "", note }, use) {
  const input = element("input", { value: name, required: true, maxlength: MOST_LETTERS, dir: "auto", autocomplete: "off" });
  const problem = element("p", { class: "error", role: "alert" });
  const confirm = element("button", { class: "primary" }, verb);
  const form = element("form", {},
    element("h2", { dir: "auto" }, heading), element("label", {}, "Name", input), element("p", { class: "aside" }, note), problem,
    element("div", { class: "dialog-buttons" }, button("Cancel", () => dialog.close()), confirm));
  /** @type {HTMLDialogElement} */
  const dialog = element("dialog", { class: "panel home-dialog", "aria-label": heading }, form);
  /** @type {T | null} */
  let result = null;

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (confirm.hasAttribute("aria-disabled")) return;
    confirm.setAttribute("aria-disabled", "true");
    try {
      result = await use(input.value);
      dialog.close();
    } catch (error) {
      setText(problem, wordsFor(error));
      confirm.removeAttribute("aria-disabled");
      input.focus();
    }
  };
  document.body.append(dialog);
  dialog.showModal();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(result);
    };
  });
}
