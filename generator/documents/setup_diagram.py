"""The table from above, ready to play: the reader's seat at the bottom, the others around it, piles in the middle."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.diagnostics import Position, plural
from generator.documents.blocks import Figure, RichText, text_of
from generator.documents.pen import Pen, TextStyle
from generator.documents.pieces import disc, one_above_another, side_by_side
from generator.frame import Frame, Group, Item, Rectangle, magnified, roles
from generator.geometry import Rect, Size

_LABEL = TextStyle(8.8, align="center", line_height=1.12)
_FULL_WIDTH = 500.0  # on a narrower page the pictures shrink, but not their labels
_LABEL_WIDTH = 42.0  # the least
_MOST_SPARE = 90.0  # beside one thing
_SEAT = 20.0
_RIM = 3.0  # between a seat and that player's things
_GAP = 7.0
_OTHERS_DEPTH = 25.0  # of the things in front of another player
_OTHERS_SHARE = 0.06  # and the most of the diagram's width that this may be
_TABLE_RADIUS = 34
_FEWEST_WITH_SIDES = 3  # players, for anyone to sit at the ends of the table


class Labelled(NamedTuple):
    picture: Frame
    label: RichText


class Setup(NamedTuple):
    players: int
    middle: list[Labelled]
    yours: list[Labelled]
    theirs: list[Frame]  # in front of each other player


def setup_figure(setup: Setup, pen: Pen, at: Position) -> Figure:
    def draw(width: float, room: float) -> list[Frame]:
        diagram = _diagram(setup, width, pen)
        diagram = magnified(diagram, min(room / diagram.size.height, 1))
        centred = Group((width - diagram.size.width) / 2, 0, diagram)
        return [Frame(Size(width, diagram.size.height), (centred,), role=roles.Figure(_description(setup)))]

    return Figure(draw, at, wide=True, spans=True)


def _description(setup: Setup) -> str:
    sentences = [f"The table, set up for {plural(setup.players, 'player')}."]
    for where, things in (("In the middle", setup.middle), ("In front of you", setup.yours)):
        if labels := [words for thing in things if (words := text_of(thing.label))]:
            sentences.append(f"{where}: {'; '.join(labels)}.")
    return " ".join(sentences)


def _diagram(setup: Setup, width: float, pen: Pen) -> Frame:
    at_ends = 2 if setup.players >= _FEWEST_WITH_SIDES else 0
    opposite = setup.players - 1 - at_ends
    depth = min(_OTHERS_DEPTH, width * _OTHERS_SHARE) if setup.theirs else 0
    seat_depth = _SEAT + _RIM + depth
    inner = width - 2 * (seat_depth + _RIM if at_ends else _SEAT)
    scale = min(width / _FULL_WIDTH, 1)
    rows: list[Frame] = []
    for things in (setup.middle, setup.yours):
        rows += _rows([Labelled(magnified(picture, scale), label) for picture, label in things], inner, pen)
    contents = one_above_another(rows, _GAP)
    top = (seat_depth if opposite else _SEAT / 2) + _GAP
    height = top + contents.size.height + _RIM + _SEAT
    table = Rect(0, 0, width, height).inset(_SEAT / 2)
    fill = None if pen.low_ink else pen.tint  # low ink keeps a theme's tints, but this one is large
    items: list[Item] = [
        Rectangle(table, fill, pen.color, 1.2, _TABLE_RADIUS),
        Group((width - contents.size.width) / 2, top, contents),
        Group((width - _SEAT) / 2, height - _SEAT, _seat(pen)),
    ]
    for index in range(opposite):
        step = inner / opposite
        player = _other_player(setup.theirs, Size(step - _GAP, depth), pen)
        middle = (width - inner) / 2 + (index + 0.5) * step
        items.append(Group(middle - player.size.width / 2, 0, player))
    if at_ends:
        player = _other_player(setup.theirs, Size(table.height - _TABLE_RADIUS, depth), pen)
        items.append(Group(0, (height + player.size.width) / 2, player, turn=-90))
        items.append(Group(width, (height - player.size.width) / 2, player, turn=90))
    return Frame(Size(width, height), tuple(items))


def _seat(pen: Pen) -> Frame:
    return disc("meeple", _SEAT, pen.color)


def _other_player(things: Sequence[Frame], room: Size, pen: Pen) -> Frame:
    """Someone who sits at the top, with their things facing them."""
    if not things:
        return _seat(pen)
    row = side_by_side(things, _GAP)
    row = magnified(row, min(room.width / row.size.width, room.height / row.size.height))
    turned = Frame(row.size, (Group(row.size.width, row.size.height, row, turn=180),))
    return one_above_another([_seat(pen), turned], _RIM)


def _rows(things: Sequence[Labelled], width: float, pen: Pen) -> Iterator[Frame]:
    """As few rows as hold them, with about as many in each."""
    for count in range(1, len(things) + 1):
        across = math.ceil(len(things) / count)
        rows = [things[start : start + across] for start in range(0, len(things), across)]
        if across == 1 or all(_least_width(row) <= width for row in rows):
            yield from (_row(row, width, pen) for row in rows)
            return


def _least_width(things: Sequence[Labelled]) -> float:
    return sum(max(thing.picture.size.width + _GAP, _LABEL_WIDTH) for thing in things)


def _row(things: Sequence[Labelled], width: float, pen: Pen) -> Frame:
    """Labels get any spare room, within reason, and all start at one height."""
    spare = min((width - _least_width(things)) / len(things), _MOST_SPARE)
    pictures = [magnified(thing.picture, min(width / thing.picture.size.width, 1)) for thing in things]
    depth = max(picture.size.height for picture in pictures)
    items = []
    x = 0.0
    height = depth
    for thing, picture in zip(things, pictures, strict=True):
        step = _least_width([thing]) + spare
        label = pen.frame(thing.label, step - 4, _LABEL)
        items.append(Group(x + (step - picture.size.width) / 2, (depth - picture.size.height) / 2, picture))
        items.append(Group(x + 2, depth + 3, label))
        height = max(height, depth + 3 + label.size.height)
        x += step
    return Frame(Size(x, height), tuple(items))
