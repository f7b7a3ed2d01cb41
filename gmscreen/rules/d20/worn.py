"""What carried items do to a sheet."""

from gmscreen.content.gear import Item
from gmscreen.content.specials import Spellcasting
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.weapons import is_weapon
from gmscreen.rules.d20.content import ABILITIES, ability_named, numbers
from gmscreen.rules.d20.pools import TWO_HANDED, modifier
from gmscreen.text import words

_SLOWED_BY = 10  # feet, in armour that is too heavy


def in_force(who: Combatant) -> dict[str, int]:
    """With the scores that items set or cap, and less AC that armour or a shield rules out."""
    stats = who.modified_stats()
    for item in who.items:
        if "ac" in item.modifiers and "ac" in stats and item.tags:
            is_barred = any(f"no-{each.kind}" in item.tags for each in who.items)
            stats["ac"] -= item.modifiers["ac"] * is_barred
        for name in (*item.at_least, *item.at_most) if item.at_least or item.at_most else ():
            if name in stats:
                plain = stats[name] - item.modifiers.get(name, 0)
                capped = min(stats[name], max(plain, item.at_most.get(name, stats[name])))
                stats[name] = max(capped, item.at_least.get(name, capped))
            elif name in item.at_least:
                plain = stats[name] = item.at_least[name]
            if name in ABILITIES and name in stats and f"{name}-save" in stats:
                stats[f"{name}-save"] += modifier(stats[name]) - modifier(plain)
    if who.items and "spell-dc" in stats and (mind := _casts_by(who)) in who.stats:
        stats["spell-dc"] += modifier(stats[mind]) - modifier(who.stats[mind])
    return stats


def _casts_by(who: Combatant) -> str:
    named = (ability_named(it.ability) for it in who.specials if isinstance(it, Spellcasting))
    return next(named, None) or max(("int", "wis", "cha"), key=lambda it: who.stats.get(it, 0))


def lasting_stats(who: Combatant) -> dict[str, int]:
    """With their items, and no passing effect."""
    return in_force(who.model_copy(update={"effects": []}) if who.effects else who)


def has_free_hand(items: list[Item]) -> bool:
    """With some weapon that they have for a melee."""
    own = [each for each in items if is_weapon(each) and not (each.range or "thrown" in each.tags)]
    return not own or any(TWO_HANDED not in each.tags for each in own)


def armour_worn(who: Combatant) -> dict[str, Item]:
    """By kind. A shield needs a free hand."""
    worn = {each.kind: each for each in who.items if "ac" in each.values}
    return {kind: it for kind, it in worn.items() if kind != "shield" or has_free_hand(who.items)}


def armour_words(who: Combatant) -> set[str]:
    """The kinds and tags of what they wear, such as `shield` and `heavy`."""
    return {word for kind, each in armour_worn(who).items() for word in (kind, *each.tags)}


def base_speed(board: Board, who: Combatant) -> int:
    """That of their race. Armour that they lack the Strength for slows all but a dwarf."""
    figures, race = numbers(board), {*words(who.details.get("race", ""))}
    own = (feet for name, feet in figures.races.items() if race >= {*words(name)})
    least = max((int(it.values.get("least-str", 0)) for it in armour_worn(who).values()), default=0)
    is_slowed = "dwarf" not in race and lasting_stats(who).get("str", least) < least
    return next(own, figures.usual_speed) - _SLOWED_BY * is_slowed
