"""The card's attacks, each with its odds against the likeliest opponent, and theirs in return."""

from collections.abc import Callable

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import can_pay
from gmscreen.rules.core.abilities import needs_no_target, works_on
from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.shares import facing
from gmscreen.rules.core.weapons import describe, is_ready, weapons_of
from gmscreen.rules.views.counters import marks, short_name
from gmscreen.rules.views.lines import Line, Span, dim, strong

MOST_OWN, MOST_THEIRS = 14, 2


def likely_opponent(board: Board, who: Combatant) -> Combatant | None:
    """Whom the card gives odds against: whoever is up, unless they are on the same side."""
    up = board.game.up
    if up is None or up is who:
        return board.opponent(who)
    if who.sees(up) and (up.opposes(who) or not board.opponent(who)):
        return up
    return board.opponent(who)


def matchup(
    board: Board, who: Combatant, options: Callable[[Board, Combatant], list[Attack]] = weapons_of
) -> list[Line]:
    """`options` gives the attacks that are worth a line."""
    other = likely_opponent(board, who)
    lines: list[Line] = []
    if own := [each for each in options(board, who) if not each.judge][:MOST_OWN]:
        lines.append([dim(f"Attacking {other.name}" if other else "Attacks")])
        lines += [_attack_line(board, who, weapon, other) for weapon in own]
    theirs = [each for each in options(board, other) if is_ready(other, each)] if other else []
    if other and theirs:
        lines.append([dim(f"Attacked by {other.name}")])
        lines += [_attack_line(board, other, weapon, who) for weapon in theirs[:MOST_THEIRS]]
    return lines


def _attack_line(board: Board, who: Combatant, weapon: Attack, target: Combatant | None) -> Line:
    name = short_name(weapon) + (" (ours)" if weapon.ours and not who.ours else "")
    able, who = can_pay(who, weapon), who if weapon.area else facing(board, who, target)
    able = able and not (target and _is_useless(board, who, weapon, target))
    odds = [strong(attack_odds(board, who, target, weapon) if able else "", -4)] if target else []
    line = [*odds, Span(f" {name}", "" if able else "dim"), *marks(who, weapon)]
    return [*line, "  ", dim(describe(board, who, weapon))]


def _is_useless(board: Board, who: Combatant, weapon: Attack, target: Combatant) -> bool:
    return not needs_no_target(board, weapon) and not works_on(board, who, weapon, target)
