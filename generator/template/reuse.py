"""Most of a template gives the same for many cards. Each part is worked out once for the values that it reads."""

from collections.abc import Collection, Hashable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from generator.expressions.data import Items, NamePath, Namespace
from generator.expressions.expression import Scope

_MOST_KEPT = 500
T = TypeVar("T")


class Inputs(NamedTuple):
    """One face's values. `keys` has a cache key for each path, equal only where the values cannot be told apart."""

    scope: Scope
    keys: Mapping[NamePath, Hashable]


class Cache(dict[Hashable, T]):
    """Results that worked, never failures. It empties itself when full, so a large deck does not fill the memory."""

    def keep(self, key: Hashable, result: T) -> T:
        if len(self) > _MOST_KEPT:
            self.clear()
        self[key] = result
        return result


class CacheByPaths(Cache[T]):
    """For work that reads nothing but `paths`. `key_of(inputs.keys)` is the key for one face."""

    def __init__(self, paths: Collection[NamePath]) -> None:
        self.key_of = itemgetter((), *paths)  # itemgetter needs at least one path, so every face has the empty one


def inputs_for(scope: Scope, paths: Collection[NamePath]) -> Inputs:
    keys: dict[NamePath, Hashable] = {(): None}
    for path in paths:
        value = scope.get(path[0])
        for name in path[1:]:
            if type(value) is not Namespace or name not in value.values:
                break  # what a missing name gives depends on the group that lacks it
            value = value.values[name]
        keys[path] = value if type(value) is str else _key_for(value)
    return Inputs(scope, keys)


def _key_for(value: Any) -> Any:
    if type(value) is Namespace or type(value) is Items:
        return value.cache_key
    if isinstance(value, (int, float, str)):
        return type(value), str(value)  # 1 and 01 are equal, but print differently
    return value if isinstance(value, Hashable) else object()
