// Tells maths between dollar signs from prices, by the rules of maths/finding.py. It touches no element.

const DOLLARS = /\\.|\$+/g;
const NOT_MATHS = /[\t\n\r]|^[^\p{L}\p{N}_\\]*[#@&%!][^\p{L}\p{N}_\\]*$/u;
const PRICE_RANGE = /(?<=\})\$\W*\{\w+\}\$/y;
const COMMAND = /\\(?:text[a-z]*|math[a-z]+|mbox|operatorname|boldsymbol|ce|begin|end) *\{(?:\{[^{}]*\}|[^{}])*|\\[A-Za-z]+|\\./g;
const OTHER_ALPHABET = /[^A-Za-zΑ-Ωα-ωϑϕϵµºℂ-ℤ]|[Α-Ωα-ω]{4}/;
const GREEK = "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|omicron|rho|sigma|tau|upsilon|phi|chi|psi|omega";
const FUNCTIONS = "(?:arc)?(?:sin|cos|tan)h?|cot|sec|cosec|log|exp|lim|min|max|det|arg|mod|infinity|inf|deg";
const NAME = new RegExp(`^(?:(?:var)?(?:${GREEK})|${FUNCTIONS}|(?:sin|cos|tan|log)[xyABC]|[a-z]?theta|pir)$`, "i");
const CALL = /^(?:abs|vec|bar|hat|dot)$/;
const SHORT_WORD = /^(?:a[nstu]|b[ey]|d[oaeiu]|go|i[fnst]|m[ey]|n[oa]|o[fnrgu]|[stp]o|u[ps]|vs|we|e[lnst]|l[ae]|zu|and|for|per|the|usd|aud|cad|nzd)$/i;
const VOWEL = /[aeiou]/i;

/**
 * Where each formula ends, by where it starts. Both count its dollar signs.
 * @param {string} text
 * @returns {Map<number, number>}
 */
export function formulaEnds(text) {
  const ends = new Map();
  /** @type {RegExpExecArray | null} */
  let opening = null;
  for (const sign of text.matchAll(DOLLARS)) {
    if (sign[0].startsWith("\\")) continue;
    const end = sign.index + sign[0].length;
    const before = text.charAt(sign.index - 1);
    const after = text.charAt(end);
    const canClose = !/\s/.test(before) && !/[\p{Nd}{]/u.test(after);
    if (canClose && opening?.[0] === sign[0] && isMaths(text, opening, sign)) {
      ends.set(opening.index, end);
      opening = null;
    } else {
      opening = sign[0].length <= "$$".length && !/\p{Nd}/u.test(before) && !/[\s{]/.test(after) ? sign : null;
    }
  }
  return ends;
}

/**
 * @param {string} text
 * @param {RegExpExecArray} opening
 * @param {RegExpExecArray} closing
 */
function isMaths(text, opening, closing) {
  const inside = text.slice(opening.index + opening[0].length, closing.index);
  PRICE_RANGE.lastIndex = opening.index;
  if (NOT_MATHS.test(inside) || PRICE_RANGE.test(text)) return false;
  return ![...inside.replace(COMMAND, "\\").matchAll(/\p{L}+/gu)].some(isWord);
}

/** @param {RegExpExecArray} found */
function isWord(found) {
  if (OTHER_ALPHABET.test(found[0])) return true;
  const letters = found[0].replace(/[^A-Za-z]/g, "");
  const before = found.input.slice(0, found.index);
  const after = found.input.slice(found.index + found[0].length);
  if (NAME.test(letters) || (CALL.test(letters) && after.startsWith("("))) return false;
  const isUpper = /^[A-Z]+$/.test(letters);
  if (SHORT_WORD.test(letters) && (before.endsWith(" ") || after.startsWith(" "))) {
    const isBesideSign = /[-=+−*×/^_<>({] *$/.test(before) || /^(?:[\^_/)}]| *[=+*×<>]| [-−] )/.test(after);
    if (!isBesideSign && !(isUpper && found.input.includes("\\"))) return true;
  }
  if (!VOWEL.test(letters)) return false;
  const corners = letters.replace(/^O/, "");
  if (isUpper) return letters.length > "ABC".length && corners !== [...corners].sort().join("");
  const isProduct = "abcdefghijklmnopqrstuvwxyz".includes(letters) || /^a?b?c?d?x?y?z?$/.test(letters);
  return /^.[a-z]{2,}$/.test(letters) && !isProduct;
}
