"""Counting shots by hand."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Track
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.verbs.common import ACTOR


def ammo(play: Play, call: Call) -> None:
    for who in call.who():
        if "ammo" not in who.tracks and not (call.word("n") or call.number("by") > 0):
            raise Refusal(f"How many shots does {who.name} have? Such as: ammo {who.tag} 20.")
        track = who.tracks.setdefault("ammo", Track(now=0))
        track.now = call.number("n", max(0, track.now + call.number("by", -1)), least=0)
        play.say("{} has {:shot} left.", who, track.now)


AMMO = Verb(
    "ammo",
    "Count ammunition by hand: one shot, -N, +N, or N to set it",
    ammo,
    (ACTOR, Param("by", Takes.SIGNED, optional=True), Param("n", Takes.AMOUNT, optional=True)),
    key="B",
    example="ammo Ann 20",
)
