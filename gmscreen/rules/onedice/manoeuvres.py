"""What a fighter does in place of attacking: moving, breaking away, struggling free."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.attacks import aim, perform
from gmscreen.rules.core.checks import roll_opposed
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import end_effect, give_effect
from gmscreen.rules.core.verb import Call, Param, Verb, among, pick
from gmscreen.rules.core.weapons import find_weapon
from gmscreen.rules.onedice.content import BUSY, GRIPPED, MOVING, SURPRISED, WEBBED
from gmscreen.rules.onedice.pools import skill_pool
from gmscreen.rules.verbs.common import ACTOR, SELECTED, TARGET
from gmscreen.rules.verbs.reactions import leave_melee
from gmscreen.text import titled

_ESCAPES = {
    "success": "{0:get} away from {1}.",
    "failure": "{1:catch} {0}: hand to hand again.",
    "draw": "{1:stay} on the heels of {0}: roll again, or give up.",
}
_RESPONSES = ("swing", "chase")


def drop_guard(play: Play, who: Combatant, effect: str) -> None:
    """Anything done in place of attacking costs Defence, once a round."""
    who.effects = [each for each in who.effects if each.name not in (MOVING, BUSY)]
    give_effect(play, who, effect, edge="round")


def move(play: Play, call: Call) -> None:
    for who in call.who():
        drop_guard(play, who, MOVING)
        stats = play.stats(who)
        play.say("Up to {} m, at Defence {}.", stats.get("move", "?"), stats["defence"])


def surprise(play: Play, call: Call) -> None:
    for who in call.who():
        give_effect(play, who, SURPRISED, edge="round")


def _contest(play: Play, who: Combatant, other: Combatant, ability: str) -> str:
    mine = play.dice.modified(skill_pool(play, who, ability, foe=other))
    theirs = skill_pool(play, other, ability, foe=who)
    (roll,) = roll_opposed(play, [(who, mine)], titled(ability), other, theirs)
    return roll.result.outcome


def flee(play: Play, call: Call) -> None:
    """The foe chooses: a free swing at the lowered Defence, or a contest of Quick."""
    who, foe = call.one(), call.one("target")
    response = pick(call.word("response"), _RESPONSES, "response")
    if who is foe:
        raise Refusal(f"Whom does {who.name} break away from? Give a name or a tag.")
    if who.effect(GRIPPED):
        play.warn("{} is {}, and should struggle free first.", who, GRIPPED)
    drop_guard(play, who, MOVING)
    if response == "swing":
        perform(play, [aim(play, foe, [who], find_weapon(play, foe, ""))])
    else:
        play.tell(_ESCAPES[outcome := _contest(play, who, foe, "quick")], who, foe)
        if outcome != "success":
            return
    leave_melee(play, who)


def struggle(play: Play, call: Call) -> None:
    who = call.one()
    if not (bond := who.effect(GRIPPED) or who.effect(WEBBED)):
        raise Refusal(f"{who.name} is neither {GRIPPED} nor {WEBBED}.")
    holder = play.game.get(bond.source)
    if play.game.round:
        drop_guard(play, who, BUSY)
    if holder is None or _contest(play, who, holder, "strong") == "success":
        end_effect(play, who, bond)
    else:
        play.tell("{} keeps hold of {}.", holder, who)


VERBS = (
    Verb(
        "move",
        "Move or act in place of attacking: -2 Defence this round",
        move,
        (ACTOR,),
        key="g",
        instant=True,
    ),
    Verb(
        "surprise",
        "Mark as surprised: no attacks in the first round",
        surprise,
        (SELECTED,),
        key="!",
        example="surprise foes",
    ),
    Verb(
        "flee",
        "Break from hand to hand; the foe takes a free swing or gives chase",
        flee,
        (ACTOR, TARGET, Param("response", choices=among(*_RESPONSES), menu=True)),
        rolls=True,
        key="F",
        example="flee Ann Zombie swing",
    ),
    Verb(
        "struggle",
        "Break a grip with Strong, or wriggle out of a web",
        struggle,
        (ACTOR,),
        rolls=True,
        key="S",
    ),
)
