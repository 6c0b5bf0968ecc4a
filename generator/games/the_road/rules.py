"""The rules of The Road. They offer each player the legal choices, and decide nothing for them."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from generator.games.referee import DrawPile, Referee, Seat, ask
from generator.games.the_road.components import CLOTHES, FOOD, Components, Item, count

if TYPE_CHECKING:
    from generator.games.the_road.bots import Bot

SCAVENGE = "scavenge"
SLEEP = "sleep"
_HAND_LIMIT = attrgetter("hand_limit")


class Traveller(Seat):
    bot: "Bot"

    def __init__(self, number: int, hand: list[Item]) -> None:
        super().__init__(number)
        self.hand = hand
        self.asleep = False
        self.shown = 0  # the dice of the weapon that everyone last saw


class Theft(NamedTuple):
    seat: int
    card: Item


class View:
    """All that one player may see."""

    def __init__(self, game: "Game", me: Traveller) -> None:
        self._game = game
        self._me = me
        self.components = game.components

    @property
    def hand(self) -> tuple[Item, ...]:
        return tuple(self._me.hand)

    def look_at(self, number: int) -> tuple[tuple[Item, ...] | None, int]:
        """That player's cards if they are face up, and the dice that they last showed."""
        other = self._game.seats[number]
        return tuple(other.hand) if other.asleep else None, other.shown


class Game:
    def __init__(
        self, components: Components, referee: Referee, players: int, make_bot: Callable[[View], "Bot"]
    ) -> None:
        self.components = components
        self.referee = referee
        self.pile = DrawPile("scavenge", components.scavenge, referee)
        self.used_up: list[Item] = []
        self.seats = [Traveller(number, [*components.hand, *components.from_scavenge]) for number in range(players)]
        for card in components.from_scavenge * players:
            self.pile.remove(next(each for each in self.pile if each.name == card.name))
        for name, (cards, number) in components.at_random.items():
            pile = self.pile if name == "scavenge" else DrawPile(name, cards, referee)
            for seat in self.seats:
                seat.hand += filter(None, [pile.draw() for _ in range(number)])
        referee.drawn.update(card.name for card in (*components.hand, *components.from_scavenge))
        for seat in self.seats:
            seat.bot = make_bot(View(self, seat))

    def round(self) -> None:
        for seat in self.seats:
            if seat.alive:
                self.turn(seat)

    def turn(self, me: Traveller) -> None:
        self._start_turn(me)
        if not me.asleep:
            self._attack_or_pass(me)
        if me.alive:
            self._survive(me)

    def _start_turn(self, me: Traveller) -> None:
        may_sleep = not me.asleep and count(me.hand, FOOD) <= self.components.low_food
        me.asleep = False
        face_up = [other for other in self.seats if other.asleep or not other.alive]
        thefts = [Theft(other.number, card) for other in face_up for card in dict.fromkeys(other.hand)]
        options: list[str | Theft] = [SCAVENGE, *thefts]
        if may_sleep:
            options.append(SLEEP)
        choice = ask(me.bot.open_turn, options)
        if isinstance(choice, Theft):
            self.seats[choice.seat].hand.remove(choice.card)
            me.hand.append(choice.card)
            self.referee.say("{} steals {} from {}.", me, choice.card, self.seats[choice.seat])
        elif choice == SLEEP:
            me.asleep = True
            self.referee.say("{} sleeps.", me)
        else:
            card = self.pile.draw()
            if card:
                me.hand.append(card)
            self.referee.say("{} scavenges, and finds {}.", me, card or "nothing")

    def _attack_or_pass(self, me: Traveller) -> None:
        components = self.components
        if (
            (components.truce and self.referee.round == 1)
            or count(me.hand, FOOD) < components.attack_cost
            or not components.best_weapon(me.hand)
        ):
            return
        target = ask(me.bot.attack, [None, *(other.number for other in self.seats if other.alive and other is not me)])
        if target is not None:
            self.referee.say("  {} attacks {}.", me, self.seats[target])
            self._use_up(me, FOOD, components.attack_cost)
            self.fight(me, self.seats[target])

    def fight(self, attacker: Traveller, defender: Traveller) -> None:
        dice = self._show_weapon(attacker)
        other_dice = self._show_weapon(defender)
        mine = theirs = 0
        while dice and other_dice and mine == theirs:
            mine = self.referee.roll(dice)
            theirs = self.referee.roll(other_dice)
            self.referee.say("  They roll {} against {}.", mine, theirs)
        winner, loser = (attacker, defender) if mine > theirs or not other_dice else (defender, attacker)
        self.referee.eliminate([loser], "defending" if loser is defender else "attacking", self.seats)
        for _ in range(self.components.loot):
            if card := ask(winner.bot.loot, [None, *dict.fromkeys(loser.hand)]):
                loser.hand.remove(card)
                winner.hand.append(card)
                self.referee.say("  {} takes {}.", winner, card)

    def _show_weapon(self, seat: Traveller) -> int:
        weapon = self.components.best_weapon(seat.hand)
        self.referee.say("  {} shows {}.", seat, weapon or "no weapon")
        if weapon:
            self.referee.mattered.add(weapon.name)
            if weapon.needs:
                self._use_up(seat, weapon.needs, self.components.bullets_per_fight)
        seat.shown = weapon.dice if weapon else 0
        return seat.shown

    def _survive(self, me: Traveller) -> None:
        if not me.asleep and count(me.hand, FOOD) < self.components.meal:
            self.referee.eliminate([me], "hunger", self.seats)
            return
        if not me.asleep:
            self._use_up(me, FOOD, self.components.meal)
        if not (clothes := [card for card in me.hand if card.counts_as == CLOTHES]):
            self.referee.eliminate([me], "cold", self.seats)
            return
        self.referee.mattered.add(clothes[0].name)
        while me.hand:
            cart = max(me.hand, key=_HAND_LIMIT)
            options: list[Item | None] = list(dict.fromkeys(me.hand))
            if len(me.hand) <= max(cart.hand_limit, self.components.hand_limit):
                options.insert(0, None)  # within the limit, a player may keep everything
            if not (card := ask(me.bot.discard, options)):
                if len(me.hand) > self.components.hand_limit:
                    self.referee.mattered.add(cart.name)
                break
            me.hand.remove(card)
            self.pile.append(card)
            self.referee.say("  {} puts {} under the pile.", me, card)

    def _use_up(self, seat: Traveller, kind: str, number: int) -> None:
        for card in [card for card in seat.hand if card.counts_as == kind][:number]:
            seat.hand.remove(card)
            self.used_up.append(card)
            self.referee.mattered.add(card.name)
            self.referee.say("  {} uses up {}.", seat, card)
