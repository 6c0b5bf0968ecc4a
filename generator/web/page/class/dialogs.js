// The class page's dialogs. Each is made when it opens, and removed when it closes.

import { button, element, optionsOf } from "../dom.js";
import { notify } from "../notices.js";
import { messageOf } from "../words.js";
import { refresh } from "./classroom.js";

/** @import { Child } from "../dom.js" */

const NOT_SAVED = "What you typed is not saved yet. To throw it away, press Cancel.";

/**
 * @param {string} label
 * @param {string} kind Its CSS class.
 * @param {(close: () => void) => (Child | Child[])[]} content
 */
export function openDialog(label, kind, content) {
  const dialog = element("dialog", { class: kind, "aria-label": label, onclose: () => dialog.remove() });
  dialog.append(element("div", {}, ...content(() => dialog.close())));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A form that closes once `work` is done. If that fails it says why, and keeps what was typed. So does Escape.
 * @param {{title: string, fields: (Child | Child[])[], action: string, work: () => Promise<unknown>, isRisky?: boolean}} form
 */
export function openForm({ title, fields, action, work, isRisky = false }) {
  const failure = element("p", { class: "error failure", role: "alert" });
  const submit = element("button", { class: isRisky ? "primary risky" : "primary" }, action);
  const dialog = openDialog(title, "panel class-form", (close) => {
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      if (submit.hasAttribute("aria-disabled")) return;
      submit.setAttribute("aria-disabled", "true");
      submit.textContent = "Working…";
      failure.textContent = "";
      try {
        await work();
        close();
      } catch (error) {
        if (dialog.open) failure.textContent = messageOf(error);
        else notify("failure", messageOf(error), { kind: "error" });
      }
      submit.removeAttribute("aria-disabled");
      submit.textContent = action;
      await refresh();
    };
    const buttons = element("div", { class: "row form-end" }, button("Cancel", close), submit);
    return [element("form", { onsubmit }, element("h2", { dir: "auto" }, title), ...fields, failure, buttons)];
  });
  guardTyping(dialog, () => (failure.textContent = NOT_SAVED));
}

/**
 * Once something in the dialog has been changed, Escape calls `onEscape` and leaves it open.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} onEscape
 */
function guardTyping(dialog, onEscape) {
  const contents = () => JSON.stringify([...dialog.querySelectorAll("input, select, textarea")].map(valueOf));
  const atFirst = contents();
  /** @param {Event} event */
  const keepOpen = (event) => {
    if (contents() === atFirst) return;
    event.preventDefault();
    onEscape();
  };
  dialog.addEventListener("cancel", keepOpen); // a tablet's Back gesture
  // A browser lets only the first "cancel" be stopped, so the key itself is stopped too.
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && keepOpen(event));
}

/** @param {Element} control */
function valueOf(control) {
  const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
  return type === "checkbox" ? checked : value;
}

/**
 * A box with its label above it, or a tick with its label beside it.
 * @param {string} words
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 */
export const labelled = (words, control) =>
  control.type === "checkbox"
    ? element("label", { class: "tick" }, control, words)
    : element("label", {}, element("span", {}, words), control);

/**
 * @param {Record<string, string>} options The words for each value.
 * @param {string} [chosen]
 */
export const menu = (options, chosen) => element("select", {}, optionsOf(options, chosen));
