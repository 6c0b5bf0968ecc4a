"""The words for what National Catastrophe's cards do."""

from generator.games.vocabulary import AMOUNT, EFFECTS, NAMED_BRANCHES, NEEDS_WORDS, WORD, EffectWord, branches
from generator.source.values import SWITCH, one_of

TO_ANYONE = ("draw", "discard", "lose_hp", "gain_hp", "set_hp")

WORDS = {
    "draw": EffectWord(AMOUNT, "Draw items."),
    "discard": EffectWord(AMOUNT, "Discard items."),
    "lose_hp": EffectWord(AMOUNT, "Lose HP."),
    "gain_hp": EffectWord(AMOUNT, "Get HP back. An item with this is food."),
    "set_hp": EffectWord(AMOUNT, "HP becomes this."),
    "who": EffectWord(
        one_of(("you", "other", "everyone")),
        "Beside one of the five above: who it affects. The default is `you`.",
        beside=TO_ANYONE,
    ),
    "unless": EffectWord(
        WORD, "Beside one of them: a player may spend an item that counts as this, to avoid it.", beside=TO_ANYONE
    ),
    "meet": EffectWord(one_of(("left", "right", "anyone")), "Pick the other player, for the effects after it."),
    "give": EffectWord(AMOUNT, "Give items to the other player."),
    "steal": EffectWord(AMOUNT, "Take items from the other player, without looking."),
    "flip": EffectWord(branches("heads", "tails"), "Flip a coin."),
    "choose": EffectWord(NAMED_BRANCHES, "The player picks one of these."),
    "fight": EffectWord(branches("winner", "loser"), "Fight the other player. Under each, that player is `you`."),
    **NEEDS_WORDS,
    "needs_int": EffectWord(AMOUNT, "Item: the INT that it takes to use it."),
    "strength": EffectWord(AMOUNT, "Item: what it adds in a fight."),
    "on_win": EffectWord(EFFECTS, "Item: what happens when its user wins that fight."),
    "carries": EffectWord(AMOUNT, "Item: how many more items it carries, face up."),
    "redirect": EffectWord(SWITCH, "Item: its owner may name the other player instead."),
}
