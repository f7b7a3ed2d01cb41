"""Rolls parsed dice, keeping every face."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gmscreen.dice.notation import OPERATIONS, Dice, Node, Operation, parse
from gmscreen.errors import Refusal

FaceSource = Callable[[Sequence[int]], int]
MOST_SHOWN = 30
LONGEST_EXPLOSION = 100


class Roll(NamedTuple):
    total: int
    faces: tuple[int, ...]
    working: str  # "[4, 2] + 1"


def roll(dice: str, *, faces: Iterable[int] = (), seed: int | None = None) -> Roll:
    """Roll dice. `faces` are real dice, used first and in order; `seed` makes the rest repeat."""
    typed, generator = [str(face) for face in faces], random.Random(seed)
    rolled = roll_from(
        dice, lambda die: read_face(typed.pop(0), die) if typed else generator.choice(die)
    )
    if typed:
        raise Refusal(f"{dice} has no die left for the face {typed[0]}.")
    return rolled


def read_face(typed: str, die: Sequence[int]) -> int:
    """A face as it is printed on a real die: a d10 shows 0 for ten, a Fate die + and -."""
    spelled = {"+": "1", "-": "-1"}.get(typed, typed) if die[0] < 0 else typed
    if spelled in ("0", "00") and len(die) in (10, 100):
        return die[-1]
    digits = spelled.removeprefix("-").removeprefix("+")
    if digits.isascii() and digits.isdigit() and len(digits) < 9 and int(spelled) in die:
        return int(spelled)
    name = "dF" if die[0] < 0 else f"d{len(die)}"
    raise Refusal(f"A {name} has no face {typed}. For a total, leave out the @.")


def roll_from(dice: str, source: FaceSource) -> Roll:
    faces: list[int] = []

    def face(die: Sequence[int]) -> int:
        faces.append(source(die))
        return faces[-1]

    def one_die(node: Dice) -> list[int]:
        if node.sides == "66":
            return [face(range(1, 7)) * 10 + face(range(1, 7))]
        shown = [face(node.faces)]
        while node.explodes and shown[-1] == node.faces[-1] and len(shown) < LONGEST_EXPLOSION:
            shown.append(face(node.faces))
        return shown

    def work(node: Node) -> tuple[int, str]:
        if isinstance(node, int):
            return node, str(node)
        if isinstance(node, Dice):
            return _keep(node, [one_die(node) for _ in range(node.number)])
        (left, before), (right, after) = work(node.left), work(node.right)
        if right == 0 and node.sign == "/":
            raise Refusal(f"{dice} divided by zero.")
        if node.sign in "×/" and isinstance(node.left, Operation) and node.left.sign in "+-":
            before = f"({before})"
        if isinstance(node.right, Operation) and (node.sign in "×/" or node.right.sign in "+-"):
            after = f"({after})"
        negated = node.left == 0 and node.sign == "-"
        return OPERATIONS[node.sign](left, right), (
            f"-{after}" if negated else f"{before} {node.sign} {after}"
        )

    total, working = work(parse(dice))
    return Roll(total, tuple(faces), working)


def _keep(node: Dice, dice: list[list[int]]) -> tuple[int, str]:
    """The total of the dice kept. Dropped dice show in brackets: `[5, (2)]`."""
    ranked = sorted(range(len(dice)), key=lambda at: sum(dice[at]), reverse=node.highest)
    kept = set(ranked[: node.kept])
    total = sum(sum(dice[at]) for at in kept)
    if len(dice) > MOST_SHOWN:
        return total, f"[{len(dice)} dice: {total}]"
    shown = ["!".join(map(str, die)) for die in dice]
    return total, f"[{', '.join(s if at in kept else f'({s})' for at, s in enumerate(shown))}]"
