"""Turns in no order. `Game.acted` holds those who have had the spotlight, the latest last.

No round ends for the table. Each one's own round ends as the spotlight leaves them.
"""

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import InForce
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.counters import refill
from gmscreen.rules.core.effects import run_out
from gmscreen.rules.core.lasting_hazards import caught_in, in_force, put_out, rounds_left
from gmscreen.rules.core.triggers import fire_own

HAS_SPOTLIGHT = "{:has} the spotlight."


def go_to_the_back(play: Play, who: Combatant) -> None:
    game = play.game
    game.acted = [*(id for id in game.acted if id != who.id), who.id]
    game.masks.pop(who.id, None)


def end_own_round(play: Play, who: Combatant) -> None:
    older = [effect for effect in who.effects if effect.edge == "round"]
    refill(who, "round")
    if who.present:
        fire_own(play, "round-end", who)
    for effect in (each for each in older if any(each is it for it in who.effects)):
        if effect.rounds is not None and effect.rounds > 1:
            effect.rounds -= 1
        else:
            run_out(play, who, effect)
        if hazard := in_force(play, effect.name):
            _burn_down(play, hazard)


def _burn_down(play: Play, hazard: InForce) -> None:
    """One of a few rounds has as many left as whoever in it has most."""
    effects = filter(None, (who.effect(hazard.name) for who in caught_in(play, hazard)))
    most = max((each.rounds or 0 for each in effects), default=0)
    if hazard.until is not None and not most:
        put_out(play, hazard)
    elif hazard.until is not None and (passed := (rounds_left(play, hazard) or 0) - most) > 0:
        hazard.until, hazard.began = hazard.until - passed, hazard.began - passed
