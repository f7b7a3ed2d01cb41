"""The commands for temporary hit points and a long rest."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Track
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import heal
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.verbs import damage
from gmscreen.rules.verbs.common import SELECTED


def _temp(play: Play, call: Call) -> None:
    if group := next((who for who in call.who() if who.is_group), None):
        raise Refusal(f"{group.name} are minions, with no hit points to add to.")
    call.fields["track"] = "temp"
    damage.heal(play, call)


def _rest(play: Play, call: Call) -> None:
    people = [who for who in call.who() or play.game.party if who.present and not who.is_group]
    if not people:
        raise Refusal("Nobody is here to rest.")
    play.tell("A long rest for {}.", people)
    for who in people:
        hp = who.tracks.get("hp")
        who.tracks["temp"] = Track(now=0)
        lost = (hp.most or 0) - hp.now if hp else who.held(TAKEN)
        if who.status == "dying":
            play.warn("{} is dying, and must be stable first.", who)
        elif lost or who.status == "down":
            heal(play, who, max(1, lost))


_PARTY = Param("who", Takes.WHO, True, "party")
VERBS = (
    Verb(
        "temp",
        "Give temporary hit points; the higher lot stands",
        _temp,
        (SELECTED, Param("n", Takes.AMOUNT)),
        rolls=True,
        key="Y",
        example="temp Ann 5",
    ),
    Verb("rest", "A long rest: all hit points back", _rest, (_PARTY,), example="rest party"),
)
