"""What carried items do to a sheet."""

from gmscreen.content.specials import Spellcasting
from gmscreen.game.combatant import Combatant
from gmscreen.rules.d20.content import ABILITIES, ability_named
from gmscreen.rules.d20.pools import modifier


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
