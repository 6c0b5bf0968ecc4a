"""The filters and functions that every expression may use, each bounded."""

import math
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from jinja2 import Undefined, pass_context
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.runtime import Context

from generator.capitals import capitalized, capitals
from generator.color import BLACK, WHITE, Color, parse_color
from generator.diagnostics import Fault, quoted
from generator.dollars import keeping_formulas, printed_length
from generator.expressions.budget import CHARACTERS_PER_STEP, bounded, check_size, size_of, spend
from generator.expressions.data import Function, Items, Namespace

TESTS = ("defined", "undefined", "even", "odd", "divisibleby", "number", "string", "in", "eq", "ne", "lt", "le", "gt",
         "ge")  # fmt: skip
LANGUAGE = "the language"  # its key in a scope. With the space, no expression can name it
_MOST_DIGITS = 18
_NUMBERS_PER_STEP = 10


def _color(value: Any) -> Color:
    return parse_color(str(value))


def _in_language(change_case: Callable[[str, str], str]) -> Callable[..., str]:
    @pass_context
    def changed(context: Context, text: Any) -> str:
        return keeping_formulas(str(text), lambda words: change_case(words, context.get(LANGUAGE, "")))

    return changed


def _join(items: Iterable[Any], separator: Any = "") -> str:
    texts = [str(item) for item in items]
    check_size(len(texts) * len(str(separator)))
    return str(separator).join(texts)


def _replace(text: Any, old: Any, new: Any) -> str:
    check_size(str(text).count(str(old)) * len(str(new)))
    return str(text).replace(str(old), str(new))


def _number(value: Any) -> Any:
    if isinstance(value, int | float | Undefined):
        return value + 0
    raise Fault("bad-expression", f"{quoted(value)} is not a number", "use a value that is written in digits")


def _round(number: Any, digits: int = 0) -> Any:
    rounded = round(_number(number), max(-_MOST_DIGITS, min(digits, _MOST_DIGITS)))
    return int(rounded) if digits <= 0 else rounded


def _sum(values: Iterable[Any]) -> Any:
    numbers = [_number(value) for value in values]
    if all(isinstance(number, int) for number in numbers):
        return sum(numbers)
    return math.fsum(numbers)  # `sum` rounds differently in different versions of Python


def _default(value: Any, instead: Any = "") -> Any:
    return instead if isinstance(value, Undefined) or value == "" else value


def _items(group: Namespace) -> Items:
    return Items(Items((name, group.get(name))) for name in group)


def _range(*bounds: int) -> Items:
    numbers = range(*bounds)
    spend(len(numbers) / _NUMBERS_PER_STEP)
    return Items(numbers)


def _paid_for(run: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(run)  # keeps Jinja's marks on the filters that need its context
    def paid(*arguments: Any, **named: Any) -> Any:
        size = sum(size_of(argument) for argument in arguments if isinstance(argument, str | list | tuple))
        spend(size / CHARACTERS_PER_STEP)
        result = run(*arguments, **named)
        return bounded(Items(result) if isinstance(result, list) or hasattr(result, "__next__") else result)

    return paid


_FROM_JINJA = ("first", "last", "length", "list", "map", "max", "min", "reject", "rejectattr", "select", "selectattr",
               "sort", "unique")  # fmt: skip
_OWN: dict[str, Callable[..., Any]] = {
    "abs": lambda number: abs(_number(number)),
    "capitalize": _in_language(capitalized),
    "default": _default,
    "int": lambda number: int(_number(number)),
    "items": _items,
    "join": _join,
    "lines": lambda value: value if isinstance(value, Items) else str(value).splitlines(),
    "lower": lambda text: keeping_formulas(str(text), str.lower),
    "printed_length": lambda text: printed_length(str(text)),
    "replace": _replace,
    "reverse": lambda items: items[::-1],
    "round": _round,
    "string": str,
    "sum": _sum,
    "title": lambda text: keeping_formulas(str(text), JINJA_FILTERS["title"]),
    "trim": lambda text: str(text).strip(),
    "upper": _in_language(capitals),
    "tint": lambda color, share=0.5: str(_color(color).mixed(WHITE, share)),
    "shade": lambda color, share=0.5: str(_color(color).mixed(BLACK, share)),
    "lettering": lambda color: str(_color(color).lettering()),
    "readable": lambda color: str(_color(color).readable()),
}
_ALL: dict[str, Any] = {name: JINJA_FILTERS[name] for name in _FROM_JINJA} | _OWN
FILTERS = {name: _paid_for(_ALL[name]) for name in sorted(_ALL)}
FUNCTIONS = {"range": Function("range", _range, "range(3)")}
