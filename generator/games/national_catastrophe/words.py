"""The words for what National Catastrophe's cards do."""

from generator.games.vocabulary import AMOUNT, EFFECTS, NAMED_BRANCHES, NEEDS_WORDS, WORD, Word, branches
from generator.source.values import SWITCH, one_of

TO_ANYONE = ("draw", "discard", "lose_hp", "gain_hp", "set_hp")

WORDS = {
    "draw": Word(AMOUNT, "Draw items."),
    "discard": Word(AMOUNT, "Discard items."),
    "lose_hp": Word(AMOUNT, "Lose HP."),
    "gain_hp": Word(AMOUNT, "Get HP back. An item with this is food."),
    "set_hp": Word(AMOUNT, "HP becomes this."),
    "who": Word(
        one_of(("you", "other", "everyone")),
        "Beside one of the five above: who it affects. The default is `you`.",
        beside=TO_ANYONE,
    ),
    "unless": Word(
        WORD, "Beside one of them: a player may spend an item that counts as this, to avoid it.", beside=TO_ANYONE
    ),
    "meet": Word(one_of(("left", "right", "anyone")), "Pick the other player, for the effects after it."),
    "give": Word(AMOUNT, "Give items to the other player."),
    "steal": Word(AMOUNT, "Take items from the other player, without looking."),
    "flip": Word(branches("heads", "tails"), "Flip a coin."),
    "choose": Word(NAMED_BRANCHES, "The player picks one of these."),
    "fight": Word(branches("winner", "loser"), "Fight the other player. Under each, that player is `you`."),
    **NEEDS_WORDS,
    "needs_int": Word(AMOUNT, "Item: the INT that it takes to use it."),
    "strength": Word(AMOUNT, "Item: what it adds in a fight."),
    "on_win": Word(EFFECTS, "Item: what happens when its user wins that fight."),
    "carries": Word(AMOUNT, "Item: how many more items it carries, face up."),
    "redirect": Word(SWITCH, "Item: its owner may name the other player instead."),
}
