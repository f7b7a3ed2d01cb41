"""The long rest."""

from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import find_effect
from gmscreen.rules.d20.conditions import EXHAUSTION
from gmscreen.rules.d20.consequences import set_exhaustion
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.verbs.time import rest_verb


def _recover(play: Play, who: Combatant, _hours: int) -> bool:
    if who.status == "down":
        play.warn("{} began at 0 HP, so only wakes, and needs another rest.", who)
        harm.heal(play, who, 1)
        return False
    if who.is_group:
        return True
    if tired := find_effect(play, who, EXHAUSTION):
        set_exhaustion(play, who, max(0, tired.level - 1))
    hp, who.tracks["temp"] = who.tracks.get("hp"), Track(now=0)
    if lost := (hp.most or 0) - hp.now if hp else who.held(TAKEN):
        harm.heal(play, who, lost)
    return True


REST = rest_verb("A long rest: all hit points back", _recover, lambda _: 8, any_length=False)
