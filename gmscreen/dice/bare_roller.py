"""A roller for simulations: the same dice, with nothing typed, kept or written out."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from gmscreen.dice.check import Check, Pool, Score
from gmscreen.dice.nodes import OPERATIONS, Dice, Operation
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Result, Roller, Throw
from gmscreen.dice.rolling import roll_reading

_ONE = Throw(Score(1, 1), "")
_pool_of = lru_cache(maxsize=1024)(Pool)


class BareRoller(Roller):
    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self._random = generator.random

    def _face(self, die: Sequence[int]) -> int:
        return die[int(self._random() * len(die))]

    def checks(
        self, checks: Sequence[Check], owners: Mapping[Pool, int] | None = None
    ) -> list[Result]:
        if len(checks) != 1 or len(checks[0].pools) != 1:
            return super().checks(checks)
        throw = self.throw(checks[0].pools[0])
        return [Result(checks[0].judge(throw.score), (throw,))]

    def amount(self, dice: str, label: str = "") -> Throw:
        return _ONE if dice == "1" else self.throw(_pool_of(dice))

    def throw(self, pool: Pool, owner: int | None = None) -> Throw:
        if pool.causes:
            return super().throw(pool)
        if pool.reads or not (plain := _plain(pool.dice)):
            rolled, faces = roll_reading(pool.dice, self._face, pool.reads)
            return Throw(Score(rolled.total + pool.bonus, rolled.total, faces=faces), "")
        number, sides, natural = plain
        random, face = self._random, 0
        for _ in range(number):
            natural += (face := int(random() * sides) + 1)
        return Throw(Score(natural + pool.bonus, natural, pool.marked and face == 1), "")


@lru_cache(maxsize=1024)
def _plain(dice: str) -> tuple[int, int, int] | None:
    """The number, sides and addition of dice such as `2d6+1`, which most are."""
    node, added = parse(dice), 0
    if isinstance(node, Operation) and node.sign in "+-" and isinstance(node.right, int):
        added = OPERATIONS[node.sign](0, node.right)
        node = node.left
    if isinstance(node, int):
        return 0, 0, node + added
    if isinstance(node, Dice) and node == Dice(node.number, str(node.faces[-1]), node.number):
        return (node.number, len(node.faces), added) if len(node.faces) == node.faces[-1] else None
    return None
