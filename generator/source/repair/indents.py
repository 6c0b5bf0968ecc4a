"""Indentation: tabs and non-breaking spaces, and single lines that stand too far left or right."""

import re

from generator.diagnostics import Fault, Problems, Source
from generator.source.nodes import as_typed
from generator.source.repair.fixed_lines import FixedLines, Typo, indent_of, is_content, stops_at
from generator.source.repair.values import repair_values
from generator.source.yaml_nodes import compose

_ODD_INDENT = re.compile(r" *[\t\u00a0\u2002-\u200a\u202f\u3000][ \t\u00a0\u2002-\u200a\u202f\u3000]*")
_START = re.compile(r"( *)(- +)?(?:([\w -]+):(?: |$))?")
_CARD_ONLY = ("name", "count", "type", "text", "flavor", "image", "like", "id")
_MOST_CHARACTERS_TRIED = 8_000_000


def repair_indent_characters(fixed_lines: FixedLines) -> None:
    odd = {index: match[0] for index, line in enumerate(fixed_lines.lines) if (match := _ODD_INDENT.match(line))}
    if not odd:
        return
    only_tabs = all(set(start) <= {" ", "\t"} for start in odd.values())
    if only_tabs and stops_at(fixed_lines.text()) is None:
        return  # they are inside text
    # A tab is as wide as its editor made it. It has one meaning if every width that can be read gives one deck.
    attempts = [_with_spaces(fixed_lines.lines, odd, width) for width in (2, 4, 8, 0)]
    readable = (
        [(lines, meaning) for lines in attempts if (meaning := _meaning(lines))] if "\t" in fixed_lines.text() else []
    )
    in_doubt = any(meaning != readable[0][1] for _, meaning in readable) and not _is_even(fixed_lines.lines, odd)
    lines = readable[0][0] if readable else attempts[0]
    for index, start in odd.items():
        cause = (
            f"this line is indented with {'a tab' if chr(9) in start else 'non-breaking spaces'}, not ordinary spaces"
        )
        if in_doubt:
            fault = Fault("indent", cause, "replace it with spaces, so that the line stands under its neighbours")
            fixed_lines.typos.append(Typo(index, 0, fault, "error"))
        elif lines[index].strip():
            fixed_lines.fix(index, 0, lines[index], "indent", cause)
        else:
            fixed_lines.lines[index] = ""


def _is_even(lines: list[str], odd: dict[int, str]) -> bool:
    """Whether every indented line starts with a tab."""
    return all(index in odd and line[0] == "\t" for index, line in enumerate(lines) if line[:1].isspace())


def _with_spaces(lines: list[str], odd: dict[int, str], width: int) -> list[str]:
    """With a width of 0, each odd line is put under the key above it."""
    changed = list(lines)
    above = ""
    for index, line in enumerate(lines):
        if start := odd.get(index):
            spaces = len(start.expandtabs(width)) if width else _key_column(above)
            changed[index] = " " * spaces + line[len(start) :]
        above = changed[index] if is_content(line) else above
    return changed


def _meaning(lines: list[str]) -> str | None:
    fixed_lines = FixedLines(list(lines))
    problems = Problems()
    repair_values(fixed_lines)
    root = compose(Source("", fixed_lines.text()), problems)
    return repr(as_typed(root)) if root and not problems.errors else None


def _key_column(line: str) -> int:
    match = _START.match(line)
    return len(match[1]) + len(match[2] or "") if match else 0


def repair_indents(fixed_lines: FixedLines) -> bool:
    """Moves lines while that lets YAML read further. True if any typo was found."""
    lines = fixed_lines.lines
    found = False
    tries = _MOST_CHARACTERS_TRIED // (len(fixed_lines.text()) + 2000)
    while (stop := stops_at(fixed_lines.text())) is not None and tries > 0:
        near = [index for index in range(max(stop - 30, 0), min(stop + 8, len(lines))) if is_content(lines[index])]
        moves = _moves(lines, near, stop)[:tries]
        tries -= len(moves) + 1
        reach = {move: _reach(lines, *move) for move in moves}
        furthest = max(reach.values(), default=0)
        best = [move for move in moves if reach[move] == furthest > min(stop + 1, len(lines))]
        if not best:
            break
        found = True
        index, spaces = _likeliest(lines, best, near) or (best[0][0], -1)
        if spaces < 0:
            hint = "give it as many spaces at the start as the lines that it belongs with"
            fault = Fault("indent", "this line does not line up with the lines around it", hint)
            fixed_lines.typos.append(Typo(index, indent_of(lines[index]), fault, "error"))
            break
        cause = f"this line starts with {indent_of(lines[index])} spaces, so it does not line up with its neighbours"
        fixed_lines.fix(index, indent_of(lines[index]), " " * spaces + lines[index].lstrip(" "), "indent", cause)
    return found


def _moves(lines: list[str], near: list[int], stop: int) -> list[tuple[int, int]]:
    """The line where YAML gave up, or one of the two before it, at each indent in use nearby."""
    suspects = [index for index in near if index <= stop][:-4:-1]
    columns = sorted({column for index in near for column in (indent_of(lines[index]), _key_column(lines[index]))})
    entries = [index for index in suspects if (match := _START.match(lines[index])) and (match[2] or match[3])]
    return [(index, column) for index in entries for column in columns if column != indent_of(lines[index])]


def _reach(lines: list[str], index: int, spaces: int) -> int:
    stop = stops_at("\n".join((*lines[:index], " " * spaces + lines[index].lstrip(" "), *lines[index + 1 :])))
    return len(lines) + 2 if stop is None else stop


def _likeliest(lines: list[str], moves: list[tuple[int, int]], near: list[int]) -> tuple[int, int] | None:
    """The one move there is, or else the one that puts a card's key under the key above it."""
    if len(moves) > 1:
        moves = [move for move in moves if _joins_card_above(lines, *move, near)]
    return moves[0] if len(moves) == 1 else None


def _joins_card_above(lines: list[str], index: int, spaces: int, near: list[int]) -> bool:
    match = _START.match(lines[index])
    above = [lines[earlier] for earlier in near if earlier < index]
    if not match or not above or (match[3] or "").lower() not in _CARD_ONLY:
        return False
    if match[2]:
        dashes = [indent_of(line) for line in above if line.lstrip().startswith("- ")]
        return dashes[-1:] == [spaces]
    return spaces == _key_column(above[-1])
