"""One fight, played to its end by the real rules. `tactics` makes the choices."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from gmscreen.content.gear import Attack, Item
from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.forecast import plans
from gmscreen.forecast.answers import is_taken, is_wasted
from gmscreen.forecast.lineup import Lineup, is_lost, stands
from gmscreen.forecast.nerve import Nerves
from gmscreen.forecast.plans import Move
from gmscreen.forecast.results import LAST_ROUND
from gmscreen.forecast.tactics import Tactics, caught_by_area
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import can_pay, costs_of, counters_of
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.attacks import make_attacks, perform
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.hearing import as_cast
from gmscreen.rules.core.idle import is_idle
from gmscreen.rules.core.items import part_with
from gmscreen.rules.core.offers import LAIR
from gmscreen.rules.core.queue import carry_out
from gmscreen.rules.core.reactions import answers_of, on_offer, react
from gmscreen.rules.core.requests import MOST_ROLLS, AttackRequest
from gmscreen.rules.core.triggers import fire_for_all
from gmscreen.rules.core.turns import end_turn, lacking_initiative, pass_turn, roll_initiative
from gmscreen.rules.core.weapons import is_saved_against


class Outcome(NamedTuple):
    won: bool | None  # None if both sides still stood after the last round
    rounds: int
    fallen: set[str]  # of the party's side, by name
    costs: dict[str, int]  # what each of them lost of the system's `cost` track
    work: int  # in plain turns


class Fight:
    def __init__(
        self,
        play: Play,
        lineup: Lineup,
        plan_of: Callable[[Combatant], plans.Plan],
        generator: Random,
        *,
        scatter: bool,
    ) -> None:
        """With `scatter`, each foe picks its target at random."""
        everyone = play.game.combatants
        self._play, self._plan_of, self._generator = play, plan_of, generator
        self._party = [everyone[id] for id in lineup.party]
        self._foes = [everyone[id] for id in lineup.foes]
        self._cost = play.system.forecast.cost
        sides = self._foes, self._party
        self._tactics = Tactics(play, sides, plan_of, generator if scatter else None)
        self._nerves = Nerves(play, self._foes) if play.system.forecast.morale else None
        self._stood = {who.name for who in self._tactics.standing(True)}
        self._last_stood: list[Combatant] = []
        self._last_id = play.game.last_id
        self._reacts = lineup.has_offers
        self._barred: Attack | None = None  # the last that was refused
        self.refused: dict[str, str] = {}  # attacks that the rules would not make, with why

    def run(self) -> Outcome:
        play, game, cost = self._play, self._play.game, self._cost
        had = {who.name: (who, who.held(cost)) for who in self._party if cost in who.tracks}
        if not game.round:
            for each in (*self._party, *self._foes) if self._reacts else ():
                self._get_ready(each)
            game.round = 1
            fire_for_all(play, "fight-start")
        if game.up is None:  # Rolled first, so that the order is sorted only once.
            roll_initiative(play, lacking_initiative(list(game.combatants.values())))
            pass_turn(play, skip=False)
        before, rounds, work = game.round - 1, 1, 0
        while not self._is_over() and game.round - before <= LAST_ROUND:
            rounds, who = game.round - before, game.up
            assert who
            work += 1
            if who.status == "up" and not is_idle(play, who):
                plan = self._plan_of(who)
                work += plan.work
                if self._take_turn(who, plan) and self._is_over():
                    break
            play.entry.facts.clear()
            play.entry.blows.clear()
            end_turn(play, who)
            pass_turn(play, skip=False)
            if self._reacts:
                self._take_reactions()
        party, foes = map(self._tactics.standing, (True, False))
        costs = {name: first - who.held(cost) for name, (who, first) in had.items()}
        won = None if party and foes else bool(party)
        fallen = self._tactics.fallen | {who.name for who in party if is_lost(play, who)}
        return Outcome(won, rounds, fallen, costs, work)

    def _is_over(self) -> bool:
        """First takes whatever waits, as the GM would with Enter."""
        game = self._play.game
        while game.queue:
            self._take(game.queue[0])
        if game.last_id != self._last_id:  # Some of a group have been set apart.
            for who in (who for id, who in game.combatants.items() if id > self._last_id):
                (self._party if who.friendly else self._foes).append(who)
            self._last_id = game.last_id
        if self._nerves:
            self._nerves.test()
        party = self._tactics.standing(True)
        if party != self._last_stood:
            self._last_stood = party
            self._tactics.fallen |= self._stood - {who.name for who in party}
        for who in self._foes if party else ():
            if who.status == "up" and (self._tactics.by_status or stands(self._play, who)):
                return False
        return True

    def _take(self, pending: Pending) -> None:
        play, game = self._play, self._play.game
        if pending.optional and pending.call:  # An offer is withdrawn by being used.
            moment = plans.LAIR if pending.key.startswith(LAIR) else plans.LEGENDARY
            who = game.combatants[pending.call.people["who"][0]]
            if move := self._tactics.best(who, self._plan_of(who), moment):
                self._make(who, move)
        game.queue = [each for each in game.queue if each is not pending]
        if not pending.optional:
            decider, play.decider = play.decider, replace(play.decider, can_wait=False)
            try:
                carry_out(play, pending)
            except Refusal as refusal:
                self.refused[pending.title] = str(refusal)
            play.decider = decider

    def _get_ready(self, who: Combatant) -> None:
        """With whatever lasts all day."""
        ready = who.specials and who.status == "up"
        for each in self._plan_of(who).options.get(plans.EARLIER, ()) if ready else ():
            if can_pay(who, each.weapon) and not who.effect(each.leaves):
                self._make(who, Move(each.weapon, (who,)))

    def _take_turn(self, who: Combatant, plan: plans.Plan) -> bool:
        """Whether it may have ended the fight."""
        play = self._play
        is_simple = self._tactics.by_status and not (self._reacts or who.effects or plan.granted)
        if plan.plain and is_simple:
            struck = self._make(who, plan.plain)
            return not struck or struck[0].status != "up"
        for name in play.system.forecast.shaken_off if who.effects else ():
            if (effect := who.effect(name)) and not effect.part_of:
                end_effect(play, who, effect)
        if plan.granted:
            play.overruled = {id: True for id, n in plan.granted.items() if play.game.round <= n}
        for move in (plan.plain,) if plan.plain else self._tactics.turn(who, plan):
            self._barred = None
            self._make(who, move)
            if self._barred and play.system.source:  # Such as a gun with nothing left to spend.
                return self._take_turn(who, plans.without(plan, self._barred))
        play.overruled = {}
        return True

    def _make(self, who: Combatant, move: Move) -> tuple[Combatant, ...]:
        play, weapon = self._play, move.weapon
        targets = move.targets or self._tactics.targets(who, weapon)
        if not (targets and stands(play, who)):
            return ()
        try:
            request = play.system.combat.request(who, targets, weapon)
            perform(play, [request], strike=partial(self._blow_by_blow, request))
            if move.targets and isinstance(weapon, Item) and weapon.only_heals:
                who.items = [each.model_copy() for each in who.items]  # The lineup's are shared.
                part_with(who, who.items[who.items.index(weapon)])
            if self._reacts:
                self._take_reactions(weapon)
        except Refusal as refusal:
            self.refused[f"{who.name}: {weapon.name}"], self._barred = str(refusal), weapon
        return targets

    def _blow_by_blow(self, request: AttackRequest, play: Play, steps: list[AttackRequest]) -> None:
        """So that when a target falls, the rest go to the next."""
        who, targets, begun = request.who, request.targets, False
        for blow in chain.from_iterable(map(self._blows, steps)):
            if blow.weapon is not request.weapon or begun:
                moves_on = who.is_group or not (targets and stands(play, targets[0]))
                if moves_on or blow.weapon.area or len(targets) > 1:
                    targets = self._tactics.targets(who, blow.weapon)
                blow = blow.but(targets=targets)
            if blow.targets and who.status == "up":
                make_attacks(play, [blow])
                begun = True
                if self._reacts:
                    self._take_reactions(request.weapon)

    def _take_reactions(self, to: Attack | None = None) -> None:
        """Whichever is offered and can be spared. Nothing is wasted on undoing a cantrip."""
        play = self._play
        if not any(who.occasions for who in play.game.combatants.values()):
            return
        for offer in on_offer(play):
            who = play.game.combatants[offer.who]
            own = answers_of(play, who).get(offer.id)
            if not (own and is_taken(play, trigger := own[0].trigger)):
                continue
            ability = as_cast(play, own[0], play.scope(who)).ability
            costs = [*trigger.spends, *(costs_of(ability) if ability else ())]
            others = len(self._tactics.standing(not who.friendly))
            wanted = trigger.ask or self._generator.random() * others < caught_by_area(others)
            if not play.game.round or (isinstance(to, Spell) and not to.level):
                wanted &= {"cast", "failed"}.isdisjoint(trigger.at)
            wanted = wanted and self._tactics.can_spare(who, costs, counters_of(who))
            wanted = wanted and not (trigger.takes and is_wasted(play, who, offer.id))
            if wanted and offer in on_offer(play):
                with suppress(Refusal):  # Such as an answer to harm that came from nobody.
                    react(play, who, own)
        for who in play.game.combatants.values():
            who.occasions = []

    def _blows(self, step: AttackRequest) -> list[AttackRequest]:
        play, weapon, system = self._play, step.weapon, self._play.system
        if weapon.area or is_saved_against(weapon):
            return [step]
        if system.forecast.blows:
            return system.forecast.blows(play, step)
        if weapon.times == "1" or step.who.is_group or "times" not in system.acts_on:
            return [step]
        single = step.but(weapon=weapon.model_copy(update={"times": "1"}))
        return [single] * min(MOST_ROLLS, play.dice.amount(weapon.times).total)
