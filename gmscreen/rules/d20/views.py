"""The columns and the card."""

from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.core.weapons import UNARMED, weapons_of
from gmscreen.rules.d20.attacks import damage_dice, threat_of
from gmscreen.rules.d20.care import INSPIRATION
from gmscreen.rules.d20.content import ABILITIES, numbers
from gmscreen.rules.d20.dying import FAILURES, SUCCESSES
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.d20.hits import judge
from gmscreen.rules.d20.pools import attack_bonus, attack_pool, check_pool, modifier
from gmscreen.rules.d20.saves import save_check
from gmscreen.rules.views.cards import likely_opponent
from gmscreen.rules.views.lines import STRETCH, Column, Line, Span, bar, dim, key, pairs, pips
from gmscreen.text import titled

DASH = "-"


def _hit_points(_: Board, who: Combatant) -> Line:
    if who.is_group:
        return pips(who)
    if "hp" in who.tracks:
        return bar(who.tracks["hp"])
    return [Span(f"{taken} taken", "warn")] if (taken := who.held(TAKEN)) else [dim(DASH)]


def _armour_class(board: Board, who: Combatant) -> Line:
    ac = board.stats(who).get("ac")
    return [dim(DASH, -2) if ac is None else Span(str(ac), "", -2)]


COLUMNS = (Column("HP", 16, _hit_points, "hp"), Column("AC", 2, _armour_class))


def remarks(_: Board, who: Combatant) -> Line:
    found = []
    if who.status == "dying":
        passed, failed = who.held(SUCCESSES), who.held(FAILURES)
        found += [Span(f"{passed} passed", "good"), Span(f"{failed} failed", "bad")]
    elif who.status == "down":
        found.append(Span("stable", "good"))
    if temp := who.held("temp"):
        found.append(Span(f"+{temp} temp", "good"))
    if who.held(INSPIRATION):
        found.append(Span(INSPIRATION, "good"))
    return found


def _odds(board: Board, who: Combatant, weapon: Attack, target: Combatant | None) -> str:
    """Of a hit, or of a failed save."""
    if target is None:
        return ""
    if threat := threat_of(board, who, weapon):
        return replace(save_check(board, target, threat), wins=("failure",)).percent()
    bonus, ac = attack_bonus(board, who, weapon), board.stats(target).get("ac")
    if bonus is None or ac is None:
        return DASH
    return Check("", (attack_pool(board, who, target, bonus),), judge(ac)).percent()


def _figures(board: Board, who: Combatant, weapon: Attack) -> str:
    if threat := threat_of(board, who, weapon):
        roll = f"{titled(threat.abilities[0])} {threat.dc}"
    else:
        bonus = attack_bonus(board, who, weapon)
        roll = "" if bonus is None else f"{bonus:+}"
    times = f"×{weapon.times}" * (weapon.times != "1")
    damage = damage_dice(board, who, weapon) or ""
    return " ".join(filter(None, (roll, "for" * damage.isdigit(), damage, times)))


def _attack_lines(board: Board, who: Combatant, target: Combatant | None) -> list[Line]:
    figured = [(weapon, _figures(board, who, weapon)) for weapon in weapons_of(board, who)]
    return [
        [
            Span(f" {weapon.name}", "", STRETCH),
            Span(f" {figures}"),
            Span(_odds(board, who, weapon, target), "strong", -5),
        ]
        for weapon, figures in figured
        if weapon.id != UNARMED or who.attacks or (figures and len(figured) == 1)
    ]


def _headline(board: Board, who: Combatant) -> Line:
    stats, watch = board.stats(who), check_pool(board, who, "perception")
    if who.is_group:
        life = ("Minions", f"{who.count}/{who.size}")
    else:
        life = ("HP", str(who.tracks.get("hp", DASH)))
    found = [life, ("AC", str(stats.get("ac", DASH))), ("Init", f"{stats.get('init-bonus', 0):+}")]
    found += [(titled(name), str(n)) for name in ("temp", TAKEN) if (n := who.held(name))]
    if not watch.loose:
        found.append(("Passive", str(numbers(board).passive + watch.bonus)))
    return pairs(found)


def card(board: Board, who: Combatant) -> list[Line]:
    stats, other = board.stats(who), likely_opponent(board, who)
    lines = [_headline(board, who)]
    if scores := [(titled(a), f"{modifier(stats[a]):+}") for a in ABILITIES if a in stats]:
        lines.append(pairs(scores))
    if saves := [(titled(a), f"{stats[s]:+}") for a in ABILITIES if (s := f"{a}-save") in stats]:
        lines.append([dim("Saves "), *pairs(saves)])
    if who.status == "dying":
        lines.append([Span("Dying. ", "bad"), key("death"), " rolls a death save."])
    if own := _attack_lines(board, who, other):
        lines += [[dim(f"Attacking {other.name}" if other else "Attacks")], *own]
    elif who.status != "dying":
        lines.append([key("attack"), dim(" takes the totals called, to hit and damage.")])
    if other and other.opposes(who) and (theirs := _attack_lines(board, other, who)):
        lines += [[dim(f"Attacked by {other.name}")], *theirs[:1]]
    return lines


def group_lines(board: Board, group: Combatant) -> list[Line]:
    weapon = next(iter(weapons_of(board, group)), None)
    each = _figures(board, group, weapon) if weapon else DASH
    return [[dim("AC "), f"{board.stats(group).get('ac', DASH)}  ", dim("each "), each]]
