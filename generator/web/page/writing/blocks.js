// What the rulebook's buttons do to its text. It touches no element.

/** @import { Selected } from "./rewrite.js" */
/** @typedef {{has: RegExp, mark: (place: number) => string, sample: string}} LineKind */

const ANY_MARK = /^(?:#{1,6} +|[-*•] +|[0-9]+[.)] +|> +)?/;
const TITLE = /^(?:\s|\{#[^]*?#\}|<!--[^]*?-->|\{%.*%\})*(?:# .*|.+\n=+)/; // only comments may stand above it

/** @type {Record<"heading" | "list" | "steps" | "aloud", LineKind>} */
export const LINES = {
  heading: { has: /^#{2,6} /, mark: () => "## ", sample: "Heading" },
  list: { has: /^[-*•] /, mark: () => "- ", sample: "Something" },
  steps: { has: /^[0-9]+[.)] /, mark: (place) => `${place + 1}. `, sample: "First step" },
  aloud: { has: /^> /, mark: () => "> ", sample: "Words to read aloud" },
};

/**
 * Makes the selected lines of this kind, or plain again if they all are.
 * @param {Selected} now
 * @param {LineKind} kind
 * @returns {Selected}
 */
export function markLines(now, { has, mark, sample }) {
  const { from, to } = linesAround(now);
  const lines = now.text.slice(from, to).split("\n").filter((line) => line.trim());
  if (!lines.length) return standingApart(now.text, { from, to }, mark(0) + sample, sample);
  const isMarked = lines.every((line) => has.test(line));
  const changed = lines.map((line, place) => line.replace(ANY_MARK, isMarked ? "" : mark(place)));
  return standingApart(now.text, { from, to }, changed.join("\n"), "");
}

/**
 * Puts lines of their own after the paragraph, list or table that the cursor is in, with `sample` in them selected.
 * @param {Selected} now
 * @param {string} block
 */
export function insertBlock(now, block, sample = "") {
  const { from, to } = linesAround({ ...now, start: now.end });
  const isOnEmptyLine = !now.text.slice(from, to).trim();
  const place = isOnEmptyLine ? to : to + now.text.slice(to).search(/\n\s*\n|\n?$/);
  return standingApart(now.text, { from: place, to: place }, block, sample);
}

/**
 * A cover has one place, wherever the cursor is: under the title, or else at the top. If there is one, it is selected.
 * @param {Selected} now
 * @returns {Selected}
 */
export function addCover({ text }) {
  const cover = /\{\{ *cover\(.*/.exec(text);
  if (cover) return { text, start: cover.index, end: cover.index + cover[0].length };
  const place = TITLE.exec(text)?.[0].length ?? 0;
  return standingApart(text, { from: place, to: place }, "{{ cover() }}", "");
}

/**
 * Lets a change that was made for a card's text see only the words of the selected lines.
 * @param {Selected} now
 * @param {(now: Selected) => Selected} how
 * @returns {Selected}
 */
export function withinLines(now, how) {
  const { from: lineStart, to } = linesAround(now);
  const from = lineStart + (ANY_MARK.exec(now.text.slice(lineStart, to))?.[0].length ?? 0);
  const part = how({ text: now.text.slice(from, to), start: Math.max(now.start - from, 0), end: Math.max(Math.min(now.end, to) - from, 0) });
  return { text: now.text.slice(0, from) + part.text + now.text.slice(to), start: from + part.start, end: from + part.end };
}

/** @param {Selected} now */
function linesAround({ text, start, end }) {
  const last = end > start && text[end - 1] === "\n" ? end - 1 : end;
  return { from: text.slice(0, start).lastIndexOf("\n") + 1, to: `${text}\n`.indexOf("\n", last) };
}

/**
 * Without an empty line on each side, the words next to a list or table would become part of it.
 * @param {string} text
 * @param {{from: number, to: number}} replaced
 * @param {string} block
 * @param {string} sample
 * @returns {Selected}
 */
function standingApart(text, { from, to }, block, sample) {
  const before = text.slice(0, from).replace(/([^\n])\n?$/, "$1\n\n");
  const after = text.slice(to).replace(/^\n?([^\n])/, "\n\n$1") || "\n";
  const start = before.length + (sample ? block.indexOf(sample) : block.length);
  return { text: before + block + after, start, end: start + sample.length };
}
