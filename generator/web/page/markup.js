// What Bold, Italic and Insert icon do to a text. It touches no element.
//
// A text is read into pieces (letters, icons, placeholders, formulas) that each have a style, by the rules of
// text/markup.py and text/stars.py.
// The pieces are changed and written out with new stars. A result counts only if it reads back as the same pieces.

import { formulaEnds } from "./dollars.js";

/** @import { Selected } from "./writing/rewrite.js" */
/** @typedef {"bold" | "italic"} Style */
/** @typedef {{bold?: boolean, italic?: boolean}} Styled */
/** @typedef {Styled & {source: string, start: number, end: number, isMarker?: boolean}} Piece */
/** @typedef {{token: Piece, before: string, after: string}} Stars A group of them, with the characters on each side. */
/** @typedef {(source: string) => string} Spelling */

const TOKEN = /\\(?:[\\*{}.)$-]|#(?=[# ])|<(?=\/?[A-Za-z])|&(?=#?[A-Za-z0-9]+;))|\{ *icon *:[^{}\n]*\}|\{[^{}*\\\n]+\}|\*+|\s|.(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Emoji_Presentation}?)*/uy;
const LIST_MARKER = /(?<=^|\n)[ \t\u00a0]*(?:[-*•]|[0-9]{1,2}[.)])[ \t\u00a0]+/y; // even of an item that is still empty
const PLACEHOLDER = /^\{(?! *icon *:).+\}$/;
const STARS = { bold: "**", italic: "*" };
/** @type {Style[]} */
const STYLES = ["bold", "italic"];
/** @type {Record<string, Style[]>} */
const STYLES_BY_STARS = { "*": ["italic"], "**": ["bold"], "***": ["bold", "italic"] };
// A placeholder may print as a letter or a digit, beside which stars can mean "times". These digits start no list.
const FILLINGS = ["x", "²", "٢"];
const SAMPLE = "words";
const CONTEXT = 3; // characters on each side of some stars are enough to tell what they mean
const STARTS_NUMBER = /^[-−+$€£]?\.?\p{Nd}/u;
const STARTS_TERM = /^(?:[-−+$€£]?\.?\p{Nd}|[-−]?[A-Za-z(]|√|[α-ω](?![ά-ώ]))/u;
const ENDS_TERM = /(?:[A-Za-z0-9²³%°)\]]|(?<![Ά-ώ])[α-ω])$/u;

/** @type {Spelling} */
const asTyped = (source) => source;
/** @param {Piece} piece */
const isInk = (piece) => !piece.isMarker && piece.source.trim() !== "";
/** @param {Piece} piece */
const isLetter = (piece) => isInk(piece) && (/^[\p{L}\p{N}]/u.test(piece.source) || PLACEHOLDER.test(piece.source));

/**
 * Switches "bold" or "italic" on or off.
 * @param {Selected} field
 * @param {Style} style
 * @returns {Selected}
 */
export function toggleStyle(field, style) {
  const pieces = read(field.text);
  const selected = pieces.filter((piece) => isInk(piece) && piece.start < field.end && piece.end > field.start);
  if (selected.length && field.start < field.end) return restyled(pieces, selected, style) ?? field;
  const place = placeAfter(pieces, field.end);
  const word = widened(pieces, pieces.slice(Math.max(place - 1, 0), place + 1).filter(isLetter), isLetter);
  if (word.length) return restyled(pieces, word, style) ?? field;
  const sample = [...SAMPLE].map((source) => ({ source, start: field.end, end: field.end }));
  pieces.splice(place, 0, ...sample);
  return restyled(pieces, sample, style) ?? field;
}

/**
 * Puts an icon after the selection, which stays in the text.
 * @param {Selected} field
 * @param {string} name
 * @returns {Selected}
 */
