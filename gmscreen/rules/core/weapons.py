"""Which weapon an attack uses."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gmscreen.content.gear import Attack, Item
from gmscreen.content.specials import Reminder
from gmscreen.content.spells import Spell
from gmscreen.content.usage import Usable, without_brackets
from gmscreen.dice.formulas import Value
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import can_pay, costs_of
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.spells import spells_of
from gmscreen.rules.core.verb import Call, Choice, starting
from gmscreen.text import hint, known_as, listing, slug, titled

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
    """All that `who` can attack with or use: what suits this turn first, led by the last used."""
    bare = board.content[Item].get(UNARMED)
    own: list[Attack] = [*who.attacks, *filter(is_weapon, who.items)]
    if bare and (all(map(is_saved_against, who.attacks)) or bare.skill in who.skills):
        own.append(bare)
    if who.specials:
        reminders = (each for each in who.working_specials() if isinstance(each, Reminder))
        own += [*spells_of(board, who), *(_judged(each) for each in reminders if costs_of(each))]
    found = {each.id: each for each in reversed(own)}
    last = [found.get(who.weapon.id, who.weapon)] if who.weapon else []
    every = {each.id: found.get(each.id, each) for each in [*last, *own]}.values()
    return sorted(every, key=lambda each: (each.judge, not is_ready(who, each)))


def in_hand(board: Board, who: Combatant) -> Attack | None:
    """What the fields `attack` and `damage` speak of, unless that is bare hands."""
    own = (it for it in weapons_of(board, who) if it.id != UNARMED and not isinstance(it, Spell))
    return next((each for each in own if is_rolled_to_hit(each) and not each.routine), None)


def own_attack(board: Board, who: Combatant) -> Attack:
    """That attack, made their own so that it can be changed. A new one starts as bare hands."""
    if held := in_hand(board, who):
        attack = as_attack(held)
    else:
        bare = board.content[Item].get(UNARMED)
        attack = Attack(
            name="Attack", skill=bare.skill if bare else "", damage=bare and bare.damage
        )
    at = next((at for at, each in enumerate(who.attacks) if each.id == attack.id), None)
    who.attacks[slice(0, 0) if at is None else slice(at, at + 1)] = [attack]
    if not held or who.weapon:
        who.weapon = attack
    return attack


def is_saved_against(weapon: Attack) -> bool:
    """Whether the targets save, in place of a roll to hit."""
    follows_a_hit = weapon.bonus is not None or weapon.hit_inflicts
    return weapon.save is not None and not (follows_a_hit or weapon.save.damage)


def is_rolled_to_hit(weapon: Attack) -> bool:
    sure = weapon.sure or (isinstance(weapon, Spell) and weapon.bonus is None)
    return not (sure or weapon.judge or weapon.only_heals or is_saved_against(weapon))


def is_melee(board: Board, weapon: Attack, flags: Sequence[str] = ()) -> bool:
    """With `far`, it is thrown."""
    if "far" in flags or "thrown" in flags or not is_rolled_to_hit(weapon):
        return False
    told = board.system.combat.is_melee(board, weapon) if weapon.melee is None else weapon.melee
    return not (weapon.range or weapon.range_per_strength or weapon.area) if told is None else told


def melee_weapon(board: Board, who: Combatant) -> Attack | None:
    own = (each for each in weapons_of(board, who) if is_ready(who, each) and not each.routine)
    found = next(
        (each for each in own if is_melee(board, each) and not isinstance(each, Spell)), None
    )
    return found.model_copy(update={"times": "1"}) if found else board.content[Item].get(UNARMED)


def ability_names(board: Board, weapon: Attack, flags: Sequence[str] = ()) -> dict[str, int]:
    """For triggers. Melee is close and ranged is far, unless the GM has said."""
    melee, spell = is_melee(board, weapon, flags), isinstance(weapon, Spell)
    return {
        "melee": int(melee),
        "ranged": int(not melee and is_rolled_to_hit(weapon)),
        "close": int(melee or "close" in flags),
        "spell": int(spell),
        "spell-level": (weapon.slot or 0) if spell else 0,
        "magical": int(spell or "magical" in weapon.tags),
    }


def names_of_use(play: Play, source: Combatant | None) -> dict[str, Value]:
    """Those of the attack that `source` is making, if they are making one."""
    if not (using := play.using) or using.who is not source:
        return {}
    own = {f"weapon.{name}": 1 for name in (using.weapon.id, *using.weapon.tags)}
    return {**own, **ability_names(play, using.weapon, using.flags)}


def is_ordinary(weapon: Attack) -> bool:
    """Whether it is an attack to make on one's own turn."""
    apart = weapon.legendary_cost or weapon.judge or weapon.only_heals
    return weapon.timing == "action" and not apart


