"""The rules of National Catastrophe. They offer each player the legal choices, and decide nothing for them."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import TYPE_CHECKING

from generator.games.effects import Effect, Effects
from generator.games.national_catastrophe.components import WEAPON, Components, Item, who
from generator.games.national_catastrophe.survivor import Survivor, View
from generator.games.referee import DrawPile, Referee, ask

if TYPE_CHECKING:
    from generator.games.national_catastrophe.bots import Bot


class Game:
    def __init__(
        self, components: Components, referee: Referee, players: int, make_bot: Callable[[View], "Bot"]
    ) -> None:
        self.components = components
        self.referee = referee
        self.items = DrawPile("items", components.items, referee)
        self.scenarios = DrawPile("scenarios", components.scenarios, referee)
        self.seats = [Survivor(number) for number in range(players)]
        self._cause = ""  # the scenario in play, or hunger
        for seat in self.seats:
            seat.bot = make_bot(View(self.seats, seat))
            rolled = [components.stat_for_roll[referee.roll(1)] for _ in range(3)]
            hp, seat.intelligence, seat.strength = ask(seat.bot.place_stats, list(permutations(rolled, 3)))
            seat.hp = seat.most_hp = hp + components.extra_hp
        self.to_the_left = ask(self.seats[0].bot.direction, [1, -1])  # 1 if play passes to the left
        self.seats[1:] = self.seats[1:][:: self.to_the_left]
        for number, seat in enumerate(self.seats):
            seat.number = number
            referee.say("{} has HP {}, INT {} and STR {}.", seat, seat.hp, seat.intelligence, seat.strength)
            for item in components.given:
                self.items.remove(next(each for each in self.items if each.name == item.name))
                referee.drawn.add(item.name)
            self._receive(seat, components.given)
        for seat in self.seats:
            self._draw(seat, components.starting_items)

    def round(self) -> None:
        for seat in self.seats:
            if seat.alive:
                self.turn(seat)
        self._cause = "hunger"
        self.referee.say("Hunger strikes.")
        self._hurt(self._living_from(self.seats[0]), self.components.hunger)

    def turn(self, me: Survivor) -> None:
        self._offer_food(me, 0)
        if scenario := self.scenarios.draw():
            self.referee.say("{} draws the scenario “{}”.", me, scenario.name)
            self._cause = scenario.name
            try:
                self.follow(scenario.effects, me, me)
            finally:
                self.scenarios.discards.append(scenario)

    def follow(self, effects: Effects, me: Survivor, other: Survivor) -> None:
        for index, effect in enumerate(effects):
            verb = effect.verb
            branches = effect.branches
            if verb == "meet":
                other = self._meet(effect.word, me, effects[index + 1 :]) if me.alive else other
            elif verb == "flip":
                self.follow(branches.get("heads" if self.referee.flip() else "tails", ()), me, other)
            elif verb == "choose" and me.alive:
                choice = ask(me.bot.choose, list(branches), branches, other.number)
                self.referee.say("  {} chooses: {}.", me, choice)
                self.follow(branches[choice], me, other)
            elif verb == "needs":
                self.follow(branches["then" if self._spend(me, effect.word) else "else"], me, other)
            elif verb in ("fight", "give", "steal"):
                if me.alive and other.alive:
                    self._interact(effect, me, other)
            elif verb != "choose":
                self._affect(effect, me, other)

    def _affect(self, effect: Effect, me: Survivor, other: Survivor) -> None:
        named = [me]
        if who(effect) == "everyone":
            named = self._living_from(me)
        elif who(effect) == "other":
            named = [other]
        unless = effect.details.get("unless")
        seats = [seat for seat in named if seat.alive and not (unless and self._spend(seat, unless))]
        if effect.verb == "lose_hp":
            self._hurt(seats, effect.amount)
            return
        for seat in seats:
            if effect.verb == "draw":
                self._draw(seat, effect.amount)
            elif effect.verb == "discard":
                for _ in range(min(effect.amount, len(seat.hand) + len(seat.carts))):
                    self._discard(seat, ask(seat.bot.give_up, [*seat.hand, *seat.carts]))
                    self._note_scenario_mattered()
                self._make_room(seat)
            elif effect.verb == "gain_hp":
                self._set_hp(seat, seat.hp + effect.amount)
            else:
                self._set_hp(seat, effect.amount)
        self._eliminate_dead()

    def _interact(self, effect: Effect, me: Survivor, other: Survivor) -> None:
        if effect.verb == "fight":
            self._fight(effect, me, other)
            return
        giver, taker = (me, other) if effect.verb == "give" else (other, me)
        for _ in range(effect.amount):
            if not giver.hand and not giver.carts:
                break
            if effect.verb == "give":
                chosen: Item | None = ask(me.bot.give_up, [*me.hand, *me.carts])
            else:
                face_down = [None] if giver.hand else []  # None stands for any of them, picked without looking
                chosen = ask(me.bot.steal, [*face_down, *giver.carts])
            item = chosen or self.referee.chance.choice(giver.hand)
            is_up = chosen in giver.carts
            load = giver.load_of(item, self.components.item_limit) if is_up else []
            (giver.carts if is_up else giver.hand).remove(item)
            del giver.hand[len(giver.hand) - len(load) :]
            self.referee.say("  {} gets {} from {}{}.", taker, item, giver, ", with its load" if load else "")
            self._note_scenario_mattered()
            self._receive(taker, [item, *load])

    def _meet(self, where: str, me: Survivor, then: Effects) -> Survivor:
        """The other player, after any flares. Play goes round until nobody answers the last one."""
        living = self._living_from(me)
        numbers = [seat.number for seat in living[1:]]
        is_next = (where == "left") == (self.to_the_left == 1)
        target = ask(me.bot.pick, numbers, then) if where == "anyone" else numbers[0 if is_next else -1]
        self.referee.say("  The other player is {}.", self.seats[target])
        is_open = len(numbers) > 1
        while is_open:
            is_open = False
            for seat in living:
                flare = next(
                    (item for item in seat.hand if item.redirect and item.needs_int <= seat.intelligence), None
                )
                if flare and (named := ask(seat.bot.redirect, numbers, target, then)) != target:
                    self._use(seat, flare)
                    target = named
                    is_open = True
                    self.referee.say("  Now it is {}.", self.seats[target])
        return self.seats[target]

    def _fight(self, effect: Effect, me: Survivor, other: Survivor) -> None:
        mine = self._arm(me, other.strength, is_first=True)
        my_strength = me.strength + (mine.strength if mine else 0)
        theirs = self._arm(other, my_strength, is_first=False)
        their_strength = other.strength + (theirs.strength if theirs else 0)
        self.referee.say("  They fight: STR {} against {}.", my_strength, their_strength)
        i_win = self.referee.flip() if my_strength == their_strength else my_strength > their_strength
        winner, loser, weapon = (me, other, mine) if i_win else (other, me, theirs)
        self.follow(effect.branches.get("loser", ()), loser, winner)
        self.follow(weapon.on_win if weapon else (), winner, loser)
        self.follow(effect.branches.get("winner", ()), winner, loser)

    def _arm(self, seat: Survivor, against: int, is_first: bool) -> Item | None:
        weapons = [item for item in seat.usable() if WEAPON in item.counts_as]
        if weapon := ask(seat.bot.arm, [None, *weapons], against, is_first):
            self._use(seat, weapon)
        return weapon

    def _spend(self, seat: Survivor, kind: str) -> bool:
        if item := ask(seat.bot.spend, [None, *(item for item in seat.usable() if kind in item.counts_as)]):
            self._use(seat, item)
        return bool(item)

    def _hurt(self, seats: Sequence[Survivor], damage: int) -> None:
        """All at the same moment, so that the last players can die together."""
        for seat in seats:
            self._offer_food(seat, damage)
            self._set_hp(seat, seat.hp - damage)
        self._eliminate_dead()

    def _set_hp(self, seat: Survivor, hp: int) -> None:
        hp = 0 if hp < 0 else min(hp, seat.most_hp)
        if hp != seat.hp:
            seat.hp = hp
            self.referee.say("  {} is at {} HP.", seat, hp)
            self._note_scenario_mattered()

    def _eliminate_dead(self) -> None:
        if dead := [seat for seat in self.seats if seat.alive and not seat.hp]:
            for seat in dead:
                self.items.discards += seat.hand + seat.carts
                seat.hand = []
                seat.carts = []
            self.referee.eliminate(dead, self._cause, self.seats)

    def _offer_food(self, seat: Survivor, coming_damage: int) -> None:
        while seat.hand and (foods := [item for item in seat.usable() if item.gain_hp]):
            if not (food := ask(seat.bot.eat, [None, *foods], coming_damage)):
                break
            self._use(seat, food)
            seat.hp = min(seat.hp + food.gain_hp, seat.most_hp)

    def _draw(self, seat: Survivor, number: int) -> None:
        for _ in range(number):
            if item := self.items.draw():
                self.referee.say("  {} draws {}.", seat, item)
                self._note_scenario_mattered()
                self._receive(seat, [item])

    def _receive(self, seat: Survivor, items: Sequence[Item]) -> None:
        seat.hand += items
        self._make_room(seat)

    def _make_room(self, seat: Survivor) -> None:
        """A player may eat or turn up a cart at any time, so also in order to keep within the limit."""
        limit = self.components.item_limit
        if seat.excess(limit) > 0:
            self._offer_food(seat, 0)
        while seat.excess(limit) > 0:
            if cart := ask(seat.bot.turn_up, [None, *(item for item in seat.usable() if item.carries)]):
                seat.hand.remove(cart)
                seat.carts.append(cart)
                self.referee.mattered.add(cart.name)
                self.referee.say("  {} turns up {}.", seat, cart)
            else:
                self._discard(seat, ask(seat.bot.give_up, [*seat.hand, *seat.carts]))

    def _use(self, seat: Survivor, item: Item) -> None:
        seat.hand.remove(item)
        self.items.discards.append(item)
        self.referee.mattered.add(item.name)
        self.referee.say("  {} uses {}.", seat, item)

    def _discard(self, seat: Survivor, item: Item) -> None:
        (seat.hand if item in seat.hand else seat.carts).remove(item)
        self.items.discards.append(item)
        self.referee.say("  {} discards {}.", seat, item)

    def _note_scenario_mattered(self) -> None:
        self.referee.mattered.add(self._cause)

    def _living_from(self, first: Survivor) -> list[Survivor]:
        """In the order of play."""
        return [seat for seat in self.seats[first.number :] + self.seats[: first.number] if seat.alive]
