"""Mook groups: reinforce, split, merge."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import discharge, enlist, members_of, standing
from gmscreen.game.names import free_tags, initial_tag, kind_name, new_names
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name, disguise
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.turns import leave, pass_empty_turn
from gmscreen.rules.core.verb import LARGEST, Call, Param, Takes, Verb
from gmscreen.rules.verbs.common import SELECTED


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
    split_off(play, group, call.number("n", group.count // 2), call.word("name") or group.name)


def split_off(play: Play, group: Combatant, leaving: int, name: str) -> Combatant:
    """Moves some of a group to a new row."""
    game = play.game
    if not 0 < leaving < group.count:
        raise Refusal(f"{group.name} has {group.count} standing: some must go and some stay.")
    game.check_room(1)
    half = group.model_copy(deep=True)
    game.last_id += 1
    half.id, half.count, half.size = game.last_id, leaving, leaving
    half.last_blow, half.wounds, half.alias, half.met = None, [], "", False
    half.name = new_names(game, checked_name(name), 1, reuse=True)[0]
    half.hidden = half.hidden or play.secret
    true_name = kind_name(group.name)
    if true_name != kind_name(group.public_name) and true_name in half.name:
        disguise(play, half, group.alias)
    half.tag = initial_tag(game, half.name) or next(free_tags(game))
    for effect in half.effects:
        effect.anchor = half.id if effect.anchor == group.id else effect.anchor
    discharge(half, members_of(half))
    enlist(half, discharge(group, standing(group)[-leaving:]))
    group.count -= leaving
    group.size -= leaving
    game.combatants[half.id] = half
    if group.id in game.acted and group.id != game.turn:
        game.acted.append(half.id)
    play.tell("{} of {} split off as {}.", leaving, group, half)
    return half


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
        enlist(group, discharge(other, standing(other)))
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
