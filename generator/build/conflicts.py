"""Print options that cannot go together."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import listed
from generator.options import EXCLUSIVE, Choices, flag_of


class Conflict(NamedTuple):
    option: str  # the one to blame
    message: str
    hint: str


def conflicts(chosen: Choices) -> Iterator[Conflict]:
    options = chosen.options
    for group in EXCLUSIVE:
        names = [name for name in group if chosen.turns_on(name)]
        if len(names) > 1:
            message = f"{listed(map(flag_of, names), 'and')} cannot go together"
            yield Conflict(names[-1], message, "keep just one of them")
    if options.stock and options.bleed:
        message = "cards on perforated stock touch, so there is no room for bleed"
        yield Conflict("bleed", message, "add --bleed 0, or use plain paper")
    if options.stock and options.backs == "fold":
        yield Conflict("backs", "perforated stock cannot be folded", "use --backs duplex or --backs separate")
    leaves_out_cards = options.prints_part or (options.only and "cards" not in options.only)
    for name in ("changed", "mark_printed", "unmark", "undo_unmark"):
        if chosen.turns_on(name) and leaves_out_cards:
            message = f"{flag_of(name)} needs the whole deck's cards"
            yield Conflict(name, message, "leave out --card, --pile, --blank and --only")
    if options.prints_part and set(options.only) - {"cards"}:
        yield Conflict("only", "--card, --pile and --blank print cards alone", "leave out --only")
    if options.mark_printed and options.draft:
        message = "a draft cannot be marked as printed"
        yield Conflict("mark_printed", message, "fix the errors, then leave out --draft")
