"""Which weapon an attack uses, and against whom."""

from collections.abc import Callable, Iterable

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Choices, starting
from gmscreen.text import hint, slug

UNARMED = "unarmed"  # the item that anyone can fight with, if the pack has one


def as_attack(weapon: Attack) -> Attack:
    return Attack.model_validate(weapon.model_dump(include=set(Attack.model_fields)))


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
        raise Refusal(f"No weapon is called {typed}.{hint(typed, dict.fromkeys(names))}")
    if not is_weapon(item := index.find(typed)):
        raise Refusal(f"{item.name} is not a weapon.")
    return item


def aim(play: Play, call: Call) -> tuple[Combatant, list[Combatant], Attack]:
    """The attacker, targets and weapon of an `attack`, remembered for the next one."""
    who, targets = call.one(), call.who("target")
    if not targets:
        last = play.game.get(who.target)
        if last is None:
            raise Refusal(f"Whom does {who.name} attack? Give a name or a tag.")
        targets = call.people["target"] = [last]
    if any(target is who for target in targets):
        raise Refusal(f"{who.name} cannot be their own target. Give another name or tag.")
    weapon = find_weapon(play, who, call.words.pop("with", "") or call.fields.get("weapon", ""))
    call.fields["weapon"] = weapon.id
    who.weapon, who.target = as_attack(weapon), targets[0].id
    play.entry.target = targets[-1].id
    if who.status != "up":
        play.warn(f"{who.name} is {who.status}.")
    for target in targets:
        if target.status == "out":
            play.warn(f"{target.name} is out already.")
    return who, targets, weapon


def weapons_by(describe: Callable[[Attack], str]) -> Choices:
    """The attacker's own weapons, then the packs'."""

    def choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
        own = [weapon for who in call.who()[:1] for weapon in weapons_of(board, who)]
        every = {each.name: each for each in [*own, *filter(is_weapon, board.content[Item].all())]}
        return starting(typed, (Choice(name, describe(each)) for name, each in every.items()))

    return choices


weapon_choices = weapons_by(lambda weapon: f"damage {weapon.damage or 'none'}")
