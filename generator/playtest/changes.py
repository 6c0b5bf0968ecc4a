"""What changed between two playtests of one deck, in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.diagnostics import listed, plural
from generator.playtest.edits import edits_between
from generator.playtest.figures import Figure
from generator.playtest.plain_words import WORDINGS, percent, with_capital
from generator.playtest.record import BalanceFinding, Record, Verdict

_MOST_OF_A_KIND = 4
_MOST_NAMES = 6
_SMALLEST_STEP = 0.1  # rounds
# What to say of the cards for which a verdict is new, and of those for which it is gone.
_VERDICTS: dict[Verdict, tuple[str, str]] = {
    "too-strong": ("May now be too strong", "No longer too strong"),
    "too-weak": ("May now be too weak", "No longer too weak"),
    "beaten": ("Now simply worse than another card", "No longer simply worse than another card"),
    "never-wins": ("Can no longer win any round", "Can now win a round"),
    "never-loses": ("Can no longer lose any round", "Can now lose a round"),
}


class Pair(NamedTuple):
    before: Figure
    after: Figure

    @property
    def rise(self) -> float:
        return self.after.value - self.before.value

    @property
    def is_real(self) -> bool:
        """More than luck, and big enough to show."""
        return self.after.differs_from(self.before) and _shown(self.after) != _shown(self.before)


@dataclass(frozen=True)
class Effect:
    words: str
    before: str
    after: str


@dataclass(frozen=True)
class Changes:
    edits: Sequence[str]  # what was done to the deck
    effects: Sequence[Effect]
    the_rest: Sequence[str]  # smaller effects, and what stayed the same
    new_findings: Sequence[str]  # about balance
    gone_findings: Sequence[str]


def changes_between(before: Record, after: Record) -> Changes:
    effects: list[Effect] = []
    untold = 0
    pairs = list(_pairs(before.figures, after.figures))
    real = sorted((pair for pair in pairs if pair.is_real), key=lambda pair: -abs(pair.rise))
    for kind in WORDINGS:
        of_kind = [pair for pair in real if pair.after.kind == kind]
        effects += map(_effect, of_kind[:_MOST_OF_A_KIND])
        untold += len(of_kind[_MOST_OF_A_KIND:])
    the_rest = [f"And {plural(untold, 'smaller change')} like these."] if untold else []
    the_rest += _what_stayed(pairs)
    new = [each for each in after.balance if each not in before.balance]
    gone = [each for each in before.balance if each not in after.balance]
    return Changes(
        edits=edits_between(before, after),
        effects=effects,
        the_rest=the_rest,
        new_findings=[
            f"{words}: {names}." for verdict, (words, _) in _VERDICTS.items() if (names := _of(new, verdict))
        ],
        gone_findings=list(_gone_findings(gone, after)),
    )


def _pairs(before: Sequence[Figure], after: Sequence[Figure]) -> Iterator[Pair]:
    """A cause of death that only one side has never happened on the other. Anything else needs both sides."""
    earlier = {(figure.kind, figure.subject): figure for figure in before}
    for figure in after:
        if old := earlier.pop((figure.kind, figure.subject), None):
            yield Pair(old, figure)
        elif figure.kind == "death":
            yield Pair(figure._replace(value=0, error=0), figure)
    yield from (Pair(old, old._replace(value=0, error=0)) for old in earlier.values() if old.kind == "death")


def _effect(pair: Pair) -> Effect:
    wording = WORDINGS[pair.after.kind]
    words = wording.more if pair.rise > 0 else wording.less
    words = words.format(subject=pair.after.subject, size=_rounds(abs(pair.rise)))
    return Effect(with_capital(words), _shown(pair.before), _shown(pair.after))


def _rounds(size: float) -> str:
    tenths = round(size, 1)
    return plural(round(size) if tenths >= 1 else max(tenths, _SMALLEST_STEP), "round")


def _shown(figure: Figure) -> str:
    if not figure.is_in_rounds:
        return percent(figure.value)
    rounds = round(figure.value, 1)
    return plural(int(rounds) if rounds == int(rounds) else rounds, "round")


def _what_stayed(pairs: Sequence[Pair]) -> Iterator[str]:
    changed = {WORDINGS[pair.after.kind].topic for pair in pairs if pair.is_real}
    topics = dict.fromkeys(WORDINGS[pair.after.kind].topic for pair in pairs)
    if not (same := listed((topic for topic in topics if topic not in changed), "or")):
        return
    if any(pair.after.error for pair in pairs):
        yield f"No clear change in {same}. Any difference there is small enough to be luck."
    else:
        yield f"No change worth telling in {same}."


def _gone_findings(gone: Sequence[BalanceFinding], after: Record) -> Iterator[str]:
    present = {card.name for card in after.cards}
    fixed = [each for each in gone if each.card in present]
    yield from (f"{words}: {names}." for verdict, (_, words) in _VERDICTS.items() if (names := _of(fixed, verdict)))
    if removed := dict.fromkeys(each.card for each in gone if each.card not in present):
        yield f"Looked unfair, and no longer in the deck: {listed(removed, 'and', _MOST_NAMES)}."


def _of(findings: Sequence[BalanceFinding], verdict: Verdict) -> str:
    return listed((each.card for each in findings if each.verdict == verdict), "and", _MOST_NAMES)
