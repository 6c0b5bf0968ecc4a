"""A short code for how a face looks. It is the same in every run, so it can be kept with a print record."""

from contextlib import suppress
from functools import lru_cache

from generator.art.pictures import Pictures
from generator.diagnostics import Fault
from generator.naming import digest
from generator.template.boxes import Box, Style

_PLAIN = Style()


class Fingerprints:
    """The number of copies and the set's letter are left out: neither makes a printed card useless."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._described = lru_cache(maxsize=1024)(self._describe)

    def of(self, box: Box, copies: str) -> str:
        return digest(self._described(box, copies))

    def _describe(self, box: Box, copies: str) -> str:
        content = box.content.replace(copies, "") if box.origin.counts else box.content
        if box.kind == "picture" and content:
            with suppress(Fault):
                content = self._pictures.open(content).digest
        words = f"({box.kind} {_settings(box.style)} {len(content)}:{content}"
        for child in box.children:
            if child.style.shows != "set":
                words += self._described(child, copies)
        return f"{words})"


@lru_cache(maxsize=1024)
def _settings(style: Style) -> str:
    """Only those that are set, so that a setting added later changes no fingerprint."""
    settings = zip(Style._fields, style, _PLAIN, strict=True)
    return digest(repr([(name, own) for name, own, usual in settings if own != usual]))
