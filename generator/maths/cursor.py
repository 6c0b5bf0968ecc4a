"""A place in a formula that is being read, and the error that points at one."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from generator import limits
from generator.diagnostics import Fault
from generator.maths.finding import group_end

_SPACES = re.compile(r"\s*")


class BadMaths(Fault):
    """`span` is the start and end of the wrong characters in the formula, counting its dollar signs."""

    def __init__(
        self, message: str, hint: str, span: tuple[int, int], word: str = "", choices: Collection[str] = ()
    ) -> None:
        super().__init__("bad-maths", message, hint, word=word, choices=choices)
        self.span = span


class Cursor:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.text = text
        self.at = start
        self.end = end
        self._depth = 0

    def peek(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        compiled = re.compile(pattern) if isinstance(pattern, str) else pattern
        return compiled.match(self.text, self.at, self.end)

    def take(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def skip_spaces(self) -> bool:
        """Whether there were any."""
        start = self.at
        self.take(_SPACES)
        return self.at > start

    def group_end(self, brace: re.Match[str]) -> int:
        """Where the partner of an opening brace stands."""
        end = group_end(self.text[: self.end], brace.end())
        if end is None:
            raise never_closed(brace, "}")
        return end - 1

    @contextmanager
    def up_to(self, end: int) -> Iterator[None]:
        """Reads only as far as a closing bracket, and goes on after it."""
        outer = self.end
        self.end = end
        with self.deeper():
            yield
        self.end = outer
        self.at = end + 1

    @contextmanager
    def deeper(self, levels: int = 1) -> Iterator[None]:
        self._depth += levels
        if self._depth > limits.FORMULA_NESTING:
            message = f"this maths is nested deeper than the limit of {limits.FORMULA_NESTING} levels"
            raise BadMaths(message, "put fewer things inside one another", (self.at - 1, self.at))
        yield
        self._depth -= levels


def never_closed(opener: re.Match[str], closer: str) -> BadMaths:
    return BadMaths(f"this {opener[0]} is never closed", f"add {closer} where it should end", opener.span())


def never_opened(closer: re.Match[str]) -> BadMaths:
    return BadMaths(f"this {closer[0]} has nothing to close", "delete it, or add its partner before it", closer.span())
