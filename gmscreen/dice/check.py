"""A check: the dice that a rule asks for, and how it judges them. It gives a roll and its odds."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gmscreen.dice.distribution import QUICK, TooCostly, afford, percent, ways, ways_with_faces
from gmscreen.dice.faces import Faces
from gmscreen.dice.nodes import Dice
from gmscreen.dice.notation import parse


class Score(NamedTuple):
    """What a judge sees of a pool."""

    total: int
    natural: int  # the dice alone
    jinxed: bool = False  # the pool's marked die showed 1
    faces: Faces | None = None  # if the pool `reads` any, and no total was called
    unfinished: str = ""  # in a preview: signed dice that have yet to be added


class Modifier(NamedTuple):
    """What the GM types on top of a roll, such as `+2` or `-d4`."""

    number: int = 0
    dice: str = ""  # with their sign

    def __bool__(self) -> bool:
        return bool(self.number or self.dice)

    def __str__(self) -> str:
        return f"{self.dice}{self.number:+}" if self.number else self.dice

    def negated(self) -> "Modifier":
        flipped = self.dice.translate(str.maketrans("+-", "-+"))
        return Modifier(-self.number, f"-({self.sum})" if "(" in self.dice else flipped)

    @property
    def sum(self) -> str:
        """Its dice as an expression of their own."""
        return self.dice[1:] if self.dice.startswith("+") else f"0{self.dice}"


UNMODIFIED = Modifier()


@dataclass(eq=False)
class Pool:
    """One side's dice and bonuses. A pool that stands in several checks is rolled once."""

    dice: str
    parts: tuple[tuple[int, str], ...] = ()  # (3, "Strong")
    label: str = ""  # what the dice are for, in a preview
    marked: bool = False  # plain NdM whose first die is told apart from the rest
    loose: bool = False  # the roller's bonus is not known, so a called total tells no face
    modifier: Modifier = UNMODIFIED  # it goes on top of a called total too
    raw: bool = False  # a called total is the result before any bonus, so the parts go on top
    takes_a_total: bool = True  # if not, one that was called is left for the next
    reads: frozenset[str] = frozenset()  # of `faces.READINGS`
    extra: tuple[tuple[str, str], ...] = ()  # ("+d4", "blessed"); a called total has them already
    notes: tuple[str, ...] = ()  # for a preview
    causes: tuple[object, ...] = ()  # of what has changed it; the roller collects them

    @property
    def bonus(self) -> int:
        bonus = self.modifier.number
        for number, _ in self.parts:
            bonus += number
        return bonus

    def plus(self, number: int, why: str) -> "Pool":
        if not number:
            return self
        parts = (*self.parts, (number, why))
        return self._with(parts, self.modifier)

    def modified(self, modifier: Modifier) -> "Pool":
        """A pool of its own, even with the same modifier."""
        return self._with(self.parts, modifier)

    def _with(self, parts: tuple[tuple[int, str], ...], modifier: Modifier) -> "Pool":
        twin = object.__new__(Pool)
        vars(twin).update(vars(self), parts=parts, modifier=modifier)
        return twin

    @property
    def added_dice(self) -> str:
        return "".join(dice for dice, _ in self.extra) + self.modifier.dice

    def __str__(self) -> str:
        return f"{self.dice}{Modifier(self.bonus, self.added_dice)}"

    def scores(self, known: Score | None = None) -> dict[Score, int]:
        """Every score that it may yet have, and the number of ways to roll it."""
        own = {known: 1} if known else _scores(self.dice, self.bonus, self.marked, self.reads)
        if not (dice := known.unfinished if known else self.added_dice):
            return own
        added, found = ways(parse(f"0{dice}")), Counter[Score]()
        afford(len(own) * len(added), QUICK)
        for (score, count), (more, times) in product(own.items(), added.items()):
            found[score._replace(total=score.total + more, unfinished="")] += count * times
        return found


