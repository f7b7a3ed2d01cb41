"""Splits a group, by hand or when an effect takes only some of it."""

from collections.abc import Sequence

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import discharge, enlist, members_of, standing
from gmscreen.game.names import free_tags, initial_tag, kind_name, new_names
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name, disguise


def set_apart(play: Play, who: Combatant, many: int, members: Sequence[int] = ()) -> Combatant:
    """A row of just that many. An effect is on a whole row."""
    return who if many >= who.count else split_off(play, who, many, who.name, members)


def split_off(
    play: Play, group: Combatant, leaving: int, name: str, members: Sequence[int] = ()
) -> Combatant:
    """Moves some of a group to a new row: these `members`, or else the healthiest."""
    game = play.game
    if not 0 < leaving < group.count:
        raise Refusal(f"{group.name} has {group.count} standing: some must go and some stay.")
    game.check_room(1)
    half = group.model_copy(deep=True)
    game.last_id += 1
    half.id, half.count, half.size = game.last_id, leaving, leaving
    half.last_blow, half.wounds, half.alias, half.met = None, [], "", False
    half.occasions = []
    half.name = new_names(game, checked_name(name), 1, reuse=True)[0]
    half.hidden = half.hidden or play.secret
    true_name = kind_name(group.name)
    if true_name != kind_name(group.public_name) and true_name in half.name:
        disguise(play, half, group.alias)
    half.tag = initial_tag(game, half.name) or next(free_tags(game))
    for effect in half.effects:
        effect.anchor = half.id if effect.anchor == group.id else effect.anchor
    discharge(half, members_of(half))
    enlist(half, discharge(group, members or standing(group)[-leaving:]))
    group.count -= leaving
    group.size -= leaving
    game.combatants[half.id], play.listeners = half, None
    if group.id in game.acted and group.id != game.turn:
        game.acted.append(half.id)
    play.tell("{} of {} split off as {}.", leaving, group, half)
    return half
