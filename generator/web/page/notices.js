// Messages under the top bar. Each topic has at most one.

import { $, button, element } from "./dom.js";

const shown = new Map();

export function notify(topic, words, { kind = "warning", actions = [button("Dismiss", () => dismiss(topic))] } = {}) {
  if (shown.get(topic)?.firstChild.textContent === words) return;
  dismiss(topic);
  shown.set(topic, element("div", { class: `notice ${kind}` }, element("p", {}, words), actions));
  $("notices").append(shown.get(topic));
}

export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
