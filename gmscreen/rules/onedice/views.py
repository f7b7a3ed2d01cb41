"""The columns and the card."""

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.contract import Board, Column
from gmscreen.rules.core.regeneration import LASTING
from gmscreen.rules.core.weapons import UNARMED, weapons_of
from gmscreen.rules.onedice.awards import level_of
from gmscreen.rules.onedice.content import ABILITIES, IMPROVEMENT, numbers
from gmscreen.rules.onedice.pools import attack_pool
from gmscreen.rules.onedice.records import Career, Record
from gmscreen.rules.onedice.sheet import by_formula
from gmscreen.rules.views.lines import Line, Span, bar, dim, pairs, pips
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import titled

_TRACKS = {
    "health": "Health",
    "stunt": "Stunt",
    "xp": "XP",
    "ip": "IP",
    "ammo": "Ammo",
    LASTING: "Lasting",
}
_SCALES = {"huge": "Huge", "kaiju": "Kaiju"}


def _health(_: Board, who: Combatant) -> Line:
    return pips(who) if who.is_group else bar(who.tracks["health"])


def _defence(board: Board, who: Combatant) -> Line:
    return [Span(str(board.stats(who)["defence"]), "", -3)]


def _stunt(_: Board, who: Combatant) -> Line:
    points = who.tracks.get("stunt")
    return [Span(str(points.now), "" if points.now else "dim", -2)] if points else []


COLUMNS = (
    Column("Health", 14, _health, "health"),
    Column("Def", 3, _defence),
    Column("SP", 2, _stunt),
)


def remarks(board: Board, who: Combatant) -> Line:
    found = []
    if who.status == "dying":
        most = numbers(board).dying_rounds
        found.append(Span(f"DYING {min(who.countdown or most, most)}", "bad"))
    if who.own and (ready := who.read(Record).ready):
        found.append(Span(ready, "good"))
    if "ammo" in who.tracks:
        found.append(Span(f"ammo {who.tracks['ammo']}", "dim" if who.tracks["ammo"].now else "bad"))
    duel = board.game.get(who.target) if who.kind == "pc" else None
    if duel and duel.kind == "pc" and who.initiative and duel.initiative == who.initiative:
        found.append(Span(f"at once with {duel.name}", "warn"))
    return found


def _worth_showing(board: Board, who: Combatant) -> list[Attack]:
    """Bare hands are left out where fangs or the like have the same numbers."""
    weapons = weapons_of(board, who) if who.kind != "vehicle" or who.attacks or who.items else []
    others = {(each.skill, each.damage) for each in weapons if each.id != UNARMED}
    return [w for w in weapons if w.id != UNARMED or (w.skill, w.damage) not in others]


def card(board: Board, who: Combatant) -> list[Line]:
    lines = [*_figures(board, who), *matchup(board, who, _worth_showing)]
    if _beyond_the_party(board, who):
        lines.append([Span("Nobody in the party can hit it unaided.", "warn")])
    return lines


def footnotes(board: Board, who: Combatant) -> list[Line]:
    rulings = _rulings(board, who)
    return [[dim(f"Rulings: {'; '.join(rulings)}")]] if rulings else []


def _figures(board: Board, who: Combatant) -> list[Line]:
    stats = board.stats(who)
    first = ("combat", "else") if who.is_group else (*ABILITIES, "magic")
    tracks = [(title, who.tracks[name]) for name, title in _TRACKS.items() if name in who.tracks]
    second = [*tracks[:1], ("Defence", stats["defence"]), *tracks[1:]]
    lines = [
        pairs([(titled(name), stats[name]) for name in (*first, "move") if name in stats]),
        [*pairs(second), Span(_SCALES.get(who.scale, ""), "warn")],
    ]
    if not board.game.round and (career := _career(board, who)):
        lines.append([dim(" · ".join(career))])
    return lines


def _career(board: Board, who: Combatant) -> list[str]:
    career, level = who.read(Career), level_of(board, who)
    words = [who.labels.get("template", ""), f"as {career.role}" if career.roles else ""]
    if who.kind == "pc" and not board.house_rule(IMPROVEMENT):
        ahead = (f", next at {xp:,} XP" for xp in numbers(board).levels[level - 1 : level])
        words.append(f"Level {level}{''.join(ahead)}")
    return list(filter(None, words))


def _rulings(board: Board, who: Combatant) -> list[str]:
    """Those that these numbers rest on."""
    found = [
        f"{weapon.name}, {weapon.ruling}" for weapon in weapons_of(board, who) if weapon.ruling
    ]
    if who.kind != "npc" or who.ours:
        return found
    if any(each.bonus is not None and not each.ability for each in who.attacks):
        found.append("own attacks add Strong")
    own = who.stats | {"health": who.tracks["health"].most or 0}
    if any(own[name] != n for name, n in by_formula(numbers(board), who.stats).items()):
        found.append("its listed numbers overrule the formulas")
    return found


def _beyond_the_party(board: Board, foe: Combatant) -> bool:
    heroes = [who for who in board.game.party if who.present]
    if foe.side != "foe" or not heroes:
        return False
    return all(
        attack_odds(board, w, foe, each) in ("", "0%")
        for w in heroes
        for each in weapons_of(board, w)
    )


def group_lines(board: Board, group: Combatant) -> list[Line]:
    stats = board.stats(group)
    pool = attack_pool(board, group, Attack(name="Attack"))
    return [
        [dim("hit "), f"{pool}  ", dim("else "), f"{stats['else']:+}"],
        [dim("Def "), f"{stats['defence']}  ", dim("Move "), str(stats["move"])],
    ]
