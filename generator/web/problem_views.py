"""A deck's problems, as the page is told of them: in its words, at their card and field, and with their buttons."""

import os
from collections.abc import Sequence
from pathlib import Path

from generator.deck.model import Deck
from generator.diagnostics import Position, Problem, listed, quoted
from generator.edit.design.pictures import crop_setting
from generator.edit.design.settings import value_of
from generator.edit.remedies import Remedies
from generator.edit.renaming import RenameOffer
from generator.edit.snapshot import Snapshot
from generator.rules.sentences import claim_of
from generator.rules.verdicts import Verdict
from generator.source.discovery import WORKBOOK_ENDINGS
from generator.web.hints import editor_hint, editor_message
from generator.web.views import Json

_MOST_PROBLEMS = 200
_MOST_PLACES = 6
_GONE = ("unknown-card", "unknown-type", "unknown-pile", "unknown-name")


def problems_view(deck: Deck, problems: Sequence[Problem]) -> list[Json]:
    """Errors first. `card` is a pile's id and a card's, which `with_keys` turns into a key."""
    if not problems:
        return []
    remedies = Remedies(deck)
    views = []
    for problem in sorted(problems, key=lambda each: each.severity != "error")[:_MOST_PROBLEMS]:
        view = problem_view(deck, problem)
        if check := remedies.check_at(problem):
            view |= _check_view(problem, check.text, check.why)
        if place := remedies.places.of(problem):
            view |= {"card": [place.pile.id, place.card.id], "field": place.field}
        view["remedies"] = [_button(each.label, "remedies", code=code) for code, each in remedies.of(problem).items()]
        if problem.cell and problem.severity == "error" and problem.file.lower().endswith(WORKBOOK_ENDINGS):
            view["remedies"].append(_button("Convert to CSV, to fix it here", "convert"))
        if problem.code == "unused-picture":
            view["remedies"] += _unused_picture_buttons(deck, problem)
        views.append(view)
    return views


def problem_view(deck: Deck, problem: Problem) -> Json:
    file = _private(problem.file, deck).replace(os.sep, "/")
    return {
        "severity": problem.severity,
        "code": problem.code,
        "message": _private(editor_message(problem.message), deck),
        "hint": _private(editor_hint(problem.hint), deck),
        "detail": _private(problem.detail, deck),
        "file": Path(file).name if Path(file).is_absolute() else file,
        "line": problem.line,
        "cell": problem.cell,
    }


def assignment_view(deck: Deck, problem: Problem, verdicts: Sequence[Verdict]) -> Json:
    """A warning with no place: it does not stop a print, and the group cannot open the teacher's file."""
    view = problem_view(deck, problem) | {"severity": "warning", "file": "", "line": None}
    if problem.code == "assignment":
        return view
    claim = next((each.claim for each in verdicts if each.fault and _is_at(problem, each.position)), None)
    if claim is None:  # it names a card or type that the deck lacks, say
        return view | {"message": f"the assignment is not met: {view['message']}"}
    return view | {"message": f"the assignment says: {claim}", "detail": problem.detail, "hint": ""}


def _is_at(problem: Problem, position: Position) -> bool:
    return (problem.file, problem.line, problem.column) == (position.source.path, position.line, position.column)


def with_keys(check: Json, snapshot: Snapshot) -> Json:
    """The snapshot is the one that was checked. Checks run in other processes, which know no keys."""
    keys = {(pile.id, card.id): key for key, (pile, card) in snapshot.unplaced.cards.items()}
    problems = [
        problem | {"key": keys.get(tuple(problem["card"]))} if "card" in problem else problem
        for problem in check["problems"]
    ]
    return check | {"problems": problems}


def with_renames(check: Json, offers: Sequence[RenameOffer], deck: Deck) -> Json:
    """Each old name that is still in use is a warning. It comes first, since it may be the cause of the errors."""
    problems = [_offer_view(offer, deck) for offer in offers]
    problems += (_explained_by_rename(problem, offers) for problem in check["problems"])
    return check | {"problems": problems, "warnings": check["warnings"] + len(offers)}


def _explained_by_rename(problem: Json, offers: Sequence[RenameOffer]) -> Json:
    """A card that was only renamed is not gone, so removing what names it would be the wrong fix."""
    for offer in offers:
        if problem["code"] == "unknown-card" and problem["message"].endswith(quoted(offer.old)):
            return problem | {"hint": f"it is now called {quoted(offer.new)}", "remedies": [_update_button(offer)]}
    return problem


def _update_button(offer: RenameOffer) -> Json:
    return _button("Update them", "renames", old=offer.old, new=offer.new)


def _offer_view(offer: RenameOffer, deck: Deck) -> Json:
    places = listed(offer.places, "and", _MOST_PLACES)
    message = f"{quoted(offer.old)} is now called {quoted(offer.new)}, but the old name is still in {places}"
    problem = Problem("warning", "old-name", message, hint="", file="", line=None, column=None)
    buttons = [_update_button(offer), _button("Leave them", "renames/dismiss", old=offer.old)]
    return problem_view(deck, problem) | {"key": offer.key, "field": "name", "remedies": buttons}


def _check_view(problem: Problem, text: str, why: str) -> Json:
    says = f"a check says that {claim_of(text)}"
    if why:
        says += f" (“{why.strip()}”)"
    if problem.code == "check-failed":
        hint = "change the copies, or remove the check if the game has changed"
        return {"message": f"{says}, but that is not true", "detail": problem.detail, "hint": hint}
    if problem.code in _GONE:
        return {"message": f"{says}, but {problem.message}", "hint": "bring that back, or remove the check"}
    return {"message": f"a check cannot be worked out: {problem.message}", "detail": text}


def _unused_picture_buttons(deck: Deck, problem: Problem) -> list[Json]:
    """A picture's crop is left behind when its card is deleted or gets another picture."""
    settings = [crop_setting(deck, name) for name in deck.pictures.with_settings if quoted(name) in problem.message]
    return [
        _button("Remove these settings", "design/setting", path=each.path, seen=value_of(deck, each), value="")
        for each in settings
    ]


def _button(label: str, route: str, **body: object) -> Json:
    return {"label": label, "route": route, "body": body}


def _private(text: str, deck: Deck) -> str:
    """Without the teacher's own folders in it."""
    folder = str(deck.files.folder)
    if folder == ".":
        return text
    return text.replace(folder + os.sep, "").replace(f"in {folder},", "in the deck's folder,")
