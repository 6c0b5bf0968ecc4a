"""Reads `card_size` and `shape`, which a pile takes from the deck unless it has its own."""

from generator.deck.format import Format, Shape
from generator.deck.model import DEFAULT_FORMAT
from generator.diagnostics import Problems
from generator.geometry import MM, TOLERANCE, Size
from generator.source.schema import Entries

_USUAL_WIDTHS = {"circle": 25, "hexagon": 38}  # in millimetres


def deck_size(deck: Entries) -> Size | None:
    """None if it declares none."""
    size: Size | float | None = deck.get("card_size")
    if size is None:
        return None
    return (_format(size, deck.get("shape", "rectangle")) or _stand_in(size)).size


def read_format(pile: Entries, deck: Entries, problems: Problems) -> Format:
    """If the two do not go together, a rectangle stands in, so that the rest can still be checked."""
    size_owner = pile if "card_size" in pile.typed else deck
    shape_owner = pile if "shape" in pile.typed else deck
    size: Size | float = size_owner.get("card_size", DEFAULT_FORMAT.size)
    shape: Shape = shape_owner.get("shape", "rectangle")
    if found := _format(size, shape):
        return found
    if _is_unreadable(size_owner, "card_size") or _is_unreadable(shape_owner, "shape"):
        return _stand_in(size)
    if not isinstance(size, Size):
        width = f"{round(size / MM, 2):g}"
        hint = f'give a width and height like {width}x{width}mm, or add "shape: circle" or "shape: hexagon"'
        problems.error("bad-size", "one length is not enough for a rectangle", hint, size_owner.at("card_size"))
        return _stand_in(size)
    example = f'"card_size: {_USUAL_WIDTHS[shape]}mm"'
    if "card_size" not in size_owner or (size_owner is deck and shape_owner is pile):
        message = f"a {shape} needs a size of its own"
        problems.error("bad-size", message, f"add a line like {example} beside this one", shape_owner.at("shape"))
    else:
        message = f"a {shape} is measured by one length, so it cannot be {size}"
        hint = f'say how wide it is, like {example}, or put "shape: rectangle" beside this line'
        problems.error("bad-size", message, hint, size_owner.at("card_size"))
    return _stand_in(size)


def _format(size: Size | float, shape: Shape) -> Format | None:
    if not isinstance(size, Size):
        return None if shape == "rectangle" else Format.across(size, shape)
    if shape == "rectangle":
        return Format(size)
    return Format.across(size.width, shape) if abs(size.width - size.height) < TOLERANCE else None


def _stand_in(size: Size | float) -> Format:
    return Format(size) if isinstance(size, Size) else DEFAULT_FORMAT


def _is_unreadable(owner: Entries, name: str) -> bool:
    """Then it has been reported already."""
    return name in owner.typed and name not in owner
