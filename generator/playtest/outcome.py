"""What a playtest found, in one form for the terminal, the report and the editor."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.deck.model import Deck
from generator.diagnostics import Problem

_SURE = 1.96  # standard errors, for a margin that holds 95 times in 100
_BEYOND_NOISE = 3  # stricter, since many figures are compared at once


class Estimate(NamedTuple):
    """A share of 1, unless it has a unit. An exact one has no error."""

    label: str
    value: float
    error: float = 0
    unit: str = ""

    @classmethod
    def share(cls, label: str, part: float, whole: int, games: int | None = None) -> "Estimate":
        """Deaths in one game hang together, so for them the error goes by `games`."""
        value, trials = part / whole if whole else 0, games or whole
        steadied = (value * trials + 2) / (trials + 4)  # so that 0 of 10 does not look certain
        return cls(label, value, math.sqrt(steadied * (1 - steadied) / (trials + 4)))

    @property
    def margin(self) -> float:
        return _SURE * self.error

    @property
    def shown(self) -> str:
        if self.unit:
            return f"{self.value:.1f}{f' ± {self.margin:.2f}' * bool(self.error)} {self.unit}"
        return f"{self.value:.1%}{f' ± {self.margin * 100:.1f}' * bool(self.error)}"

    def differs_from(self, other: "Estimate") -> bool:
        return abs(self.value - other.value) > _BEYOND_NOISE * math.hypot(self.error, other.error) + 1e-9


class Chart(NamedTuple):
    title: str
    figures: list[Estimate]


@dataclass
class Outcome:
    """`data` goes into the JSON as it is."""

    deck: Deck
    problems: tuple[Problem, ...]
    heading: str = ""
    findings: list[str] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)  # sample hands, a narrated game, a comparison
    caveat: str = ""
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def as_json(self) -> dict[str, Any]:
        problems = [problem.as_json() for problem in self.problems]
        return {"title": self.deck.title, "ok": self.ok, **self.data, "findings": self.findings, "problems": problems}


def compare(this: Outcome, other: Outcome) -> None:
    """Adds to `this` the figures that differ from the other's by more than chance would make them."""
    theirs = {(chart.title, figure.label): figure for chart in other.charts for figure in chart.figures}
    changes = [
        (chart.title, figure, old)
        for chart in this.charts
        for figure in chart.figures
        if (old := theirs.get((chart.title, figure.label))) and figure.differs_from(old)
    ]
    lines = [f"{title} · {new.label}: {old.shown} there, {new.shown} here" for title, new, old in changes]
    this.lists[f"Compared with {other.deck.path}"] = lines or ["No difference is larger than chance would make it."]
    this.data["compared"] = {
        "with": other.deck.path,
        "changes": [
            {"chart": title, "label": new.label, "here": new.value, "there": old.value} for title, new, old in changes
        ],
    }
