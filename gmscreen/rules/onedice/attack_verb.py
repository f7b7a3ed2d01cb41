"""The options of the attack command."""

from dataclasses import replace
from functools import partial

from gmscreen.content.gear import Item
from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import as_attack
from gmscreen.rules.onedice.attacks import Strike
from gmscreen.rules.onedice.checks import EDGES
from gmscreen.rules.onedice.pools import read_what, what_choices
from gmscreen.rules.onedice.stunt_points import read_stunt, stunt_choices
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.damage import TYPE, known_tags
from gmscreen.rules.verbs.requests import as_one_total, attack_verb

_TAG_FLAGS = ("silver", "fire")


def _read(play: Play, call: Call, request: Strike) -> Strike:
    """The weapon as it is used this once: thrown, silvered, or wielded with another skill."""
    weapon = request.weapon
    if "thrown" in call.flags and not weapon.range_per_strength:
        if not (thrown := play.content[Item].get(f"thrown {weapon.id}")):
            raise Refusal(f"{weapon.name} is not made for throwing. Try weapon=rock.")
        weapon = thrown
    weapon = as_attack(weapon)
    weapon.tags = [
        *weapon.tags,
        *known_tags(play, call, request.targets),
        *(f for f in call.flags if f in _TAG_FLAGS),
    ]
    if "skill" in call.fields:
        weapon.skill, weapon.bonus = read_what(play, [request.who], call.fields["skill"])[1], None
    stunt, metres = read_stunt(play, call), call.number("range", 0, least=0)
    return replace(request, weapon=weapon, stunt=stunt, metres=metres)


ATTACK = attack_verb(
    _read,
    options=(
        WEAPON,
        Option("stunt", "spend Stunt Points on it", partial(stunt_choices, "attack")),
        Option("range", "the distance in metres, checked against the weapon's"),
        Option("skill", "another skill than the weapon's own", what_choices),
        TYPE,
    ),
    flags=(
        *EDGES,
        Option("cover", "+2 to the target's Defence"),
        Option("thrown", "throw a dagger or hatchet"),
        *(Option(tag, f"the weapon counts as {tag}") for tag in _TAG_FLAGS),
    ),
    sort_parts=as_one_total,
    example="attack Ann Zombie weapon=sword",
)
