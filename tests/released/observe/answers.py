"""Which parts of a JSON answer must last, and how two answers are compared."""

import math
from collections.abc import Collection, Iterator
from typing import Any

WORDING = frozenset({"message", "hint", "detail", "findings"})
_PATHS = ("path", "file")


def lasting(value: Any, free: Collection[str] = WORDING) -> Any:
    """Under the `free` keys, only the kind of value is kept."""
    if isinstance(value, list):
        return [lasting(each, free) for each in value]
    if not isinstance(value, dict):
        return value
    kept = {}
    for key, each in value.items():
        if key in free and each is not None:
            kept[key] = kind_of(each)
        elif key in _PATHS and isinstance(each, str):
            kept[key] = each.replace("\\", "/")
        else:
            kept[key] = lasting(each, free)
    return kept


def kind_of(value: object) -> str:
    return f"<{type(value).__name__}>"


def differences(released: Any, now: Any, place: str = "") -> Iterator[str]:
    """Keys may be added. Nothing else may change, apart from the last digits of a fraction."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, each in released.items():
            if key in now:
                yield from differences(each, now[key], f"{place}/{key}")
            else:
                yield f"{place}/{key} is gone"
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, each in enumerate(released):
            yield from differences(each, now[index], f"{place}/{index}")
    elif not _is_same(released, now):
        yield f"{place} was {released!r}, and is now {now!r}"


def _is_same(released: Any, now: Any) -> bool:
    if type(released) is float and type(now) in (int, float):
        return math.isclose(released, now, abs_tol=1e-12)
    return bool(released == now) and isinstance(released, bool) == isinstance(now, bool)