export function insertIcon(field, name) {
  const pieces = read(field.text);
  const place = placeAfter(pieces, field.end);
  const source = `{icon:${name}}`;
  const offset = pieces[place - 1]?.end ?? 0;
  const icon = { source, start: offset, end: offset, bold: pieces[place - 1]?.bold, italic: pieces[place - 1]?.italic };
  pieces.splice(place, 0, icon);
  const { text, end } = checked(pieces, [icon]) ?? {
    text: field.text.slice(0, offset) + source + field.text.slice(offset),
    end: offset + source.length,
  };
  return { text, start: end, end };
}

/**
 * The index at which something new goes: never inside a piece, or in front of a list's marker.
 * @param {Piece[]} pieces
 * @param {number} offset
 */
function placeAfter(pieces, offset) {
  const place = pieces.filter((piece) => piece.start < offset).length;
  return pieces[place]?.isMarker ? place + 1 : place;
}

/**
 * In 2**HP** and a*b*c the stars mean "times". Where the selection cannot have stars, its whole words get them.
 * @param {Piece[]} pieces
 * @param {Piece[]} selected
 * @param {Style} style
 */
function restyled(pieces, selected, style) {
  const isOn = !selected.every((piece) => piece[style]);
  let chosen = selected;
  for (const belongs of [() => false, isLetter, isInk]) {
    chosen = widened(pieces, chosen, belongs);
    for (const piece of chosen) piece[style] = isOn;
    const result = checked(pieces, chosen);
    if (result) return result;
  }
  // Stars that were there before have lost their meaning, as when a***b***c loses its bold.
  for (const each of STYLES.toReversed()) {
    for (const piece of widened(pieces, pieces.filter((one) => isInk(one) && one[each]), isInk)) piece[each] = true;
    const result = checked(pieces, chosen);
    if (result) return result;
  }
  return null;
}

/**
 * The chosen pieces, with their neighbours for as far as those belong.
 * @param {Piece[]} pieces
 * @param {Piece[]} chosen
 * @param {(piece: Piece) => boolean} belongs
 */
function widened(pieces, chosen, belongs) {
  const found = new Set(chosen);
  for (const order of [pieces, [...pieces].reverse()]) {
    order.forEach((piece, index) => {
      const last = order[index - 1];
      if (found.has(last) && belongs(last) && belongs(piece)) found.add(piece);
    });
  }
  return pieces.filter((piece) => found.has(piece));
}

/**
 * The pieces as a text with `chosen` selected, or null if that would not print as they say.
 * @param {Piece[]} pieces
 * @param {Piece[]} chosen
 */
function checked(pieces, chosen) {
  /** @type {Spelling} */
  const escaped = (source) => (source === "*" || source === "\\" ? `\\${source}` : source);
  for (const spell of [asTyped, escaped]) {
    /** @type {Spelling[]} */
    const filledIn = FILLINGS.map((filling) => (source) => (PLACEHOLDER.test(source) ? filling : spell(source)));
    if ([spell, ...filledIn].every((spelling) => readsBack(pieces, spelling))) {
      const { text, places } = write(pieces, spell);
      return { text, start: places.get(chosen[0]).start, end: places.get(chosen.at(-1)).end };
    }
  }
  return null;
}

/**
 * @param {Piece[]} pieces
 * @param {Spelling} spell
 */
function readsBack(pieces, spell) {
  /** @type {(all: Piece[], spelled: Spelling) => string} */
  const summary = (all, spelled) => all.filter(isInk).map((piece) => starsBetween({}, piece) + ":" + spelled(piece.source)).join(" ");
  return summary(read(write(pieces, spell).text), asTyped) === summary(pieces, spell);
}

/**
 * @param {Styled} one
 * @param {Styled} other
 */
function starsBetween(one, other) {
  return STYLES.filter((style) => Boolean(one[style]) !== Boolean(other[style])).map((style) => STARS[style]).join("");
}

/**
 * Stars hug the words, since beside a space they would not count, and each line closes its own.
 * @param {Piece[]} pieces
 * @param {Spelling} spell
 */
