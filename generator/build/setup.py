"""Settles how a deck prints. The caller wins over a reprint's record, that over the deck, that over this computer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.build.record import PrintRecord, read_record
from generator.deck.model import Deck
from generator.diagnostics import Fault, Position, Problems, Source, listed
from generator.geometry import Size
from generator.imposition.grid import LARGE_TO_A_PAGE, SMALL_TO_A_PAGE, Grid, resized
from generator.imposition.stock import find_stock
from generator.options import Options, parse_options
from generator.rules.seating import described, seat
from generator.settings import saved_options, settings_file

# Each group answers one question, so an option given later displaces the others of its group.
_RIVALS = (("sets", "students"), ("small", "large_print", "stock"))


class Setup(NamedTuple):
    options: Options
    card_size: Size
    stock: Grid | None = None
    tables: tuple[int, ...] = ()  # how many students sit at each
    record: PrintRecord | None = None


def set_up(deck: Deck, given: Mapping[str, Any], folder: Path, problems: Problems) -> Setup:
    """`given` are parsed options, and `folder` is where the deck's files go."""
    own = deck.entries.get("print", {})
    wanted = Options(**{**own, **given})
    record = read_record(deck.location, folder, problems) if wanted.changed or wanted.chooses else None
    record = record if wanted.changed or (record and record.marked) else None  # chosen cards join a printed deck too
    chosen: dict[str, Any] = {"backs": usual_backs(deck)}
    for layer in (_saved(problems), own, record.options if record else {}, given):
        displaced = {name for group in _RIVALS if any(map(layer.get, group)) for name in group}
        chosen = {name: value for name, value in chosen.items() if name not in displaced} | dict(layer)

    def at(name: str) -> Position:
        return own.key_at(name) if name in own and name not in given else Position(deck.entries.node.source)

    setup = Setup(Options(**chosen), deck.card_size, record=record)
    for name, message, hint in _conflicts(setup.options, chosen):
        problems.error("bad-options", message, hint, at(name))
    with problems.at(at("stock")):
        setup = _on_stock(setup, deck, given, problems) if setup.options.stock else _resized(setup)
    with problems.at(at("students")):
        setup = _seated(setup, deck, problems) if setup.options.students else setup
    if record and record.marked and setup.options.mark_printed and setup.options.sets < record.options.get("sets", 1):
        message = f"{record.options['sets']} sets were printed, and this forgets all but {setup.options.sets}"
        problems.warning("bad-options", message, "leave out --sets or --mark-printed", at("sets"))
    if deck.total * setup.options.sets > limits.PRINTED_CARDS or setup.options.sets > limits.SETS:
        message = f"these sets pass the limit of {limits.PRINTED_CARDS:,} printed cards or {limits.SETS} sets"
        problems.error("limit", message, "print fewer sets", at("sets"))
        setup = setup._replace(options=replace(setup.options, sets=1), tables=())
    return setup


def _saved(problems: Problems) -> dict[str, Any]:
    with problems.at(Position(Source(str(settings_file())))):
        try:
            return parse_options(saved_options())
        except (ValueError, TypeError) as error:
            hint = "save them again with: cardpress calibrate --save"
            raise Fault("bad-record", f"a saved printer setting is wrong: {error}", hint) from None
    return {}


def _conflicts(options: Options, chosen: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """The option to blame, the message and the hint."""
    for group in _RIVALS:
        if len(names := [name for name in group if chosen.get(name)]) > 1:
            yield names[-1], f"{listed(map(_spelled, names), 'and')} cannot go together", "keep just one of them"
    if options.stock and options.bleed:
        yield (
            "bleed",
            "cards on perforated stock touch, so there is no room for bleed",
            "add --bleed 0, or use plain paper",
        )
    if options.stock and options.backs == "fold":
        yield "backs", "perforated stock cannot be folded", "use --backs duplex or --backs separate"
    for name in ("changed", "mark_printed"):
        if chosen.get(name) and (options.chooses or (options.only and "cards" not in options.only)):
            yield name, f"{_spelled(name)} needs the whole deck's cards", "leave out --card, --pile, --blank and --only"
    if options.chooses and set(options.only) - {"cards"}:
        yield "only", "--card, --pile and --blank print cards alone", "leave out --only"
    if options.mark_printed and options.draft:
        yield "mark_printed", "a draft cannot be marked as printed", "fix the errors, then leave out --draft"


def _spelled(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _resized(setup: Setup) -> Setup:
    options, size = setup.options, setup.card_size
    if options.small:
        size = min(size, resized(size, options.paper, options.bleed, SMALL_TO_A_PAGE))
    elif options.large_print:
        size = max(size, resized(size, options.paper, options.bleed, LARGE_TO_A_PAGE))
    return setup._replace(card_size=size)


def _on_stock(setup: Setup, deck: Deck, given: Mapping[str, Any], problems: Problems) -> Setup:
    if not (stock := find_stock(setup.options.stock, deck.files, problems)):
        return setup
    if given.get("paper", stock.paper) != stock.paper:
        message = f"{setup.options.stock} is {stock.paper.title()} paper, not {given['paper'].title()}"
        raise Fault("bad-options", message, "leave out --paper")
    on_its_side = "card_size" in deck.entries and deck.card_size.landscape != stock.grid.card.landscape
    grid = stock.grid.turned() if on_its_side else stock.grid
    return setup._replace(
        options=replace(setup.options, paper=stock.paper, stock=stock.name), card_size=grid.card, stock=grid
    )


def _seated(setup: Setup, deck: Deck, problems: Problems) -> Setup:
    if not deck.players:
        message = "the deck does not say how many can play, so the tables cannot be worked out"
        raise Fault("no-players", message, "use --sets, or give deck.yaml a line like players: 2-6")
    students = setup.options.students
    tables = seat(students, deck.players, deck.entries.get("best_with"))
    if tables[-1] < deck.players[0]:
        message = f"a class of {students} makes {described(tables)}, but the game needs {deck.players[0]} players"
        hint = "let some students play as a pair, and print for fewer; or join in yourself"
        problems.warning("small-table", message, hint, deck.entries.at("players"))
    return setup._replace(options=replace(setup.options, sets=len(tables)), tables=tuple(tables))


def usual_backs(deck: Deck) -> str:
    return "duplex" if deck.has_own_backs else "none"
