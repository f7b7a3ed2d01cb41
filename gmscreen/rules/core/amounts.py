"""Rolls what a formula has come to."""

from gmscreen.dice.check import Pool, Score
from gmscreen.dice.nodes import bounds, dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Throw
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.scope import Scope


def has_dice(pool: Pool) -> bool:
    return bool(pool.added_dice or (pool.dice != "0" and dice_in(parse(pool.dice))))


def shown(pool: Pool) -> str:
    return str(pool.bonus) if pool.dice == "0" and not pool.modifier.dice else str(pool)


def thrown(play: Play, pool: Pool) -> Throw:
    """With no dice in it, it uses up no typed total."""
    if has_dice(pool):
        return play.dice.throw(pool)
    natural = bounds(parse(pool.dice))[0]
    parts = [(natural, ""), *pool.parts, (pool.modifier.number, "")]
    sums = " ".join(f"{'+' if by > 0 else '-'} {abs(by)} {why}".strip() for by, why in parts if by)
    return Throw(Score(natural + pool.bonus, natural), sums.removeprefix("+ ") or "0")


def amount_of(play: Play, scope: Scope, text: str, label: str) -> int:
    return max(0, thrown(play, scope.afresh().pool(text, label)).total)
