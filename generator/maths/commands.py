"""What each LaTeX command makes."""

import re
from dataclasses import replace
from typing import Protocol

from generator.diagnostics import quoted
from generator.maths import signs
from generator.maths.chemistry import read_chemistry
from generator.maths.cursor import BadMaths, Cursor
from generator.maths.pieces import symbol
from generator.maths.tree import (
    Accent,
    Arrow,
    Brackets,
    Fraction,
    Node,
    Number,
    Root,
    Row,
    Scripts,
    Space,
    Symbol,
    Text,
)

_IN_TEXT = re.compile(r"\\[A-Za-z]+|\\(.)|[{}]")
_NO_TABLES = "maths here has one line and no tables. Write each line on its own, or \\binom{3}{4} for a column vector"


class Reader(Protocol):
    cursor: Cursor

    def argument(self, command: re.Match[str], example: str) -> Row: ...

    def optional(self) -> Row | None: ...


def read_command(command: re.Match[str], reader: Reader) -> Node:
    """The cursor is just past the command's name."""
    name = command[0][1:]
    if name in signs.SIGNS:
        return symbol(signs.SIGNS[name])
    if name in signs.FUNCTIONS or name == "bmod":
        return Symbol("mod", "binary") if name.endswith("mod") else Symbol(name, "operator")
    if name in signs.SPACES:
        return Space(signs.SPACES[name])
    if name in (*signs.FRACTIONS, "binom"):
        example = f"\\{name}{{3}}{{4}}"
        fraction = Fraction(reader.argument(command, example), reader.argument(command, example), name != "binom")
        return fraction if fraction.has_bar else Brackets("(", Row((fraction,)), ")")
    if name == "sqrt":
        index = reader.optional()
        return Root(reader.argument(command, "\\sqrt{x} or \\sqrt[3]{x}"), index)
    if name in signs.ACCENTS:
        return Accent(signs.ACCENTS[name], reader.argument(command, f"\\{name}{{x}}"))
    if name in signs.LABELLED_ARROWS:
        below = reader.optional()
        return Arrow(signs.LABELLED_ARROWS[name], reader.argument(command, f"\\{name}{{x}}"), below)
    if name in signs.STYLES:
        return _styled(reader.argument(command, f"\\{name}{{R}}"), command)
    if name in signs.TEXTS:
        return _text(command, reader.cursor)
    if name == "ce":
        with reader.cursor.up_to(_end_of_braces(command, reader.cursor, "H2O")):
            return read_chemistry(reader.cursor)
    raise _unknown(command)


def _unknown(command: re.Match[str]) -> BadMaths:
    message = f"{quoted(command[0])} is not a maths command that Cardpress knows"
    if command[0] in ("\\begin", "\\end", "\\\\"):
        doubled = "type each backslash only once; " if command[0] == "\\\\" else ""
        return BadMaths(message, doubled + _NO_TABLES, command.span())
    choices = [f"\\{name}" for name in signs.COMMANDS if name.isalpha()]
    hint = "paste the sign itself, or put words in \\text{...}"
    return BadMaths(message, hint, command.span(), command[0], choices)


def _end_of_braces(command: re.Match[str], cursor: Cursor, example: str) -> int:
    cursor.skip_spaces()
    brace = cursor.take(r"\{(?!\})")
    if not brace:
        hint = f"write it like {command[0]}{{{example}}}"
        raise BadMaths(f"this {command[0]} needs something in braces after it", hint, command.span())
    return cursor.group_end(brace)


def _text(command: re.Match[str], cursor: Cursor) -> Node:
    with cursor.up_to(_end_of_braces(command, cursor, "some words")):
        for found in _IN_TEXT.finditer(cursor.text, cursor.at, cursor.end):
            if found[0][1:].isalpha():
                message = f"{quoted(found[0])} does not work inside {command[0]}"
                raise BadMaths(message, "move it outside the braces", found.span())
        words = _IN_TEXT.sub(_unescaped, cursor.text[cursor.at : cursor.end])
    if command[0] == "\\operatorname":
        return Symbol(words, "operator")
    return Text(words, bold=command[0] == "\\textbf", italic=command[0] == "\\textit")


def _unescaped(found: re.Match[str]) -> str:
    return " " if found[1] in signs.SPACES else found[1] or ""


def _styled(node: Node, command: re.Match[str]) -> Node:
    is_bold = command[0] in ("\\mathbf", "\\boldsymbol")
    match node:
        case Row(items):
            return Row(tuple(_styled(item, command) for item in items))
        case Symbol(text) if command[0] == "\\mathbb" and text in signs.NUMBER_SETS:
            return Symbol(signs.NUMBER_SETS[text])
        case _ if command[0] == "\\mathbb":
            raise BadMaths("\\mathbb has only the letters N, Z, Q, R and C", "use \\mathbf for others", command.span())
        case Symbol("∼"):  # LaTeX's ~ is a space, and tools write units like \mathrm{~cm}
            return Space(signs.SPACES[" "])
        case Symbol():
            return replace(node, italic=node.italic and command[0] in ("\\mathit", "\\boldsymbol"), bold=is_bold)
        case Number():
            return replace(node, bold=is_bold)
        case Scripts(base):
            return replace(node, base=_styled(base, command))
        case Fraction(top, bottom):
            return replace(node, numerator=Row((_styled(top, command),)), denominator=Row((_styled(bottom, command),)))
        case Accent() | Brackets() | Root():
            return replace(node, body=Row((_styled(node.body, command),)))
    return node
