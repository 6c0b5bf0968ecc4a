"""A compiled template: elements that turn a card's values into boxes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from generator import limits
from generator.diagnostics import Fault, Position, quoted
from generator.expressions.budget import spend
from generator.expressions.expression import Expression, Scope
from generator.template.boxes import Box, Origin, Style

_REMEMBERED = 500


class TemplateFault(Exception):
    """A fault met while working a template out, and the place in the template."""

    def __init__(self, fault: Fault, position: Position) -> None:
        self.fault, self.position = fault, position


@dataclass(slots=True)
class Live:
    """An expression in a template, and how its result is read."""

    expression: Expression
    position: Position
    read: Callable[[Any], Any]

    def __call__(self, scope: Scope) -> Any:
        try:
            return self.read(self.expression(scope))
        except Fault as fault:
            raise TemplateFault(fault, self.position) from None


@dataclass(slots=True, eq=False)
class Element:
    kind: str
    origin: Origin
    style: Style
    content: str | Live = ""
    live_settings: dict[str, Live] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    conditions: list[Live] = field(default_factory=list)
    loop: tuple[str, Live] | None = None
    _made: dict[tuple[Any, ...], Box] = field(default_factory=dict)

    def boxes(self, scope: Scope) -> list[Box]:
        """None, one, or with `for` several."""
        if self.loop is None:
            box = self._box(scope)
            return [box] if box else []
        name, items = self.loop
        boxes = []
        for item in items(scope):
            try:
                spend(self.weight)
            except Fault as fault:
                raise TemplateFault(fault, items.position) from None
            if box := self._box({**scope, name: item}):
                boxes.append(box)
        return boxes

    @property
    def weight(self) -> int:
        return 1 + sum(child.weight for child in self.children)

    def _box(self, scope: Scope) -> Box | None:
        for condition in self.conditions:
            if not condition(scope):
                return None
        content = self.content if isinstance(self.content, str) else self.content(scope)
        children = tuple([box for child in self.children for box in child.boxes(scope)])
        if not (content or children or self._takes_room_when_empty()):
            return None
        values = [setting(scope) for setting in self.live_settings.values()]
        key = (content, children, *values)
        box = self._made.get(key)
        if box is None:
            if len(self._made) > _REMEMBERED:
                self._made.clear()
            given = {name: value for name, value in zip(self.live_settings, values, strict=True) if value != ""}
            style = self.style._replace(**given) if given else self.style
            box = self._made[key] = Box(self.kind, style, content, children, self.origin)
        return box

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
