"""The parts that dice and formulas are made of."""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gmscreen.errors import Refusal

D66 = tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7))
COMPARISONS: dict[str, Callable[[int, int], int]] = {
    ">=": lambda a, b: int(a >= b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    "<": lambda a, b: int(a < b),
    "==": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
    "and": lambda a, b: int(bool(a and b)),
    "or": lambda a, b: int(bool(a or b)),
}
FUNCTIONS: dict[str, Callable[[int, int], int]] = {
    "max": max,
    "min": min,
    "mod": operator.mod,
    "ceil": lambda a, b: -(-a // b),
    "abs": lambda a, _: abs(a),
}
ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
OPERATIONS = ARITHMETIC | COMPARISONS | FUNCTIONS
DIVISIONS = ("/", "ceil", "mod")


class Dice(NamedTuple):
    number: int
    sides: str  # digits, or "f" for Fate dice
    kept: int
    highest: bool = True
    explodes: bool = False
    rerolled: range = range(0)  # these faces, once
    counted: range | None = None  # the total is how many show one of these

    @property
    def faces(self) -> Sequence[int]:
        if self.sides == "f":
            return range(-1, 2)
        return D66 if self.sides == "66" else range(1, int(self.sides) + 1)

    def worth(self, shown: Sequence[int]) -> int:
        """Of one die, with its explosions."""
        return sum(shown) if self.counted is None else sum(each in self.counted for each in shown)


class Operation(NamedTuple):
    sign: str
    left: "Node"
    right: "Node"


class Either(NamedTuple):
    """`if(test, yes, no)`."""

    test: "Node"
    yes: "Node"
    no: "Node"


Node = int | Dice | Operation | Either


def dice_in(node: Node) -> list[Dice]:
    if isinstance(node, int):
        return []
    if isinstance(node, Dice):
        return [node]
    return [dice for part in node if not isinstance(part, str) for dice in dice_in(part)]


def bounds(node: Node) -> tuple[int, int]:
    """The lowest and highest totals, leaving explosions aside."""
    if isinstance(node, int):
        return node, node
    if isinstance(node, Dice):
        ends = (node.faces[0], node.faces[-1]) if node.counted is None else (0, 1)
        return node.kept * ends[0], node.kept * ends[1]
    if isinstance(node, Either):
        _, yes, no = map(bounds, node)
        return min(*yes, *no), max(*yes, *no)
    left, right = bounds(node.left), bounds(node.right)
    if node.sign in DIVISIONS and right[0] <= 0 <= right[1]:
        raise Refusal("Those dice could divide by zero.")
    if node.sign in COMPARISONS:
        return 0, 1
    if node.sign == "mod":
        return min(0, right[0] + 1), max(0, right[1] - 1)
    corners = [OPERATIONS[node.sign](a, b) for a in left for b in right]
    return 0 if node.sign == "abs" and left[0] < 0 < left[1] else min(corners), max(corners)


def top_faces(node: Node) -> int:
    """The dice at their highest, without what is added to them. A plain number is itself."""
    if isinstance(node, Operation) and node.sign in "+-" and dice_in(node):
        left, right = (top_faces(it) if dice_in(it) else 0 for it in (node.left, node.right))
        return left + right if node.sign == "+" else left
    return bounds(node)[1]


def placed(node: Operation | Either, place: int) -> Iterator[tuple[Node, int]]:
    """Its parts, each with how many sets of dice are written before it."""
    for part in (it for it in node if not isinstance(it, str)):
        yield part, place
        place += len(dice_in(part))


def operands(node: Node, sign: str) -> Iterator[Node]:
    """The a, b and c of `max(a, b, c)`."""
    if isinstance(node, Operation) and node.sign == sign:
        yield from operands(node.left, sign)
        yield node.right
    else:
        yield node


def joined(node: Operation, left: str, right: str, space: str = " ") -> str:
    """The operation written out, given its two sides."""
    sign, comma = node.sign, f",{space}"
    if sign in ("max", "min") and isinstance(node.left, Operation) and node.left.sign == sign:
        return f"{left[:-1]}{comma}{right})"
    if sign == "abs":
        return f"abs({left})"
    if sign in ("max", "min", "mod"):
        return f"{sign}({left}{comma}{right})"
    rank, inner = _rank(sign), "/" if sign == "ceil" else sign
    if isinstance(node.left, Operation) and _rank(node.left.sign) < max(1, rank):
        left = f"({left})"
    if isinstance(node.right, Operation) and _rank(node.right.sign) <= rank:
        right = f"({right})"
    if node.left == 0 and sign == "-":
        return f"-{right}"
    space = " " if inner.isalpha() else space
    text = f"{left}{space}{inner}{space}{right}"
    return f"ceil({text})" if sign == "ceil" else text


def _rank(sign: str) -> int:
    """How tightly it binds."""
    return 0 if sign in COMPARISONS else 1 if sign in "+-" else 2 if sign in "×/ceil" else 3


def spelled(node: Node) -> str:
    """Text that reads back as the same dice."""
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Either):
        return f"if({','.join(map(spelled, node))})"
    if isinstance(node, Operation):
        return joined(node, spelled(node.left), spelled(node.right), "")
    text = f"{node.number if node.number != 1 else ''}d{node.sides.upper()}"
    text += _condition("r", node.rerolled, node) if node.rerolled else ""
    text += "!" if node.explodes else ""
    text += f"k{'h' if node.highest else 'l'}{node.kept}" if node.kept != node.number else ""
    return text if node.counted is None else text + _condition("cs", node.counted, node)


def _condition(mark: str, faces: range, dice: Dice) -> str:
    if faces.stop > dice.faces[-1]:
        return f"{mark}>={faces.start}"
    return f"{mark}{faces.start}" if len(faces) == 1 else f"{mark}<={faces.stop - 1}"
