"""ods. It stores each cell's text as shown, which the libraries for it do not hand on."""

import zipfile
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator import limits
from generator.source.spreadsheets.cells import Allowance, Worksheet
from generator.source.spreadsheets.superscripts import DOWN, END, UP

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)


def read_opendocument(archive: zipfile.ZipFile, path: str) -> list[Worksheet]:
    sheets: list[Worksheet] = []
    allowance = Allowance()
    row = 1
    hidden_styles: set[str | None] = set()
    shifts: dict[str | None, str] = {}  # the styles that raise or lower text
    merges: list[tuple[Worksheet, int, int, int]] = []
    with archive.open("content.xml") as file:
        for event, element in ElementTree.iterparse(file, ("start", "end")):
            if event == "start" and element.tag == f"{_TABLE}table":
                hidden = element.get(f"{_TABLE}style-name", "") in hidden_styles
                sheets.append(Worksheet(path, element.get(f"{_TABLE}name", ""), hidden, allowance))
                row = 1
            elif event == "end" and element.tag == f"{_STYLE}style":
                if any(child.get(f"{_TABLE}display") == "false" for child in element):
                    hidden_styles.add(element.get(f"{_STYLE}name"))
                for position in (child.get(f"{_STYLE}text-position", "0") for child in element):
                    if not position.startswith("0"):
                        shifts[element.get(f"{_STYLE}name")] = DOWN if position.startswith(("sub", "-")) else UP
            elif event == "end" and element.tag == f"{_TEXT}span" and element.get(f"{_TEXT}style-name") in shifts:
                shift = shifts[element.get(f"{_TEXT}style-name")]
                element.text = f"{shift}{_text(element)}{END}"
                del element[:]
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
                for number in range(row, row + repeats):
                    merges += _read_row(element, sheets[-1], number)
                    if number not in sheets[-1].rows:
                        break
                row += repeats
                element.clear()
    for sheet, *span in merges:
        sheet.fill_down(*span)
    return sheets


def _read_row(cells: Element, sheet: Worksheet, row: int) -> list[tuple[Worksheet, int, int, int]]:
    """Returns the cells that are merged downwards."""
    merges = []
    first = 1
    for cell in cells:
        repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        paragraphs = cell.findall(f"{_TEXT}p")
        text = "\n".join(map(_text, paragraphs)) or cell.get(f"{_OFFICE}value", "")
        kind = cell.get(f"{_OFFICE}value-type")
        formula = cell.get(f"{_TABLE}formula")
        is_date = kind in ("date", "time")
        is_uncalculated = formula and not (text or paragraphs or kind)
        is_filled = text.strip() or is_date or is_uncalculated
        filled_columns = repeats if is_filled else 0
        for column in range(first, first + filled_columns):
            if is_date:
                sheet.put_date(row, column, text.strip() or cell.get(f"{_OFFICE}date-value", "?"))
            elif is_uncalculated:
                sheet.put_uncalculated(row, column, str(formula).removeprefix("of:"))
            else:
                sheet.put(row, column, text)
            if column > limits.COLUMNS:
                break
        if (rows := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
            merges.append((sheet, row, first, row + rows - 1))
        first += repeats
    return merges


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), 100)
    sign = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag)
    return sign or (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
