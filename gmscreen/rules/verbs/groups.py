"""Mook groups: reinforce, split, merge."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import standing
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.groups import split_off, transfer
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.turns import leave, pass_empty_turn
from gmscreen.rules.core.verb import LARGEST, Call, Param, Takes, Verb
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import listing


def _group(who: Combatant) -> Combatant:
    if not who.is_group:
        raise Refusal(f"{who.name} is not a mook group.")
    return who


def reinforce(play: Play, call: Call) -> None:
    group = _group(call.one())
    more = play.dice.amount(call.word("n"), "How many").total
    if not 1 <= more <= LARGEST:
        raise Refusal(f"Reinforcements number from 1 to {LARGEST:,}, not {more}.")
    group.count += more
    group.size = max(group.size, group.count)
    play.tell("{}: {} more, {} standing.", group, more, group.count)
    update_status(play, group)


def split(play: Play, call: Call) -> None:
    group = _group(call.one())
    split_off(
        play,
        group,
        call.number("n", group.count // 2),
        checked_name(call.word("name") or group.name),
    )


def merge(play: Play, call: Call) -> None:
    group, *others = map(_group, {w.id: w for w in call.who() + call.who("others")}.values())
    if not others:
        raise Refusal(f"Name another group to merge into {group.name}.")
    for other in others:
        group.count += other.count
        group.size += other.size
        play.tell("{} join {}: {} standing.", other, group, group.count)
        if other.stats != group.stats:
            play.warn("They take the numbers of {}.", group)
        own, theirs = ({each.name for each in row.effects} for row in (group, other))
        for text, names in (("They lose: {}.", theirs - own), ("They gain: {}.", own - theirs)):
            if names:
                play.warn(text, listing(sorted(names)))
        transfer(play.game, other, standing(other), group)
        other.count = other.size = 0
        group.wounds += other.wounds
        play.game.merged[other.id] = group.id
        leave(play, other)
    update_status(play, group)
    pass_empty_turn(play)


VERBS = (
    Verb(
        "reinforce",
        "Add members to a group",
        reinforce,
        (SELECTED, Param("n", Takes.AMOUNT)),
        rolls=True,
        key="+",
        example="reinforce Cultists d6",
    ),
    Verb(
        "split",
        "Split a group; in half unless told",
        split,
        (SELECTED, Param("n", Takes.AMOUNT, optional=True), Param("name", optional=True)),
        key="-",
        example="split Cultists 3 Flankers",
    ),
    Verb(
        "merge",
        "Merge other groups into the first",
        merge,
        (SELECTED, Param("others", Takes.WHO, optional=True)),
        key="=",
        example="merge Cultists Flankers",
    ),
)
