// The Maths button of a box.

import { button } from "../dom.js";
import { deck, watch } from "../server.js";
import { FORMULAS, insertFormula } from "./formulas.js";
import { openPalette } from "./palette.js";
import { rewrite } from "./rewrite.js";

const ABOUT = "Pick an example, then type your own numbers over it. Maths goes between dollar signs.";

/**
 * @param {import("./rewrite.js").Box} box
 * @param {string} label
 */
export function mathsButton(box, label) {
  const choices = FORMULAS.map((formula) => ({ ...formula, use: () => rewrite(box, (now) => insertFormula(now, formula)) }));
  return button("Maths", () => openPalette("Maths", [{ about: ABOUT, choices }]), { class: "maths-button", "aria-label": `Maths, in ${label}` });
}

watch(() => document.body.classList.toggle("no-maths", !deck.maths));