function write(pieces, spell) {
  const places = new Map();
  let text = "";
  let gap = "";
  /** @type {Styled} */
  let last = {};
  for (const piece of pieces) {
    if (!isInk(piece)) {
      gap += piece.source;
      continue;
    }
    const shared = Object.fromEntries(STYLES.map((style) => [style, last[style] && piece[style] && !gap.includes("\n")]));
    text += gap ? starsBetween(last, shared) + gap + starsBetween(shared, piece) : starsBetween(last, piece);
    const start = text.length;
    text += spell(piece.source);
    places.set(piece, { start, end: text.length });
    gap = "";
    last = piece;
  }
  return { text: text + starsBetween(last, {}) + gap, places };
}

/** @param {string} text */
function read(text) {
  const tokens = tokensOf(text);
  const switches = pairedStars(text, tokens);
  const active = { bold: false, italic: false };
  /** @type {Piece[]} */
  const pieces = [];
  for (const token of tokens) {
    const styles = switches.get(token);
    if (!styles) {
      pieces.push({ ...token, ...active });
      continue;
    }
    const used = styles.map((style) => STARS[style]).join("").length;
    for (let start = token.start; start < token.end - used; start++) pieces.push({ source: "*", start, end: start + 1, ...active });
    for (const style of styles) active[style] = !active[style];
  }
  return pieces;
}

/** @param {string} text */
function tokensOf(text) {
  const mayBeList = text.includes("\n"); // alone, "- 5" is a value
  const formulas = formulaEnds(text);
  /** @type {Piece[]} */
  const tokens = [];
  for (let start = 0; start < text.length; start = tokens[tokens.length - 1].end) {
    const end = formulas.get(start);
    if (end) {
      tokens.push({ source: text.slice(start, end), start, end, isMarker: false });
      continue;
    }
    LIST_MARKER.lastIndex = start;
    TOKEN.lastIndex = start;
    const marker = mayBeList && LIST_MARKER.exec(text);
    const [source] = marker || TOKEN.exec(text) || [text[start]];
    tokens.push({ source, start, end: start + source.length, isMarker: Boolean(marker) });
  }
  return tokens;
}

/**
 * For each group of stars, the styles that it switches. Stars with no partner print as stars.
 * @param {string} text
 * @param {Piece[]} tokens
 */
function pairedStars(text, tokens) {
  /** @type {Map<Piece, Style[]>} */
  const switches = new Map();
  /** @type {Partial<Record<Style, Stars>>} */
  const opened = {};
  for (const token of tokens.filter(({ source }) => /^\*+$/.test(source))) {
    switches.set(token, []);
    const before = text.slice(Math.max(token.start - CONTEXT, 0), token.start);
    const after = text.slice(token.end, token.end + CONTEXT);
    const group = { token, before, after };
    for (const style of STYLES_BY_STARS[token.source] ?? []) {
      const opener = opened[style];
      if (opener && /\S$/.test(before) && !areTimes(text, opener, group, style)) {
        switches.get(opener.token)?.push(style);
        switches.get(token)?.push(style);
        delete opened[style];
      } else if (/^\S/.test(after) && !followsNumber(group)) {
        opened[style] = group;
      }
    }
  }
  return switches;
}

/** @param {Stars} stars */
function followsNumber({ before, after }) {
  return /[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨)]$/u.test(before) && (/^[\p{L}\p{N}(]/u.test(after) || STARTS_NUMBER.test(after));
}

/**
 * @param {string} text
 * @param {Stars} opener
 * @param {Stars} closer
 * @param {Style} style
 */
function areTimes(text, opener, closer, style) {
  const hasNumberNext = STARTS_NUMBER.test(closer.after);
  if (/\p{L}$/u.test(opener.before) && STARTS_NUMBER.test(opener.after) && hasNumberNext) return true;
  if (style !== "italic") return false;
  if (ENDS_TERM.test(opener.before) && STARTS_TERM.test(closer.after)) return true;
  const isBetweenNumbers = closer.token.source === "*" && /\p{Nd}$/u.test(closer.before) && hasNumberNext;
  return isBetweenNumbers && /\s/.test(text.slice(opener.token.end, closer.token.start));
}
