// The menu of the Design tab's sections. It is one stop for Tab, and the arrow keys move in it.

import { button, element, show } from "../dom.js";

/** @import { Section } from "./types.js" */

/** The part of the page that holds it. It is a column or, on a tablet, a row. */
export const menuBar = element("nav", { "aria-label": "Parts of the design", onkeydown: moveByArrows });

const buttons = () => [...menuBar.querySelectorAll("button")];

/**
 * @param {Section[]} sections
 * @param {string} openName
 * @param {(name: string) => void} open
 */
export function drawMenu(sections, openName, open) {
  show(menuBar, sections.map(({ name }) => name), () => sections.map(({ name, title }) => button(title, () => open(name))));
  buttons().forEach((each, index) => {
    const isOpen = sections[index].name === openName;
    each.setAttribute("aria-current", String(isOpen));
    each.tabIndex = isOpen ? 0 : -1;
  });
}

/** @param {KeyboardEvent} event */
function moveByArrows(event) {
  const all = buttons();
  const now = all.findIndex((each) => each === event.target);
  const place = { ArrowUp: now - 1, ArrowLeft: now - 1, ArrowDown: now + 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
  if (place === undefined || event.altKey) return;
  event.preventDefault();
  all.at(place % all.length)?.focus();
}
