"""Game time. It moves in jumps, from one event to the next."""

from gmscreen.game.combatant import Combatant, Effect
from gmscreen.rules.core.clocks import tick_clocks
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import end_effect, suffer_lasting_damage
from gmscreen.rules.core.harm import set_status
from gmscreen.rules.core.system import System


def round_passes(play: Play) -> None:
    """In a fight, whose turns count the effects down."""
    _advance(play, play.system.turns.round_seconds, 1)


def pass_time(play: Play, seconds: int, *, stop: bool = False) -> int:
    """Gives the seconds left. With `stop` it stops at an event, or after a round of peril."""
    game, size = play.game, play.system.turns.round_seconds
    perils = [(who, what) for who in game.combatants.values() if (what := _peril(who))]
    while seconds:
        fatal = (it.rounds for who in game.combatants.values() for it in who.effects if it.fatal)
        due = [*fatal, *(clock.rounds for clock in game.clocks)]
        soonest = 1 if perils and stop else min(filter(None, due), default=seconds + 1)
        step = min(seconds, soonest * size - game.time % size)
        rounds, seconds = (game.time % size + step) // size, seconds - step
        if perils and stop and rounds:
            _round_of_peril(play, [who for who, _ in perils])
        _age_effects(play, rounds)
        _advance(play, step, rounds)
        if stop:
            break
    for who, what in () if stop else perils:
        play.warn("{:was} {} as this time passed, and nothing is rolled for that.", who, what)
    return seconds


def run_out(play: Play, who: Combatant, effect: Effect) -> None:
    end_effect(play, who, effect)
    if effect.fatal:
        set_status(play, who, "out")


def _advance(play: Play, seconds: int, rounds: int) -> None:
    play.game.time += seconds
    if isinstance(play.system, System):
        play.system.time_passes(play, seconds)
    if rounds:
        tick_clocks(play, rounds)


def _age_effects(play: Play, rounds: int) -> None:
    for who in list(play.game.combatants.values()):
        for effect in who.effects:
            if effect.rounds is not None and effect.rounds > rounds:
                effect.rounds -= rounds
            elif effect in who.effects and (effect.rounds or (effect.edge and not play.game.round)):
                run_out(play, who, effect)


def _peril(who: Combatant) -> str:
    """What makes each round count for them, if anything does."""
    harms = (effect.name for effect in who.effects if effect.damage)
    return "" if not who.present else "dying" if who.status == "dying" else next(harms, "")


def _round_of_peril(play: Play, people: list[Combatant]) -> None:
    if any(who.countdown for who in people):
        play.system.turns.round_ends(play)
    for who in [who for who in people if who.status == "dying"]:
        play.warn("{:is} dying.", who)
        play.system.turns.turn_starts(play, who)
    suffer_lasting_damage(play, people, "start")
    suffer_lasting_damage(play, people, "round")
