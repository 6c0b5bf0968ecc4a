"""Word's automatic numbers, letters and bullets, as someone would type them."""

from collections import Counter
from string import ascii_uppercase
from xml.etree.ElementTree import Element

from generator import limits
from generator.source.lists.word_parts import number, value


class Numbering:
    """The file does not hold the numbers, so each list's items are counted as they come."""

    def __init__(self, part: Element) -> None:
        kinds = {kind.get("abstractNumId"): kind for kind in part.iter("abstractNum")}
        self._lists = {each.get("numId"): kinds.get(value(each, "abstractNumId")) for each in part.iter("num")}
        self._counts: dict[str, Counter[int]] = {}

    def next_marker(self, owner: Element | None) -> str:
        """`owner` is the paragraph, or the style that puts it in a list."""
        name = value(owner, "pPr/numPr/numId")
        if not name or name == "0":
            return ""
        level = min(number(owner, "pPr/numPr/ilvl"), limits.NESTING)
        counts = self._counts.setdefault(name, Counter())
        counts[level] += 1
        for deeper in [each for each in counts if each > level]:
            del counts[deeper]
        kind = value(self._lists.get(name), f"lvl[@ilvl='{level}']/numFmt") or "bullet"
        indent = "    " * level
        if kind.endswith("Letter"):
            return f"{indent}{ascii_uppercase[(counts[level] - 1) % len(ascii_uppercase)]}) "
        return f"{indent}- " if kind in ("bullet", "none") else f"{indent}{counts[level]}. "