@lru_cache(maxsize=256)
def _scores(dice: str, bonus: int, marked: bool, reads: frozenset[str]) -> dict[Score, int]:
    node = parse(dice)
    if reads:
        every = ways_with_faces(node, reads).items()
        return {Score(n + bonus, n, faces=faces): count for (n, faces), count in every}
    if not (marked and isinstance(node, Dice)):
        return {Score(n + bonus, n): count for n, count in ways(node).items()}
    rest = ways(node._replace(number=node.number - 1, kept=node.number - 1))
    found: Counter[Score] = Counter()
    for first, (others, count) in product(node.faces, rest.items()):
        found[Score(first + others + bonus, first + others, first == 1)] += count
    return found


@dataclass(eq=False)
class Check:
    title: str  # "Ann attacks Zombie with Sword"
    pools: tuple[Pool, ...]
    judge: Callable[..., str]  # a pure function from a Score for each pool to an outcome
    wins: tuple[str, ...] = ("success", "hit")
    words: Mapping[str, str] = field(default_factory=dict)  # for outcomes, in a forecast
    losses: tuple[str, ...] = ("failure",)  # of a save: those by which whoever forced it wins
    order: tuple[str, ...] = ()  # of its outcomes in the odds, if not the likeliest first

    def odds(self, known: Mapping[Pool, Score] | None = None) -> dict[str, Fraction]:
        """The exact chance of each outcome, given the pools already rolled."""
        found = self.ways(known or {})
        return {outcome: Fraction(count, sum(found.values())) for outcome, count in found.items()}

    def chance(self, known: Mapping[Pool, Score] | None = None) -> Fraction:
        found = self.ways(known or {})
        return Fraction(sum(found[it] for it in found if it in self.wins), sum(found.values()))

    def ways(self, known: Mapping[Pool, Score]) -> dict[str, int]:
        """How many rolls give each outcome."""
        tables = [pool.scores(known.get(pool)) for pool in self.pools]
        afford(math.prod(map(len, tables)), QUICK)
        found: dict[str, int] = {}
        for scores, counts in zip(
            product(*tables), product(*(each.values() for each in tables)), strict=True
        ):
            outcome = self.judge(*scores)
            found[outcome] = found.get(outcome, 0) + math.prod(counts)
        return found

    def percent(self, known: Mapping[Pool, Score] | None = None) -> str:
        try:
            return percent(self.chance(known))
        except TooCostly:
            return "?"

    def in_words(self, known: Mapping[Pool, Score] | None = None) -> str:
        """The odds in a few words: `needs 5+, 33%`, or each outcome's share."""
        if not self.wins:
            return "for you to judge"
        try:
            odds = self.odds(known)
        except TooCostly:
            return "too many dice for odds"
        won = [outcome for outcome in odds if outcome in self.wins]
        if len(won) > 1 or len(odds) - len(won) > 1 or len(self.pools) > 1:
            ranked = sorted(odds, key=lambda outcome: (outcome not in won, -odds[outcome]))
            ranked.sort(
                key=lambda it: self.order.index(it) if it in self.order else len(self.order)
            )
            return ", ".join(
                f"{self.words.get(each, each)} {percent(odds[each])}" for each in ranked
            )
        if len(odds) == 1:
            return "cannot fail, 100%" if won else "no roll will do, 0%"
        needs = "" if known else self._needs()
        return f"{needs or self.words.get(won[0], won[0])} {percent(odds[won[0]])}"

    def _needs(self) -> str:
        """Nothing, if no one number parts the rolls that win from those that lose."""
        sides: dict[bool, list[int]] = {True: [], False: []}
        for score in self.pools[0].scores():
            sides[self.judge(score) in self.wins].append(score.natural)
        if min(sides[True]) > max(sides[False]):
            return f"needs {min(sides[True])}+,"
        return f"needs {max(sides[True])} or less," if max(sides[True]) < min(sides[False]) else ""


def at_least(target: int) -> Callable[[Score], str]:
    """The commonest judge: equal or beat a number."""
    return lambda score: "success" if score.total >= target else "failure"


def higher(mine: Score, theirs: Score) -> str:
    """The judge of an opposed roll."""
    if mine.total == theirs.total:
        return "draw"
    return "success" if mine.total > theirs.total else "failure"
