// The buttons and keys for bold, italic and icons.

import { button, element } from "../dom.js";
import { pickIcon } from "../icons.js";
import { insertIcon, toggleStyle } from "../markup.js";
import { rewrite } from "./rewrite.js";

/** @import { Style } from "../markup.js" */
/** @import { Box, Selected } from "./rewrite.js" */

/** @type {Map<string, Style>} */
const KEYS = new Map([["b", "bold"], ["i", "italic"]]);

/**
 * @param {Box} box
 * @param {string} label
 * @param {(how: (now: Selected) => Selected) => void} [change] Applies a change to the box.
 */
export function styleButtons(box, label, change = (how) => rewrite(box, how)) {
  /** @param {Style} style */
  const toggle = (style) => change((now) => toggleStyle(now, style));
  box.onkeydown = (event) => {
    const style = (event.ctrlKey || event.metaKey) && KEYS.get(event.key);
    if (!style) return;
    event.preventDefault();
    toggle(style);
  };
  const chooseIcon = () => pickIcon((name) => change((now) => insertIcon(now, name)));
  return [
    button(element("b", {}, "B"), () => toggle("bold"), { "aria-label": `Bold, in ${label}`, title: "Bold (Ctrl+B)" }),
    button(element("i", {}, "I"), () => toggle("italic"), { "aria-label": `Italic, in ${label}`, title: "Italic (Ctrl+I)" }),
    button("Insert icon", chooseIcon, { "aria-label": `Insert icon, in ${label}` }),
  ];
}
