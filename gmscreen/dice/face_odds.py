"""Exact odds, die by die, for rolls that are re-rolled, counted, or read by their faces."""

from collections import Counter
from collections.abc import Callable, Container
from itertools import product

from gmscreen.dice.faces import Faces
from gmscreen.dice.nodes import DIVISIONS, OPERATIONS, Dice, Either, Node, placed
from gmscreen.errors import Refusal

EXPLOSIONS = 9  # an exploding die is followed this far; the rest counts as the last total
FaceWays = dict[tuple[int, Faces], int]  # a total with its faces, and the number of ways to roll it
_STEP = 2  # what one step here costs, in the units of a budget


def face_ways(
    node: Node, reads: Container[str], spend: Callable[[int], None], place: int = 0
) -> FaceWays:
    """`place` is how many sets of dice are written before it."""
    if isinstance(node, int):
        return {(node, Faces()): 1}
    if isinstance(node, Dice):
        return _dice(node, reads, spend, place)
    found: Counter[tuple[int, Faces]] = Counter()
    if isinstance(node, Either):
        test, yes, no = (face_ways(it, reads, spend, at) for it, at in placed(node, place))
        spend(_STEP * len(test) * (len(yes) + len(no)))
        for (holds, seen), count in test.items():
            taken, scale = (yes, sum(no.values())) if holds else (no, sum(yes.values()))
            for (total, faces), more in taken.items():
                found[total, seen.beside(faces)] += count * more * scale
        return found
    left, right = (face_ways(it, reads, spend, at) for it, at in placed(node, place))
    spend(_STEP * len(left) * len(right))
    for ((a, mine), first), ((b, theirs), second) in product(left.items(), right.items()):
        if node.sign in DIVISIONS and not b:
            raise Refusal("Those dice could divide by zero.")
        found[OPERATIONS[node.sign](a, b), mine.beside(theirs)] += first * second
    return found


def _dice(dice: Dice, reads: Container[str], spend: Callable[[int], None], place: int) -> FaceWays:
    """The state is the dice kept so far, each as its rank and its worth, or else only their sum."""
    spend(_STEP * len(dice.faces) * (EXPLOSIONS + 1 if dice.explodes else 1))
    drops, one = dice.kept < dice.number, _one_die(dice, reads, place)
    states: dict[tuple[tuple[tuple[int, int], ...], Faces], int] = {((), Faces()): 1}
    for _ in range(dice.number):
        spend(_STEP * len(states) * len(one))
        following: Counter[tuple[tuple[tuple[int, int], ...], Faces]] = Counter()
        for ((kept, seen), count), ((rank, worth, face), more) in product(
            states.items(), one.items()
        ):
            if drops:
                now = tuple(sorted((*kept, (rank, worth)), reverse=dice.highest)[: dice.kept])
            else:
                now = ((0, worth + (kept[0][1] if kept else 0)),)
            following[now, seen.beside(face) if reads else seen] += count * more
        states = following
    found: Counter[tuple[int, Faces]] = Counter()
    for (kept, seen), count in states.items():
        found[sum(worth for _, worth in kept), seen] += count
    return found


def _one_die(dice: Dice, reads: Container[str], place: int) -> Counter[tuple[int, int, Faces]]:
    sides, found = len(dice.faces), Counter[tuple[int, int, Faces]]()
    depth = EXPLOSIONS if dice.explodes else 0
    again = sum(face in dice.rerolled for face in dice.faces)

    def add(shown: tuple[int, ...], count: int) -> None:
        if shown[-1] == dice.faces[-1] and len(shown) <= depth:
            for face in dice.faces:
                add((*shown, face), count)
            return
        rank = sum(shown) if dice.kept < dice.number else 0
        key = rank, dice.worth(shown), Faces.of(shown[0], dice, reads, place)
        found[key] += count * sides ** (depth + 1 - len(shown))

    for face in dice.faces:
        add((face,), again + sides * (face not in dice.rerolled) if again else 1)
    return found
