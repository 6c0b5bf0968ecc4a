"""Turns a deck into another, whose piles are activities. Later stages see only ordinary piles and cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.activities.activity import Activity, Game, Settings
from generator.activities.catalog import find_activity
from generator.activities.checks import check_sums
from generator.activities.choices import as_open_question
from generator.activities.left_out import note_left_out
from generator.activities.pieces import PieceCards
from generator.activities.rows import rows_of, without_choices
from generator.deck.format import Format
from generator.deck.model import Deck, Pile
from generator.deck.settings import Totals
from generator.diagnostics import Position, Problems, listed
from generator.geometry import Size
from generator.options import Options, activities_of, activity_file


class MadeActivity(NamedTuple):
    activity: Activity
    game: Game

    def as_json(self) -> dict[str, object]:
        return {
            "kind": self.activity.name,
            "pieces": [list(piece.texts) for piece in self.game.pieces],
            "how_to_play": list(self.game.how_to_play),
        }


def convert(deck: Deck, options: Options, problems: Problems) -> tuple[Deck, list[MadeActivity]]:
    settings = Settings(options.students, options.shuffle, deck.words)
    made = _made(deck, activities_of(deck.activity, options), settings, problems)
    piles = tuple(pile for each in made for pile in _piles(deck, each) if pile.cards)
    _note_lost_shapes(deck, piles, problems)
    return replace(deck, piles=piles, declared_language=deck.language), made


def _note_lost_shapes(deck: Deck, piles: Sequence[Pile], problems: Problems) -> None:
    shaped = [pile for pile in deck.piles if not pile.format.is_rectangle]
    remade = [pile.id for pile in piles if pile.format.is_rectangle]
    if shaped and remade:
        message = f"the pieces of {listed(remade, 'and')} are rectangles, and not {shaped[0].format.shape}s"
        hint = "of the activities, only flashcards can have another shape"
        problems.note("not-printed", message, hint, deck.places.value("shape"))


def _made(deck: Deck, names: Sequence[str], settings: Settings, problems: Problems) -> list[MadeActivity]:
    rows = rows_of(deck)
    if not rows:  # that has been reported
        return []
    check_sums([as_open_question(row) for row in rows], problems)
    plain_rows = [without_choices(row) for row in rows]
    made = []
    for activity in map(find_activity, names):
        own_rows = rows if activity.shows_choices else plain_rows
        activity.check(own_rows, settings, problems, Position(deck.places.start.source))
        made.append(MadeActivity(activity, activity.make(own_rows, settings)))
    note_left_out(deck, rows, {each.activity.name: each.game for each in made}, problems)
    return made


def _size(declared: Size | None, made: MadeActivity) -> Size:
    own = made.game.size
    if not (declared and made.activity.resizable):
        return own
    is_smaller = declared.width * declared.height < own.width * own.height
    return own if is_smaller and not made.activity.can_shrink else declared


def _piles(deck: Deck, made: MadeActivity) -> Iterator[Pile]:
    """One pile, unless the pieces are the list's own cards: those keep their piles' titles and colours."""
    activity, game = made
    first = deck.piles[0]
    cards = PieceCards(activity.name, game.template, first)
    whole = replace(
        first,
        id=activity.name,
        title=activity.title,
        back=first.back if len(deck.piles) == 1 else first.back._replace(title=deck.title, subtitle=deck.subtitle),
        totals=Totals(),
        template="",
        usual_template=game.template,
        format=Format(_size(deck.declared_size, made)),
        file=activity_file(activity.name),
        needs_backs=activity.needs_backs,
    )
    if not any(piece.row for piece in game.pieces):
        yield replace(whole, cards=tuple(map(cards.card, game.pieces)))
        return
    for pile in deck.piles:
        own = set(pile.cards)
        yield replace(
            pile,
            id=activity.name if len(deck.piles) == 1 else pile.id,
            cards=tuple(cards.card(piece) for piece in game.pieces if piece.row and piece.row.card in own),
            usual_template=game.template,
            file=whole.file,
            needs_backs=whole.needs_backs,
        )
