"""The card's attacks, each with its odds against the likeliest opponent, and theirs in return."""

from collections.abc import Callable

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.views.lines import Line, dim, strong

MOST_OWN, MOST_THEIRS = 8, 2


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
    if own := options(board, who)[:MOST_OWN]:
        lines.append([dim(f"Attacking {other.name}" if other else "Attacks")])
        lines += [_attack_line(board, who, weapon, other) for weapon in own]
    if other and (theirs := options(board, other)[:MOST_THEIRS]):
        lines.append([dim(f"Attacked by {other.name}")])
        lines += [_attack_line(board, other, weapon, who) for weapon in theirs]
    return lines


def _attack_line(board: Board, who: Combatant, weapon: Attack, target: Combatant | None) -> Line:
    name = weapon.name + " (ours)" * (weapon.ours and not who.ours)
    odds = [strong(attack_odds(board, who, target, weapon), -4)] if target else []
    return [*odds, f" {name}  ", dim(board.system.combat.describe(board, who, weapon))]
