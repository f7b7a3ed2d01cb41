"""Game time. It moves in jumps, from one event to the next."""

from itertools import chain, product

from gmscreen.content.triggers import Trigger
from gmscreen.game.combatant import Combatant, Effect
from gmscreen.game.occasions import KEPT_FOR
from gmscreen.rules.core.clocks import countdowns, tick_clocks
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import run_out
from gmscreen.rules.core.lasting_hazards import in_force, strike_between_fights
from gmscreen.rules.core.listeners import NOBODY, borne_by, listening
from gmscreen.rules.core.triggers import fire, fire_for_all
from gmscreen.rules.core.watches import Checks
from gmscreen.text import MINUTE

_EACH_ROUND = ("turn-start", "turn-end", "round-end")


def round_passes(play: Play) -> None:
    """In a fight, whose turns count the effects down."""
    checks = Checks(play)
    _advance(play, play.system.turns.round_seconds, 1, checks)
    checks.report()


def pass_time(play: Play, seconds: int, *, stop: bool = False, on_watch: bool = False) -> int:
    """Gives the seconds left. With `stop` it stops at an event, or after a round of peril.

    With `on_watch` it stops only at the event of a watch.
    """
    game, size = play.game, play.system.turns.round_seconds
    perils = [(who, what) for who in game.combatants.values() if (what := _peril(play, who))]
    checks = Checks(play)
    if seconds > size:
        game.beat += KEPT_FOR + 1  # Too late for any reaction.
    while seconds:
        play.dice.budget.spend(len(game.combatants))
        fatal = (it.rounds for who in game.combatants.values() for it in who.effects if it.fatal)
        due = [*fatal, *(clock.rounds for clock in countdowns(game))]
        soonest = 1 if perils and stop else min(filter(None, due), default=seconds + 1)
        step = min(seconds, soonest * size - game.time % size)
        step = min(
            [step, *checks.waits(), *(every - game.time % every for every in _periods(play))]
        )
        rounds, seconds = (game.time % size + step) // size, seconds - step
        if perils and stop and rounds:
            _round_of_peril(play, [who for who, _ in perils])
        _age_effects(play, _effects(play), max(0, rounds - 1))
        last = _effects(play)  # One that lasts until this very moment still hears it.
        is_news = _advance(play, step, rounds, checks)
        _age_effects(play, last, min(1, rounds))
        if perils and stop and rounds:
            strike_between_fights(play)
        is_event = step == soonest * size - (game.time - step) % size
        if (stop and (is_event or is_news)) or (on_watch and checks.events):
            break
    checks.report()
    for who, what in () if stop else perils:
        play.warn("{:was} {} as this time passed, and nothing is rolled for that.", who, what)
    return seconds


def _advance(play: Play, seconds: int, rounds: int, checks: Checks) -> bool:
    """Whether a trigger or a watch has had anything to say."""
    now = play.game.time = play.game.time + seconds
    play.system.turns.time_passes(play, seconds)

    def times(trigger: Trigger) -> int:
        every = (trigger.every or 0) * MINUTE
        return now // every - (now - seconds) // every if every else 1

    told = len(play.entry.facts)
    fire_for_all(play, "time", times)
    is_news = len(play.entry.facts) > told
    if rounds:
        tick_clocks(play, rounds)
    return checks.make() or is_news


def _effects(play: Play) -> list[tuple[Combatant, Effect]]:
    return [(who, effect) for who in play.game.combatants.values() for effect in who.effects]


def _age_effects(play: Play, held: list[tuple[Combatant, Effect]], rounds: int) -> None:
    for who, effect in held:
        if effect.rounds is not None and effect.rounds > rounds:
            effect.rounds -= rounds
        elif effect in who.effects and (effect.rounds or (effect.edge and not play.game.round)):
            run_out(play, who, effect)


def _periods(play: Play) -> list[int]:
    """Of the triggers that come every so often, in seconds."""
    everyone = (who for who in play.game.combatants.values() if who.present)
    own = [each for who in (NOBODY, *everyone) for each, _ in listening(play, "time", who)]
    return [each.trigger.every * MINUTE for each in own if each.trigger.every]


def _peril(play: Play, who: Combatant) -> str:
    """What makes each round count for them, if anything does."""
    turns = (it for at in _EACH_ROUND for it in borne_by(play, who, at) if it.origin.level)
    hurts = (it.origin.name for it in turns if any(step.harm for step in it.trigger.branches()))
    inside = (f"in {it.name}" for it in who.effects if in_force(play, it.name))
    harms = chain((it.name for it in who.effects if it.damage), inside, hurts)
    return "" if not who.present else "dying" if who.status == "dying" else next(harms, "")


def _round_of_peril(play: Play, people: list[Combatant]) -> None:
    if any(who.countdown for who in people):
        play.system.turns.round_ends(play)
    for who in [who for who in people if who.status == "dying"]:
        play.warn("{:is} dying.", who)
        play.system.turns.turn_starts(play, who)
    for who, moment in product(people, _EACH_ROUND):
        fire(play, moment, who)
