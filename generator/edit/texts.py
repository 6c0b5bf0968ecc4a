"""Whole files as text, and going back in the history. Both merge with what others have done meanwhile."""

from pathlib import Path

from generator.deck.model import Deck
from generator.diagnostics import Fault, quoted
from generator.edit.history import HistoryStep
from generator.edit.lines import merged, rewritten, text_in
from generator.edit.workspace import Workspace
from generator.source.discovery import YAML_ENDINGS

_TEXT_ENDINGS = (*YAML_ENDINGS, ".csv", ".tsv", ".md", ".txt")


def rulebook_name(deck: Deck) -> str:
    """The file that the rulebook is or would be in. Empty if a loose deck names none, or names no file."""
    try:
        return deck.files.find(deck.rulebook.file).relative_to(deck.files.folder).as_posix()
    except Fault:
        return "" if deck.files.loose or deck.rulebook.file else "rulebook.md"


def text_files(workspace: Workspace) -> list[str]:
    """The only files that can be opened as text."""
    deck = workspace.latest.deck
    templates = [] if deck.files.loose else deck.files.names_in("templates")
    names = [deck.location.file.name, *map(workspace.name_of, workspace.latest.read), *templates, rulebook_name(deck)]
    return [name for name in dict.fromkeys(names) if name.lower().endswith(_TEXT_ENDINGS)]


def read_text(workspace: Workspace, name: str) -> str:
    if name not in text_files(workspace):
        raise Fault("cannot-edit", f"{quoted(name)} is not one of this deck's text files", "choose another")
    return text_in(workspace.read(name) or b"")


def save_text(workspace: Workspace, name: str, seen: str, typed: str, author: str) -> dict[str, object] | None:
    """If someone has changed the same lines, nothing is saved, and this returns the two ways to settle it."""
    with workspace.editing():
        now = read_text(workspace, name)
        merge = merged(seen, typed.encode(errors="replace").decode(), now)
        if merge.clashes:
            return {"now": now, **merge._asdict()}
        workspace.save(
            {name: rewritten(workspace.read(name) or b"", now, merge.mine)}, HistoryStep(f"Edited {name}", author, name)
        )
        return None


def undo(workspace: Workspace, number: int, author: str) -> None:
    """Takes back one step, and keeps the later ones."""
    with workspace.editing():
        step = _step(workspace, number)
        history = workspace.history
        files = {}
        for name, (before, after) in step.files.items():
            if not before and name != rulebook_name(workspace.latest.deck):
                continue  # a file that was added stays; nothing names it any more
            old = history.version(before) if before else b""
            new = history.version(after)
            now = workspace.read(name) or b""
            text, _, clashes = merged(text_in(new), text_in(old), text_in(now))
            if clashes:
                message = "a later change touched the same lines, so this one cannot be undone alone"
                raise Fault("cannot-edit", message, "undo the later one first, or go back to before this one")
            files[name] = old if now == new else rewritten(now, text_in(now), text)
        label = step.label.replace("Undid", "Redid", 1) if step.label.startswith("Undid") else f"Undid: {step.label}"
        if workspace.latest is workspace.save(files, HistoryStep(label, author, undoes=number)):
            raise Fault("cannot-edit", "the deck is already as it was before that change", "choose another in History")


def go_back(workspace: Workspace, number: int, author: str) -> None:
    """Makes the files as they were before a step. That is a step too, so it can be undone."""
    with workspace.editing():
        label = f"Went back to before: {_step(workspace, number).label}"
        history = workspace.history
        later = [step for step in reversed(history.steps) if step.number >= number]
        digests = {name: before for step in later for name, (before, _) in step.files.items() if before}
        workspace.save(
            {_checked(name): history.version(each) for name, each in digests.items()}, HistoryStep(label, author)
        )


def _step(workspace: Workspace, number: int) -> HistoryStep:
    if not (step := next((step for step in workspace.history.steps if step.number == number), None)):
        raise Fault("cannot-edit", "there is no such change in the history", "open History again")
    for name in step.files:
        _checked(name)
    return step


def _checked(name: str) -> str:
    """A history comes with a student's folder, so what it names is not trusted."""
    if not name.lower().endswith(_TEXT_ENDINGS) or any(part.startswith(".") for part in Path(name).parts):
        raise Fault("cannot-edit", f"the history names {quoted(name)}, which is no file of a deck", "choose another")
    return name
