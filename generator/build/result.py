"""What checking or building a deck comes to."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.build.reprint import Change
from generator.build.setup import Setup
from generator.deck.load import empty_deck
from generator.deck.model import Deck
from generator.diagnostics import Problem
from generator.rules.verdicts import Verdict
from generator.source.discovery import Location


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
    backs: str
    flip: str
    sets: int


class PaperUse(NamedTuple):
    """The paper that one file takes, with all the copies of it that the sets need."""

    file: str
    pages: int
    sheets: int


class Reprint(NamedTuple):
    """`since` is "printed", "built", or empty if there was nothing to compare with."""

    since: str
    changes: list[Change]
    new_sets: int
    printing: Printing
    documents: list[str]

    def lines(self) -> list[str]:
        verbs = {"swap": "Swap {} for the new", "add": "Add {}", "remove": "Remove {}"}
        return [
            verbs[action].format(f"{copies:,} × {card[:60]}") + (f" ({pile})" if pile != "cards" else "")
            for action, pile, card, copies in self.changes
        ] + [f"Print {name} again: it has changed" for name in self.documents]

    def as_json(self) -> dict[str, Any]:
        return {
            "since": self.since or None,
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

    @property
    def ok(self) -> bool:
        return not self.count("error") and not (self.setup and self.setup.options.strict and self.count("warning"))

    def count(self, severity: str) -> int:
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


def after_crash(location: Location, error: Exception) -> Result:
    message = f"Cardpress itself failed on this deck ({type(error).__name__}: {error})"
    hint = "this is not your mistake; please report it, with this deck"
    return Result(empty_deck(location), (Problem("error", "internal", message, hint, str(location.file), None, None),))
