"""How many dice someone rolls, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmscreen.content.gear import Item
from gmscreen.content.reference import Skill
from gmscreen.dice.check import UNMODIFIED, Modifier, Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Effect
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.requests import Threat
from gmscreen.rules.core.roll_changes import NO_CHANGES, Changes, roll_changes
from gmscreen.rules.core.skills import find_skill, skill_choices
from gmscreen.rules.turps.content import STATS, numbers
from gmscreen.rules.turps.sheet import MOST_DICE
from gmscreen.text import field_name, titled


@dataclass(frozen=True)
class Hand:
    """A handful of d6. For a PC, one of them is the Luck Die."""

    who: Combatant
    parts: tuple[tuple[int, str], ...]  # (3, "Muscle")
    changes: Changes = NO_CHANGES

    def plus(self, dice: int, why: str) -> "Hand":
        return Hand(self.who, (*self.parts, (dice, why)), self.changes) if dice else self

    def changed(self, changes: Changes) -> "Hand":
        """A number is so many dice, and advantage is one. Added dice go on top of the total."""
        hand = Hand(self.who, self.parts, changes)
        for name, by, _ in changes.added():
            hand = hand.plus(by, name)
        return hand.plus(changes.edge, changes.edge_names)

    @property
    def count(self) -> int:
        return max(1, min(MOST_DICE, sum(dice for dice, _ in self.parts)))

    def pool(self, modifier: Modifier = UNMODIFIED) -> Pool:
        pool = Pool(f"{self.count}d6", (), str(self), self.who.kind == "pc", modifier=modifier)
        pool.extra = tuple((dice, name) for name, _, dice in self.changes.added() if dice)
        if edge := self.changes.edge:
            pool.notes = (f"With {self.changes.edge_names} {edge:+}.",)
        return self.changes.noted_on(pool)

    def __str__(self) -> str:
        return " + ".join(f"{dice} {why}" for dice, why in self.parts).replace("+ -", "- ")


def with_effects(hand: Hand, kind: str) -> Hand:
    """In this game a modifier to `rolls` or `attacks` is a number of dice."""
    sources: list[Effect | Item] = [*hand.who.effects_in_force, *hand.who.items]
    for each in sources:
        hand = hand.plus(each.modifiers.get(kind, 0), each.name)
    return hand


def stat_hand(board: Board, who: Combatant, stat: str, *skills: str) -> Hand:
    """A stat's dice, with three more for the first of the skills that `who` has."""
    hand = Hand(who, ((board.stats(who).get(stat, 1), titled(stat)),))
    if skill := next((each for each in skills if each in who.skills), None):
        hand = hand.plus(numbers(board).skill_dice, titled(skill))
    return with_effects(hand, "rolls")


def skill_hand(
    board: Board,
    who: Combatant,
    stat: str,
    skill: str = "",
    foe: Combatant | None = None,
    threat: Threat | None = None,
) -> Hand:
    """For a check, or with a threat a save. A skill goes with the stat that it was taken for."""
    stat = str(who.skills.get(skill, stat))
    changes = roll_changes(board, "save" if threat else "check", who, (stat, skill), foe, threat)
    return stat_hand(board, who, stat, skill).changed(changes)


def read_what(board: Board, people: Sequence[Combatant], typed: str) -> tuple[str, str]:
    """The stat and the skill, if any, in `moves`, `jump` or `muscle jump`."""
    stat, skill = find_skill(board, people, typed, STATS)
    owned = [str(who.skills[skill]) for who in people if skill in who.skills]
    if not (owned or board.content[Skill].get(skill) if skill else stat):
        raise Refusal(f"No stat or skill is called {typed}.")
    return stat if field_name(typed).startswith(f"{stat}-") else (*owned, stat)[0], skill


def _dice_for(board: Board, people: list[Combatant], name: str) -> str:
    stat, skill = read_what(board, people, name)
    hand = skill_hand(board, people[0], stat, skill) if people else None
    return f"{hand.count}d6: {hand}" if hand else titled(stat)


what_choices = skill_choices(STATS, _dice_for)


def initiative(board: Board, who: Combatant) -> Pool:
    """The book has none, so the highest Moves goes first."""
    moves = Pool(str(board.stats(who)["moves"]))
    return roll_changes(board, "initiative", who, ["moves"]).on(moves, edge=1)
