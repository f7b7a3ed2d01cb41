"""The long rest."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.counters import refill
from gmscreen.rules.core.effects import find_effect
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.d20.conditions import EXHAUSTION
from gmscreen.rules.d20.consequences import set_exhaustion
from gmscreen.rules.d20.hit_points import TAKEN


def _rest(play: Play, call: Call) -> None:
    people = [who for who in call.who() or play.game.party if who.present and not who.is_group]
    if not people:
        raise Refusal("Nobody is here to rest.")
    play.tell("A long rest for {}.", people)
    for who in people:
        if who.status == "dying":
            play.warn("{} is dying, and must be stable first.", who)
        elif who.status == "down":
            play.warn("{} began at 0 HP, so only wakes, and needs another rest.", who)
            harm.heal(play, who, 1)
        else:
            _recover(play, who)


def _recover(play: Play, who: Combatant) -> None:
    refill(who, "rest")
    if tired := find_effect(play, who, EXHAUSTION):
        set_exhaustion(play, who, max(0, tired.level - 1))
    hp, who.tracks["temp"] = who.tracks.get("hp"), Track(now=0)
    if lost := (hp.most or 0) - hp.now if hp else who.held(TAKEN):
        harm.heal(play, who, lost)


_PARTY = Param("who", Takes.WHO, True, "party")
REST = Verb("rest", "A long rest: all hit points back", _rest, (_PARTY,), example="rest party")
