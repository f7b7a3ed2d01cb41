"""The columns and the card."""

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.contract import Board, Column, Display
from gmscreen.rules.core.regeneration import LASTING
from gmscreen.rules.core.weapons import UNARMED, weapons_of
from gmscreen.rules.onedice.awards import Rewards, level_of
from gmscreen.rules.onedice.content import ABILITIES, IMPROVEMENT, numbers
from gmscreen.rules.onedice.records import Career, Record
from gmscreen.rules.onedice.sheet import by_formula
from gmscreen.rules.onedice.stunts import offer_refill
from gmscreen.rules.views.lines import Line, Span, bar, dim, key, pairs, pips
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import titled

_TRACKS = ("health", "stunt", "xp", "ip", "ammo", LASTING)


def _health(_: Board, who: Combatant) -> Line:
    return pips(who) if who.is_group else bar(who.tracks["health"])


def _stunt(_: Board, who: Combatant) -> Line:
    points = who.tracks.get("stunt")
    return [Span(str(points.now), "" if points.now else "dim", -2)] if points else []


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
    heroes = [each for each in board.game.party if each.present and who.side == "foe"]
    odds = (attack_odds(board, hero, who, w) for hero in heroes for w in weapons_of(board, hero))
    if heroes and all(each in ("", "0%") for each in odds):
        lines.append([Span("Nobody in the party can hit it unaided.", "warn")])
    return lines


def _figures(board: Board, who: Combatant) -> list[Line]:
    stats = board.stats(who)
    first = ("combat", "else") if who.is_group else (*ABILITIES, "magic")
    tracks = [(titled(name), who.tracks[name]) for name in _TRACKS if name in who.tracks]
    second = [*tracks[:1], ("Defence", stats["defence"]), *tracks[1:]]
    lines = [
        pairs([(titled(name), stats[name]) for name in (*first, "move") if name in stats]),
        [*pairs(second), Span(titled(who.scale) if who.scale in ("huge", "kaiju") else "", "warn")],
    ]
    career, level = who.read(Career), level_of(board, who)
    words = [who.labels.get("template", ""), f"as {career.role}" if career.roles else ""]
    if who.kind == "pc" and not board.house_rule(IMPROVEMENT):
        ahead = (f", next at {xp:,} XP" for xp in numbers(board).levels[level - 1 : level])
        words.append(f"Level {level}{''.join(ahead)}")
    if any(words) and not board.game.round:
        lines.append([dim(" · ".join(filter(None, words)))])
    return lines + _unspent(board, who)


def _unspent(board: Board, who: Combatant) -> list[Line]:
    paying = board.house_rule(IMPROVEMENT)
    many = who.held("ip") if paying else who.read(Rewards).owed
    what = "Improvement Point" if paying else "level reward"
    said = Span(f"{many} {what}{'' if many == 1 else 's'} to spend ", "good")
    return [[said, dim("with "), key("improve")]] if many else []


def footnotes(board: Board, who: Combatant) -> list[Line]:
    """The rulings that these numbers rest on."""
    found = [f"{each.name}, {each.ruling}" for each in weapons_of(board, who) if each.ruling]
    if who.kind == "npc" and not who.ours:
        if any(each.bonus is not None and not each.ability for each in who.attacks):
            found.append("own attacks add Strong")
        own = who.stats | {"health": who.tracks["health"].most or 0}
        if any(own[name] != n for name, n in by_formula(numbers(board), who.stats).items()):
            found.append("its listed numbers overrule the formulas")
    return [[dim(f"Rulings: {'; '.join(found)}")]] if found else []


DISPLAY = Display(
    columns=(
        Column("Health", 14, _health, "health"),
        Column("Def", 3, lambda board, who: [Span(str(board.stats(who)["defence"]), "", -3)]),
        Column("SP", 2, _stunt),
    ),
    frequent={
        "calm": ("test", "hazard", "award"),
        "fight": ("spend", "move", "test"),
        "dying": ("treat",),
        "chase": ("ride",),
    },
    card=card,
    footnotes=footnotes,
    remarks=remarks,
    welcome=offer_refill,
)
