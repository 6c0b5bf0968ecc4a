"""Problems as data: what is wrong, where it was typed, and how to fix it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]

# Looking for a close name is slow, and nobody reads more hints than this.
_MOST_GUESSES = 100


@dataclass(frozen=True, eq=False)
class Source:
    """A file's text, or a spreadsheet's cells by row and column, kept so that a problem can quote them."""

    path: str
    text: str = ""
    as_typed: str | None = None  # if `text` has had its typos fixed
    cells: Mapping[int, Mapping[int, str]] | None = None
    sheet: str = ""
    delimiter: str = ""  # that a CSV file was split at

    @cached_property
    def lines(self) -> list[str]:
        return (self.as_typed or self.text).replace("\r\n", "\n").replace("\r", "\n").split("\n")

    def excerpt(self, at: "Position") -> tuple[str, int, int]:
        """The line or row, and the start and width of what is meant in it."""
        if self.cells is None:
            return self.lines[at.line - 1] if 0 < at.line <= len(self.lines) else "", at.column - 1, at.width
        row = self.cells.get(at.line, {})
        start = sum(len(text) + 3 for column, text in row.items() if column < at.column)
        return " | ".join(row.values()), start, len(row.get(at.column, " "))


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1, and line 0 means the file as a whole."""

    source: Source
    line: int = 0
    column: int = 1
    width: int = 1


@dataclass(frozen=True)
class Problem:
    """One error, warning or note. Everything down to `cell` is public.

    `detail` shows the sum behind a failed count. In a spreadsheet, `line` is the row and `cell` is like "Items!B3".
    """

    severity: Severity
    code: str
    message: str
    hint: str
    file: str
    line: int | None
    column: int | None
    detail: str = ""
    cell: str | None = None
    quote: str = ""
    marked: tuple[int, int] = (0, 1)  # start and width in the quote
    fixed_line: str | None = None  # the whole line as `check --fix` would write it

    def as_json(self) -> dict[str, object]:
        keys = ("severity", "code", "message", "hint", "file", "line", "column", "detail", "cell")
        return {key: getattr(self, key) for key in keys}

    @property
    def place(self) -> str:
        if self.cell:
            return f"{self.file}, cell {self.cell}"
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Fault(Exception):
    """A problem raised by code that does not know where the value was typed.

    With `word` and `choices`, the hint gains a "did you mean" if one of the choices is close.
    """

    def __init__(
        self, code: str, message: str, hint: str, *, detail: str = "", word: str = "", choices: Collection[str] = ()
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.detail = detail
        self.word = word
        self.choices = choices

    def __reduce__(self) -> tuple[type["Fault"], tuple[str, str, str]]:
        return Fault, (self.code, self.message, self.full_hint())  # so that it can come from another process

    def full_hint(self) -> str:
        guess = closest(self.word, self.choices)
        return f"did you mean {quoted(guess)}? If not, {self.hint}" if guess else self.hint


class Problems:
    """Collects problems, each once, so that every stage can go on after a mistake."""

    def __init__(self, earlier: Iterable[Problem] = ()) -> None:
        self._found: dict[Problem, None] = {}
        self.errors = 0
        self.extend(earlier)
        self._seen: set[tuple[str, str, Position]] = set()

    def add(self, fault: Fault, at: Position, severity: Severity = "error", fixed_line: str | None = None) -> None:
        key = (fault.code, fault.message, at)
        if key in self._seen:
            return
        self._seen.add(key)
        quote, start, width = at.source.excerpt(at)
        problem = Problem(
            severity,
            fault.code,
            fault.message,
            fault.full_hint() if len(self._seen) <= _MOST_GUESSES else fault.hint,
            at.source.path,
            line=at.line or None,
            column=at.column if at.line else None,
            detail=fault.detail,
            cell=cell_name(at) if at.source.cells is not None and at.line else None,
            quote=quote,
            marked=(start, width),
            fixed_line=fixed_line,
        )
        self.extend([problem])

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if problem.severity == "error" and problem not in self._found:
                self.errors += 1
            self._found[problem] = None

    def take_back(self, problems: Iterable[Problem]) -> None:
        """For errors that were reported before their values were known. Their hints may differ."""
        if wrong := {replace(problem, hint="") for problem in problems}:
            kept = [problem for problem in self._found if replace(problem, hint="") not in wrong]
            self._found = dict.fromkeys(kept)
            self.errors = sum(problem.severity == "error" for problem in kept)

    def error(self, code: str, message: str, hint: str, at: Position) -> None:
        self.add(Fault(code, message, hint), at)

    def warning(self, code: str, message: str, hint: str, at: Position) -> None:
        self.add(Fault(code, message, hint), at, "warning")

    def note(self, code: str, message: str, hint: str, at: Position) -> None:
        self.add(Fault(code, message, hint), at, "note")

    @contextmanager
    def at(self, position: Position) -> Iterator[None]:
        """Report a fault raised in the block as an error at `position`, and go on after the block."""
        try:
            yield
        except Fault as fault:
            self.add(fault, position)

    def in_order(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._found, key=lambda problem: (problem.file, problem.line or 0, problem.column or 0)))


def cell_name(at: Position) -> str:
    return f"{at.source.sheet}{'!' if at.source.sheet else ''}{lettered(at.column)}{at.line}"


def lettered(number: int) -> str:
    """A for 1, Z for 26, AA for 27."""
    letters = ""
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def closest(word: str, choices: Collection[str]) -> str | None:
    """The choice that `word` is most likely a typo for."""
    from difflib import get_close_matches  # a deck without typos never needs it

    by_folded = {choice.casefold(): choice for choice in sorted(choices)}
    word = word.casefold()[:60]
    close = get_close_matches(word, by_folded, n=1, cutoff=0.85)
    close = close or sorted((choice for choice in by_folded if word in choice.split("-")), key=len)
    close = close or get_close_matches(word, by_folded, n=1, cutoff=0.72)
    if not close and len(word) > 2:
        close = sorted((choice for choice in by_folded if word in choice), key=len)
    return by_folded[close[0]] if close else None


def quoted(text: object, most: int = 50) -> str:
    """Users' text, short and on one line, for use inside a message."""
    line = " ".join(str(text)[: most * 4].split())
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 1]}…"'


def plural(number: float, noun: str, nouns: str = "") -> str:
    return f"{number:,} {noun if number == 1 else nouns or noun + 's'}"


def listed(words: Iterable[str], last: str = "or", most: int = 20) -> str:
    """Words as in a sentence: "a, b or c"."""
    items = list(words)
    if len(items) > most:
        items[most:] = [f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
