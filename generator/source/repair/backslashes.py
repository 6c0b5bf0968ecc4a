"""LaTeX between double quotes, where YAML would read the \\f of \\frac as a special code."""

import re

from generator.dollars import changed, formulas_in
from generator.source.repair.fixed_lines import FixedLines, is_content

_QUOTED = re.compile(r"""(?:^ *-|[:,\[{]) *(?:'[^']*'|"((?:[^"\\]|\\.)*)"(?= *(?:[,\]}#]|$)))""")
_KEY_AND_PLAIN_TEXT = re.compile(r""" *(?:- +)*[\w ]+: +[^\s"\[{&]""")
_BLOCK_START = re.compile(r"( *(?:- +)*)(?:[\w ]+: +)?[|>][-+0-9]{0,2} *(?:#.*)?")
_BACKSLASH = re.compile(r'\\([\\"]|u[0-9a-fA-F]{4})|\\')
_COMMAND = re.compile(r"(?<!\\)\\(?:(?!n|u[0-9a-fA-F]{4})[A-Za-z]{2}|n(?:e|eq|u|i|eg|otin|abla)\b|[,;:!%{}|])")


def repair_backslashes(fixed_lines: FixedLines) -> None:
    block_indent = None
    for index, line in enumerate(fixed_lines.lines):
        if block_indent is not None and not line[: block_indent + 1].strip():
            continue  # quotes mean nothing in a block of text
        block = _BLOCK_START.fullmatch(line)
        block_indent = len(block[1]) if block else None
        if "$" in line and "\\" in line and is_content(line) and not _KEY_AND_PLAIN_TEXT.match(line):
            meant = _QUOTED.sub(_with_doubled_backslashes, line)
            if meant != line:
                cause = "between double quotes, \\ starts a special code, so maths needs it twice"
                fixed_lines.fix(index, line.index("\\"), meant, "backslash", cause)


def _with_doubled_backslashes(quoted: re.Match[str]) -> str:
    text = quoted[1]
    if not text or not any(map(_COMMAND.search, formulas_in(text))):
        return quoted[0]
    meant = changed(text, formula=lambda typed: _BACKSLASH.sub(lambda found: found[0] if found[1] else "\\\\", typed))
    return quoted.string[quoted.start() : quoted.start(1)] + meant + '"'
