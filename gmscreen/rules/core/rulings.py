"""Remembers which rulings the GM has read this evening."""

from gmscreen.game.facts import Remark
from gmscreen.rules.core.contract import Play

EVENING_ENDS = 8  # hours after the last ruling
MOST_KEPT = 40


def mark_known_rulings(play: Play) -> None:
    game, hour = play.game, int(play.now // 3600)
    for fact in play.entry.facts:
        if isinstance(fact, Remark) and fact.tone == "ruling":
            known = game.rulings if hour - game.ruled_at < EVENING_ENDS else []
            key = " ".join(map(str, [fact.text, *fact.values]))
            fact.tone = "known" if key in known else "ruling"
            game.rulings, game.ruled_at = list(dict.fromkeys([*known, key]))[-MOST_KEPT:], hour
