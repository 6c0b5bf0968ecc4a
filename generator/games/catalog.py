"""Finds the games. A deck can only name one of these: no code comes from its folder."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator import games
from generator.diagnostics import Fault, listed, quoted
from generator.games.vocabulary import EffectWord, Vocabulary

if TYPE_CHECKING:
    from generator.games.referee import Rules


def rules_named(name: str) -> "Rules[Any]":
    packages = _packages()
    key = _key_of(name)
    if key not in packages:
        hint = f"use {listed(packages)}, or leave playtest: out"
        raise Fault("unknown-name", f"there are no rules called {quoted(name)}", hint, word=key, choices=packages)
    rules: Rules[Any] = import_module(f"{packages[key]}.play").RULES
    return rules


def effect_vocabulary() -> Vocabulary:
    """The words of all games. Another game's word is no typo, so the playtest says that it means nothing here."""
    return Vocabulary(import_module(f"{package}.words").WORDS for package in _packages().values())


def game_names() -> list[str]:
    return list(_packages())


def words_of(name: str) -> dict[str, EffectWord]:
    """Empty if there is no such game."""
    package = _packages().get(_key_of(name))
    return dict(import_module(f"{package}.words").WORDS) if package else {}


def _key_of(name: str) -> str:
    return "-".join(name.casefold().split())


def _packages() -> dict[str, str]:
    """By the name that a deck gives after `playtest:`."""
    names = [module.name for module in pkgutil.iter_modules(games.__path__) if module.ispkg]
    return {name.replace("_", "-"): f"{games.__name__}.{name}" for name in names}
