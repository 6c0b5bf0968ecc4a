// Lets a button change the text in a box as if it had been typed, so that Ctrl+Z takes it back.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {{text: string, start: number, end: number}} Selected A text and its selection. */

/**
 * @param {Box} box
 * @param {(now: Selected) => Selected} how
 */
export function rewrite(box, how) {
  if (box.disabled) return;
  const { text, start, end } = how({ text: box.value, start: box.selectionStart ?? 0, end: box.selectionEnd ?? 0 });
  box.focus();
  if (text !== box.value) typeOver(box, text);
  box.setSelectionRange(start, end);
}

/**
 * Types just the part that differs. execCommand is the only way to change a box that Ctrl+Z can take back.
 * @param {Box} box
 * @param {string} text
 */
function typeOver(box, text) {
  const old = [...box.value];
  const fresh = [...text];
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same++;
  while (Math.min(old.length, fresh.length) > same && old.at(-1) === fresh.at(-1)) {
    old.pop();
    fresh.pop();
  }
  const start = old.slice(0, same).join("").length;
  box.select(); // a change of selection keeps this apart from the typing before it, for Ctrl+Z
  box.setSelectionRange(start, old.join("").length);
  // It types wherever the focus is, and this box may have closed while a picker was open.
  if (document.activeElement === box && document.execCommand("insertText", false, fresh.slice(same).join(""))) return;
  box.value = text;
  box.dispatchEvent(new Event("input"));
}
