"""What someone carries: finding an item, and counting it in and out."""

import re

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import singulars
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.magic_items import made_item
from gmscreen.rules.core.verb import pick, whole
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.text import listing, slug

WORN = ("armour", "shield")
# The number in `10 foot pole` is no count.
_MEASURES = r"(?:f(?:oo|ee)?t|mm?|met(?:re|er)s?|inch|yards?|lbs?|gauge|bore|lit(?:re|er)|pint)\b"
_COUNTED = (
    rf"(?i)(?P<n>[0-9]+|[0-9]*d[0-9]+(?:[-+x][0-9]+)?) (?:[x×] )?(?!{_MEASURES})(?P<name>\D.*)"
)
_TIMES = r"(?P<name>.+?)(?: ?×| x) ?(?P<n>[0-9]+)"


def copy_of(item: Item) -> Item:
    """A combatant's own copy of a pack's item."""
    return Item.model_validate(item.model_dump(include=set(Item.model_fields)))


def split_count(typed: str) -> tuple[str, str]:
    """`3 torches` or `torch ×3` as the number, which may be dice or nothing, and the name."""
    found = re.fullmatch(_COUNTED, typed) or re.fullmatch(_TIMES, typed)
    return (found["n"], found["name"]) if found else ("", typed)


def _forms(name: str) -> set[str]:
    """Its id, and whatever that may be the plural of."""
    head, of, tail = slug(name).partition("-of-")
    return {each + of + tail for each in (head, *singulars(head))}


def known_item(board: Board, name: str) -> Item | None:
    """The packs' item, by its whole name or its plural, or one that is made of theirs."""

    def listed(name: str) -> Item | None:
        return next(filter(None, map(board.content[Item].get, [name, *sorted(_forms(name))])), None)

    return made_item(board, name, listed)


def alike(who: Combatant, name: str) -> Item | None:
    """What they carry by that name, one or many."""
    forms = _forms(name)
    named = (it for it in who.items if forms & (_forms(split_count(it.name)[1]) | _forms(it.id)))
    aliased = (it for it in who.items if any(forms & _forms(each) for each in it.aliases))
    return next(named, None) or next(aliased, None)


def carried(board: Board, who: Combatant, typed: str) -> Item:
    """By any part of its name. A creature's attack may be a weapon of the packs."""
    if item := alike(who, typed):
        return item
    wielded = (board.content[Item].get(each.id) for each in who.attacks if each.id != UNARMED)
    own = {it.name: copy_of(it) for it in wielded if it and _attack_with(who, it)}
    own |= {each.name: each for each in who.items}
    if not own:
        raise Refusal(f"{who.name} {who.agree('carries', 'carry')} nothing.")
    try:
        return own[pick(typed, own, "item", in_play=True)]
    except Refusal as refusal:
        if any(slug(typed) in slug(name) for name in own):
            raise
        has = who.agree("has", "have")
        raise Refusal(f"{who.name} {has} no {typed}, only {listing(own)}.") from refusal


def _attack_with(who: Combatant, item: Item) -> Attack | None:
    return next((each for each in who.attacks if each.id == item.id), None)


def _count_of(item: Item) -> int:
    """A name that was typed with a number in it gives that up."""
    number, name = split_count(item.name)
    if number.isdigit() and item.count is None:
        item.name, item.id, item.count = name, slug(name), whole("A count", number, 1)
    return item.count or 1


def gain(play: Play, who: Combatant, item: Item) -> None:
    """It joins any like it, unless it has charges. New armour, or a shield, replaces the old."""
    own = alike(who, item.name)
    if own and not (item.charges or (own.base and own.id != item.id)):
        own.count = whole("A count", str(_count_of(own) + _count_of(item)))
        return
    for old in [each for each in who.items if each.kind == item.kind and item.kind in WORN]:
        who.items.remove(old)
        play.warn("{} takes the place of {:'s} {}.", item, who, old)
    who.items.append(item)
    if item.kind == "weapon" and who.weapon and who.weapon.id == UNARMED:
        who.weapon = None


def part_with(who: Combatant, item: Item, count: int | None = 1) -> Item:
    """Takes that many away, or all, and gives them as an item of their own."""
    had = _count_of(item) if count else item.count or 1
    if (count := count or had) > had:
        raise Refusal(f"{who.name} {who.agree('has', 'have')} only {item.name} ×{had}.")
    taken = item.model_copy(deep=True, update={"count": count if item.count else None})
    if count < had:
        item.count = had - count
        return taken
    if item in who.items:
        who.items.remove(item)
    disarm(who, item)
    return taken


def disarm(who: Combatant, item: Item) -> None:
    """Once the last one is gone, so is any attack that was made with it."""
    if any(each.id == item.id for each in who.items):
        return
    if who.weapon and item.id in (who.weapon.id, *who.weapon.routine):
        who.weapon = None
    who.attacks = [
        each.model_copy(update={"routine": [id for id in each.routine if id != item.id]})
        for each in who.attacks
        if each.id != item.id and set(each.routine) != {item.id}
    ]
