"""The result of checking or building a deck."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.build.record import Since
from generator.build.reprint import Swap
from generator.build.setup import Setup
from generator.deck.format import Format, Shape
from generator.deck.model import Deck
from generator.diagnostics import Problem, Severity, listed, plural
from generator.geometry import MM, Size
from generator.options import Backs, Flip
from generator.rules.verdicts import Verdict

if TYPE_CHECKING:
    from generator.activities.convert import MadeActivity


@dataclass(frozen=True)
class Output:
    """A file that was written. `path` and `pages` are public."""

    path: Path
    pages: int
    advice: str = field(default="", repr=False)


class SizeUse(NamedTuple):
    """What the cards of one size and shape take."""

    size: Size
    piles: tuple[str, ...]  # their ids
    cards: int
    sheets: int
    per_sheet: int
    shape: Shape = "rectangle"
    spare: int = 0  # how many more each set could have without another sheet

    @property
    def format(self) -> Format:
        return Format(self.size, self.shape)

    def as_json(self) -> dict[str, Any]:
        return {
            "shape": self.shape,
            "width_mm": round(self.size.width / MM, 2),
            "height_mm": round(self.size.height / MM, 2),
            "piles": list(self.piles),
            "cards": self.cards,
            "sheets": self.sheets,
            "per_sheet": self.per_sheet,
        }


class Printing(NamedTuple):
    """What the card sheets take, and how they go through the printer."""

    cards: int
    sheets: int
    per_sheet: int  # of the first size
    paper: str
    landscape: bool
    backs: Backs
    flip: Flip
    sets: int
    sizes: tuple[SizeUse, ...] = ()

    def as_json(self) -> dict[str, Any]:
        """With one size, a list of sizes would only repeat the rest."""
        values = self._asdict()
        del values["sizes"]
        if len(self.sizes) > 1:
            values["sizes"] = [use.as_json() for use in self.sizes]
        return values


class PaperUse(NamedTuple):
    """The paper that one file takes, with all the copies of it that the sets need."""

    file: str
    pages: int
    sheets: int


@dataclass(frozen=True, kw_only=True)
class Reprint:
    """What brings the printed sets up to date."""

    since: Since | None  # None if there was nothing to compare with
    changes: list[Swap]
    new_set_labels: list[str]
    printing: Printing
    documents: list[str]  # the files that have changed
    has_rulebook: bool
    has_box: bool = False
    extra_stat_sheets: int
    reason: str  # why every card differs, if it does
    kept: "Reprint | None" = None  # the last reprint, if nothing is new since

    @property
    def in_files(self) -> "Reprint":
        """The one that changed.pdf and changed.txt hold."""
        return self.kept or self

    def lines(self) -> list[str]:
        return self.card_lines() + self.other_lines()

    def card_lines(self) -> list[str]:
        """For each set that is printed already."""
        return [change.instruction() for change in self.changes]

    def other_lines(self) -> list[str]:
        lines = []
        if labels := self.new_set_labels:
            names = listed(labels, "and") if len(labels) <= 2 else f"{labels[0]} to {labels[-1]}"
            lines.append(f"Make {plural(len(labels), 'new set')} in full, with nothing to swap: {names}")
            if self.has_rulebook and "rulebook.pdf" not in self.documents:
                lines.append("Print rulebook.pdf for each new set")
            if self.has_box and "box.pdf" not in self.documents:
                lines.append("Print each new set's box from box.pdf")
        if self.extra_stat_sheets:
            lines.append(f"Print {plural(self.extra_stat_sheets, 'more stat sheet')} from stat-sheets.pdf")
        return lines + [f"Print {name} again: it has changed" for name in self.documents]

    def as_json(self) -> dict[str, Any]:
        return {
            "since": self.since,
            "cards": self.printing.cards,
            "sheets": self.printing.sheets,
            "new_sets": len(self.new_set_labels),
            "documents": self.documents,
            "changes": [change._asdict() for change in self.changes],
            "extra_stat_sheets": self.extra_stat_sheets,
            "reason": self.reason,
            "kept": self.kept.as_json() if self.kept else None,
        }


@dataclass(frozen=True)
class Result:
    """`deck`, `problems`, `files`, `ok` and `as_json` are public."""

    deck: Deck
    problems: tuple[Problem, ...]
    files: tuple[Output, ...] = ()
    verdicts: tuple[Verdict, ...] = field(default=(), repr=False)
    printing: Printing | None = field(default=None, repr=False)
    reprint: Reprint | None = field(default=None, repr=False)
    needs: tuple[PaperUse, ...] = field(default=(), repr=False)
    setup: Setup | None = field(default=None, repr=False)
    marked_in: Path | None = field(default=None, repr=False)  # the print record, if this build was marked as printed
    activities: tuple["MadeActivity", ...] = field(default=(), repr=False)
    printings: Mapping[str, Printing] = field(default_factory=dict, repr=False)  # of each file of cards

    @property
    def ok(self) -> bool:
        if self.setup and self.setup.options.strict and self.count("warning"):
            return False
        return not self.count("error")

    def count(self, severity: Severity) -> int:
        return sum(problem.severity == severity for problem in self.problems)

    def as_json(self) -> dict[str, Any]:
        deck = self.deck
        return {
            "path": deck.path,
            "title": deck.title,
            "ok": self.ok,
            "total": deck.total,
            "understood": list(deck.understood),
            "piles": [
                {
                    "id": pile.id,
                    "total": pile.total,
                    "cards": [{"name": card.name, "count": card.count, "fields": card.fields} for card in pile.cards],
                }
                for pile in deck.piles
            ],
            "activities": [each.as_json() for each in self.activities],
            "problems": [problem.as_json() for problem in self.problems],
            "printing": self.printing.as_json() if self.printing else None,
            "tables": list(self.setup.tables) if self.setup else [],
            "paper": [need._asdict() for need in self.needs],
            "changed": self.reprint.as_json() if self.reprint else None,
            "files": [{"path": str(file.path), "pages": file.pages} for file in self.files],
        }
