"""What is printed on a box. The `box` template lays out each panel."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.box.net import Net, Panel
from generator.deck.model import Pile
from generator.deck.scope import DECK_NAMES, DeckScope
from generator.diagnostics import Fault, Position, Problems
from generator.documents.stat_sheets import band_values
from generator.documents.style import DocumentStyle
from generator.expressions.data import Items, Namespace
from generator.frame import Frame, Group, Outline
from generator.geometry import MM, Size, Transform
from generator.layout.compiled import Design
from generator.layout.designer import Designer, LayoutRun, SideLayout
from generator.layout.problems import LayoutProblem
from generator.text.markup import escape

_TEMPLATE = "box"
_NAMES = (*DECK_NAMES, "box", "panel", "back", "set", "size")
_UNPRINTED = ("flap", "tab")
# What the template leaves out of a tight panel.
_LEFT_OUT = {"front": "the design of the cards' backs", "back": "the subtitle or the list of piles"}


class PanelMaker:
    """Needs a budget in use. `asked_at` is where the box was asked for."""

    def __init__(
        self, scope: DeckScope, designer: Designer, style: DocumentStyle, problems: Problems, asked_at: Position
    ) -> None:
        self._scope = scope
        self._deck = scope.deck
        self._style = style
        self._problems = problems
        self._asked_at = asked_at
        self._run = LayoutRun(designer, problems)

    def printed(self, net: Net, piles: Sequence[Pile], set_label: str) -> Frame | None:
        """The whole net, without its lines. None if the template is broken, which has then been reported."""
        front = next(panel.rect for panel in net.panels if panel.name == "front")
        # Compiled for the front alone, so that lengths are scaled alike on all panels.
        design = self._run.design(_TEMPLATE, self._asked_at, "box", Size(front.width, front.height), _NAMES)
        if not design:
            return None
        names = self._scope.names | {"box": self._box(piles), "back": self._back(piles), "set": escape(set_label)}
        groups = []
        for panel in net.panels:
            if panel.name not in _UNPRINTED:
                layout = self._laid_out(design, panel, names)
                if not layout:
                    return None
                groups.append(_in_place(layout.frame, panel))
        return Frame(net.size, tuple(groups))

    def _laid_out(self, design: Design, panel: Panel, names: dict[str, Any]) -> SideLayout | None:
        """A panel whose words do not fit gets a second try, in which the template says less."""
        size = Size(panel.rect.width, panel.rect.height)
        if panel.turn % 180:
            size = size.turned()
        measures = {"width": round(size.width / MM, 2), "height": round(size.height / MM, 2)}
        names = names | {"size": Namespace("the size", measures | {"landscape": size.landscape})}

        def attempt(tight: bool) -> SideLayout | None:
            values = Namespace("the panel", {"name": panel.name, "tight": tight}, panel.name)
            return self._run.lay_out(replace(design, size=size), names | {"panel": values}, "the box")

        layout = attempt(tight=False)
        if layout and _overflows_anywhere(layout):
            layout = attempt(tight=True)
            if layout and not _overflows_anywhere(layout):
                self._note_left_out(panel)
        if layout:
            for problem in layout.problems:
                self._report(problem, panel)
        return layout

    def _note_left_out(self, panel: Panel) -> None:
        message = f"the {panel.name} of the box has no room for {_LEFT_OUT.get(panel.name, 'the title')}"
        self._problems.note("box-crowded", f"{message}, so that is left out", "shorter titles may fit", self._asked_at)

    def _report(self, problem: LayoutProblem, panel: Panel) -> None:
        fault = problem.fault
        at = self._asked_at
        if _overflows(problem):
            hint = "shorten the deck's title, or print it without a box"
            fault = Fault(fault.code, f"the words do not fit on the {panel.name} of the box", hint)
        elif problem.characters:
            places = (self._deck.places.part(key, problem.characters) for key in ("title", "subtitle", "words"))
            at = next(filter(None, places), at)
        self._problems.add(fault, at, problem.severity)

    def _box(self, piles: Sequence[Pile]) -> Namespace:
        deck = self._deck
        players = self._scope.names["deck"].get("players")
        player_word = deck.words.player if deck.most_players == 1 else deck.words.players
        total = sum(pile.total for pile in piles)
        values = {
            "players": _counted(players, player_word) if players else "",
            "cards": _counted(str(total), deck.words.cards),
            "piles": Items(self._scope.pile(pile) for pile in piles if pile.title),
            "color": str(self._style.color),
            "band": band_values(self._style.band),
        }
        return Namespace("the box", values)

    def _back(self, piles: Sequence[Pile]) -> Namespace:
        """The front looks like the first pile's back, but names the whole game."""
        back = piles[0].back._replace(title=self._deck.title, subtitle=self._deck.subtitle)
        return Namespace("the back", {name: str(value) for name, value in back._asdict().items()})


def _counted(count: str, word: str) -> str:
    return word.replace("{count}", count) if "{count}" in word else f"{count} {word}"


def _overflows(problem: LayoutProblem) -> bool:
    return problem.fault.code.endswith("overflow")


def _overflows_anywhere(layout: SideLayout) -> bool:
    return any(map(_overflows, layout.problems))


def _in_place(frame: Frame, panel: Panel) -> Group:
    rect = panel.rect
    to_middle = Transform.placing(-frame.size.width / 2, -frame.size.height / 2)
    place = to_middle.then(Transform.placing(rect.x + rect.width / 2, rect.y + rect.height / 2, panel.turn))
    edge = Outline.through(panel.points, closed=True).mapped(place.inverse().point)
    return Group(place.x, place.y, frame, turn=panel.turn, clip=edge)
