"""Chases, which the book lacks: opposed rolls along its range bands."""

from dataclasses import replace

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.chases import pacesetter
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.mounts import roller
from gmscreen.rules.core.verb import Call
from gmscreen.rules.turps.content import numbers
from gmscreen.rules.turps.luck import LUCK, buy_ahead
from gmscreen.rules.turps.pools import skill_hand
from gmscreen.rules.verbs.chases import CHASE, chase, named_chases


def chase_pool(board: Board, who: Combatant) -> Pool:
    """Moves, or the Run skill where that is more dice. A driver's, for all aboard."""
    who = roller(board, who)
    hands = (skill_hand(board, who, "moves", skill) for skill in ("", numbers(board).chase_skill))
    return max(hands, key=lambda hand: hand.count).pool()


def _buy_luck(play: Play, call: Call, runners: list[Combatant]) -> dict[int, Pool]:
    """For whoever was named, if they roll; or else for the first who has any."""
    if points := call.number("luck", least=0):
        runners = sorted(runners, key=lambda who: who not in call.who("escaper"))
        spender = next((who for who in runners if "luck" in who.tracks), None)
        if spender is None:
            raise Refusal("Nobody in this chase has Luck Points to spend.")
        buy_ahead(play, spender, points)
    return {}


def chase_with_luck(play: Play, call: Call) -> None:
    chase(play, call, before_round=_buy_luck)
    if call.who("pursuer") and not (call.given or call.flags):  # For the round to come.
        _buy_luck(play, call, [pacesetter(play, named_chases(play, call)[0]), *call.who("pursuer")])


VERBS = (replace(CHASE, rule=chase_with_luck, options=(*CHASE.options, LUCK)),)
