// The examples that the Maths button offers, and how one goes into a text. It touches no element.

import { formulaEnds } from "../dollars.js";

/** @import { Selected } from "./rewrite.js" */
/** @typedef {{label: string, sign: string, example: string, inside?: string}} Formula `inside` is all that it adds to other maths. */

/** @type {Formula[]} */
export const FORMULAS = [
  { label: "Fraction", sign: "¾", example: "3/4" },
  { label: "Mixed number", sign: "2½", example: "2 1/2" },
  { label: "Power", sign: "x²", example: "x^2" },
  { label: "Subscript", sign: "x₁", example: "x_1" },
  { label: "Square root", sign: "√x", example: "sqrt(x)" },
  { label: "Cube root", sign: "∛8", example: "cbrt(8)" },
  { label: "Times", sign: "×", example: "3 * 4", inside: "* 4" },
  { label: "Divide", sign: "÷", example: "8 ÷ 2", inside: "÷ 2" },
  { label: "At most", sign: "≤", example: "x <= 5", inside: "<= 5" },
  { label: "About", sign: "≈", example: "x ~= 5", inside: "~= 5" },
  { label: "Pi", sign: "π", example: "pi" },
  { label: "Degrees", sign: "90°", example: "90 deg" },
  { label: "Blank", sign: "__", example: "3 + ___ = 5", inside: "___" },
  { label: "Molecule", sign: "H₂O", example: "\\ce{H2O}" },
  { label: "Ion", sign: "Fe³⁺", example: "\\ce{Fe^3+}" },
  { label: "Reaction", sign: "→", example: "\\ce{2H2 + O2 -> 2H2O}" },
];

/**
 * Puts the example after the selection, which stays in the text, and selects it to be typed over.
 * @param {Selected} now
 * @param {Formula} formula
 * @returns {Selected}
 */
export function insertFormula({ text, end }, { example, inside = example }) {
  const before = text.slice(0, end);
  const after = text.slice(end);
  const isInMaths = [...formulaEnds(text)].some(([from, to]) => from < end && end < to);
  // Beside a digit, a brace or another dollar sign, a dollar sign would not count as maths.
  const opening = isInMaths ? gap(/[^\s$({]$/, before) : `${gap(/[\p{L}\p{N}$\\]$/u, before)}$`;
  const closing = isInMaths ? gap(/^[^\s$)}]/, after) : `$${gap(/^[\p{L}\p{N}${]/u, after)}`;
  const added = isInMaths ? inside : example;
  const start = end + opening.length;
  const [, chemistry = "", part = added] = /^(\\ce\{)(.*)\}$/.exec(added) ?? [];
  return { text: before + opening + added + closing + after, start: start + chemistry.length, end: start + chemistry.length + part.length };
}

/**
 * @param {RegExp} tooClose
 * @param {string} text
 */
const gap = (tooClose, text) => (tooClose.test(text) ? " " : "");
