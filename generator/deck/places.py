"""Where each setting of a deck, pile or card was typed. The model keeps this beside its values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.diagnostics import Position
from generator.source.nodes import Node, scalars
from generator.source.schema import Entries


@dataclass(frozen=True, slots=True, eq=False)
class Places:
    """Asked for a setting that was not typed, it gives the start of its owner."""

    _entries: Entries
    _filled_in: Mapping[str, Sequence[Node]] = field(default_factory=dict)  # what each one's placeholders brought

    def __contains__(self, name: str) -> bool:
        """Whether it was typed, even with a bad value."""
        return name in self._entries.typed

    @property
    def start(self) -> Position:
        return self._entries.node.position

    def key(self, name: str) -> Position:
        return self._entries.key_at(name)

    def value(self, name: str) -> Position:
        return self._entries.at(name)

    def part(self, name: str, text: str) -> Position | None:
        """Where this stretch of a setting's text was typed: in the setting, in a placeholder's value, or in its key."""
        for node in (*self.sources(name), *self._entries.typed.get(name, ())[:1]):
            for scalar in scalars(node):
                if text in scalar.text:
                    return scalar.position_at(scalar.text.index(text), len(text))
        return None

    def sources(self, name: str) -> list[Node]:
        """The nodes that a setting's text is made of."""
        own = self._entries.node_of(name)
        return [own, *self._filled_in.get(name, ())] if own else []
