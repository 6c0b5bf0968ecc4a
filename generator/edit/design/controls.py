"""What a form is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from generator.edit.yaml_text import Trail

# Each is a function in web/page/design/controls.js.
Control = Literal[
    "text", "number", "menu", "size", "tick", "color", "icon", "picture", "look", "values", "checks", "sheets"
]
Menu = Mapping[str, str]  # the words for each value


@dataclass(frozen=True)
class Setting:
    path: Trail  # where it is in the deck's file
    label: str
    control: Control = "text"
    usual: str = ""  # what the deck uses now if this is left out. For a tick, "yes" or "no" as things are
    menu: Menu = field(default_factory=dict)
    note: str = ""


@dataclass(frozen=True)
class Group:
    title: str
    settings: Sequence[Setting]
    of: str = ""  # for History, like 'the type "Weapon"'
    card: str = ""  # the key of a card that shows what these settings do
    pile: str = ""  # if it can be removed


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    about: str
    groups: Sequence[Group]
    document: str = ""  # the PDF that shows what these settings do, if the cards don't
