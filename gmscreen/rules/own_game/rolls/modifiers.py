"""What the GM, effects and triggers do to one roll."""

from dataclasses import replace
from typing import NamedTuple

from gmscreen.dice.check import UNMODIFIED, Modifier, Pool
from gmscreen.rules.core.roll_changes import NO_CHANGES, Changes


class Modifiers(NamedTuple):
    typed: Modifier = UNMODIFIED
    lasting: int = 0  # from effects and gear
    changes: Changes = NO_CHANGES
    has_flag: bool = False  # the roll's formulas read a flag that is named for the edge

    @property
    def number(self) -> int:
        return self.typed.number + self.lasting + sum(by for _, by, _ in self.changes.added())

    @property
    def edge(self) -> str:
        return {1: "advantage", -1: "disadvantage", 0: ""}[self.changes.edge]

    @property
    def verdict(self) -> str:
        return next(filter(self.changes.giving, ("failure", "success", "critical")), "")

    @property
    def left_to_the_gm(self) -> str:
        if self.has_flag or not self.edge:
            return ""
        return f"The {self.edge} from {self.changes.edge_names} is yours to apply."

    def on(self, pool: Pool, *, counted: bool = False, under: bool = False) -> Pool:
        """They help the roller. If their numbers are `counted` elsewhere, only dice are added."""

        def helping(number: int, dice: str) -> Modifier:
            modifier = Modifier(0 if counted else number, dice)
            return modifier.negated() if under else modifier

        for name, by, dice in (("for effects", self.lasting, ""), *self.changes.added()):
            by, dice = helping(by, dice)
            pool = pool.plus(by, name)
            pool = replace(pool, extra=(*pool.extra, (dice, name))) if dice else pool
        return pool.modified(helping(*self.typed))

    def noted_on(self, pool: Pool) -> Pool:
        given = filter(self.changes.giving, (self.edge if self.has_flag else "", "critical"))
        notes = [f"With {', '.join(self.changes.giving(each))}: {each}." for each in given]
        notes += filter(None, [self.left_to_the_gm])
        return self.changes.noted_on(replace(pool, notes=tuple(notes)) if notes else pool)
