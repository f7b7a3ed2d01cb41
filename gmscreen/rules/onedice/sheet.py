"""A combatant's numbers: defaults, derived values, grades and armour."""

from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.play import Play
from gmscreen.rules.onedice.content import ABILITIES, Grade, numbers

ORDINARY = "ordinary"  # the grade that a group starts from
GRADES = ("inept", "dangerous", "stoopid", "specialist", "slow", "fast", "weak", "tough")


class Record(State):
    """What the rules remember of one combatant."""

    ready: str = ""  # an attack stunt that is paid for
    redeem: str = ""  # the command that turns their last failed roll into a success
    treated: int | None = None  # hours since Medicine was last tried on them
    rested: int = 0  # hours towards the next point of Health
    fed: int = 0  # towards the next stage of growth
    stage: int = 0
    summoned: bool = False


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name == "grade" or (name in GRADES and not value):
        for word in (value or name).split(","):
            who.stats |= play.content[Grade].find(word).stats
        return True
    return False


def settle(play: Play, who: Combatant) -> None:
    """Whatever was not given outright follows the formulas, so printed numbers stand."""
    if who.is_group:
        who.stats = play.content[Grade].find(ORDINARY).stats | who.stats
        return
    figures, stats = numbers(play), who.stats
    abilities = ("strong", "quick") if who.kind == "vehicle" else ABILITIES
    stats = who.stats = dict.fromkeys(abilities, figures.ability) | stats
    if "defence" not in who.pinned:
        stats["defence"] = figures.defence_per_point * max(stats["strong"], stats["quick"], 1)
    if "move" not in who.pinned and who.kind != "vehicle":
        stats["move"] = figures.move_per_quick * max(stats["quick"], 1)
    if "health" not in who.pinned:
        most = figures.health_per_strong * max(stats["strong"], 1) + stats.get("bonus-health", 0)
        old = who.tracks.get("health") or Track(now=most, most=most)
        wounds = (old.most or 0) - old.now
        who.tracks["health"] = Track(now=max(1, most - wounds) if old.now else 0, most=most)
    if who.kind == "pc":
        who.tracks.setdefault("stunt", Track(now=figures.stunt_points))
        who.tracks.setdefault("xp", Track(now=0))


def in_force(who: Combatant) -> dict[str, int]:
    """Armour too heavy for its wearer costs Quick and Move, but not Defence."""
    stats = who.modified_stats()
    for item in who.items:
        if item.burden and "quick" in stats and stats["strong"] < item.modifiers.get("defence", 0):
            quick = max(1, stats["quick"] + item.burden.get("quick", 0))
            if "move" in stats and stats["quick"] > quick:
                stats["move"] = stats["move"] * quick // stats["quick"]
            stats["quick"] = quick
    return stats


def rank(who: Combatant) -> tuple[int, ...]:
    """On a tie, players first, and then the quicker."""
    quick = in_force(who).get("quick", 0) if who.items else who.stats.get("quick", 0)
    return -(who.initiative or 0), who.kind != "pc", -who.stats.get("else", quick)
