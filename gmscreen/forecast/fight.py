"""One fight, played to its end by the real rules. Only the choices are made here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.errors import Refusal
from gmscreen.forecast import tactics
from gmscreen.forecast.lineup import Lineup, health, stands
from gmscreen.forecast.results import LAST_ROUND
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.abilities import works_on
from gmscreen.rules.core.attacks import make_attacks, perform
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.idle import is_idle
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
    turns: int


class Fight:
    def __init__(
        self,
        play: Play,
        lineup: Lineup,
        plan_of: Callable[[Combatant], tactics.Plan],
        scatter: Random | None,
    ) -> None:
        """With `scatter`, each foe picks its target at random."""
        everyone = play.game.combatants
        self._play, self._plan_of, self._scatter = play, plan_of, scatter
        self._party = [everyone[id] for id in lineup.party]
        self._foes = [everyone[id] for id in lineup.foes]
        self._cost, self._health = play.system.forecast.cost, partial(health, play)
        self._stood = {who.name for who in self._standing(self._party)}
        self._fallen: set[str] = set()
        self._last_stood: list[Combatant] = []
        self._last_id = play.game.last_id
        self._reacts = any(who.specials for who in everyone.values())
        self.refused: dict[str, str] = {}  # attacks that the rules would not make, with why

    def run(self) -> Outcome:
        play, game, cost = self._play, self._play.game, self._cost
        had = {who.name: (who, who.held(cost)) for who in self._party if cost in who.tracks}
        if not game.round:
            game.round = 1
            fire_for_all(play, "fight-start")
        if game.up is None:  # Rolled first, so that the order is sorted only once.
            roll_initiative(play, lacking_initiative(list(game.combatants.values())))
            pass_turn(play, skip=False)
        before, rounds, turns = game.round - 1, 1, 0
        while not self._is_over() and game.round - before <= LAST_ROUND:
            rounds, turns, who = game.round - before, turns + 1, game.up
            assert who
            if who.status == "up" and not is_idle(play, who):
                plan = self._plan_of(who)
                for moment in plan.on_its_turn:
                    self._act(who, moment, plan)
                if self._is_over():
                    break
            play.entry.facts.clear()
            play.entry.blows.clear()
            end_turn(play, who)
            pass_turn(play, skip=False)
        party, foes = self._standing(self._party), self._standing(self._foes)
        costs = {name: first - who.held(cost) for name, (who, first) in had.items()}
        return Outcome(None if party and foes else bool(party), rounds, self._fallen, costs, turns)

    def _standing(self, side: list[Combatant]) -> list[Combatant]:
        if self._cost:
            return [who for who in side if stands(self._play, who)]
        return [who for who in side if who.status == "up"]

    def _is_over(self) -> bool:
        """First takes whatever waits, as the GM would with Enter."""
        game = self._play.game
        while game.queue:
            self._take(game.queue[0])
        if game.last_id != self._last_id:  # Some of a group have been set apart.
            for who in (who for id, who in game.combatants.items() if id > self._last_id):
                (self._party if who.friendly else self._foes).append(who)
            self._last_id = game.last_id
        party = self._standing(self._party)
        if party != self._last_stood:
            self._last_stood = party
            self._fallen |= self._stood - {who.name for who in party}
        for who in self._foes if party else ():
            if who.status == "up" and (not self._cost or stands(self._play, who)):
                return False
        return True

    def _take(self, pending: Pending) -> None:
        play, game = self._play, self._play.game
        if pending.optional and pending.call:  # An offer is withdrawn by being used.
            moment = tactics.LAIR if pending.key.startswith(LAIR) else tactics.LEGENDARY
            who = game.combatants[pending.call.people["who"][0]]
            self._act(who, moment, self._plan_of(who))
        game.queue = [each for each in game.queue if each is not pending]
        if not pending.optional:
            decider, play.decider = play.decider, replace(play.decider, can_wait=False)
            try:
                carry_out(play, pending)
            except Refusal as refusal:
                self.refused[pending.title] = str(refusal)
            play.decider = decider

    def _act(self, who: Combatant, moment: str, plan: tactics.Plan) -> None:
        play = self._play
        weapon = plan.best(play, who, moment)
        if not (weapon and stands(play, who) and (targets := self._targets(who, weapon))):
            return
        try:
            request = play.system.combat.request(who, targets, weapon)
            perform(play, [request], strike=partial(self._blow_by_blow, request))
        except Refusal as refusal:
            self.refused[f"{who.name}: {weapon.name}"] = str(refusal)

    def _blow_by_blow(self, request: AttackRequest, play: Play, steps: list[AttackRequest]) -> None:
        """So that when a target falls, the rest go to the next."""
        who, targets, begun = request.who, request.targets, False
        for blow in (blow for step in steps for blow in self._blows(step)):
            if blow.weapon is not request.weapon or begun:
                moves_on = who.is_group or not (targets and stands(play, targets[0]))
                if moves_on or blow.weapon.area or len(targets) > 1:
                    targets = self._targets(who, blow.weapon)
                blow = blow.but(targets=targets)
            if blow.targets and who.status == "up":
                make_attacks(play, [blow])
                begun = True
                if self._reacts:
                    self._take_reactions()

    def _take_reactions(self) -> None:
        """Whichever is offered, unless the GM would have to judge it."""
        play = self._play
        for offer in on_offer(play):
            who = play.game.combatants[offer.who]
            own = answers_of(play, who)[offer.id]
            if own[0].trigger.ask and not own[0].trigger.if_ and offer in on_offer(play):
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

    def _targets(self, who: Combatant, weapon: Attack) -> tuple[Combatant, ...]:
        friendly = who.friendly
        standing = self._standing(self._foes if friendly else self._party)
        if weapon.when:
            standing = [each for each in standing if works_on(self._play, who, weapon, each)]
        many = tactics.caught_by_area(len(standing)) if weapon.area else 1
        if self._scatter and not friendly and standing:
            pick = self._scatter
            return tuple(pick.sample(standing, many)) if weapon.area else (pick.choice(standing),)
        standing.sort(key=self._health)
        return tuple(standing[:many])
