// Puts someone else's text into a box, and leaves the caret, the selection and the scrolling with their words.

const CONTEXT = 40; // characters beside the caret that are looked for in the new text

/**
 * Changing a box's text empties its Ctrl+Z list, so a box that already has the text is left alone.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 */
export function replaceText(box, text) {
  const { value, selectionStart, selectionEnd, selectionDirection, scrollTop, scrollLeft } = box;
  if (text === value) return;
  box.value = text;
  const start = placeIn(text, value, selectionStart ?? 0);
  const end = placeIn(text, value, selectionEnd ?? 0);
  box.setSelectionRange(start, Math.max(start, end), selectionDirection ?? "none");
  box.scrollTop = scrollTop;
  box.scrollLeft = scrollLeft;
}

/**
 * @param {string} text
 * @param {string} old
 * @param {number} caret
 */
function placeIn(text, old, caret) {
  const before = old.slice(0, caret);
  const after = old.slice(caret);
  if (text.startsWith(before)) return caret;
  if (text.endsWith(before.slice(-CONTEXT) + after)) return text.length - after.length;
  // Go by the longest run of words beside the caret that is still there.
  for (let length = CONTEXT; length > 0; length--) {
    const lead = before.slice(-length);
    const leadAt = nearest(text, lead, caret - lead.length);
    if (leadAt >= 0) return leadAt + lead.length;
    const tailAt = after.length >= length ? nearest(text, after.slice(0, length), caret) : -1;
    if (tailAt >= 0) return tailAt;
  }
  return Math.min(caret, text.length);
}

/**
 * @param {string} text
 * @param {string} part
 * @param {number} place
 */
function nearest(text, part, place) {
  const earlier = text.lastIndexOf(part, place);
  const later = text.indexOf(part, place);
  if (earlier < 0 || later < 0) return Math.max(earlier, later);
  return place - earlier <= later - place ? earlier : later;
}
