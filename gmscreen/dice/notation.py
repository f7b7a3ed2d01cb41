"""Reads dice as people write them: `2d6+1`, `4d6kh3`, `d66`, `3D6!x10`, `max(d8,d6)`."""

import re
from collections.abc import Callable
from functools import lru_cache

from gmscreen.dice.grammar import CALLS, DIE, SIGNS, THOUSANDS, Reader
from gmscreen.dice.nodes import (
    ARITHMETIC,
    DIVISIONS,
    OPERATIONS,
    Dice,
    Either,
    Node,
    Operation,
    bounds,
    dice_in,
)
from gmscreen.errors import BadValue, Refusal

MOST_DICE = 1000
LONGEST = 200
LARGEST = 10**12

_CALL = rf"(?:{'|'.join(CALLS)})\("
# A lone `w6` is a row's tag with its total.
_TOKEN = re.compile(rf"{_CALL}|(?!w){DIE}|{THOUSANDS}|\d+|[-+×x/()\s]", re.ASCII)


@lru_cache(maxsize=1024)
def parse(text: str) -> Node:
    if len(text) > LONGEST:
        raise Refusal(f"Dice are written in at most {LONGEST} characters.")
    node = _DiceReader(text).read()
    if sum(dice.number for dice in dice_in(node)) > MOST_DICE:
        raise Refusal(f"{text} is more than the limit of {MOST_DICE:,} dice a roll.")
    if max(map(abs, bounds(node))) > LARGEST:
        raise Refusal(f"{text} is too large: the limit is {LARGEST:,}.")
    return node


def looks_like_dice(text: str) -> bool:
    """Whether a word is meant as dice or a sum, even if it breaks a limit."""
    spelled = text.lower().translate(SIGNS)
    if not re.search(r"[\df%]", spelled):
        return False
    rest = _TOKEN.sub("", spelled)
    if rest and re.search(r"d[\d%f]", spelled):
        rest = re.sub("[<>=!]=|[<>]", "", rest)
    return not (rest.replace(",", "") if rest and re.search(_CALL, spelled) else rest)


def even_die(sides: int) -> str:
    """`d66` is tens and units, so 66 even sides need another spelling."""
    return "(d132+1)/2" if sides == 66 else f"d{sides}"


class _DiceReader(Reader[Node]):
    """A part with no dice in it is worked out, unless it is plain arithmetic, which shows."""

    def fault(self, why: str) -> Refusal:
        return BadValue(f"Cannot read {self.text!r} as dice: {why}. Try 2d6+1.")

    def value(self, value: int | Dice) -> Node:
        return value

    def operation(self, sign: str, left: Node, right: Node) -> Node:
        node = Operation(sign, left, right)
        if sign in ARITHMETIC or dice_in(node) or (sign in DIVISIONS and not bounds(right)[0]):
            return node
        return OPERATIONS[sign](bounds(left)[0], bounds(right)[0])

    def either(self, test: Node, yes: Node, no: Node) -> Node:
        return Either(test, yes, no) if dice_in(test) else yes if bounds(test)[0] else no

    def measured(self, dice: Node, measure: Callable[[Node], int]) -> Node:
        return measure(dice)
