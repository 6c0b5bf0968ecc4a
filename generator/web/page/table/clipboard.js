// Reads the text that a spreadsheet puts on the clipboard. It touches no element.

// A cell has quotes around it only if it holds a tab, a line break or a quote. Any other quotes are part of its text.
const CELL = /(?:"((?=[^"]*(?:[\t\n]|""))(?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;

/**
 * Rows of cells. One line with no tab gives one cell.
 * @param {string} copied
 */
export function cellsIn(copied) {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n+$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  CELL.lastIndex = 0;
  for (let found = CELL.exec(text); found; found = CELL.exec(text)) {
    const [, quoted, plain, after] = found;
    rows[rows.length - 1].push(plain ?? quoted.replaceAll('""', '"'));
    if (!after) break;
    if (after === "\n") rows.push([]);
  }
  return rows;
}
