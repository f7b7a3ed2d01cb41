"""Plays a lineup's fight again and again, and keeps count."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from gmscreen.content.reference import Encounter
from gmscreen.dice.bare_roller import BareRoller
from gmscreen.engine.scratch import unrecorded
from gmscreen.errors import Refusal
from gmscreen.forecast.fight import Fight, Outcome
from gmscreen.forecast.lineup import Lineup, Resize, line_up, stands
from gmscreen.forecast.plans import Plan, plan
from gmscreen.forecast.results import TACTICS, Forecast, Tally
from gmscreen.forecast.silent_play import ForecastDecider, SilentPlay
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of
from gmscreen.game.names import kind_name
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.regeneration import rises_again
from gmscreen.rules.core.verb import Verb
from gmscreen.text import listing, quoted, titled

USUAL_FIGHTS, MOST_FIGHTS = 1000, 1_000_000  # for each tactic
USUAL_TURNS = 150_000  # plain ones in all, after which the usual number is cut short


def check_fights(fights: int | None) -> None:
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise Refusal(f"A forecast plays 1 to {MOST_FIGHTS:,} fights, not {fights:,}.")


class Simulation:
    """It works on copies, so the board's game may be a live one."""

    def __init__(
        self,
        board: Board,
        verbs: Mapping[str, Verb],
        scene: Encounter | None = None,
        *,
        rested: bool = False,
        resize: Resize | None = None,
        seed: int | None = None,
    ) -> None:
        own = board.system.triggers  # The party saves whatever these would cost.
        unasked = [each for each in own.of_the_game if not (each.trigger.ask and each.rule)]
        system = replace(board.system, triggers=replace(own, of_the_game=unasked))
        board = replace(board, system=system)
        self._board, self._verbs, self._generator = board, verbs, Random(seed)
        self._line_up = partial(
            line_up, board, verbs, self._generator, scene, rested=rested, resize=resize
        )
        self._lineup = self._line_up()
        self._plans: dict[tuple[int, str], Plan] = {}
        self._refused: dict[str, str] = {}
        is_idle = self._lineup.unfit or self._lineup.senseless
        self.tallies = {} if is_idle else {name: Tally() for name in TACTICS}
        self.fights = self.work = 0

    def steps(self, fights: int | None = None) -> Iterator[int]:
        """Plays a fight of each tactic at each step, and gives how many there have been."""
        most = (fights or USUAL_FIGHTS) if self.tallies else 0
        while self.fights < most and (fights or self.work < USUAL_TURNS):
            lineup = self._line_up() if self._lineup.rolled else self._lineup
            for name, tally in self.tallies.items():
                _count(tally, self._fight(lineup, scatter=name == "spread"))
            self.fights += 1
            yield self.fights

    def run(self, fights: int | None = None) -> Forecast:
        for _ in self.steps(fights):
            pass
        return self.forecast()

    def _copy(self, lineup: Lineup) -> SilentPlay:
        board = replace(self._board, game=lineup.game.clone())
        runner = unrecorded(board, self._verbs, self._generator)
        play = runner.play = SilentPlay(
            board.game,
            board.content,
            board.system,
            dice=BareRoller(self._generator),
            entry=runner.play.entry,
            commands=runner,
            decider=ForecastDecider(
                can_wait=lineup.has_offers, keeps_blows=any(lineup.reactions.values())
            ),
        )
        play.listeners = lineup.listeners
        return play

    def _fight(self, lineup: Lineup, *, scatter: bool) -> Outcome:
        play = self._copy(lineup)
        fight = Fight(play, lineup, partial(self._plan, lineup), self._generator, scatter=scatter)
        outcome = fight.run()
        self._refused |= fight.refused
        self.work += outcome.work
        return outcome

    def _plan(self, lineup: Lineup, who: Combatant) -> Plan:
        if (key := (who.id, who.name)) not in self._plans:
            board, everyone = replace(self._board, game=lineup.game), lineup.game.combatants
            others = (everyone[id] for id in (lineup.foes if who.friendly else lineup.party))
            targets = [each for each in others if stands(board, each)]
            play = unrecorded(board, self._verbs, self._generator).play
            self._plans[key] = plan(
                play, everyone.get(who.id, who), targets, partial(self._copy, lineup)
            )
        return self._plans[key]

    def forecast(self) -> Forecast:
        lineup, board = self._lineup, self._board
        if lineup.senseless:
            why = f"No verdict: {lineup.senseless}, so there is no fight to play out."
            return Forecast(tactics={}, party=[], gaps=lineup.gaps, why=why)
        if unfit := lineup.unfit:
            asks = board.system.forecast.asks.format(quoted(unfit[0]))
            why = f"No verdict: {listing(unfit, most=6)} cannot fight yet. {asks}"
            return Forecast(tactics={}, party=[], gaps=lineup.gaps, budget=lineup.budget, why=why)
        party = [lineup.game.combatants[id] for id in lineup.party]
        everyone = [*party, *(lineup.game.combatants[id] for id in lineup.foes)]
        plans = [(who, self._plan(lineup, who)) for who in everyone]
        unplayed = [f"{kind_name(who.name)}: {it}" for who, own in plans for it in own.unplayed]
        refused = [f"{what} ({why.rstrip('.')})" for what, why in self._refused.items()]
        return Forecast(
            tactics=self.tallies,
            party=[who.name for who in party if stands(board, who)],
            cost=board.system.forecast.cost,
            assumes=list(_assumptions(board, lineup, party, plans)),
            gaps=lineup.gaps,
            budget=lineup.budget,
            unplayed=list(dict.fromkeys([*unplayed, *refused, *lineup.left_out])),
        )


