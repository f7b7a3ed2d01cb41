"""Who has what: give, take and drop."""

from collections.abc import Callable, Iterable

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one, named
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name, copy_of, item_called
from gmscreen.rules.core.verb import Call, Choice, Choices, Option, Param, Takes, Verb
from gmscreen.rules.hypersleep.actions import EDGES, attempt, expert_at, quiet_verb
from gmscreen.rules.hypersleep.sheet import carry_limit, tagged
from gmscreen.rules.hypersleep.ship import Ship, fitting, names, only, pick_up, put_down, room_of
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import titled

BODY, HAND = "captains-body", "captains-hand"


def harms(weapon: Attack) -> list[str]:
    said = [f"damage {weapon.damage}"] if weapon.damage not in (None, "0") else []
    if weapon.inflicts:
        said.append(f"{weapon.inflicts.effect} {weapon.inflicts.rounds or ''}".strip())
    return said


def describe(item: Item) -> str:
    """What an item does, in a few words."""
    restores = (f"{by:+} {titled(track)}" for track, by in item.restores.items())
    return ", ".join([*harms(item), *restores, *item.tags])


def lying_by(board: Board, who: Combatant) -> list[Item]:
    return board.game.read(Ship).lying(board, room_of(board, who))


def within_reach(board: Board, who: Combatant) -> list[Item]:
    return [*who.items, *lying_by(board, who)]


def carried(who: Combatant, typed: str) -> Item:
    if found := fitting(typed, who.items):
        return only(typed, found)
    raise Refusal(f"{who.name} has no {typed}, and carries {names(who.items)}.")


def use_up(play: Play, who: Combatant, item: Item) -> None:
    """Count one use of something that is carried, or lies in the room."""
    uses = 1 if item.uses is None and item.kind == "food" else item.uses
    if uses is None:
        return
    rest = [item.model_copy(update={"uses": uses - 1})] if uses > 1 else []
    if item in who.items:
        who.items.remove(item)
        who.items += rest
    else:
        pick_up(play, room_of(play, who), item)
        put_down(play, room_of(play, who), rest)
    if not rest:
        play.say("{} is used up.", item)


def give(play: Play, call: Call) -> None:
    typed = f"{call.word('item')} {call.word('to')}".strip()
    if gift := _gift(play, typed):
        _hand_over(play, call, call.one(), gift[0], carried(call.one(), gift[1]))
        return
    for who in call.who():
        item = Item(name=checked_name(typed)) if "new" in call.flags else _from_packs(play, typed)
        _make_room(play, call, who, item)
        who.items.append(item)
        play.say("{} has {}.", who, item)


def take(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("item")
    room, owners = room_of(play, who), _bystanders(play, who)
    on_offer = _on_offer(play, who)
    found = fitting(typed, on_offer)
    if not found:
        there = names(fitting("", on_offer))
        raise Refusal(f"{room.name} has no {typed}. There is {there} to take.")
    wanted = only(typed, found)
    if item := next((each for each in lying_by(play, who) if each.id == wanted.id), None):
        _make_room(play, call, who, item)
        pick_up(play, room, item)
        who.items.append(item)
        play.say("{} takes {}.", who, item)
    elif owner := next((each for each in owners if wanted in each.items), None):
        _hand_over(play, call, owner, who, wanted)
    else:
        _cut_off(play, call, who, wanted)


def drop(play: Play, call: Call) -> None:
    _let_fall(play, call.one(), carried(call.one(), call.word("item")))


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


def _from_packs(play: Play, typed: str) -> Item:
    index = play.content[Item]
    try:
        return copy_of(index.find(typed))
    except Refusal as refusal:
        advice = "" if index.matches(typed) else " Add the word new to invent it."
        raise Refusal(f"{refusal}{advice}") from None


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
        _let_fall(play, who, carried(who, name))
    if len(who.items) >= (limit := carry_limit(play, who)):
        has = names(who.items, "or")
        raise Refusal(
            f"{who.name} can carry only {limit}, so must drop {has} for {item.name}: add drop=ITEM."
        )


def _let_fall(play: Play, who: Combatant, item: Item) -> None:
    room = room_of(play, who)
    who.items.remove(item)
    put_down(play, room, [item])
    play.say("{} drops {} in {}.", who, item, room)


def _hand_over(play: Play, call: Call, giver: Combatant, who: Combatant, item: Item) -> None:
    if giver.place != who.place:
        play.warn(
            "{} is in {}, and {} in {}.", giver, room_of(play, giver), who, room_of(play, who)
        )
    giver.items.remove(item)
    _make_room(play, call, who, item)
    who.items.append(item)
    play.say("{} passes from {} to {}.", item, giver, who)


def _cut_off(play: Play, call: Call, who: Combatant, hand: Item) -> None:
    blade = tagged(who, "cuts")
    if not blade:
        raise Refusal(f"{who.name} has nothing that cuts. The whole body can be taken instead.")
    _make_room(play, call, who, hand)
    if attempt(play, who, f"cutting with {blade}", call.flags, expert_at(play, who, "medicine")):
        _spoil_the_body(play, who)
        who.items.append(hand)
        play.say("{} has {}.", who, hand)


def _spoil_the_body(play: Play, who: Combatant) -> None:
    """Without its hand, the body no longer works a scanner."""
    ship, room = play.game.read(Ship), room_of(play, who)
    ship.floors[room.id], ship.hand_taken = ship.lying(play, room), True
    held = (item for each in (who, *_bystanders(play, who)) for item in each.items)
    for body in (item for item in (*ship.floors[room.id], *held) if item.id == BODY):
        body.tags = [tag for tag in body.tags if tag != "palm"]
    play.game.write(ship)


def item_choices(among: Callable[[Board, Combatant], Iterable[Item]]) -> Choices:
    """`among` lists the items for whoever the command is about."""

    def choices(board: Board, call: Call, typed: str) -> list[Choice]:
        items = (item for who in call.who()[:1] for item in among(board, who))
        return [Choice(item.name, describe(item)) for item in fitting(typed, items)]

    return choices


_KNOWN = item_choices(lambda board, _who: board.content[Item].all())
_HELD = item_choices(lambda _board, who: who.items)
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
        (ACTOR, Param("item", Takes.PHRASE, choices=item_choices(_on_offer), menu=True)),
        (_DROP,),
        EDGES,
        key="I",
        example="take Ann crowbar",
        aliases=("get", "steal"),
    ),
    Verb(
        "drop",
        "Leave an item in the room",
        drop,
        (ACTOR, Param("item", Takes.PHRASE, choices=_HELD, menu=True)),
        key="O",
        example="drop Ann crowbar",
    ),
)
