"""How a game declares the words of its effects. Reading them, and their table in the docs, follow from that."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generator.source.schema import Anything, Key, KnownKeys, MapOf, Schema, Value
from generator.source.values import NAME

AMOUNT = Value("a number, or a field's name", lambda text: text.strip("{} "))
WORD = Value("a word", lambda text: NAME.parse(text).casefold())
EFFECTS = Anything("effects")
NAMED_BRANCHES = MapOf("a name for each choice, with its effects under it", EFFECTS)


def branches(*names: str) -> KnownKeys:
    quoted_names = " and ".join(f"`{name}`" for name in names)
    return KnownKeys(f"effects under {quoted_names}", {name: Key(EFFECTS, "") for name in names})


@dataclass(frozen=True)
class EffectWord:
    takes: Schema
    meaning: str  # for the docs
    beside: tuple[str, ...] = ()  # the verbs that it adds a detail to; with none, it is a verb itself


# For any game in which one card asks for another.
NEEDS_WORDS = {
    "needs": EffectWord(WORD, "Spend an item that counts as this. Anything with `strength` counts as `weapon`."),
    "then": EffectWord(EFFECTS, "Beside `needs`: what happens if it is spent.", beside=("needs",)),
    "else": EffectWord(EFFECTS, "Beside `needs`: what happens if not.", beside=("needs",)),
    "counts_as": EffectWord(WORD, "Item: what it is, for `needs` and `unless`."),
}


class Vocabulary:
    """The words of one or more games. Games that use the same word must share its declaration."""

    def __init__(self, games: Iterable[Mapping[str, EffectWord]]) -> None:
        self.words: dict[str, EffectWord] = {}
        for words in games:
            for name, word in words.items():
                if self.words.setdefault(name, word) != word:
                    raise ValueError(f"two games give the effect {name} different meanings")
        keys = {name: Key(word.takes, word.meaning) for name, word in self.words.items()}
        self.schema = KnownKeys('an effect, like "- draw: 1"', keys)

    def details_of(self, verb: str) -> list[str]:
        """The words that may go beside it."""
        return [name for name, word in self.words.items() if verb in word.beside]
