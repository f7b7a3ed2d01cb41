"""Inspiration: given by the GM, and spent for advantage on one roll."""

import re
from dataclasses import replace

from gmscreen.game.combatant import Track
from gmscreen.game.counters import HIT_DICE
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import pay
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, pick, starting
from gmscreen.rules.verbs.common import CHARACTER, SPEND

INSPIRATION = "inspiration"  # the track
INSPIRED = "inspired"  # the effect, from spending it until the next roll


def _inspire(play: Play, call: Call) -> None:
    for who in call.who():
        who.tracks[INSPIRATION] = Track(now=1)
    play.tell("{:has} inspiration.", call.who())


def _spend(play: Play, call: Call) -> None:
    pick(call.word("what") or INSPIRATION, [INSPIRATION], "thing to spend")
    for who in call.who():
        pay(play, who, INSPIRATION, 1)
        play.tell("{:spend} inspiration for advantage on the next roll.", who)
        give_effect(play, who, INSPIRED)


def _spendable(_board: Board, _call: Call, typed: str) -> list[Choice]:
    return starting(typed, [Choice(INSPIRATION, "1: advantage on the next roll")])


VERBS = (
    Verb("inspire", "Give inspiration", _inspire, (CHARACTER,), key="V", example="inspire Ann"),
    replace(
        SPEND,
        does="Spend inspiration for advantage",
        rule=_spend,
        params=(*SPEND.params, Param("what", Takes.PHRASE, True, choices=_spendable, menu=True)),
        reword=lambda line: re.sub(r"(?i)(?<= )hd\b", HIT_DICE, line),
        example="spend Ann inspiration",
    ),
)
