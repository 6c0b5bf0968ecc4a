"""One package for each game's rules. A deck can only name one of these: no code comes from its folder."""

import pkgutil
from importlib import import_module

from generator.diagnostics import Fault, listed, quoted
from generator.playtest.kit import Rules


def rules_named(name: str) -> Rules:
    known = [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__)]
    if (key := "-".join(name.casefold().split())) not in known:
        hint = f"use {listed(known)}, or leave playtest: out"
        raise Fault("unknown-name", f"there are no rules called {quoted(name)}", hint, word=key, choices=known)
    rules: Rules = import_module(f"{__name__}.{key.replace('-', '_')}").RULES
    return rules
