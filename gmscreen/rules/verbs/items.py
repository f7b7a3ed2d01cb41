"""Items change hands: give and lose."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from gmscreen.content.gear import Item
from gmscreen.errors import NobodyCalled, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience
from gmscreen.game.names import find_one, named
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.items import (
    alike,
    carried,
    copy_of,
    gain,
    known_item,
    part_with,
    split_count,
)
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, starting, whole
from gmscreen.rules.verbs.common import ANY_SELECTED, SELECTED
from gmscreen.text import near_miss

# A system's own step once someone has an item, given whoever had it before.
Gained = Callable[[Play, Combatant, Item, Combatant | None], None]


_COINS = r"(?i)(?=[$£€]|\d[\d,]* ?(?:[gsc]p|gold)$)[$£€]?(\d[\d,]*) ?(?:[gsc]p|gold)?"


def _audience(board: Board, *people: Combatant) -> Audience:
    """The table hears of the party's gear, unless the game shows it nothing of anyone's sheet."""
    return TABLE if board.system.public.tracks and any(it.side == "party" for it in people) else GM


def _counted(play: Play, typed: str) -> tuple[int | None, str]:
    number, name = split_count(re.sub(r"^(?:an?|the) ", "", typed.strip()))
    if "=" in name:
        raise Refusal(f"{name} is no item's name. A field goes in set.")
    total = play.dice.amount(number, "How many").total if number else None
    return None if total is None else whole("A count", str(total), 1), checked_name(name)


def _taken(play: Play, who: Combatant, typed: str) -> Item:
    """One, unless told. A plural with no number is all of them."""
    rest = re.sub(r"^all (?:the )?", "", typed.strip())
    count, name = (
        (None, rest) if alike(who, rest) and not split_count(rest)[0] else _counted(play, rest)
    )
    every = rest != typed.strip() or re.search(r"[^s]s($| of )", name)
    return part_with(who, carried(play, who, name), count or (None if every else 1))


def _parts(who: Combatant, typed: str) -> list[str]:
    """Commas part a list, unless they are in the name of something carried."""
    return (
        [typed] if alike(who, typed) else [it for it in typed.split(",") if it.strip()] or [typed]
    )


def _receiver(board: Board, giver: Combatant, typed: str) -> tuple[Combatant, str] | None:
    """`axe to Bo` and `Bo axe` name somebody. A `key to the cellar` does not."""
    thing, to, name = typed.rpartition(" to ")
    if to:
        try:
            return find_one(board.game, name), thing
        except NobodyCalled:
            if alike(giver, split_count(thing)[1]) or " " not in name.strip():
                raise
    name, _, thing = typed.partition(" ")
    who = named(board.game, name) if name not in ("a", "an") else None
    return (who, thing) if who and alike(giver, split_count(thing)[1]) else None


def give(play: Play, call: Call, gained: Gained = lambda *_: None) -> None:
    typed = call.word("item").replace('"', "")
    if coins := re.fullmatch(_COINS, typed):
        shared = f" Or for all: purse +{typed}." if "purse" in play.commands.verbs else ""
        command = f"set {call.who()[0].tag} money+={coins[1]}"
        raise Refusal(f"Money is kept on the sheet: {command}.{shared}")
    thing, _, name = typed.rpartition(" from ")
    if thing and (giver := named(play.game, name)):
        call = replace(
            call, people={"who": [giver]}, words={"item": f"{thing} to {call.one().tag}"}
        )
        return give(play, call, gained)
    if gift := _receiver(play, call.who()[0], typed):
        giver, (who, thing) = call.one(), gift
        if who is giver:
            raise Refusal(f"{who.name} can only give to somebody else.")
        for part in _parts(giver, thing):
            item = _taken(play, giver, part)
            play.remark(_audience(play, giver, who), "{:give} {} to {}.", giver, item.label, who)
            gain(play, who, item)
            if item.uses and item.counter in giver.spent:  # Its ammunition goes with it.
                who.spent[item.counter] = giver.spent.pop(item.counter)
            gained(play, who, item, giver)
        return None
    is_one = known_item(play, typed) or known_item(play, split_count(typed)[1])
    for part in [typed] if is_one else filter(str.strip, typed.split(",")):
        count, name = _counted(play, part)
        item = known_item(play, name) or Item(name=name)
        names = (card.name for card in play.content[Item].cards.values())
        if not known_item(play, name) and (near := near_miss(name, names)):
            play.warn(
                "{} is taken as a new item, which does nothing. The packs have {}.", name, near
            )
        for who in call.who():
            own = copy_of(item)
            own.count = count or own.count
            play.remark(_audience(play, who), "{:get} {}.", who, own.label)
            gain(play, who, own)
            gained(play, who, own, None)
    return None


def lose(play: Play, call: Call) -> None:
    for who in call.who():
        for part in _parts(who, call.word("item").replace('"', "")):
            item = _taken(play, who, part)
            left = f", with {own.count or 1} left" if (own := alike(who, item.name)) else ""
            play.remark(_audience(play, who), "{:lose} {}{}.", who, item.label, left)


def _held(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = (item for who in call.who()[:1] for item in who.items)
    return starting(typed, (Choice(it.name, f"has {it.count or 1}") for it in own))


def _held_or_known(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = {each.value: each for each in _held(board, call, typed)}
    known = (Choice(card.name) for card in board.content[Item].cards.values())
    return [*own.values(), *(each for each in starting(typed, known) if each.value not in own)]


GIVE = Verb(
    "give",
    "Give anyone any item, or 3 of it; with to WHO, they hand over their own",
    give,
    (ANY_SELECTED, Param("item", Takes.TEXT, choices=_held_or_known)),
    key="I",
    example="give Ann 3 torches",
)
LOSE = Verb(
    "lose",
    "An item is lost, spent or broken; a plural with no number is all of them",
    lose,
    (SELECTED, Param("item", Takes.TEXT, choices=_held)),
    example="lose Ann torch",
)
