"""Who has what: give, take and drop."""

from collections.abc import Iterable
from functools import partial

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import Barred, NotInPacks, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one, named
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name, item_called
from gmscreen.rules.core.items import copy_of, part_with
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb
from gmscreen.rules.hypersleep import ship, transponders
from gmscreen.rules.hypersleep.actions import BLIND, EDGES, action_verb, attempt, outwits
from gmscreen.rules.hypersleep.dots import borne_by, lying_in
from gmscreen.rules.hypersleep.senses import act, onlookers, witnesses
from gmscreen.rules.hypersleep.sheet import Crewmate, carry_limit, tagged, warn_if_apart
from gmscreen.rules.hypersleep.ship import Ship, changing, choices_of, choose, names, room_of
from gmscreen.rules.hypersleep.transponders import Transponder
from gmscreen.rules.hypersleep.turns import awake
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import titled

BODY, HAND = "captains-body", "captains-hand"
ANYTHING = "anything"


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


def _to_part_with(board: Board, who: Combatant, typed: str) -> Item:
    """Somebody else's transponder is likelier to be meant than their own."""
    dots = ([each] for each in transponders.as_items(transponders.in_hand(board, who)))
    return choose(typed, who.items, *dots) or carried(who, typed)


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
        _hand_over(play, call, call.one(), gift[0], _to_part_with(play, call.one(), gift[1]))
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
    robbed = find_one(play.game, call.fields["from"]) if "from" in call.fields else None
    if robbed is who:
        raise Refusal(f"{who.name} can only take from somebody else.")
    if robbed and BLIND in call.flags:
        _pick_pocket(play, call, robbed)
        return
    holders = [robbed] if robbed else bystanders(play, who)
    on_offer = robbed.items if robbed else _on_offer(play, who)
    worn = [owner for each in holders for owner in borne_by(play, each)]
    if (item := choose(typed, on_offer, transponders.as_items(worn))) is None:
        where, there = robbed or room_of(play, who), names(ship.fitting("", on_offer))
        raise Refusal(f"{where.name} has no {typed}. There is {there} to take.")
    if isinstance(item, Transponder):
        transponders.take(play, call, play.game.combatants[item.owner])
    elif not robbed and item in lying_by(play, who):
        _make_room(play, call, who, item)
        with changing(play) as state:
            state.lying(play, room_of(play, who)).remove(item)
        who.items.append(item)
        play.say("{} takes {}.", who, item)
        act(play, who, "{:take} {}.", item)
    elif holder := next((each for each in holders if item in each.items), None):
        _make_room(play, call, who, item)
        warn_if_apart(play, holder, who)
        if outwits(play, call, holder, f"taking {item.name} from {holder.name}"):
            _pass(play, holder, who, item)
            act(play, who, "{:take} {} from {}.", item, holder)
    else:
        _cut_off(play, call, who, item)


def _pick_pocket(play: Play, call: Call, holder: Combatant) -> None:
    """The thief finds out what they have only by trying."""
    who, typed = call.one(), call.word("item")
    if not outwits(play, call, holder, f"stealing from {holder.name}"):
        return
    if not (fits := ship.fitting("" if typed == ANYTHING else typed, holder.items)):
        play.say("{} has no such thing.", holder)
        play.confide(
            [who], "{:has} {}.", holder, "nothing" if typed == ANYTHING else "no such thing"
        )
        return
    id = play.dice.pick([it.id for it in fits], "What is stolen") if fits[1:] else fits[0].id
    _make_room(play, call, who, item := next(it for it in fits if it.id == id))
    _pass(play, holder, who, item)
    act(play, who, "{:take} {} from {}.", item, holder)


def drop(play: Play, who: Combatant, typed: str) -> None:
    item, room = _to_part_with(play, who, typed), room_of(play, who)
    if isinstance(item, Transponder):
        transponders.leave(play, who, play.game.combatants[item.owner])
        return
    set_down(play, who, part_with(who, item, None))
    play.say("{} drops {} in {}.", who, item, room)
    act(play, who, "{:drop} {}.", item)
    for each in (each for each in onlookers(play, who) if each.place == who.place):
        _notice(each, item)


def set_down(board: Board, who: Combatant, item: Item) -> None:
    """Where they stand, so they know that it is there."""
    ship.put_down(board, room_of(board, who), [item])
    _notice(who, item)


def _notice(who: Combatant, item: Item) -> None:
    who.change(Crewmate, noticed=[*who.read(Crewmate).noticed, item.name])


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


def bystanders(board: Board, who: Combatant) -> list[Combatant]:
    """The others in the room. Those who cannot resist come first."""
    others = (each for each in board.order() if each is not who and not each.away)
    return sorted((each for each in others if each.place == who.place), key=partial(awake, board))


def _on_offer(board: Board, who: Combatant) -> list[Item]:
    found = lying_by(board, who) + transponders.as_items(lying_in(board, who.place))
    found += [item for each in bystanders(board, who) for item in each.items]
    body_here = any(item.id == BODY for item in (*found, *who.items))
    if body_here and not board.game.read(Ship).hand_taken:
        found.append(item_called(board, HAND))
    return found


def _offers(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    if len(call.who()) == 1:
        lying, others = lying_by(board, call.one()), bystanders(board, call.one())
        for item in ship.fitting(typed, _on_offer(board, call.one())):
            held = (f"{each.name} has it" for each in others if item in each.items)
            whose = "" if item in lying else next(held, "")
            yield Choice(item.name, "; ".join(filter(None, [whose, describe(board, item)])))


def _make_room(play: Play, call: Call, who: Combatant, item: Item) -> None:
    for name in filter(None, map(str.strip, call.fields.get("drop", "").split(","))):
        drop(play, who, name)
    if len(who.items) >= (limit := carry_limit(play, who)):
        must = f"must drop {names(who.items, 'or')} for {item.name}"
        told = f"{'Your' if who is call.who()[0] else 'Their'} hands are full."
        raise Barred(f"{who.name} can carry only {limit}, so {must}: add drop=ITEM.", told)


def _hand_over(play: Play, call: Call, giver: Combatant, who: Combatant, item: Item) -> None:
    warn_if_apart(play, giver, who)
    if isinstance(item, Transponder):
        transponders.hand_to(play, who, play.game.combatants[item.owner])
    elif giver is who:
        raise Refusal(f"{who.name} has {item.name} already.")
    else:
        _make_room(play, call, who, item)
        _pass(play, giver, who, item)
        seeing = [] if play.secret else witnesses(play, giver, who)
        play.confide([giver, who, *seeing], "{:give} {} to {}.", giver, item, who)


def _pass(play: Play, giver: Combatant, who: Combatant, item: Item) -> None:
    who.items.append(part_with(giver, item, None))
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
        act(play, who, "{:cut} off the {}.", hand)


_KNOWN = choices_of(lambda board, _who: board.content[Item].all(), describe)
_HELD = choices_of(lambda _board, who: who.items, describe)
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
    action_verb(
        "take",
        "Take an item; from somebody who is awake, by an action roll",
        take,
        params=(ACTOR, Param("item", Takes.PHRASE, choices=_offers, menu=True)),
        options=(_DROP, Option("from", "who has it, if several do")),
        flags=(*EDGES, Option(BLIND, f"with from=, they grope for it, or for {ANYTHING}")),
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
