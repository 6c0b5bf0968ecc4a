// Tells the style sheet the size and shape of a pile's cards.

/** @import { Pile } from "./types.js" */

const POKER_WIDTH_MM = 63.5;
const LEAST_SCALE = 0.7; // a token looks smaller than a card, but can still be read

/**
 * @param {HTMLElement} box
 * @param {Pile} pile
 */
export function showShape(box, pile) {
  box.dataset.shape = pile.shape;
  box.classList.toggle("landscape", pile.width_mm > pile.height_mm);
  box.style.setProperty("--ratio", String(pile.width_mm / pile.height_mm));
  box.style.setProperty("--scale", String(Math.min(Math.max(pile.width_mm / POKER_WIDTH_MM, LEAST_SCALE), 1)));
}
