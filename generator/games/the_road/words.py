"""The words for what The Road's cards do."""

from generator.games.vocabulary import AMOUNT, NEEDS_WORDS, EffectWord

WORDS = {
    **NEEDS_WORDS,
    "dice": EffectWord(AMOUNT, "The Road: the dice that it rolls in a fight."),
    "hand_limit": EffectWord(AMOUNT, "The Road: the hand limit of its holder."),
}
