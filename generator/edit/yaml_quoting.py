"""The ways to write a value in YAML, from the plainest to the safest."""

import json
import re
from collections.abc import Iterator

_PLAIN = re.compile(r"[^\W_](?:(?!: | #)[^\n\t])*(?<!:)")
_BETWEEN_BRACKETS = re.compile(r"[,\[\]{}:?]")
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def on_one_line(text: str, in_brackets: bool) -> Iterator[str]:
    if _PLAIN.fullmatch(text) and text.isprintable() and not (in_brackets and _BETWEEN_BRACKETS.search(text)):
        yield text
    if text.isprintable() and ('"' in text or "\\" in text):
        yield "'" + text.replace("'", "''") + "'"
    yield _NOT_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def as_block(text: str, indent: int, comment: str = "") -> Iterator[str]:
    if text and text.replace("\n", "").isprintable():
        yield f"|{comment}" + "".join(f"\n{' ' * indent}{line}" if line else "\n" for line in text.split("\n"))


def safely(text: str, in_brackets: bool) -> str:
    """For where only one spelling can be tried."""
    return next(on_one_line(text, in_brackets))
