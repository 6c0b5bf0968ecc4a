// Which keys leave a cell, and for where.

/**
 * An arrow key moves through a cell's text first. In a cell that was just entered all of it is selected, and it leaves at once.
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} cell
 * @returns {{down: number, across: number} | null}
 */
export function stepFor(event, { value, selectionStart, selectionEnd }) {
  if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return null;
  const before = value.slice(0, selectionStart);
  const after = value.slice(selectionEnd);
  const isWholeOrCaret = selectionStart === selectionEnd || !(before || after);
  switch (event.key) {
    case "Enter": return { down: 1, across: 0 };
    case "ArrowDown": return after.includes("\n") ? null : { down: 1, across: 0 };
    case "ArrowUp": return before.includes("\n") ? null : { down: -1, across: 0 };
    case "ArrowLeft": return !before && isWholeOrCaret ? { down: 0, across: -1 } : null;
    case "ArrowRight": return !after && isWholeOrCaret ? { down: 0, across: 1 } : null;
    default: return null;
  }
}
