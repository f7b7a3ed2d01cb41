"""Dying, regeneration and rest."""

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import heal, lower_track, set_status
from gmscreen.rules.core.regeneration import LASTING, rises_again
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.onedice.content import numbers
from gmscreen.rules.onedice.records import Record
from gmscreen.rules.verbs.time import rest_verb


def wound(play: Play, who: Combatant, harm: Harm) -> dict[str, dict[str, int]] | None:
    health = who.tracks["health"]
    before = health.now
    lower_track(play, who, harm)
    if harm.track != "health":
        return None
    if who.status == "down" and harm.amount:
        who.status = "up"  # No longer stable, so `update_status` starts them dying again.
    return {"health": {"lost": before - health.now}}


def update_status(play: Play, who: Combatant) -> None:
    health = who.tracks["health"]
    if lasting := who.tracks.get(LASTING):
        lasting.now = min(lasting.now, (health.most or 0) - health.now)
    if health.now > 0:
        who.status = "up"
    elif who.status == "up" and who.kind == "pc":
        # What is left of the round under way does not count.
        who.status, who.countdown = "dying", numbers(play).dying_rounds + bool(play.game.round)
    elif who.status == "up":
        who.status = "down" if rises_again(who) and health.most != who.held(LASTING) else "out"


def round_ends(play: Play) -> None:
    for who in play.game.combatants.values():
        if who.status == "dying" and not who.away:
            who.countdown = (who.countdown or numbers(play).dying_rounds + 1) - 1
            if who.countdown:
                play.tell("{} has {:round} to live.", who, who.countdown)
            else:
                set_status(play, who, "out")


def _recover(play: Play, who: Combatant, hours: int) -> bool:
    if who.is_group or who.is_vehicle:
        play.warn("Rest is no help to {}.", who)
        return False
    points, rested = divmod(who.read(Record).rested + hours, numbers(play).rest_hours)
    who.change(Record, rested=rested)
    if points and who.tracks["health"].now != who.tracks["health"].most:
        heal(play, who, points)
    return True


REST = rest_verb("Rest: 1 Health for each 12 hours", _recover, lambda it: numbers(it).rest_hours)
