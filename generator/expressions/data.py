"""The values that expressions see. They print as they were typed, and lead nowhere else in Python."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NoReturn

from jinja2 import StrictUndefined, Undefined
from jinja2.utils import missing

from generator.diagnostics import Fault, listed, quoted

NamePath = tuple[str, ...]  # the names between the dots: card.type.color is ("card", "type", "color")

_NUMBER = re.compile(r"[+\-−]?(?:[0-9]{1,15}|([0-9]{0,15}\.[0-9]{1,15}))")
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


class _Typed:
    """Mixed into a number: it prints as typed, and equals both its value and that text."""

    typed: str

    def __str__(self) -> str:
        return self.typed

    __repr__ = __str__

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.__eq__(other) is not True and other != self.real  # type: ignore[attr-defined]

    def __hash__(self) -> int:
        return super().__hash__()

    def __contains__(self, part: object) -> bool:
        """A card called 1066 is text to a template that asks whether its name has a question mark."""
        return str(part) in str(self)


class _TypedInt(_Typed, int):
    pass


class _TypedFloat(_Typed, float):
    pass


class _Answer(str):
    """Yes, No, true or false: text that also acts as its answer in a condition."""

    def __bool__(self) -> bool:
        return _ANSWERS[self.lower()]

    def __eq__(self, other: object) -> bool:
        return bool(self) is other if isinstance(other, bool) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.__eq__(other) is not True

    __hash__ = str.__hash__


def typed_value(text: str) -> Any:
    if match := _NUMBER.fullmatch(text):
        digits = text.replace("−", "-")
        number = _TypedFloat(digits) if match[1] else _TypedInt(digits)
        number.typed = text
        return number
    return _Answer(text) if text.lower() in _ANSWERS else text


class Items(tuple[Any, ...]):
    """A list that prints as "a, b, c"."""

    @cached_property
    def cache_key(self) -> object:
        """Stands for this list and no other. Equal lists may print differently, and long ones are slow to compare."""
        return object()

    def __str__(self) -> str:
        return ", ".join(map(str, self))


class Unknown(StrictUndefined):
    """A name that means nothing. Any use of it, except `is defined` and `default`, is a fault."""

    __slots__ = ()

    def __init__(self, hint: str | None = None, obj: Any = missing, name: Any = None, exc: Any = None) -> None:
        super().__init__(hint, obj, name, self._fault)  # type: ignore[arg-type]

    def _fault(self, jinja_message: str) -> Fault:
        owner = self._undefined_obj
        name = str(self._undefined_name)
        if isinstance(owner, Namespace):
            names = [str(key) for key in owner.names]
            hint = f"use {listed(names)}" if names else "add it to the deck first"
            return Fault("unknown-name", f"{owner.label} has no {quoted(name)}", hint, word=name, choices=names)
        if self._undefined_hint:
            return Fault("bad-expression", self._undefined_hint.rstrip(".").lower(), "check that the list has entries")
        if owner is missing:
            return Fault("unknown-name", f"{quoted(name)} has no value here", "set it before this line")
        hint = "to change a value, use a filter, like name | upper"
        return Fault("unknown-name", f"{quoted(owner)} has no part called {quoted(name)}", hint)


class Blank(Undefined):
    """A field that other cards have and this one lacks. It prints as nothing, but cannot be counted with."""

    __slots__ = ()

    def __init__(self, label: str, name: str) -> None:
        def refuse(_: str) -> Fault:
            hint = f"give it a {name}, or write card.{name} | default(0) in the expression"
            return Fault("unknown-name", f"{label} has no {quoted(name)}", hint)

        super().__init__(name=name, exc=refuse)  # type: ignore[arg-type]


class Namespace:
    """Named values, reached with a dot. Unlike a dictionary, it has no methods for a name to collide with."""

    __slots__ = ("blanks", "cache_key", "label", "path", "text", "values")

    def __init__(
        self,
        label: str,
        values: Mapping[str, Any],
        text: str | None = None,
        blanks: Mapping[str, Any] | None = None,
        path: NamePath = (),
    ) -> None:
        self.label = label  # what messages call it
        self.values = values
        self.text = text  # what it prints as, if not as a list of its values
        self.blanks = blanks or {}  # names that it lacks, but that are no typos
        self.path = path  # what it stands for as the item of a loop, like ("card", "cost")
        self.cache_key = object()  # stands for this group and no other

    @property
    def names(self) -> list[str]:
        return list({**self.values, **self.blanks})

    def get(self, name: str) -> Any:
        try:
            return self.values[name]
        except KeyError:
            return Blank(self.label, name) if name in self.blanks else Unknown(obj=self, name=name)

    def __str__(self) -> str:
        if self.text is not None:
            return self.text
        return ", ".join(f"{name}: {value}" for name, value in self.values.items())

    __repr__ = __str__

    def __bool__(self) -> bool:
        return bool(self.values if self.text is None else self.text)

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str | Namespace) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class Function:
    """Something that an expression may call. Nothing else can be."""

    def __init__(self, name: str, run: Any, example: str) -> None:
        self.name = name
        self.run = run
        self.example = example

    def __str__(self) -> NoReturn:
        raise Fault("bad-expression", f"{self.name} needs brackets after it", f"write it like {self.example}")

    __repr__ = __str__
