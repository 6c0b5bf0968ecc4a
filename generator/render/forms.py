"""The forms of one PDF: drawings that it holds once, and that pages and other forms call by name."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from generator.geometry import Rect
from generator.render.stream import ContentStream

# For a form that cuts nothing off. Some readers keep these numbers in 16 bits.
EVERYWHERE = Rect(-16_000, -16_000, 32_000, 32_000)


class Form(NamedTuple):
    content: ContentStream
    bounds: Rect = EVERYWHERE
    is_group: bool = False  # whether it is made see-through as a whole, so that its parts still hide each other
    key: int | None = None  # in the parent tree, if it holds the marks of a tagged page


class Forms:
    def __init__(self) -> None:
        self.by_name: dict[str, Form] = {}
        self.opacities: set[int] = set()  # in percent
        self._names: dict[Hashable, str] = {}

    def name(self, key: Hashable, make: Callable[[], Form]) -> str:
        """The form is made when its key is first met."""
        if key not in self._names:
            form = make()  # which may add forms of its own
            self._names[key] = f"A{len(self._names) + 1}"
            self.by_name[self._names[key]] = form
        return self._names[key]

    def set_opacity(self, opacity: float, stream: ContentStream) -> None:
        percent = round(opacity * 100)
        self.opacities.add(percent)
        stream.set_named_state(opacity_name(percent))


def opacity_name(percent: int) -> str:
    return f"O{percent}"
