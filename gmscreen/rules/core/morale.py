"""A group wavers at half its strength. A morale roll then steadies it or routs it."""

from typing import Literal

from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import Attempt
from gmscreen.text import words

MORALE = "Morale"
# In a group's type, or in the name of one of its traits or effects.
FEARLESS = frozenset(("fearless", "mindless", "undead", "construct", "ooze", "swarm", "desperate"))
Mood = Literal["", "wavering", "holding"]


class Nerve(State):
    mood: Mood = ""


def is_fearless(board: Board, group: Combatant) -> bool:
    said = [each.name for each in group.specials] + [each.name for each in group.effects]
    said += [facts.get("type", "") for facts in (group.details, group.labels)]
    immune = board.system.harm.is_immune(board, group, "frightened")
    return immune or not FEARLESS.isdisjoint(words(" ".join(said)))


def is_halved(board: Board, group: Combatant) -> bool:
    if board.by_members(group):
        return group.count * 2 <= group.size
    return board.system.harm.health_fraction(group) <= 0.5


def mood_of(board: Board, group: Combatant) -> Mood:
    shaken = group.status == "up" and is_halved(board, group) and not is_fearless(board, group)
    return group.read(Nerve).mood if shaken else ""


def waver(play: Play, group: Combatant, *, was_halved: bool) -> None:
    """After harm. It is told once, unless they have been above half again."""
    if group.status != "up" or not is_halved(play, group) or is_fearless(play, group):
        return
    if not (was_halved and group.read(Nerve).mood):
        group.write(Nerve(mood="wavering"))
        play.tell_state("{:waver}.", group)


def morale_roll(group: Combatant, pool: Pool, needed: int) -> Attempt:
    check = Check(f"{group.name}, {MORALE} vs {needed}", (pool,), at_least(needed))
    return Attempt(group, "test", MORALE, check, None, str(needed))


def morale_of(board: Board, group: Combatant) -> Attempt:
    return board.system.checks.morale(board, group) or morale_roll(group, Pool("d6"), 4)


def steady(group: Combatant) -> None:
    if group.is_group:
        group.write(Nerve(mood="holding"))
