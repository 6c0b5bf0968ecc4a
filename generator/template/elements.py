"""A compiled template: elements that turn a card's values into boxes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator import limits
from generator.diagnostics import Fault, Position, quoted
from generator.expressions.budget import spend
from generator.expressions.data import NamePath, Namespace
from generator.expressions.expression import Expression
from generator.template.boxes import DEFAULT_STYLE, Box, BoxKind, Origin, Style
from generator.template.reuse import Cache, CacheByPaths, Inputs
from generator.template.schema import CONTAINERS


class TemplateFault(Exception):
    """A fault met while working a template out, and the place in the template."""

    def __init__(self, fault: Fault, position: Position) -> None:
        self.fault = fault
        self.position = position


class Binding:
    """An expression in a template, and how its result is read. `loop_names` are the loops' items that it names."""

    def __init__(
        self, expression: Expression, position: Position, read: Callable[[Any], Any], loop_names: tuple[str, ...]
    ) -> None:
        self.expression = expression
        self.position = position
        self.loop_names = loop_names
        self._read = read
        # A loop's item has no cache key, and a simple expression is quicker to work out than to look up.
        is_cached = not loop_names and not expression.is_simple
        self._results: CacheByPaths[Any] | None = CacheByPaths(expression.paths) if is_cached else None

    def value(self, inputs: Inputs) -> Any:
        try:
            if self._results is None:
                return self._read(self.expression.evaluate(inputs.scope))
            key = self._results.key_of(inputs.keys)
            if key in self._results:
                return self._results[key]
            return self._results.keep(key, self._read(self.expression.evaluate(inputs.scope)))
        except Fault as fault:
            raise TemplateFault(fault, self.position) from None


class Loop(NamedTuple):
    """`for: name in items`"""

    name: str
    items: Binding


@dataclass(eq=False)
class Element:
    """It owns the boxes and styles that it has made, which last as long as the compiled template."""

    kind: BoxKind
    origin: Origin
    style: Style  # with the settings that are the same on every card
    content: str | Binding
    varying_settings: dict[str, Binding]
    children: list["Element"]
    conditions: list[Binding] = field(default_factory=list)
    loop: Loop | None = None
    blank: tuple[Box, ...] = ()  # what it gives when it is left out: a table's cell must keep its column

    def __post_init__(self) -> None:
        self.weight: int = 1 + sum(child.weight for child in self.children)  # steps of work for each turn of a loop
        self._by_inputs: CacheByPaths[tuple[Box, ...]] | None = None
        self._turns: CacheByPaths[tuple[Box, ...]] | None = None  # what all turns of its loop give
        self._by_content: Cache[Box] = Cache()
        self._styles: Cache[Style] = Cache()
        self._loop_names = self.content.loop_names if isinstance(self.content, Binding) else ()

    def keep_columns(self) -> None:
        """For a child of a table."""
        for cell in self.children:
            if self.kind == "row" and not cell.loop:
                cell.blank = (Box("stack", DEFAULT_STYLE, "", (), cell.origin._replace(field="")),)

    def start_caching(self, is_in_loop: bool = False) -> set[NamePath] | None:
        """Call it once the element is complete. Returns what it reads, or None if it must be worked out each time."""
        inside = [child.start_caching(is_in_loop or self.loop is not None) for child in self.children]
        bindings = self._bindings()
        if self.loop and not is_in_loop:
            self._start_caching_turns(self.loop)
        if self.loop or None in inside or any(binding.loop_names for binding in bindings):
            return None
        paths: set[NamePath] = set().union(*filter(None, inside), *(each.expression.paths for each in bindings))
        self._by_inputs = CacheByPaths(paths)
        return paths

    def _start_caching_turns(self, loop: Loop) -> None:
        """Not with another loop inside it, whose work must be counted on every card."""
        inside = list(self._descendants())
        if not any(element.loop for element in inside):
            bindings = [loop.items, *(binding for element in (self, *inside) for binding in element._bindings())]
            paths = {path for each in bindings for path in each.expression.paths if path[0] not in each.loop_names}
            self._turns = CacheByPaths(paths)

    def _descendants(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child._descendants()

    def _bindings(self) -> list[Binding]:
        bindings = [*self.varying_settings.values(), *self.conditions]
        return [*bindings, self.content] if isinstance(self.content, Binding) else bindings

    def boxes(self, inputs: Inputs) -> tuple[Box, ...]:
        """None, one, or with `for` several."""
        cache = self._by_inputs
        if cache is None:
            return self._repeated(self.loop, inputs) if self.loop else self._once(inputs)
        key = cache.key_of(inputs.keys)
        boxes = cache.get(key)
        return cache.keep(key, self._once(inputs)) if boxes is None else boxes

    def _repeated(self, loop: Loop, inputs: Inputs) -> tuple[Box, ...]:
        items = loop.items.value(inputs)
        try:
            spend(self.weight * len(items))
        except Fault as fault:
            raise TemplateFault(fault, loop.items.position) from None
        cache = self._turns
        if cache is None:
            return self._once_for_each(loop, items, inputs)
        key = cache.key_of(inputs.keys)
        boxes = cache.get(key)
        return cache.keep(key, self._once_for_each(loop, items, inputs)) if boxes is None else boxes

    def _once_for_each(self, loop: Loop, items: list[Any], inputs: Inputs) -> tuple[Box, ...]:
        boxes: list[Box] = []
        for item in items:
            boxes += self._once(Inputs({**inputs.scope, loop.name: item}, inputs.keys))
        return tuple(boxes)

    def _once(self, inputs: Inputs) -> tuple[Box, ...]:
        for condition in self.conditions:
            if not condition.value(inputs):
                return self.blank
        content = self.content if isinstance(self.content, str) else self.content.value(inputs)
        children: tuple[Box, ...] = ()
        for child in self.children:
            children += child.boxes(inputs)
        if not (content or children or self._takes_room_when_empty()):
            return self.blank
        settings: tuple[Any, ...] = ()
        if self.varying_settings:
            settings = tuple([setting.value(inputs) for setting in self.varying_settings.values()])
        item_paths = self._item_paths(inputs) if self._loop_names else ()
        key = (content, children, settings, item_paths)
        box = self._by_content.get(key)
        if box is None:
            origin = self.origin
            if item_paths:
                origin = origin._replace(loop_paths=item_paths + origin.loop_paths)
            style = self._styles.get(settings) or self._style_with(settings)
            box = self._by_content.keep(key, Box(self.kind, style, content, children, origin))
        return (box,)

    def _item_paths(self, inputs: Inputs) -> tuple[NamePath, ...]:
        """In `for: field in fields`, each item knows which field of the card it is."""
        items = [inputs.scope[name] for name in self._loop_names]
        return tuple([item.path for item in items if type(item) is Namespace and item.path])

    def _style_with(self, settings: tuple[Any, ...]) -> Style:
        given = {name: value for name, value in zip(self.varying_settings, settings, strict=True) if value != ""}
        return self._styles.keep(settings, replace(self.style, **given))

    def _takes_room_when_empty(self) -> bool:
        style = self.style
        has_size = style.grow or style.height or style.min_height or style.width
        return bool(has_size or (self.kind in CONTAINERS and not self.children))


def loop_items(value: Any) -> list[Any]:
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
