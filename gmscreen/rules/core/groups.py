"""Moves members between rows: by hand, or when an effect takes only some of a group."""

from collections.abc import Callable, Sequence

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.members import (
    discharge,
    enlist,
    member_number,
    member_track,
    members_of,
    standing,
)
from gmscreen.game.names import disguise, free_tags, initial_tag, kind_name, new_names
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play

MOVES_KEPT = 200
Place = tuple[int, str]  # a row, and a member's track in it


class Moves(State):
    """So that a blow can be given back to the member who took it."""

    made: list[tuple[int, Place, Place]] = []  # each after the blow of that id


def transfer(game: Game, group: Combatant, numbers: Sequence[int], to: Combatant) -> None:
    made = [
        (game.last_blow_id, (group.id, member_track(number)), (to.id, enlist(to, track)))
        for number, track in zip(numbers, discharge(group, numbers), strict=True)
    ]
    if made:
        game.write(Moves(made=[*game.read(Moves).made, *made][-MOVES_KEPT:]))


def whereabouts(game: Game, place: Place, blow: int | None) -> tuple[Combatant | None, str]:
    """Of the member who was in that place for that blow."""
    for after, old, new in game.read(Moves).made if blow else ():
        place = new if after >= (blow or 0) and old == place else place
    return game.get(place[0]), place[1]


def set_apart(
    play: Play, who: Combatant, many: int, members: Sequence[int] = ()
) -> Combatant | None:
    """A row of just that many, for an effect. None if that would give a secret away."""
    if many >= who.count:
        return who
    if play.secret and not who.hidden:
        play.warn(
            "That takes {} of {}. The table would see a split, so keep it in mind.", many, who
        )
        return None
    return split_off(play, who, many, kind_name(who.name), members)


def for_the_member(play: Play, group: Combatant, then: Callable[[Combatant], object]) -> None:
    """Once the blow is over, the member whom it last struck is set apart, if it stands."""
    wound = play.wounding.get(group.id)
    struck = (track for _, track, _ in reversed(wound.amounts if wound else []))
    track = next(struck, member_track(next(iter(standing(group)), 1)))

    def go_on() -> None:
        row, own = whereabouts(play.game, (group.id, track), wound.blow if wound else None)
        if row and row.held(own) and (row := set_apart(play, row, 1, [member_number(own) or 0])):
            then(row)

    if wound:
        play.afterwards.setdefault(group.id, []).append(go_on)
    else:
        go_on()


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
    half.name = new_names(game, name, 1, reuse=True)[0]
    half.hidden = half.hidden or play.secret
    true_name = kind_name(group.name)
    if true_name != kind_name(group.public_name) and true_name in half.name:
        disguise(game, half, group.alias)
    half.tag = initial_tag(game, half.name) or next(free_tags(game))
    for effect in half.effects:
        effect.anchor = half.id if effect.anchor == group.id else effect.anchor
    discharge(half, members_of(half))
    transfer(game, group, members or standing(group)[-leaving:], half)
    group.count -= leaving
    group.size -= leaving
    game.combatants[half.id], play.listeners = half, None
    if group.id in game.acted and group.id != game.turn:
        game.acted.append(half.id)
    play.tell("{} of {} split off as {}.", leaving, group, half)
    return half
