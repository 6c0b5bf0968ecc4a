"""The result of checking or building a deck."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.build.record import Since
from generator.build.reprint import Action, Change
from generator.build.setup import Setup
from generator.deck.model import Deck
from generator.diagnostics import Problem, Severity
from generator.options import Backs, Flip
from generator.rules.verdicts import Verdict

_INSTRUCTIONS: dict[Action, str] = {"swap": "Swap {} for the new", "add": "Add {}", "remove": "Remove {}"}
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Output:
    """A file that was written. `path` and `pages` are public."""

    path: Path
    pages: int
    advice: str = field(default="", repr=False)


class Printing(NamedTuple):
    """What the card sheets take, and how they go through the printer."""

    cards: int
    sheets: int
    per_sheet: int
    paper: str
    landscape: bool
    backs: Backs
    flip: Flip
    sets: int


class PaperUse(NamedTuple):
    """The paper that one file takes, with all the copies of it that the sets need."""

    file: str
    pages: int
    sheets: int


class Reprint(NamedTuple):
    """What brings the printed sets up to date."""

    since: Since | None  # None if there was nothing to compare with
    changes: list[Change]
    new_sets: int
    printing: Printing
    documents: list[str]  # the files whose words have changed

    def lines(self) -> list[str]:
        lines = []
        for change in self.changes:
            line = _INSTRUCTIONS[change.action].format(f"{change.copies:,} × {change.card[:_LONGEST_NAME]}")
            lines.append(line if change.pile == "cards" else f"{line} ({change.pile})")
        return lines + [f"Print {name} again: it has changed" for name in self.documents]

    def as_json(self) -> dict[str, Any]:
        return {
            "since": self.since,
            "cards": self.printing.cards,
            "sheets": self.printing.sheets,
            "new_sets": self.new_sets,
            "documents": self.documents,
            "changes": [change._asdict() for change in self.changes],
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
            "piles": [
                {
                    "id": pile.id,
                    "total": pile.total,
                    "cards": [{"name": card.name, "count": card.count, "fields": card.fields} for card in pile.cards],
                }
                for pile in deck.piles
            ],
            "problems": [problem.as_json() for problem in self.problems],
            "printing": self.printing._asdict() if self.printing else None,
            "tables": list(self.setup.tables) if self.setup else [],
            "paper": [need._asdict() for need in self.needs],
            "changed": self.reprint.as_json() if self.reprint else None,
            "files": [{"path": str(file.path), "pages": file.pages} for file in self.files],
        }
