"""Who has what: give, take and drop."""

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one, named
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name, copy_of, item_called
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb
from gmscreen.rules.hypersleep import ship
from gmscreen.rules.hypersleep.actions import EDGES, attempt, quiet_verb
from gmscreen.rules.hypersleep.sheet import carry_limit, tagged, warn_if_apart
from gmscreen.rules.hypersleep.ship import Ship, changing, choices_of, choose, names, room_of
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import titled

BODY, HAND = "captains-body", "captains-hand"


def harms(weapon: Attack) -> list[str]:
    said = [f"damage {weapon.damage}"] if weapon.damage not in (None, "0") else []
    if weapon.inflicts:
        said.append(f"{weapon.inflicts.effect} {weapon.inflicts.rounds or ''}".strip())
    return said


def describe(_: Board, item: Item) -> str:
    """What an item does, in a few words."""
    restores = (f"{by:+} {titled(track)}" for track, by in item.restores.items())
    return ", ".join([*harms(item), *restores, *item.tags])


def lying_by(board: Board, who: Combatant) -> list[Item]:
    return board.game.read(Ship).lying(board, room_of(board, who))


def within_reach(board: Board, who: Combatant) -> list[Item]:
    return [*who.items, *lying_by(board, who)]


def carried(who: Combatant, typed: str) -> Item:
    if item := choose(typed, who.items):
        return item
    raise Refusal(f"{who.name} has no {typed}, and carries {names(who.items)}.")


def use_up(play: Play, who: Combatant, item: Item) -> None:
    """Count one use of something that is carried, or lies in the room."""
    uses = 1 if item.uses is None and item.kind == "food" else item.uses
    if uses is None:
        return
    with changing(play) as state:
        pile = who.items if item in who.items else state.lying(play, room_of(play, who))
        pile.remove(item)
        if uses > 1:
            pile.append(item.model_copy(update={"uses": uses - 1}))
        else:
            play.say("{} is used up.", item)


def give(play: Play, call: Call) -> None:
    typed = f"{call.word('item')} {call.word('to')}".strip()
    if gift := _gift(play, typed):
        _hand_over(play, call, call.one(), gift[0], carried(call.one(), gift[1]))
        return
    invented = Item(name=checked_name(typed)) if "new" in call.flags else None
    try:
        item = invented or play.content[Item].find(typed)
    except NotInPacks as refusal:
        raise Refusal(f"{refusal} Add the word new to invent it.") from None
    for who in call.who():
        _make_room(play, call, who, item)
        who.items.append(copy_of(item))
        play.say("{} has {}.", who, item)


def take(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("item")
    room, on_offer = room_of(play, who), _on_offer(play, who)
    if (item := choose(typed, on_offer)) is None:
        there = names(ship.fitting("", on_offer))
        raise Refusal(f"{room.name} has no {typed}. There is {there} to take.")
    if item in lying_by(play, who):
        _make_room(play, call, who, item)
        with changing(play) as state:
            state.lying(play, room).remove(item)
        who.items.append(item)
        play.say("{} takes {}.", who, item)
    elif owner := next((each for each in _bystanders(play, who) if item in each.items), None):
        _hand_over(play, call, owner, who, item)
    else:
        _cut_off(play, call, who, item)


def drop(play: Play, who: Combatant, typed: str) -> None:
    item, room = carried(who, typed), room_of(play, who)
    who.items.remove(item)
    ship.put_down(play, room, [item])
    play.say("{} drops {} in {}.", who, item, room)


def _gift(board: Board, typed: str) -> tuple[Combatant, str] | None:
    """`axe to Bo` and `Bo axe` name somebody to hand an item to."""
    if board.content[Item].get(typed):
        return None
    thing, to, name = typed.rpartition(" to ")
    if to:
        return find_one(board.game, name), thing
    name, _, thing = typed.partition(" ")
    receiver = named(board.game, name)
    return (receiver, thing) if receiver and thing else None


def _bystanders(board: Board, who: Combatant) -> list[Combatant]:
    others = (each for each in board.order() if each is not who and not each.away)
    return [each for each in others if each.place == who.place]


def _on_offer(board: Board, who: Combatant) -> list[Item]:
    found = lying_by(board, who) + [item for each in _bystanders(board, who) for item in each.items]
    body_here = any(item.id == BODY for item in (*found, *who.items))
    if body_here and not board.game.read(Ship).hand_taken:
        found.append(item_called(board, HAND))
    return found


def _make_room(play: Play, call: Call, who: Combatant, item: Item) -> None:
    for name in filter(None, map(str.strip, call.fields.get("drop", "").split(","))):
        drop(play, who, name)
    if len(who.items) >= (limit := carry_limit(play, who)):
        must = f"must drop {names(who.items, 'or')} for {item.name}"
        raise Refusal(f"{who.name} can carry only {limit}, so {must}: add drop=ITEM.")


def _hand_over(play: Play, call: Call, giver: Combatant, who: Combatant, item: Item) -> None:
    warn_if_apart(play, giver, who)
    giver.items.remove(item)
    _make_room(play, call, who, item)
    who.items.append(item)
    play.say("{} passes from {} to {}.", item, giver, who)


def _cut_off(play: Play, call: Call, who: Combatant, hand: Item) -> None:
    if not (blade := tagged(who, "cuts")):
        raise Refusal(f"{who.name} has nothing that cuts. The whole body can be taken instead.")
    _make_room(play, call, who, hand)
    if attempt(play, call, f"cutting with {blade}", "medicine"):
        with changing(play) as state:
            state.hand_taken = True
        who.items.append(hand)
        play.say("{} has {}.", who, hand)


_KNOWN = choices_of(lambda board, _who: board.content[Item].all(), describe)
_HELD = choices_of(lambda _board, who: who.items, describe)
_ON_OFFER = choices_of(_on_offer, describe)
_DROP = Option("drop", "what to put down, to make room", _HELD)
VERBS = (
    Verb(
        "give",
        "Give anyone any item; with to WHO, they hand over their own",
        give,
        (ACTOR, Param("item", Takes.PHRASE, choices=_KNOWN), Param("to", Takes.PHRASE, True)),
        (_DROP,),
        (Option("new", "an item that no pack has"),),
        key="V",
        example='give Ann "gas mask"',
    ),
    quiet_verb(
        "take",
        "Take an item from the room, or from somebody in it",
        take,
        params=(ACTOR, Param("item", Takes.PHRASE, choices=_ON_OFFER, menu=True)),
        options=(_DROP,),
        flags=EDGES,
        key="I",
        example="take Ann crowbar",
        aliases=("get", "steal"),
    ),
    Verb(
        "drop",
        "Leave an item in the room",
        lambda play, call: drop(play, call.one(), call.word("item")),
        (ACTOR, Param("item", Takes.PHRASE, choices=_HELD, menu=True)),
        key="O",
        example="drop Ann crowbar",
    ),
)
