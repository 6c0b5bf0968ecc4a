"""A compiled template: elements that turn a card's values into boxes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from generator import limits
from generator.diagnostics import Fault, Position, quoted
from generator.expressions.budget import spend
from generator.expressions.expression import Expression
from generator.template.boxes import Box, Origin, Style
from generator.template.reuse import Dotted, Inputs, reusing

_REMEMBERED = 500


class TemplateFault(Exception):
    """A fault met while working a template out, and the place in the template."""

    def __init__(self, fault: Fault, position: Position) -> None:
        self.fault, self.position = fault, position


class Binding:
    """An expression in a template, and how its result is read. One that names a loop's item cannot be reused."""

    def __init__(self, expression: Expression, position: Position, read: Callable[[Any], Any], in_loop: bool) -> None:
        self.expression, self.position, self._read, self.in_loop = expression, position, read, in_loop
        self.value = self._value if in_loop or expression.is_simple else reusing(self._value, expression.paths)

    def _value(self, inputs: Inputs) -> Any:
        try:
            return self._read(self.expression(inputs.scope))
        except Fault as fault:
            raise TemplateFault(fault, self.position) from None


@dataclass(eq=False)
class Element:
    kind: str
    origin: Origin
    style: Style
    content: str | Binding = ""
    live_settings: dict[str, Binding] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    conditions: list[Binding] = field(default_factory=list)
    loop: tuple[str, Binding] | None = None

    def __post_init__(self) -> None:
        self.boxes: Callable[[Inputs], tuple[Box, ...]] = self._boxes  # none, one, or with `for` several
        self._made: dict[tuple[Any, ...], Box] = {}
        self._styles: dict[tuple[Any, ...], Style] = {}
        self.weight: int = 1 + sum(child.weight for child in self.children)

    def prepare(self) -> set[Dotted] | None:
        """Once it is complete. Returns what it reads, or None if there is a loop, whose work must be paid each time."""
        inside = [child.prepare() for child in self.children]
        lives = [
            live for live in (self.content, *self.live_settings.values(), *self.conditions) if isinstance(live, Binding)
        ]
        if self.loop or None in inside or any(live.in_loop for live in lives):
            return None
        paths: set[Dotted] = set().union(*filter(None, inside), *(live.expression.paths for live in lives))
        self.boxes = reusing(self._boxes, paths)
        return paths

    def _boxes(self, inputs: Inputs) -> tuple[Box, ...]:
        if self.loop is None:
            return self._box(inputs)
        name, items = self.loop
        boxes: list[Box] = []
        for item in items.value(inputs):
            try:
                spend(self.weight)
            except Fault as fault:
                raise TemplateFault(fault, items.position) from None
            boxes += self._box(Inputs({**inputs.scope, name: item}, inputs.keys, inputs.objects))
        return tuple(boxes)

    def _box(self, inputs: Inputs) -> tuple[Box, ...]:
        for condition in self.conditions:
            if not condition.value(inputs):
                return ()
        content = self.content if isinstance(self.content, str) else self.content.value(inputs)
        children: tuple[Box, ...] = ()
        for child in self.children:
            children += child.boxes(inputs)
        if not (content or children or self._takes_room_when_empty()):
            return ()
        values = tuple([setting.value(inputs) for setting in self.live_settings.values()]) if self.live_settings else ()
        if (box := self._made.get((content, children, values))) is None:
            if len(self._made) > _REMEMBERED:
                self._made.clear()
            style = self._styles.get(values) or self._style(values)
            box = self._made[content, children, values] = Box(self.kind, style, content, children, self.origin)
        return (box,)

    def _style(self, values: tuple[Any, ...]) -> Style:
        given = {name: value for name, value in zip(self.live_settings, values, strict=True) if value != ""}
        self._styles[values] = self.style._replace(**given)
        return self._styles[values]

    def _takes_room_when_empty(self) -> bool:
        style = self.style
        sized = style.grow or style.height or style.min_height or style.width
        return bool(sized or (self.kind in ("stack", "row", "layers") and not self.children))


def loop_items(value: Any) -> Iterable[Any]:
    if isinstance(value, str):
        return [value] if value else []
    if not isinstance(value, Iterable):
        hint = "to repeat something a number of times, write it like: n in range(3)"
        raise Fault("bad-expression", f"for: needs a list, but {quoted(value)} is not one", hint)
    items = list(value)
    if len(items) > limits.FACE_ELEMENTS:
        message = f"this loop makes more than the limit of {limits.FACE_ELEMENTS:,} elements"
        raise Fault("limit", message, "use a shorter list")
    return items
