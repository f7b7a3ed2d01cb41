"""Rolls parsed dice, keeping every face."""

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import NamedTuple

from gmscreen.dice.faces import Faces
from gmscreen.dice.nodes import DIVISIONS, OPERATIONS, Dice, Either, Node, joined, placed
from gmscreen.dice.notation import parse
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
    return roll_reading(dice, source, frozenset())[0]


def roll_reading(dice: str, source: FaceSource, reads: frozenset[str]) -> tuple[Roll, Faces]:
    """All of a set are thrown before any is re-rolled, as at the table."""
    faces: list[int] = []
    seen = Faces()

    def face(die: Sequence[int]) -> int:
        faces.append(source(die))
        return faces[-1]

    def one_die(node: Dice, *, last: bool) -> list[int]:
        if node.sides == "66":
            return [face(range(1, 7)) * 10 + face(range(1, 7))]
        shown = [face(node.faces)]
        explodes = node.explodes and (last or shown[0] not in node.rerolled)
        while explodes and shown[-1] == node.faces[-1] and len(shown) < LONGEST_EXPLOSION:
            shown.append(face(node.faces))
        return shown

    def throw(node: Dice, place: int) -> tuple[int, str]:
        nonlocal seen
        shown = [one_die(node, last=False) for _ in range(node.number)]
        before = {at: die[0] for at, die in enumerate(shown) if die[0] in node.rerolled}
        for at in before:
            shown[at] = one_die(node, last=True)
        for die in shown if reads else ():
            seen = seen.beside(Faces.of(die[0], node, reads, place))
        return _keep(node, shown, before)

    def work(node: Node, place: int) -> tuple[int, str]:
        if isinstance(node, int):
            return node, str(node)
        if isinstance(node, Dice):
            return throw(node, place)
        if isinstance(node, Either):
            asked, yes, no = placed(node, place)
            holds, test = work(*asked)
            total, taken = work(*(yes if holds else no))
            return total, f"({test}? {'yes' if holds else 'no'}: {taken})"
        (left, before), (right, after) = starmap(work, placed(node, place))
        if right == 0 and node.sign in DIVISIONS:
            raise Refusal(f"{dice} divided by zero.")
        return OPERATIONS[node.sign](left, right), joined(node, before, after)

    total, working = work(parse(dice), 0)
    return Roll(total, tuple(faces), working), seen


def _keep(node: Dice, dice: list[list[int]], before: dict[int, int]) -> tuple[int, str]:
    """The total of the dice kept. Dropped dice show in brackets: `[5, (2)]`."""
    ranked = sorted(range(len(dice)), key=lambda at: sum(dice[at]), reverse=node.highest)
    kept = set(ranked[: node.kept])
    total = sum(node.worth(dice[at]) for at in kept)
    if len(dice) > MOST_SHOWN:
        return total, f"[{len(dice)} dice: {total}]"
    shown = ["!".join(map(str, die)) for die in dice]
    for at, face in before.items():
        shown[at] = f"{face}→{shown[at]}"
    for at in kept if node.counted else ():
        shown[at] += "✓" * node.worth(dice[at])
    return total, f"[{', '.join(s if at in kept else f'({s})' for at, s in enumerate(shown))}]"