def is_ready(who: Combatant, weapon: Attack) -> bool:
    return is_ordinary(weapon) and can_pay(who, weapon)


def _judged(reminder: Reminder) -> Attack:
    usage = {name: getattr(reminder, name) for name in (*Usable.model_fields, "notes")}
    usage |= {"id": slug(reminder.name), "judge": True}
    return Attack.model_construct(**usage)


def find_weapon(board: Board, who: Combatant, typed: str) -> Attack:
    """One of their own by any part of its name, or any weapon in the packs.

    With nothing typed it is the first single attack.
    """
    own, key = weapons_of(board, who), slug(typed)
    if not typed and own:
        return next((each for each in own if not each.routine), own[0])
    if not typed:
        raise Refusal(f"{who.name} has nothing to attack with. Name a weapon: weapon=.")
    index = board.content[Item]
    named = [each for each in own if key in map(slug, (each.id, each.name, *each.aliases))]
    named = named or [each for each in own if key == slug(without_brackets(each.name))]
    if named:
        return named[0]
    known, partly = index.get(typed), [it for it in own if f"-{key}" in f"-{slug(it.name)}"]
    if known and is_weapon(known) and (key == known.id or not partly):  # Not by a mere alias.
        return known
    if partly:
        return next((it for it in partly if slug(it.name).startswith(key)), partly[0])
    if skilled := [each for each in own if each.skill == key]:  # `weapon=blades`
        return skilled[0]
    if not (index.exact(typed) or any(is_weapon(index[it.id]) for it in index.matches(typed)[:50])):
        names = [each.name for each in (*own, *filter(is_weapon, index.all("weapon", "damage")))]
        raise NotInPacks("weapon", typed, hint(typed, dict.fromkeys(names)))
    if not is_weapon(item := index.find(typed)):
        raise Refusal(f"{item.name} is not a weapon.")
    return item


def weapon_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    """The attacker's own weapons, then the packs'."""
    for who in call.who()[:1]:
        packs = filter(is_weapon, board.content[Item].all("weapon", "damage"))
        every = {each.name: each for each in [*packs, *weapons_of(board, who)]}
        names = dict.fromkeys([*(each.name for each in weapons_of(board, who)), *every])
        for name, _ in starting(typed, map(Choice, names)):
            yield Choice(name, describe(board, who, every[name]))


def _in_two_hands(board: Board, who: Combatant, weapon: Attack) -> str:
    """Its damage, with whatever the system adds."""
    both = {"damage": weapon.two_handed, "tags": [*weapon.tags, "two-handed"]}
    said = board.system.combat.describe(board, who, weapon.model_copy(update=both)).split()
    dice = (weapon.two_handed or "").partition("+")[0]
    return next((it for it in said if it.startswith(dice)), weapon.two_handed or "")


def describe(board: Board, who: Combatant, weapon: Attack) -> str:
    """Its numbers, and what rides on it."""
    if weapon.judge:
        return "you judge"
    if weapon.routine:
        names = {each.id: without_brackets(each.name) for each in (*who.items, *who.attacks)}
        steps = Counter(names.get(known_as(id, names)) or titled(id) for id in weapon.routine)
        return ", ".join(f"{name}\xa0×{n}" if n > 1 else name for name, n in steps.items())
    if weapon.only_heals:
        return f"heals {weapon.heal}"
    said = [board.system.combat.describe(board, who, weapon)]
    said += [f"two-handed {_in_two_hands(board, who, weapon)}"] if weapon.two_handed else []
    said += [weapon.hit_inflicts.effect] if weapon.hit_inflicts else []
    effect = weapon.inflicts.effect if weapon.inflicts else ""
    if (save := weapon.save) and weapon.bonus is not None:
        roll = f"{titled(next(iter(save.abilities), 'save'))}\xa0{save.target or ''}".strip()
        effect = f"{roll} or {listing(filter(None, (save.damage, effect))) or 'worse'}"
    return ", ".join(filter(None, [*said, effect]))
