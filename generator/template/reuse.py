"""Most of a template gives the same for many cards. Each part is worked out once for the values that it reads."""

from collections.abc import Callable, Collection, Hashable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from generator.expressions.data import Namespace
from generator.expressions.expression import Scope

Dotted = tuple[str, ...]  # a path of names, like ("card", "type", "color")
_REMEMBERED = 500


class Inputs(NamedTuple):
    """One face's values. `keys` has a stand-in for each path, equal only where the values cannot be told apart."""

    scope: Scope
    keys: Mapping[Dotted, Hashable]
    objects: list[Any]  # those whose key is their identity, kept so that no other object can take it


def inputs_for(scope: Scope, paths: Collection[Dotted]) -> Inputs:
    keys: dict[Dotted, Any] = {(): None}
    objects = []
    for path in paths:
        value = scope.get(path[0])
        for name in path[1:]:
            if type(value) is not Namespace or name not in value.values:
                break  # what is missing depends on the bag that lacks it
            value = value.values[name]
        if type(value) is str:
            keys[path] = value
        elif isinstance(value, int | float):
            keys[path] = (type(value), str(value))  # 1 and 01 are equal, but print differently
        else:
            keys[path] = id(value)
            objects.append(value)
    return Inputs(scope, keys, objects)


def reusing(work: Callable[[Inputs], Any], paths: Collection[Dotted]) -> Callable[[Inputs], Any]:
    """`work` must read nothing but these paths."""
    key_of = itemgetter((), *paths)
    known: dict[Hashable, tuple[Any, list[Any]]] = {}

    def reused(inputs: Inputs) -> Any:
        key = key_of(inputs.keys)
        if (found := known.get(key)) is None:
            if len(known) > _REMEMBERED:
                known.clear()
            found = known[key] = work(inputs), inputs.objects
        return found[0]

    return reused
