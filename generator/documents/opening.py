"""The ready-made parts that open a rulebook: its cover and its set-up diagram. This finds what goes in them."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from generator.deck.format import Format
from generator.deck.model import Card, Pile
from generator.deck.scope import DeckScope, require_known
from generator.diagnostics import Fault, Position, listed, plural, quoted
from generator.documents.blocks import Block, Cover, Fact, marked
from generator.documents.parts import Part, checked_switch
from generator.documents.pen import Pen
from generator.documents.pieces import die, disc, empty_place, fan, piece, side_by_side, stack
from generator.documents.setup_diagram import Labelled, Setup, setup_figure
from generator.expressions.budget import spend
from generator.expressions.data import Function
from generator.frame import Frame
from generator.text.markup import plain_text

_COVER_CARD = 150.0  # the longer side, like the next two
_TABLE_CARD = 50.0
_SHEET = 52.0
_DIE = 19.0
_USUAL_FAN = 5
_LARGEST_FAN = 9
_USUAL_PLAYERS = 4
_MOST_OF_EACH = 12  # seats, piles, dice, coins and spaces
_LARGEST_HAND = 100
_HAND_TURN = 5  # degrees from one card to the next
_HAND_STEP = 0.6  # of a card's width


class Faces(NamedTuple):
    """Each gives None if there is none, or if it cannot be drawn, which has then been reported."""

    front_of: Callable[[Card], Frame | None]
    back_of: Callable[[Card], Frame | None]
    stat_sheet: Callable[[], Frame | None]


class _Dealt(NamedTuple):
    card: Card
    is_known: bool  # dealt by name, so its front can be shown


class _Thing(NamedTuple):
    name: str  # by which its label can be reworded
    picture: Frame
    label: str


class Opening:
    """Users call these from a rulebook, so each checks its arguments, and spends steps in line with its work."""

    def __init__(self, scope: DeckScope, faces: Faces, pen: Pen) -> None:
        self._scope = scope
        self._deck = scope.deck
        self._faces = faces
        self._pen = pen

    def functions(self) -> dict[str, Function]:
        return {
            "cover": Function("cover", self.cover, 'cover("Rope", "Raft", time="20 minutes", age="Ages 10+")'),
            "setup_diagram": Function("setup_diagram", self.setup_diagram, 'setup_diagram("items", players=4, dice=2)'),
        }

    def cover(
        self,
        /,
        *names: Any,
        players: Any = None,
        time: Any = "",
        age: Any = "",
        cards: Any = None,
        contents: Any = True,
    ) -> Part:
        spend(200)
        if len(names) > _LARGEST_FAN:
            raise Fault("bad-value", f"a cover has room for {_LARGEST_FAN} cards, not {len(names)}", "name fewer")
        fanned = [self._scope.first(name) for name in names] or self._sample()
        fronts = [front for card in fanned if (front := self._piece(card, self._faces.front_of, _COVER_CARD))]
        with_contents = checked_switch("contents", contents)
        shown = listed((plain_text(card.name, self._deck.maths) for card in fanned if card.name), "and")
        description = f"A fan of cards: {shown}" if shown else "A fan of cards"
        if players is None:
            players = "\n".join(players_in_words(self._scope))
        if cards is None:
            cards = plural(self._deck.total, self._deck.noun)
        facts = {
            "three-friends": _fact("players", players, "1 player", "{} players"),
            "sands-of-time": _fact("time", time, "1 minute", "{} minutes"),
            "person": _fact("age", age, "Ages 1+", "Ages {}+"),
            "card-random": _fact("cards", cards, "1 card", "{} cards"),
        }

        def blocks(at: Position) -> list[Block]:
            given = [Fact(icon, marked(words, at, self._deck.maths)) for icon, words in facts.items() if words]
            return [Cover(fronts, description, given, with_contents, at)]

        return Part("cover", blocks)

    def setup_diagram(
        self,
        /,
        *piles: Any,
        players: Any = None,
        hand: Any = None,
        spaces: Any = 0,
        discards: Any = True,
        dice: Any = 0,
        coins: Any = 0,
        **labels: Any,
    ) -> Part:
        spend(500)
        seats = self._usual_players() if players is None else _checked_number("players", players, least=1)
        shown = self._piles(piles)
        middle = [*self._pile_things(shown, checked_switch("discards", discards)), *self._dice_and_coins(dice, coins)]
        if not middle:
            return Part("setup_diagram", lambda _: [])
        if hand is None:
            held = list(self._dealt())
        else:
            held = self._drawn(shown, _checked_number("hand", hand, most=_LARGEST_HAND))
        others = [*self._spaces(shown, _checked_number("spaces", spaces)), *self._sheet()]
        yours = [*self._hand(held), *others]
        theirs = [*self._hand([each._replace(is_known=False) for each in held]), *others]
        known = [f"{thing.name}_label" for thing in (*middle, *yours)]
        for name in labels:
            if name not in known:
                choices = list(dict.fromkeys(["players", "hand", "spaces", "discards", "dice", "coins", *known]))
                message = f"this diagram has nothing called {quoted(name)}"
                raise Fault("unknown-name", message, f"use {listed(choices)}", word=name, choices=choices)

        def blocks(at: Position) -> list[Block]:
            def labelled(thing: _Thing) -> Labelled:
                words = str(labels.get(f"{thing.name}_label", thing.label))
                return Labelled(thing.picture, marked(words, at, self._deck.maths))

            setup = Setup(seats, [*map(labelled, middle)], [*map(labelled, yours)], [each.picture for each in theirs])
            return [setup_figure(setup, self._pen, at)]

        return Part("setup_diagram", blocks)

    def _sample(self) -> list[Card]:
        """From all through the deck, so that they differ. Tokens and tiles only if it has no cards."""
        pieces = [card for _, card in self._deck.cards() if card.count]
        cards = [card for card in pieces if self._scope.pile_of[card].format.is_rectangle] or pieces
        return cards[:: max(len(cards) // _USUAL_FAN, 1)][:_USUAL_FAN]

    def _usual_players(self) -> int:
        allowed = self._deck.players or [_USUAL_PLAYERS]
        nearest = min(max(_USUAL_PLAYERS, allowed[0]), allowed[-1])
        return min(self._deck.best_with or nearest, _MOST_OF_EACH)

    def _piece(self, card: Card, face_of: Callable[[Card], Frame | None], side: float = _TABLE_CARD) -> Frame | None:
        face = face_of(card)
        return face and piece(face, self._scope.pile_of[card].format, side)

    def _piles(self, names: tuple[Any, ...]) -> list[Pile]:
        """With no names, all but those that are only there to be handed out."""
        stocked = [pile for pile in self._deck.piles if pile.total]
        by_id = {pile.id.casefold(): pile for pile in stocked}
        for name in names:
            require_known("pile", str(name), [pile.id for pile in stocked])
        handed_out = [self._scope.pile_of[each.card] for each in self._dealt() if each.is_known]
        left = [pile for pile in stocked if handed_out.count(pile) * self._deck.most_players < pile.total]
        piles = [by_id[str(name).casefold()] for name in names] or left or stocked
        if len(piles) > _MOST_OF_EACH:
            message = f"the diagram has room for {_MOST_OF_EACH} piles, not {len(piles)}"
            raise Fault("bad-value", message, f"name the ones to show, like setup_diagram({quoted(piles[0].id)})")
        return piles

    def _pile_things(self, piles: list[Pile], discards: bool) -> Iterator[_Thing]:
        for pile in piles:
            if top := self._piece(_top_card(pile), self._faces.back_of):
                name = pile.id.replace("-", "_").replace(" ", "_")
                yield _Thing(name, stack(top, pile.format), f"**{pile.title or 'Draw'} pile**")
                if discards and pile.format.is_rectangle:  # tokens are not discarded
                    yield _Thing("discards", empty_place(top.size, pile.format), "Discards")

    def _dice_and_coins(self, dice: Any, coins: Any) -> Iterator[_Thing]:
        color = self._pen.color
        if count := _checked_number("dice", dice):
            picture = side_by_side([die(number, _DIE, color) for number in range(count)])
            yield _Thing("dice", picture, f"**{plural(count, 'die', 'dice')}**")
        if count := _checked_number("coins", coins):
            yield _Thing("coins", side_by_side([disc("crown", _DIE, color)] * count), f"**{plural(count, 'coin')}**")

    def _dealt(self) -> Iterator[_Dealt]:
        """One player's share of the deck's `deal`."""
        for share in self._deck.deal or ():
            piles = [pile for pile in self._deck.piles if pile.total and share.pile in (None, pile.id)]
            if isinstance(share.cards, int):
                yield from self._drawn(piles, share.cards)
                continue
            by_name = {card.name.casefold(): card for pile in piles for card in pile.cards}
            for name, copies in share.cards.numbers.items():
                if card := by_name.get(name.casefold()):
                    spend(copies)
                    yield from [_Dealt(card, is_known=True)] * copies

    def _drawn(self, piles: list[Pile], count: int) -> list[_Dealt]:
        spend(count)
        return [_Dealt(_top_card(piles[0]), is_known=False)] * count if piles else []

    def _hand(self, held: list[_Dealt]) -> Iterator[_Thing]:
        """A large hand is drawn with fewer cards, and its label has the number."""
        pieces = [
            self._piece(card, self._faces.front_of if is_known else self._faces.back_of)
            for card, is_known in held[:_LARGEST_FAN]
        ]
        if cards := [each for each in pieces if each]:
            yield _Thing("hand", fan(cards, _HAND_TURN, _HAND_STEP), f"**Your hand** of {plural(len(held), 'card')}")

    def _spaces(self, piles: list[Pile], count: int) -> Iterator[_Thing]:
        if count and piles and (card := self._piece(_top_card(piles[0]), self._faces.back_of)):
            picture = side_by_side([empty_place(card.size, piles[0].format)] * count)
            yield _Thing("spaces", picture, f"**Room** for {plural(count, 'card')}")

    def _sheet(self) -> Iterator[_Thing]:
        if sheet := self._faces.stat_sheet():
            yield _Thing("sheet", piece(sheet, Format(sheet.size), _SHEET), "**Your sheet**")


def _top_card(pile: Pile) -> Card:
    return next(card for card in pile.cards if card.count)


def players_in_words(scope: DeckScope) -> list[str]:
    """Like "2–4 players" and "best with 3". What the deck does not say is left out."""
    deck = scope.deck
    if not deck.players:
        return []
    word = "players" if deck.most_players > 1 else "player"
    phrases = [f"{scope.names['deck'].values['players']} {word}"]
    if deck.best_with:
        phrases.append(f"best with {deck.best_with}")
    return phrases


def _fact(name: str, value: Any, for_one: str, for_many: str) -> str:
    """A number gets words around it. The first line is bold."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        hint = f'give a number, your own words in quotes, or {name}="" to leave it out'
        raise Fault("bad-value", f"{name} cannot be {quoted(value)}", hint)
    wording = for_one if value == 1 else for_many
    words = value.strip() if isinstance(value, str) else wording.format(value)
    if not words:
        return ""
    first, *rest = words.split("\n")
    return "\n".join([first if "**" in first else f"**{first}**", *rest])


def _checked_number(name: str, value: Any, least: int = 0, most: int = _MOST_OF_EACH) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        message = f"{name} must be a whole number from {least} to {most}, not {quoted(value)}"
        raise Fault("bad-value", message, f"write it like {name}=2")
    return int(value)
