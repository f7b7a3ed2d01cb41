"""Which weapon an attack uses."""

from collections.abc import Iterable

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Call, Choice, starting
from gmscreen.text import hint, slug

UNARMED = "unarmed"  # the item that anyone can fight with, if the pack has one


def as_attack(weapon: Attack) -> Attack:
    """A plain, shallow copy, without what an item or a system's model adds."""
    fields = {name: getattr(weapon, name) for name in Attack.model_fields}
    if isinstance(weapon, Item):
        fields["uses"] = None  # An item's are used up, and are no counter.
    return Attack.model_construct(**fields)


def is_weapon(item: Item) -> bool:
    return item.kind == "weapon" or item.damage is not None


def weapons_of(board: Board, who: Combatant) -> list[Attack]:
    """All that `who` can attack with, the last one used first."""
    bare = board.content[Item].get(UNARMED)
    own = [*who.attacks, *filter(is_weapon, who.items)]
    if bare and (all(each.save for each in who.attacks) or bare.skill in who.skills):
        own.append(bare)
    found = {each.id: each for each in reversed(own)}
    last = [found.get(who.weapon.id, who.weapon)] if who.weapon else []
    return list({each.id: found.get(each.id, each) for each in [*last, *own]}.values())


def find_weapon(board: Board, who: Combatant, typed: str) -> Attack:
    """One of their own by any part of its name, or any weapon in the packs."""
    own, key = weapons_of(board, who), slug(typed)
    if not typed and own:
        return own[0]
    if not typed:
        raise Refusal(f"{who.name} has nothing to attack with. Name a weapon: weapon=.")
    index = board.content[Item]
    named = [each for each in own if key in map(slug, (each.id, each.name, *each.aliases))]
    if named:
        return named[0]
    if (known := index.get(typed)) and is_weapon(known):
        return known
    if partly := [each for each in own if f"-{key}" in f"-{slug(each.name)}"]:
        return partly[0]
    if skilled := [each for each in own if each.skill == key]:  # `weapon=blades`
        return skilled[0]
    if not index.matches(typed):
        names = [each.name for each in (*own, *filter(is_weapon, index.all()))]
        raise NotInPacks("weapon", typed, hint(typed, dict.fromkeys(names)))
    if not is_weapon(item := index.find(typed)):
        raise Refusal(f"{item.name} is not a weapon.")
    return item


def weapon_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    """The attacker's own weapons, then the packs'."""
    for who in call.who()[:1]:
        packs = filter(is_weapon, board.content[Item].all())
        every = {each.name: each for each in [*packs, *weapons_of(board, who)]}
        names = dict.fromkeys([*(each.name for each in weapons_of(board, who)), *every])
        for name, _ in starting(typed, map(Choice, names)):
            yield Choice(name, board.system.combat.describe(board, who, every[name]))
