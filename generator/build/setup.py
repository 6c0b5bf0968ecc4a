"""Settles how a deck prints. Later ones win: this computer, the deck, the record of a reprint, the caller."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from generator import limits
from generator.build.conflicts import conflicts
from generator.build.history import PrintHistory, read_history
from generator.build.record import PrintRecord
from generator.build.sizes import Sizes, declared_sizes, on_plain_paper, piles_in_print, stock_grid
from generator.deck.format import Format
from generator.deck.model import DEFAULT_FILE, Deck, Pile
from generator.diagnostics import Fault, Position, Problems, Source, listed
from generator.geometry import Size
from generator.imposition.grid import Grid
from generator.imposition.stock import find_stock
from generator.options import RECORDED, Backs, Choices, Options, parse_options
from generator.rules.seating import described, seat
from generator.settings import saved_options, settings_file

_OPTIONS_BEHIND = {
    "sets": ("sets", "students"),
    "size": ("small", "large_print", "stock"),
    "ink": ("ink",),
    "theme": ("theme",),
}


@dataclass(frozen=True)
class Setup:
    options: Options
    sizes: Sizes = field(default_factory=dict)  # a size that is not in it prints as it is
    backless: frozenset[str] = frozenset()  # the ids of the piles that get no backs, though other piles do
    stock: Grid | None = None
    tables: tuple[int, ...] = ()  # how many students sit at each
    record: PrintRecord | None = None  # of the printed cards that these will join
    history: PrintHistory = field(default_factory=PrintHistory)
    to_record: Choices = field(default_factory=Choices)  # those that a later reprint must share

    def size_of(self, pile: Pile) -> Size:
        """On paper."""
        return self.sizes.get(pile.format.size, pile.format.size)

    def format_of(self, pile: Pile) -> Format:
        """On paper."""
        return pile.format._replace(size=self.size_of(pile))

    def has_backs(self, pile_id: str) -> bool:
        return self.options.backs != "none" and pile_id not in self.backless

    @property
    def students(self) -> int:
        """A reprint for the same sets is for the same class. 0 if its size is not known."""
        if self.record and self.record.sets == self.options.sets:
            return self.options.students or self.record.students
        return self.options.students


def set_up(deck: Deck, given: Choices, folder: Path, problems: Problems) -> Setup:
    """`given` are the caller's choices, and `folder` is where the deck's files go."""
    if given.turns_on("again"):
        given = given.overridden_by(Choices.of({"changed": True}))
    wanted = deck.print.overridden_by(given).options
    history = read_history(deck.location, wanted, folder, problems)
    record = _record_to_match(history, wanted)
    recorded = _recorded_choices(record, given)
    chosen = Choices.of({"backs": _default_backs(deck)})
    layers = (_saved_choices(problems), deck.print, recorded, given)
    for layer in layers:
        chosen = chosen.overridden_by(layer)

    def place_of(option: str) -> Position:
        if option in deck.print and option not in given:
            return deck.print_places.key(option)
        return Position(deck.places.start.source)

    for conflict in conflicts(chosen):
        problems.error("bad-options", conflict.message, conflict.hint, place_of(conflict.option))
    if wanted.again and not (history.before_last or (history.last and history.last.is_reprint)):
        problems.error(
            "bad-options", "there is no earlier reprint to make again", "leave out --again", place_of("again")
        )
    setup = Setup(chosen.options, on_plain_paper(deck, chosen.options, record), record=record, history=history)
    if not any("backs" in layer for layer in layers):
        setup = replace(setup, backless=_backless(deck))
    if setup.options.stock:
        with problems.at(place_of("stock")):
            setup = _on_stock(setup, deck, given, problems)
    is_game = all(pile.file == DEFAULT_FILE for pile in deck.piles)  # an activity is for the whole class, not a table
    if setup.options.students and is_game:
        with problems.at(place_of("students")):
            setup = _seated(setup, deck, problems)
    setup = _with_checked_sets(setup, deck, problems, place_of("sets"))
    _check_guides(setup.options, deck, problems, place_of("guides"))
    _check_match(setup, deck, problems, Position(deck.places.start.source))
    _check_forgotten(setup, deck.print.overridden_by(given), problems, Position(deck.places.start.source))
    return replace(setup, to_record=_choices_to_record(setup.options, deck, recorded.overridden_by(given)))


def _choices_to_record(options: Options, deck: Deck, asked_for: Choices) -> Choices:
    """Backs and flip that nobody chose are left out: the deck may get backs, and the printer a flip."""
    defaults = {"backs": _default_backs(deck), "flip": Options.flip}
    values = {name: getattr(options, name) for name in RECORDED}
    kept = {name: value for name, value in values.items() if value and value != defaults.get(name)}
    return Choices.of(kept | {name: values[name] for name in ("backs", "flip", "bleed") if name in asked_for})


def _recorded_choices(record: PrintRecord | None, given: Choices) -> Choices:
    """Perforated stock has no room for bleed, so a reprint on it does without."""
    values = record.options.as_dict() if record else {}
    if given.turns_on("stock"):
        values.pop("bleed", None)
    return Choices.of(values)


def _default_backs(deck: Deck) -> Backs:
    return "duplex" if deck.has_own_backs else "none"


def _backless(deck: Deck) -> frozenset[str]:
    """A file is two-sided if any of its piles needs backs. The piles in the other files go without."""
    two_sided = {pile.file for pile in deck.piles if pile.needs_backs}
    return frozenset(pile.id for pile in deck.piles if two_sided and pile.file not in two_sided)


def _record_to_match(history: PrintHistory, wanted: Options) -> PrintRecord | None:
    joins_marked_cards = wanted.prints_part and history.marks
    return history.last if wanted.changed or joins_marked_cards else None


def _saved_choices(problems: Problems) -> Choices:
    with problems.at(Position(Source(str(settings_file())))):
        try:
            return parse_options(saved_options())
        except (ValueError, TypeError) as error:
            hint = "save them again with: cardpress calibrate --save"
            raise Fault("bad-record", f"a saved printer setting is wrong: {error}", hint) from None
    return Choices()


def _check_guides(options: Options, deck: Deck, problems: Problems, at: Position) -> None:
    shaped = [pile for pile in piles_in_print(deck, options) if not pile.format.is_rectangle]
    if shaped and options.guides == "corners":
        shapes = listed(dict.fromkeys(f"{pile.format.shape}s" for pile in shaped), "and")
        message = f"corner guides are only for rectangles, so the {shapes} keep their thin line"
        problems.note("bad-options", message, "cut along that line", at)


def _check_match(setup: Setup, deck: Deck, problems: Problems, at: Position) -> None:
    """A reprint of another size replaces every card, but chosen cards would stand out among the printed ones."""
    record = setup.record
    if not record:
        return
    if setup.options.prints_part:
        piles = piles_in_print(deck, setup.options)
        for size in dict.fromkeys(map(setup.size_of, piles)):
            if record.sizes and size not in record.sizes.values():
                message = f"these cards are {size}, but the printed ones are {listed(map(str, record.sizes.values()))}"
                problems.note("bad-options", message, "they cannot be shuffled together", at)
        printed_piles = {card.pile for card in record.cards}
        for pile in piles:
            printed = record.shapes.get(pile.id, "rectangle")
            if pile.id in printed_piles and printed != pile.format.shape:
                message = f"{pile.label} has {pile.format.shape}s, but the printed ones are {printed}s"
                problems.note("bad-options", message, "they cannot be shuffled together", at)
    if setup.options.backs == "none" and any(card.back for card in record.cards):
        message = "these cards have no backs, but the printed ones do"
        problems.note("bad-options", message, "players could tell them apart", at)


def _check_forgotten(setup: Setup, asked_for: Choices, problems: Problems, at: Position) -> None:
    """--mark-printed alone is easily taken to mean "I printed that reprint", but it starts from the defaults."""
    mark = setup.history.last
    if not mark or not setup.options.mark_printed or setup.options.changed:
        return
    differing = {name for name, value in mark.options.as_dict().items() if value != getattr(setup.options, name)}
    forgotten = [
        what
        for what, names in _OPTIONS_BEHIND.items()
        if differing.intersection(names) and not any(name in asked_for for name in names)
    ]
    if forgotten:
        message = f"this mark forgets the {listed(forgotten, 'and')} of the printed cards, so reprints will not match"
        hint = "to mark a reprint, use --changed --mark-printed; once a wrong mark is made, --unmark takes it back"
        problems.warning("bad-options", message, hint, at)


def _on_stock(setup: Setup, deck: Deck, given: Choices, problems: Problems) -> Setup:
    stock = find_stock(setup.options.stock, deck.files, problems)
    if not stock:
        return setup
    if "paper" in given and given.options.paper != stock.paper:
        message = f"{setup.options.stock} is {stock.paper.title()} paper, not {given.options.paper.title()}"
        raise Fault("bad-options", message, "leave out --paper")
    grid = stock_grid(deck, piles_in_print(deck, setup.options), stock.grid)
    options = replace(setup.options, paper=stock.paper, stock=stock.name)
    return replace(setup, options=options, sizes=dict.fromkeys(declared_sizes(deck), grid.card), stock=grid)


def _seated(setup: Setup, deck: Deck, problems: Problems) -> Setup:
    if not deck.players:
        message = "the deck does not say how many can play, so the tables cannot be worked out"
        raise Fault("no-players", message, "use --sets, or give deck.yaml a line like players: 2-6")
    students = setup.options.students
    tables = seat(students, deck.players, deck.best_with)
    if tables[-1] < deck.players[0]:
        message = f"a class of {students} makes {described(tables)}, but the game needs {deck.players[0]} players"
        hint = "let some students play as a pair, and print for fewer; or join in yourself"
        problems.warning("small-table", message, hint, deck.places.value("players"))
    return replace(setup, options=replace(setup.options, sets=len(tables)), tables=tuple(tables))


def _with_checked_sets(setup: Setup, deck: Deck, problems: Problems, at: Position) -> Setup:
    """Too many sets become one, so that the rest can still be checked."""
    sets = setup.options.sets
    record = setup.record
    if record and record.since == "printed" and setup.options.mark_printed and sets < record.sets:
        message = f"{record.sets} sets were printed, and this forgets all but {sets}"
        problems.warning("bad-options", message, "leave out --sets or --mark-printed", at)
    if deck.total * sets > limits.PRINTED_CARDS or sets > limits.SETS:
        message = f"these sets pass the limit of {limits.PRINTED_CARDS:,} printed cards or {limits.SETS} sets"
        problems.error("limit", message, "print fewer sets", at)
        return replace(setup, options=replace(setup.options, sets=1), tables=())
    return setup
