"""What a save changes, field by field, and whose recent text it replaces."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from generator.diagnostics import Fault, quoted
from generator.edit.history import History
from generator.edit.joining import joined
from generator.edit.journal import Contents
from generator.edit.lines import hunks, lines_of, text_in
from generator.edit.roster import Listing, Roster
from generator.edit.saves import Change, HistoryStep, Overwritten, Save
from generator.edit.versions import splices, trimmed

_ON_THE_FORM = {"count": "copies", "flavor": "story line", "image": "picture"}
_EXCERPT_LETTERS = 160
_LEAD_LETTERS = 30  # of an excerpt, before the first letter that differs
_MUCH_TEXT = 20  # letters
_A_WORD = 5  # letters
_RECENT_SECONDS = 24 * 60 * 60
_MOST_RUNS_SEARCHED = 100


@dataclass(frozen=True)
class BeforeAndAfter:
    """The cards and the changed files, before and after a save."""

    old_cards: Roster
    new_cards: Roster
    old_files: Contents
    new_files: Contents
    encoding_of: Callable[[str], str | None]

    def changes(self, step: HistoryStep) -> list[Change]:
        """Files are listed only if no card shows what happened."""
        found = [Change(*change[:3], *_excerpts(change.before, change.after)) for change in self._card_changes()]
        if found and step.kind == "cards":
            return found
        for name, old, new in self._texts():
            old_lines = lines_of(old)
            parts = hunks(old_lines, lines_of(new))
            before = "\n".join(line for part in parts for line in old_lines[part.start : part.end])
            after = "\n".join(line for part in parts for line in part.lines)
            found.append(Change("", name, name, *_excerpts(before, after)))
        return found

    def removes_much(self, step: HistoryStep) -> bool:
        if step.kind == "cards":
            return any(_removes_much(change.before, change.after) for change in self._card_changes())
        return any(_removes_much(old, new) for _, old, new in self._texts())

    def overwritten(self, step: HistoryStep, history: History) -> list[Overwritten]:
        if not step.replaces:
            return []
        recent = takewhile(lambda save: time.time() - save.time < _RECENT_SECONDS, reversed(history.saves))
        saves = [save for save in recent if save.step.kind != "held"][::-1]
        found = list(self._lost_fields(saves))
        told = {notice.author for notice in found}
        found += [notice for notice in self._lost_lines(saves, history) if notice.author not in told]
        others = [notice for notice in found if step.kind == "outside" or notice.author != step.author]
        return [notice._replace(number=number) for number, notice in enumerate(others, history.last_overwritten + 1)]

    def _lost_fields(self, saves: list[Save]) -> Iterator[Overwritten]:
        """The last typist of a field is told, and so is each earlier one whose words were still in it."""
        last_steps = {(change.key, change.field): save.step for save in saves for change in save.changes}
        typed = {
            (change.key, change.field, save.step.author): change.after.strip("…")
            for save in saves
            for change in save.changes
            if save.step.topic and change.key in self.old_cards
        }
        for (key, field, author), words in typed.items():
            old = self.old_cards[key].values.get(field, "")
            new = self.new_cards[key].values.get(field, "") if key in self.new_cards else ""
            last = last_steps[key, field]
            is_last = bool(last.topic) and last.author == author
            if old not in new and (is_last or (words in old and words not in new)):
                yield Overwritten(0, author, key, field, "", old)

    def _lost_lines(self, saves: list[Save], history: History) -> Iterator[Overwritten]:
        for name, old, new in self._texts():
            encoding = self.encoding_of(name)
            typists: dict[str, str] = {}
            for run in joined(save for save in saves if save.step.topic == name)[-_MOST_RUNS_SEARCHED:]:
                before, after = (
                    set(lines_of(text_or_nothing(history.find(each), encoding)))
                    for each in run.files.get(name, ("", ""))
                )
                typists |= dict.fromkeys(after - before, run.step.author)
            lost: dict[str, list[str]] = {}
            for line in lines_of(old):
                if line in typists and line.strip() not in new:
                    lost.setdefault(typists[line], []).append(line)
            yield from (Overwritten(0, author, "", "", name, "\n".join(lines)) for author, lines in lost.items())

    def _card_changes(self) -> Iterator[Change]:
        return card_changes(self.old_cards, self.new_cards)

    def _texts(self) -> Iterator[tuple[str, str, str]]:
        for name, data in self.new_files.items():
            encoding = self.encoding_of(name)
            yield name, text_or_nothing(self.old_files.get(name), encoding), text_or_nothing(data, encoding)


def card_changes(old: Roster, new: Roster) -> Iterator[Change]:
    """With their whole texts."""
    for key, card in (old | new).items():
        if key not in old or key not in new:
            yield Change(key, "", f"the card {quoted(card.id)}", card_text(old.get(key)), card_text(new.get(key)))
        elif old[key] is not card:
            for field in old[key].values | card.values:
                before = old[key].values.get(field, "")
                after = card.values.get(field, "")
                if before != after:
                    yield Change(key, field, f"the {on_the_form(field)} of {quoted(card.id)}", before, after)


def card_text(card: Listing | None) -> str:
    return "\n".join(f"{on_the_form(name)}: {text}" for name, text in card.values.items()) if card else ""


def on_the_form(field: str) -> str:
    return _ON_THE_FORM.get(field, field)


def text_or_nothing(data: bytes | None, encoding: str | None) -> str:
    """A file may have been missing, or not text at all."""
    try:
        return text_in(data or b"", encoding)
    except Fault:
        return ""


def _removes_much(old: str, new: str) -> bool:
    removed = sum(splice.end - splice.start for splice in splices(old, new))
    return removed >= _MUCH_TEXT or removed >= max(_A_WORD, len(old) / 2)


def _excerpts(before: str, after: str) -> tuple[str, str]:
    start = 0
    if max(len(before), len(after)) > _EXCERPT_LETTERS:
        start = max(trimmed(before, after).start - _LEAD_LETTERS, 0)
    return _excerpt(before, start), _excerpt(after, start)


def _excerpt(text: str, start: int) -> str:
    end = start + _EXCERPT_LETTERS
    opening = "…" if start else ""
    closing = "…" if end < len(text) else ""
    return opening + text[start:end] + closing
