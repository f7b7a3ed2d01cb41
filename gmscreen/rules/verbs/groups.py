"""Mook groups: reinforce, split, merge and morale."""

from dataclasses import replace

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import standing
from gmscreen.game.names import of_a_kind
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.groups import split_off, transfer
from gmscreen.rules.core.harm import set_status, update_status
from gmscreen.rules.core.morale import is_fearless, morale_of, steady
from gmscreen.rules.core.roll_changes import unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.turns import leave, pass_empty_turn
from gmscreen.rules.core.verb import LARGEST, Call, Param, Takes, Verb
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.reactions import leave_melee
from gmscreen.text import listing

GROUP = Param("who", Takes.WHO, fill="group")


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


def merging(play: Play, call: Call) -> list[Combatant]:
    """With no other named, those of its kind that have the same effects."""
    first, named = call.who()[0], call.who() + call.who("others")
    if not named[1:]:
        kind = (each for each in of_a_kind(play.game, first) if each.is_group)
        named += [it for it in kind if (_effects(it), it.place) == (_effects(first), first.place)]
    return list(map(_group, {who.id: who for who in named}.values()))


def _effects(who: Combatant) -> set[str]:
    return {each.name for each in who.effects}


def merge(play: Play, call: Call) -> None:
    group, *others = merging(play, call)
    if not others:
        raise Refusal(f"Name another group to merge into {group.name}.")
    for other in others:
        group.count += other.count
        group.size += other.size
        play.tell("{} join {}: {} standing.", other, group, group.count)
        if other.stats != group.stats:
            play.warn("They take the numbers of {}.", group)
        own, theirs = _effects(group), _effects(other)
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


def morale(play: Play, call: Call) -> None:
    if beaten := [who.name for who in call.who() if who.status != "up"]:
        raise Refusal(f"Out of the fight already: {listing(beaten)}.")
    if fearless := [who for who in call.who() if is_fearless(play, who)]:
        play.say("{:know} no fear. rout sends them off all the same.", fearless)
    attempts = []
    for each in (morale_of(play, who) for who in call.who() if who not in fearless):
        pools = tuple(map(play.dice.modified, each.check.pools))
        attempts.append(each._replace(check=unless_failed(replace(each.check, pools=pools))))
    for roll in roll_all(play, attempts):
        record_roll(play, roll)
        play.ruling("the rules have no morale, so this test is ours.")
        if roll.result.outcome == "success":
            steady(roll.attempt.who)
            play.tell_state("{:hold} firm.", roll.attempt.who)
        else:
            leave_melee(play, roll.attempt.who)
            set_status(play, roll.attempt.who, "fled")


VERBS = (
    Verb(
        "morale",
        "Roll once for a group's nerve: it holds, or it flees",
        morale,
        (SELECTED,),
        rolls=True,
        several=True,
        example="morale Cultists",
    ),
    Verb(
        "reinforce",
        "Add members to a group",
        reinforce,
        (GROUP, Param("n", Takes.AMOUNT)),
        rolls=True,
        key="+",
        example="reinforce Cultists d6",
    ),
    Verb(
        "split",
        "Split a group; in half unless told",
        split,
        (GROUP, Param("n", Takes.AMOUNT, optional=True), Param("name", optional=True)),
        key="-",
        example="split Cultists 3 Flankers",
    ),
    Verb(
        "merge",
        "Merge other groups into the first; with none named, the rest of its kind",
        merge,
        (GROUP, Param("others", Takes.WHO, optional=True)),
        key="=",
        example="merge Cultists Flankers",
    ),
)
