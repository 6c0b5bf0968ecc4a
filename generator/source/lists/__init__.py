"""Card lists that are not spreadsheets. Each becomes a Worksheet, and is read like one from there on."""

from generator.diagnostics import Source
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.delimited import read_delimited

LIST_ENDINGS = (".txt", ".json", ".jsonl", ".md", ".markdown", ".docx")


def read_pasted(text: str, reading: Reading | None = None) -> Worksheet:
    """The list in pasted text, by its contents alone. Raises a Fault if it cannot be read."""
    return read_delimited(Source("pasted text", text))[0]
