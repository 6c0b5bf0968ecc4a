// A card's picture, with its back or the next card showing behind it.

import { element } from "../dom.js";

/** @param {string[]} pictures The first is on top. */
export const fan = (pictures) =>
  element("span", { class: "fan" }, pictures.map((src) => element("img", { src, alt: "", draggable: "false" })));
