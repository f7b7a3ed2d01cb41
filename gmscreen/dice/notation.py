"""Reads dice as people write them: `2d6+1`, `4d6kh3`, `d66`, `3D6!x10`."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from gmscreen.errors import BadValue, Refusal

MOST_DICE = 1000
MOST_SIDES = 1_000_000
LONGEST = 200
LARGEST = 10**12

D66 = tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
_SIGNS = str.maketrans({"*": "×", "x": "×", "−": "-", "–": "-", "÷": "/"})
_TOKEN = re.compile(
    r"\s*(?:(?P<number>\d*)d(?P<sides>\d+|%|f)(?P<early>!)?"
    r"(?:(?P<keep>k[hl]?|d[hl])(?P<kept>\d*))?(?P<late>!)?|(?P<constant>\d+)|(?P<sign>[-+×/()]))",
    re.ASCII,
)


class Dice(NamedTuple):
    number: int
    sides: str  # digits, or "f" for Fate dice
    kept: int
    highest: bool = True
    explodes: bool = False

    @property
    def faces(self) -> Sequence[int]:
        if self.sides == "f":
            return range(-1, 2)
        return D66 if self.sides == "66" else range(1, int(self.sides) + 1)


class Operation(NamedTuple):
    sign: str
    left: "Node"
    right: "Node"


Node = int | Dice | Operation


@lru_cache(maxsize=1024)
def parse(text: str) -> Node:
    if len(text) > LONGEST:
        raise Refusal(f"Dice are written in at most {LONGEST} characters.")
    reader = _Reader(text)
    node = reader.sum()
    if reader.tokens:
        raise reader.fault("something is left over at the end")
    if sum(dice.number for dice in dice_in(node)) > MOST_DICE:
        raise Refusal(f"{text} is more than the limit of {MOST_DICE:,} dice a roll.")
    if max(map(abs, bounds(node))) > LARGEST:
        raise Refusal(f"{text} is too large: the limit is {LARGEST:,}.")
    return node


def looks_like_dice(text: str) -> bool:
    """Whether a word is meant as dice or a sum, even if it breaks a limit."""
    spelled = text.lower().translate(_SIGNS)
    return bool(re.search(r"[\df%]", spelled)) and not _TOKEN.sub("", spelled).strip()


def even_die(sides: int) -> str:
    """`d66` is tens and units, so 66 even sides need another spelling."""
    return "(d132+1)/2" if sides == 66 else f"d{sides}"


def dice_in(node: Node) -> list[Dice]:
    if isinstance(node, Operation):
        return dice_in(node.left) + dice_in(node.right)
    return [node] if isinstance(node, Dice) else []


def bounds(node: Node) -> tuple[int, int]:
    """The lowest and highest totals, leaving explosions aside."""
    if isinstance(node, int):
        return node, node
    if isinstance(node, Dice):
        return node.kept * node.faces[0], node.kept * node.faces[-1]
    left, right = bounds(node.left), bounds(node.right)
    if node.sign == "/" and right[0] <= 0 <= right[1]:
        raise Refusal("Those dice could divide by zero.")
    corners = [OPERATIONS[node.sign](a, b) for a in left for b in right]
    return min(corners), max(corners)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str | int | Dice] = []
        spelled, at = text.lower().translate(_SIGNS).rstrip(), 0
        while at < len(spelled):
            if not (match := _TOKEN.match(spelled, at)):
                raise self.fault(f"{text[at:].strip()!r} is not part of the notation")
            self.tokens.append(self._token(match))
            at = match.end()

    def fault(self, why: str) -> Refusal:
        return BadValue(f"Cannot read {self.text!r} as dice: {why}. Try 2d6+1.")

    def _token(self, match: re.Match[str]) -> str | int | Dice:
        if not match["sides"]:
            return match["sign"] or int(match["constant"])
        number = int(match["number"] or 1)
        sides = "100" if match["sides"] in ("%", "00") else match["sides"].lstrip("0") or "0"
        if sides != "f" and not 1 <= int(sides) <= MOST_SIDES:
            raise self.fault(f"a die has 1 to {MOST_SIDES:,} sides")
        explodes = bool(match["early"] or match["late"])
        if explodes and sides in ("1", "f", "66"):
            raise self.fault(f"a d{sides} cannot explode")
        keep, some = match["keep"] or "", int(match["kept"] or 1)
        if keep and some > number:
            raise self.fault(f"there are not {some} dice to keep or drop")
        kept = number if not keep else some if keep[0] == "k" else number - some
        return Dice(number, sides, kept, keep not in ("kl", "dh"), explodes)

    def _take(self, *signs: str) -> str | None:
        return str(self.tokens.pop(0)) if self.tokens and self.tokens[0] in signs else None

    def sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = Operation(sign, node, self._product())
        return node

    def _product(self) -> Node:
        node = self._single()
        while sign := self._take("×", "/"):
            node = Operation(sign, node, self._single())
        return node

    def _single(self) -> Node:
        if sign := self._take("-", "+"):
            node = self._single()
            return node if sign == "+" else Operation("-", 0, node)
        if self._take("("):
            node = self.sum()
            if not self._take(")"):
                raise self.fault("a bracket is not closed")
            return node
        if not self.tokens or isinstance(token := self.tokens.pop(0), str):
            raise self.fault("a number or a die is missing")
        return token
