"""Passive scores: against a DC, and against one roll of Stealth."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.checks import record_open, roll_open
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.roll_changes import roll_changes
from gmscreen.rules.d20.check_ways import Way, best_way, way_bonus
from gmscreen.rules.d20.conditions import UNCONSCIOUS, conditions_of
from gmscreen.rules.d20.content import numbers
from gmscreen.text import listing

PASSIVE = "passive"
PERCEPTION, STEALTH = Way("wis", "perception"), Way("dex", "stealth")
Scores = Sequence[tuple[Combatant, int | None]]


def passive(board: Board, who: Combatant, way: Way = PERCEPTION) -> int | None:
    """None if the sheet cannot tell."""
    figures, bonus = numbers(board), way_bonus(board, who, way)
    score = None if bonus is None else figures.passive + bonus
    score = board.stats(who).get(PASSIVE, score) if way == PERCEPTION else score
    edge = roll_changes(board, "check", who, way).lasting().edge
    return None if score is None else score + edge * figures.passive_edge


def _is_awake(board: Board, who: Combatant) -> bool:
    return who.status == "up" and all(it.id != UNCONSCIOUS for it in conditions_of(board, who))


def _sorted_by(scores: Scores, least: int, reached: str, short: str) -> str:
    groups = {
        reached: [f"{who.name} {n}" for who, n in scores if n is not None and n >= least],
        short: [f"{who.name} {n}" for who, n in scores if n is not None and n < least],
        "Unknown": [who.name for who, n in scores if n is None],
    }
    return " ".join(f"{label}: {listing(names)}." for label, names in groups.items() if names)


def read_passives(
    play: Play, people: Sequence[Combatant], ways: Sequence[Way], dc: int | None, edge: int
) -> None:
    """Nothing is rolled, and only the GM is told. `edge` is 1 for advantage."""
    awake = [who for who in people if _is_awake(play, who)]
    found = ((who, passive(play, who, best_way(play, who, ways))) for who in awake)
    added = edge * numbers(play).passive_edge
    scores = [(who, None if score is None else score + added) for who, score in found]
    name = " or ".join(way.name(play) for way in ways)
    told = _sorted_by(scores, dc or 0, "Passed" if dc else "Scores", "Failed") or "Nobody is awake."
    play.say("Passive {}{}. {}", name, f", DC {dc}" if dc else "", told)


def sneak(play: Play, who: Combatant, pool: Pool, *, several: bool) -> None:
    """A tie leaves things as they were, so it takes a higher score to notice."""
    near = (it for it in play.order() if it.takes_turns and it.place == who.place)
    others = (it for it in near if it.opposes(who) or (who.side == "neutral" and it.friendly))
    scores = [(it, passive(play, it)) for it in others if _is_awake(play, it)]
    known = [score for _, score in scores if score is not None]
    if not known:
        roll_open(play, [(who, pool)], "Stealth")
        if scores:
            play.say("Passive Perception is unknown for {}.", listing(it.name for it, _ in scores))
        return
    odds = Check("", (pool,), at_least(max(known))).percent()
    label = f"{pool.label}, Stealth (vs passive {max(known)}: {odds})"
    throw = play.dice.throw(replace(pool, label=label), who.id)
    record_open(play, who, "Stealth", throw, "")
    told = _sorted_by(scores, throw.total + 1, "Noticed by", "Not noticed by")
    play.say("{}{}", f"{who.name}: " if several else "", told)
