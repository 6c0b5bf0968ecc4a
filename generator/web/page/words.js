// Puts numbers, times, errors and verdicts into words. It touches no element.

const MS_PER_SECOND = 1000;

/**
 * Like "1 card" or "1,200 cards".
 * @param {number} number
 * @param {string} noun
 */
export const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/**
 * With a capital letter and a full stop.
 * @param {string} words
 */
export const sentence = (words) => words[0].toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");

/**
 * The words of whatever a `catch` caught.
 * @param {unknown} error
 */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The class and the words that sum up a check.
 * @param {{errors: number, warnings: number}} check
 * @returns {["error" | "warning" | "good", string]}
 */
export function verdictOf({ errors, warnings }) {
  if (errors) return ["error", plural(errors, "error")];
  return warnings ? ["warning", plural(warnings, "warning")] : ["good", "Ready to print"];
}

/**
 * As this computer writes them.
 * @param {number} seconds Since 1970, as the server gives them.
 * @param {"short" | "medium"} timeStyle With "medium" the seconds show too.
 */
export const dateAndTime = (seconds, timeStyle = "short") =>
  new Date(seconds * MS_PER_SECOND).toLocaleString([], { dateStyle: "medium", timeStyle });
