// Messages for the whole page. Each topic has at most one.

import { $, button, element } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {Map<unknown, HTMLElement>} */
const shown = new Map();

/**
 * Shows a message, in place of the topic's last one.
 * @param {unknown} topic
 * @param {string} words
 * @param {{kind?: "note" | "warning" | "error", detail?: Child[], actions?: Child[]}} [options] By default it can be dismissed.
 */
export function notify(topic, words, { kind = "warning", detail = [], actions = [button("Dismiss", () => dismiss(topic))] } = {}) {
  const notice = element("div", { class: `notice ${kind}` },
    element("p", {}, words), detail.length > 0 && element("div", { class: "detail" }, detail), actions);
  const last = shown.get(topic);
  if (last?.textContent === notice.textContent) return;
  shown.set(topic, notice);
  if (last) last.replaceWith(notice);
  else if (kind === "error") $("notices").prepend(notice);
  else $("notices").append(notice);
}

/**
 * Takes the topic's message away.
 * @param {unknown} topic
 */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
