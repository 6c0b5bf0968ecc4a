"""Whole files as text. A save is merged with what others have done meanwhile."""

from pathlib import Path

from generator.diagnostics import Fault, Problem, quoted
from generator.edit.lines import merged, rewritten, text_in
from generator.edit.saves import Answer, HistoryStep
from generator.edit.snapshot import errors_hiding_cards
from generator.edit.workspace import Trial, Workspace


def read_text(workspace: Workspace, name: str) -> str:
    if name not in workspace.latest.texts:
        raise Fault("cannot-edit", f"{quoted(name)} is not one of this deck's text files", "choose another")
    return text_in(workspace.read(name) or b"", workspace.encoding_of(name))


def save_text(
    workspace: Workspace, name: str, seen: str, typed: str, author: str, *, hold: bool = False, over: bool = False
) -> Answer:
    """If someone has changed the same lines, nothing is saved, and `clash` has the two ways to settle it.

    With `hold`, text that would spoil the deck for everyone goes only into the history, and `held` says why.
    With `over`, the person has settled a clash.
    """
    with workspace.lock:
        workspace.current()
        now = read_text(workspace, name)
        merge = merged(seen, typed.encode(errors="replace").decode(), now)
        if merge.clashes:
            return {"clash": {"now": now, **merge._asdict()}, "held": None}
        data = rewritten(workspace.read(name) or b"", now, merge.mine, workspace.encoding_of(name))
        trial = workspace.try_out({name: data})
        if hold and (problem := _spoils(workspace, trial)):
            line = problem.line if Path(problem.file) == workspace.folder / name else None
            hint = problem.hint.replace(str(workspace.folder), "the deck's folder")
            answer = {"clash": None, "held": {"line": line, "message": problem.message, "hint": hint}}
            label = f"Typed in {name}, but it could not be read and was not used"
            workspace.hold(name, data, HistoryStep(label, author, topic=name, answer=answer))
        else:
            answer = {"clash": None, "held": None}
            workspace.keep(trial, HistoryStep(f"Edited {name}", author, topic=name, replaces=over, answer=answer))
        return answer


def _spoils(workspace: Workspace, trial: Trial) -> Problem | None:
    """The error that would make a readable deck unreadable, or hide some of its cards."""
    snapshot = workspace.latest
    if snapshot.unreadable:
        return None
    if trial.unreadable or trial.deck.complete or len(trial.roster) >= len(workspace.roster):
        return trial.unreadable
    known = {problem.message for problem in snapshot.deck.problems}
    return next((error for error in errors_hiding_cards(trial.deck) if error.message not in known), None)
