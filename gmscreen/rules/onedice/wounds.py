"""Dying, regeneration and rest."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.counters import refill
from gmscreen.rules.core.harm import heal, lower_track, set_status
from gmscreen.rules.core.regeneration import LASTING, rises_again
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.onedice.content import numbers
from gmscreen.rules.onedice.records import Record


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


def rest(play: Play, call: Call) -> None:
    figures = numbers(play)
    hours = call.number("hours", figures.rest_hours, least=1)
    people = call.who() or [who for who in play.game.party if who.present]
    if not people:
        raise Refusal("There is no party to rest. Name someone, such as rest Horse.")
    play.tell("{}: {:hour} of rest.", people, hours)
    for who in people:
        if who.status in ("dying", "out") or who.is_group or who.kind == "vehicle":
            play.warn("Rest is no help to {}.", who)
            continue
        record = who.read(Record)
        points, rested = divmod(record.rested + hours, figures.rest_hours)
        waited = None if record.treated is None else record.treated + hours
        treated = waited if waited and waited < figures.hours_between_treatments else None
        who.change(Record, rested=rested, treated=treated)
        refill(who, "rest")
        if points and who.tracks["health"].now != who.tracks["health"].most:
            heal(play, who, points)


REST = Verb(
    "rest",
    "Rest: 1 Health for each 12 hours, and Medicine again after 24",
    rest,
    (Param("who", Takes.WHO, True, "party"), Param("hours", Takes.AMOUNT, optional=True)),
    example="rest party 24",
)
