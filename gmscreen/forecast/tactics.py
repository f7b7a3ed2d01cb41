"""What someone does with a turn, and to whom, as things stand."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from gmscreen.content.gear import Attack, Item
from gmscreen.content.spells import Spell
from gmscreen.forecast.actions import MOST_ACTIONS, can_afford, times_a_turn
from gmscreen.forecast.lineup import health, stands
from gmscreen.forecast.plans import ACTION, BONUS, EXTRA, Move, Option, Plan
from gmscreen.forecast.worth import mean
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import Counter, can_pay, costs_of, counters_of
from gmscreen.rules.core.abilities import works_on
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.counters import pay_for
from gmscreen.rules.core.regeneration import rises_again
from gmscreen.rules.core.spells import only_begun, spells_of

FIGHTS_A_DAY = 3  # over which the party spreads whatever needs a long rest
RELUCTANCE = 0.8  # of its worth, for any of that
FORESIGHT = 3  # rounds, at most, for which something that lasts is counted


def caught_by_area(standing: int) -> int:
    return min(standing, max(2, (standing + 1) // 2))


def _how_many(weapon: Attack, standing: int) -> int:
    if isinstance(weapon, Spell) and weapon.targets > 1:
        return min(standing, weapon.targets)
    return caught_by_area(standing) if weapon.area else 1


def takes_a_slot(weapon: Attack) -> bool:
    return isinstance(weapon, Spell) and weapon.level > 0 and not weapon.running


class Tactics:
    def __init__(
        self,
        play: Play,
        sides: tuple[list[Combatant], list[Combatant]],
        plan_of: Callable[[Combatant], Plan],
        scatter: Random | None,
    ) -> None:
        """The foes come first. With `scatter`, each picks its target at random."""
        self._play, self._sides, self._plan_of, self._scatter = play, sides, plan_of, scatter
        self._cost, self._health = play.system.forecast.cost, partial(health, play)
        self.by_status = not (self._cost or play.system.forecast.lasts)  # it alone says who stands
        self._spent_before = {who.id: dict(who.spent) for who in sides[True] if who.spent}
        self._has_cast = False
        self.fallen: set[str] = set()  # of the party's side, by name

    def standing(self, friendly: bool) -> list[Combatant]:
        if not self.by_status:
            return [who for who in self._sides[friendly] if stands(self._play, who)]
        return [who for who in self._sides[friendly] if who.status == "up"]

    def targets(self, who: Combatant, weapon: Attack) -> tuple[Combatant, ...]:
        friendly = who.friendly
        standing = self.standing(not friendly)
        if weapon.when:
            standing = [each for each in standing if works_on(self._play, who, weapon, each)]
        many = _how_many(weapon, len(standing)) if weapon.area or who.specials else 1
        if self._scatter and not friendly and standing:
            pick = self._scatter
            return tuple(pick.sample(standing, many)) if many > 1 else (pick.choice(standing),)
        standing.sort(key=self._health)
        return tuple(standing[:many])

    def turn(self, who: Combatant, plan: Plan) -> Iterator[Move]:
        """Each is chosen once the last has been made. Only one spell of a turn takes a slot."""
        self._has_cast, moments = False, [BONUS, ACTION]
        action = self.best(who, plan, ACTION)
        bonus = self.best(who, plan, BONUS) if BONUS in plan.options else None
        if not (bonus and action):
            moves: Iterable[Move | None] = (bonus, action)
        else:
            clash = takes_a_slot(bonus.weapon) and takes_a_slot(action.weapon)
            leads = bonus.value >= action.value if clash else bool(bonus.targets)
            moves = (self.best(who, plan, it) for it in (moments if leads else moments[::-1]))
        for move in filter(None, moves):
            self._has_cast |= takes_a_slot(move.weapon)
            yield move
            yield from self._more_actions(who, plan) if move.price else ()
        for extra in plan.options.get(EXTRA, ())[:1]:
            if can_pay(who, extra.weapon) and (again := self.best(who, plan, ACTION)):
                pay_for(self._play, who, extra.weapon)
                yield again
        self._has_cast = False

    def _more_actions(self, who: Combatant, plan: Plan) -> Iterator[Move]:
        """For as long as they can pay, and do."""
        priced = plan._replace(options={ACTION: [it for it in plan.options[ACTION] if it.price]})
        for _ in range(MOST_ACTIONS - 1):
            if self._play.is_helpless(who) or not (move := self.best(who, priced, ACTION)):
                return
            had = list(map(who.held, move.price))
            yield move
            if had == list(map(who.held, move.price)):
                return

    def best(self, who: Combatant, plan: Plan, moment: str) -> Move | None:
        friends, foes = self.standing(who.friendly), self.standing(not who.friendly)
        if not (foes and who in friends):
            return None
        pace = sum(self._plan_of(each).strength * each.count for each in friends)
        rounds = min(FORESIGHT, sum(map(self._health, foes)) / (pace or 1))
        counters, best = counters_of(who), None
        for option in plan.options.get(moment, ()):
            weapon = self._ready(who, option, counters)
            if weapon is None or (self._has_cast and takes_a_slot(weapon)):
                continue
            if (price := option.price) and not can_afford(who, price):
                continue
            move = self._move(who, option._replace(weapon=weapon), friends, foes, rounds)
            if price:
                move = move._replace(value=move.value * times_a_turn(who, price), price=price)
            is_dear = who.friendly and any(map(partial(_is_daily, counters), costs_of(weapon)))
            if is_dear and not (move.targets and move.targets[0].status != "up"):
                spared = rounds < 1 and not self.fallen
                can = not spared and self.can_spare(who, costs_of(weapon), counters)
                move = move._replace(value=move.value * RELUCTANCE * can)
            if move.value > (best.value if best else 0):
                best = move
        return best

    def can_spare(self, who: Combatant, costs: Iterable[str], own: dict[str, Counter]) -> bool:
        """The party keeps most of a day's uses for later, until one of them has fallen."""
        before = self._spent_before.get(who.id, {})
        return bool(self.fallen or not who.friendly) or all(
            (who.spent.get(id, 0) - before.get(id, 0)) * FIGHTS_A_DAY < own[id].most
            for id in costs
            if _is_daily(own, id)
        )

    def _ready(self, who: Combatant, option: Option, own: dict[str, Counter]) -> Attack | None:
        """As it would be used now. A spell that is being kept up is never replaced."""
        weapon = option.weapon
        if isinstance(weapon, Item) and option.does == "heal":
            return next((each for each in who.items if each.id == weapon.id), None)
        if isinstance(weapon, Spell):
            if weapon.lasts and who.effect(weapon.name):
                running = weapon.model_copy(update={"running": True, "counter": ""})
                return None if option.runs_itself else running
            if weapon.concentration and any(
                effect.sustained_by == who.id
                for each in self._play.game.combatants.values()
                for effect in (each.effects if each.present else ())
            ):
                return None
            if weapon.counter in own and not own[weapon.counter].left and option.does == "heal":
                weapon = next(iter(spells_of(self._play, who, weapon.id)), weapon)
        costs = costs_of(weapon).items()
        return weapon if all(own[id].left >= cost for id, cost in costs if id in own) else None

    def _move(
        self,
        who: Combatant,
        option: Option,
        friends: list[Combatant],
        foes: list[Combatant],
        rounds: float,
    ) -> Move:
        play, (weapon, does, worth, leaves, on_self, *_) = self._play, option
        people = {"help": friends, "heal": self._sides[who.friendly]}.get(does, foes)
        people = [who] if on_self else people
        if weapon.when or leaves:
            people = [it for it in people if works_on(play, who, weapon, it)]
            people = [it for it in people if not (leaves and it.effect(leaves))]
        is_area = option.runs_itself and does == "harm"
        many = caught_by_area(len(people)) if is_area else _how_many(weapon, len(people))
        if does == "harm":
            value = self._harm(who, option, people, many, rounds)
            if option.runs_itself and isinstance(weapon, Spell):  # It strikes on their turns.
                return Move(only_begun(weapon), (who,), value)
            return Move(weapon, (), value)
        if does == "heal":
            values = {it.id: self._healing(it, option, rounds) for it in people}
        elif does == "mark":
            target = min(foes, key=self._health)
            people = [target] if target in people else []
            values = {target.id: worth * self._plan_of(who).strength * (1 + rounds)}
        else:
            values = {it.id: worth * self._plan_of(it).strength * rounds for it in people}
            if isinstance(weapon, Spell) and weapon.pool:
                room = mean(weapon.pool) / max(1, min(map(self._health, foes)))
                people, many = sorted(people, key=self._health), min(many, int(room))
                values = dict.fromkeys(values, min(values.values(), default=0) * 2)
        chosen = sorted((it for it in people if values[it.id]), key=lambda it: -values[it.id])
        return Move(weapon, tuple(chosen[:many]), sum(values[it.id] for it in chosen[:many]))

    def _harm(
        self, who: Combatant, option: Option, foes: list[Combatant], many: int, rounds: float
    ) -> float:
        """The party wastes nothing dear on someone who has little left."""
        weapon, worth = option.weapon, option.worth
        caught = sorted(foes, key=self._health)[:many]
        amounts = [worth * (each.count if weapon.area else 1) for each in caught]
        if who.friendly and costs_of(weapon) and weapon.times == "1" and not weapon.routine:
            amounts = [min(pair) for pair in zip(amounts, map(self._health, caught), strict=True)]
        value = sum(amounts)
        if isinstance(weapon, Spell) and weapon.lasts and not weapon.running:
            is_free = option.runs_itself or weapon.timing == BONUS
            value += (value if is_free else value / 4) * max(0, rounds - 1)
        return value

    def _healing(self, who: Combatant, option: Option, rounds: float) -> float:
        """The fallen come before all else. The hurt get only what is their own, or is large."""
        if who.status in ("dying", "down") and not rises_again(who):
            is_worth_it = rounds >= 1 or option.weapon.timing == BONUS
            return is_worth_it * (1000 - getattr(option.weapon, "level", 0))  # The cheapest.
        is_hurt = who.status == "up" and self._play.system.harm.health_fraction(who) <= 0.5
        track = who.tracks.get(self._play.system.sheet.tracks[0])
        is_large = option.worth * 3 >= ((track and track.most) or 0)
        return option.worth if is_hurt and (option.on_self or is_large) else 0


def _is_daily(counters: dict[str, Counter], id: str) -> bool:
    return id in counters and counters[id].per in ("rest", "never") and not counters[id].recharge
