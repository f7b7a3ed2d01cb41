"""Chases, which the book lacks: opposed rolls along its range bands."""

from dataclasses import replace

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.verb import Call
from gmscreen.rules.turps.content import numbers
from gmscreen.rules.turps.luck import LUCK, buy_ahead
from gmscreen.rules.turps.pools import skill_hand, stat_hand
from gmscreen.rules.verbs.chases import CHASE, chase, chosen_chase


def chase_pool(board: Board, who: Combatant) -> Pool:
    """Moves, or the Run skill where that is more dice."""
    hands, run = [stat_hand(board, who, "moves")], numbers(board).chase_skill
    if run in who.skills:
        hands.append(skill_hand(board, who, "moves", run))
    return max(hands, key=lambda hand: hand.count).pool()


def _runners(play: Play, call: Call) -> list[Combatant]:
    """Whoever was named, and then everyone in the chase, the escaper first."""
    if call.who("pursuer"):
        return call.who("escaper") + call.who("pursuer")
    found = chosen_chase(play, call)
    ids = [found.escaper, *(each.id for each in found.pursuers if each.running)]
    return call.who("escaper") + [play.game.combatants[id] for id in ids]


def chase_with_luck(play: Play, call: Call) -> None:
    if points := call.number("luck", least=0):
        spender = next((who for who in _runners(play, call) if "luck" in who.tracks), None)
        if spender is None:
            raise Refusal("Nobody in this chase has Luck Points to spend.")
        buy_ahead(play, spender, points)
    chase(play, call)


VERBS = (replace(CHASE, rule=chase_with_luck, options=(*CHASE.options, LUCK)),)
