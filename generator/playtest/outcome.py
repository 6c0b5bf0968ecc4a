"""What a playtest found, in one form for the terminal, the report and the editor."""

import math
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.balance.as_json import balance_json
from generator.balance.judge import Balance
from generator.deck.model import Deck
from generator.diagnostics import Problem
from generator.playtest.results import Comparison, DeckOdds, Narration, Settings, Shift, Statistics

_MARGIN = 1.96  # standard errors, for a margin that holds 95 times in 100
_REAL_DIFFERENCE = 3  # standard errors: stricter, since many figures are compared at once
_ROUNDING = 1e-9


class Estimate(NamedTuple):
    """A share of 1, unless it has a unit. An exact one has no error."""

    label: str
    value: float
    error: float = 0
    unit: str = ""

    @classmethod
    def share(cls, label: str, part: float, whole: int, games: int | None = None) -> "Estimate":
        """Deaths in one game depend on each other, so their error is worked out from `games`."""
        value = part / whole if whole else 0
        trials = games or whole
        adjusted = (value * trials + 2) / (trials + 4)  # Agresti-Coull, so that 0 of 10 does not look certain
        return cls(label, value, math.sqrt(adjusted * (1 - adjusted) / (trials + 4)))

    @property
    def margin(self) -> float:
        return _MARGIN * self.error

    @property
    def shown(self) -> str:
        if self.unit:
            margin = f" ± {self.margin:.2f}" if self.error else ""
            return f"{self.value:.1f}{margin} {self.unit}"
        margin = f" ± {self.margin * 100:.1f}" if self.error else ""
        return f"{self.value:.1%}{margin}"

    def differs_from(self, other: "Estimate") -> bool:
        return abs(self.value - other.value) > _REAL_DIFFERENCE * math.hypot(self.error, other.error) + _ROUNDING


class Chart(NamedTuple):
    title: str
    figures: list[Estimate]


@dataclass
class Outcome:
    """First what people are shown, then the same as data. A playtest that errors stopped has only its problems."""

    deck: Deck
    problems: tuple[Problem, ...]
    heading: str = ""
    findings: list[str] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)  # sample hands, a narrated game, a comparison
    caveat: str = ""
    players: int = 0
    settings: Settings | None = None  # if games were played
    results: Statistics | Narration | DeckOdds | None = None
    balance: Balance | None = None
    comparison: Comparison | None = None
    report: Path | None = None  # where it was written

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def as_json(self) -> dict[str, Any]:
        json: dict[str, Any] = {"title": self.deck.title, "ok": self.ok}
        if self.settings:
            json |= asdict(self.settings)
        if self.results:
            json |= asdict(self.results)
        if self.balance is not None:
            json["balance"] = balance_json(self.balance)
        if self.comparison:
            changes = [asdict(change) for change in self.comparison.changes]
            json["compared"] = {"with": self.comparison.other_deck, "changes": changes}
        if self.report:
            json["report"] = str(self.report)
        json["findings"] = self.findings
        json["problems"] = [problem.as_json() for problem in self.problems]
        return json


def compare(this: Outcome, other: Outcome) -> None:
    """Adds to `this` the figures that differ from the other's by more than chance would make them."""
    theirs = {(chart.title, figure.label): figure for chart in other.charts for figure in chart.figures}
    changes = []
    lines = []
    for chart in this.charts:
        for here in chart.figures:
            there = theirs.get((chart.title, here.label))
            if there and here.differs_from(there):
                changes.append(Shift(chart.title, here.label, here.value, there.value))
                lines.append(f"{chart.title} · {here.label}: {there.shown} there, {here.shown} here")
    this.lists[f"Compared with {other.deck.path}"] = lines or ["No difference is larger than chance would make it."]
    this.comparison = Comparison(other.deck.path, changes)
