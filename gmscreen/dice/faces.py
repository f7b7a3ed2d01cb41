"""What a rule can read off the faces of a roll, besides its total."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from gmscreen.dice.nodes import Dice

READINGS = ("highest", "lowest", "ones", "tops", "matches", "first")


def die_at(place: int) -> str:
    """The reading of one die, by its place in `dice_in`."""
    return f"#{place}"


class Faces(NamedTuple):
    """Of every die, dropped or not, before it explodes. What nobody reads is left at nothing."""

    highest: int | None = None
    lowest: int | None = None
    ones: int = 0
    tops: int = 0  # dice that show their highest face
    every: tuple[int, ...] = ()  # in order
    first: int | None = None  # of the die that is written first
    apart: tuple[int, ...] = ()  # of the dice that are read one by one, as they are written

    @classmethod
    def of(cls, face: int, dice: Dice, reads: Container[str], place: int) -> "Faces":
        return cls(
            face if "highest" in reads else None,
            face if "lowest" in reads else None,
            int("ones" in reads and face == 1),
            int("tops" in reads and face == dice.faces[-1]),
            (face,) if "matches" in reads else (),
            face if "first" in reads else None,
            (face,) if die_at(place) in reads else (),
        )

    @property
    def matches(self) -> int:
        """The most dice that show the same face."""
        return max(Counter(self.every).values(), default=0)

    def beside(self, other: "Faces") -> "Faces":
        return Faces(
            max((each for each in (self.highest, other.highest) if each is not None), default=None),
            min((each for each in (self.lowest, other.lowest) if each is not None), default=None),
            self.ones + other.ones,
            self.tops + other.tops,
            tuple(sorted(self.every + other.every)),
            other.first if self.first is None else self.first,
            self.apart + other.apart,
        )
