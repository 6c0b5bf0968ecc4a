"""Bounds on the work that expressions may do and on the size of what they make."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from generator import limits
from generator.diagnostics import Fault
from generator.expressions.data import Namespace

_LARGEST_VALUE = 10 * limits.FIELD_CHARACTERS
_LARGEST_NUMBER = 10**18
CHARACTERS_PER_STEP = 100
STEPS_TO_COMPILE = 100
_SIZE_OF_OTHERS = 10  # what a number, or a list's brackets, counts as
T = TypeVar("T")


class Budget:
    """The steps of work that are left. Each belongs to one run, so running out never spoils a later one."""

    def __init__(self) -> None:
        self.steps: float = limits.WORK_STEPS

    @property
    def exhausted(self) -> bool:
        return self.steps < 0

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[Budget] = ContextVar("budget")


def spend(steps: float) -> None:
    budget = _current.get()
    budget.steps -= steps
    if budget.steps < 0:
        message = f"this needs more than the limit of {limits.WORK_STEPS:,} steps of work"
        raise Fault("limit", message, "use fewer or shorter loops")


def metered(items: Iterable[T], steps_each: float = 1) -> Iterator[T]:
    for item in items:
        spend(steps_each)
        yield item


def bounded(value: T) -> T:
    """Pass a new value on, if it is of a sensible size, and pay for it."""
    if isinstance(value, int | float):
        if not abs(value) <= _LARGEST_NUMBER:
            raise too_large()
    else:
        spend(size_of(value) / CHARACTERS_PER_STEP)
    return value


def size_of(value: Any) -> int:
    """Roughly the characters that the value would print as. Lists may share parts, so this stops at the bound."""
    if isinstance(value, str):  # as nearly every value is
        check_size(len(value) + 1)
        return len(value) + 1
    size = 0
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            size += len(item) + 1
        elif isinstance(item, Namespace):
            size += len(str(item)) + 1
        elif isinstance(item, list | tuple):
            size += _SIZE_OF_OTHERS
            waiting += item
        else:
            size += _SIZE_OF_OTHERS
        check_size(size)
    return size


def check_size(size: float) -> None:
    if size > _LARGEST_VALUE:
        raise too_large()


def too_large() -> Fault:
    limit = f"{_LARGEST_VALUE:,} characters or 18 digits"
    return Fault("limit", f"this makes a value larger than the limit of {limit}", "use smaller numbers")
