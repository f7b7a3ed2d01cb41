"""A combatant's numbers: defaults, derived values, grades and armour."""

from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import Play
from gmscreen.rules.onedice.content import ABILITIES, Grade, Numbers, numbers

ORDINARY = "ordinary"  # the grade that a group starts from
GRADES = ("inept", "dangerous", "stoopid", "specialist", "slow", "fast", "weak", "tough")


def by_formula(figures: Numbers, stats: dict[str, int]) -> dict[str, int]:
    strong, quick = max(stats["strong"], 1), max(stats["quick"], 1)
    return {
        "health": max(1, figures.health_per_strong * strong + stats.get("bonus-health", 0)),
        "defence": figures.defence_per_point * max(strong, quick),
        "move": figures.move_per_quick * quick,
    }


def derive(play: Play, who: Combatant) -> None:
    """Whatever was not given outright follows the formulas, so printed numbers stand."""
    if who.is_group:
        who.stats = play.content[Grade].find(ORDINARY).stats | who.stats
        return
    figures, stats = numbers(play), who.stats
    abilities = ("strong", "quick") if who.kind == "vehicle" else ABILITIES
    stats = who.stats = dict.fromkeys(abilities, figures.ability) | stats
    derived = by_formula(figures, stats)
    if "defence" not in who.pinned:
        stats["defence"] = derived["defence"]
    if "move" not in who.pinned and who.kind != "vehicle":
        stats["move"] = derived["move"]
    if "health" not in who.pinned:
        most = derived["health"]
        old = who.tracks.get("health") or Track(now=most, most=most)
        wounds = (old.most or 0) - old.now
        who.tracks["health"] = Track(now=max(1, most - wounds) if old.now else 0, most=most)
    if who.kind == "pc":
        who.tracks.setdefault("stunt", Track(now=figures.stunt_points))
        who.tracks.setdefault("xp", Track(now=0))


def in_force(who: Combatant) -> dict[str, int]:
    """Armour too heavy for its wearer costs Quick and Move, but not Defence."""
    stats = who.modified_stats()
    if "bonus-defence" in stats:
        stats["defence"] += stats.pop("bonus-defence")
    for item in who.items:
        if item.burden and "quick" in stats and stats["strong"] < item.modifiers.get("defence", 0):
            quick = max(1, stats["quick"] + item.burden.get("quick", 0))
            if "move" in stats and stats["quick"] > quick:
                stats["move"] = stats["move"] * quick // stats["quick"]
            stats["quick"] = quick
    return stats


def tie_break(who: Combatant) -> tuple[int, ...]:
    """On a tie, players first, and then the quicker."""
    quick = in_force(who).get("quick", 0) if who.items else who.stats.get("quick", 0)
    return who.kind != "pc", -who.stats.get("else", quick)