def _count(tally: Tally, outcome: Outcome) -> None:
    tally.fights += 1
    tally.wins += bool(outcome.won)
    tally.unfinished += outcome.won is None
    tally.anyone_down += bool(outcome.fallen)
    tally.rounds[outcome.rounds] = tally.rounds.get(outcome.rounds, 0) + 1
    for name in outcome.fallen:
        tally.down[name] = tally.down.get(name, 0) + 1
    for name, cost in outcome.costs.items():
        tally.costs[name] = tally.costs.get(name, 0) + cost


def _assumptions(
    board: Board, lineup: Lineup, party: list[Combatant], plans: list[tuple[Combatant, Plan]]
) -> Iterator[str]:
    own = board.system.forecast
    yield from [own.assumes] if own.assumes else []
    until = "until their morale fails" if own.morale else "to the end"
    until = "until they fall, flee or are helpless" if own.lasts and not own.morale else until
    yield f"Everyone is in reach, uses their strongest attack, and fights {until}."
    options = [it for _, each in plans for some in each.options.values() for it in some]
    if spent := dict.fromkeys(name for each in options for name in each.price):
        names = listing(board.system.sheet.titles.get(it) or titled(it) for it in spent)
        whole = dict.fromkeys(it.weapon.name for it in options if not it.price)
        yield f"They go on attacking while they have the {names} for it."
        yield from [f"A whole turn goes on {listing(whole, 'or', most=4)}."] if whole else []
    for text, taken in (("Whoever is offered {} takes it.", True), ("Nobody takes {}.", False)):
        if some := [name for name, it in lineup.reactions.items() if it == taken]:
            yield text.format(listing(some, "or", most=4))
    if any(each.does == "heal" for each in options):
        yield "Whoever can heals the fallen."
    if any(it.per == "rest" for who in party for it in counters_of(who).values()):
        yield "The party spends a third of a day's uses, or more once someone falls."
    if any(each.weapon.area for each in options):
        yield "An area catches half of the other side, and at least two."
    if down := [who.name for who in party if not stands(board, who)]:
        yield f"Down at the start: {listing(down)}."
    fraction = board.system.harm.health_fraction
    if hurt := [who.name for who in party if stands(board, who) and fraction(who) < 1]:
        yield f"Hurt at the start: {listing(hurt)}."
    if risers := dict.fromkeys(kind_name(who.name) for who, _ in plans if rises_again(who)):
        yield f"{listing(risers)} may rise again, but not once its whole side is down."
