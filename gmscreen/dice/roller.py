"""The dice of one command: called totals first, then typed faces, then the program's own rolls."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, takewhile, zip_longest
from random import Random
from typing import NamedTuple

from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score
from gmscreen.dice.distribution import TooCostly, ways
from gmscreen.dice.nodes import bounds, dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.rolling import read_face, roll_from, roll_reading
from gmscreen.errors import Refusal, TooMuchWork

MOST_WORDED = 8  # checks
# Work is counted in dice. The most is about a second's worth, and a preview has a tenth of it.
MOST_WORK, MOST_PREVIEW_WORK = 500_000, 50_000
THROW_WORK = 10


class Called(NamedTuple):
    total: int
    jinxed: bool = False  # typed as `12!`
    said: tuple[str, ...] = ()  # what its player adds on their page, such as `hope`
    of: tuple[str, int] | None = None  # of damage from a page: the dice and bonus that it named

    def __str__(self) -> str:
        return f"{'=' if self.total < 0 else ''}{self.total}{'!' if self.jinxed else ''}"


class Part(NamedTuple):
    """Damage as it is called out: `9 slashing`, or `+2d6 fire` on top of the rest."""

    amount: str  # a number or dice
    type: str = ""

    @property
    def adds(self) -> bool:
        return self.amount.startswith("+")

    def __str__(self) -> str:
        return f"{self.amount} {self.type}".strip()


@dataclass
class Given:
    """The ROLL of a command, as typed."""

    # Lambdas, because pydantic is slow to inspect `list` at the start.
    totals: list[Called] = field(default_factory=lambda: [])
    faces: list[str] = field(default_factory=lambda: [])
    modifier: int = 0
    owned: list[tuple[int, Called]] = field(default_factory=lambda: [])  # totals, by whose they are
    added: str = ""  # the modifier's dice
    parts: list[Part] = field(default_factory=lambda: [])
    whose: int | None = None  # the player who sent them: nobody else's roll takes a total

    def __bool__(self) -> bool:
        return self.has_dice or self.is_modified

    @property
    def has_dice(self) -> bool:
        return bool(self.totals or self.faces or self.owned or self.parts)

    @property
    def is_modified(self) -> bool:
        return bool(self.modifier or self.added)

    def for_new_dice(self) -> "Given":
        """What stands when the command is repeated."""
        called = any(part.amount.isdigit() for part in self.parts)
        parts = [it for it in self.parts if not (called and it.amount.lstrip("+").isdigit())]
        return Given(modifier=self.modifier, added=self.added, parts=parts)

    def __str__(self) -> str:
        faces = [f"@{','.join(self.faces)}"] if self.faces else []
        modifier = f"{self.modifier:+}" if self.modifier else ""
        typed = [self.added, *map(str, self.totals), *faces, modifier, *map(str, self.parts)]
        return " ".join(filter(None, typed))


class Throw(NamedTuple):
    score: Score
    working: str  # "[5] + 3 Strong = 8"

    @property
    def total(self) -> int:
        return self.score.total


class Result(NamedTuple):
    outcome: str
    throws: tuple[Throw, ...]

    @property
    def total(self) -> int:
        return self.throws[0].total

    @property
    def natural(self) -> int:
        return self.throws[0].score.natural

    @property
    def working(self) -> str:
        return self.throws[0].working


def judged(check: Check, throws: Sequence[Throw]) -> Result:
    return Result(check.judge(*[throw.score for throw in throws]), tuple(throws))


class Unrolled(Exception):
    """A preview has reached dice that nobody has rolled. It says what they would decide."""

    def __init__(
        self,
        odds: str = "",
        thrown: Mapping[Pool, Throw] | None = None,
        known: Mapping[Pool, Score] | None = None,
    ) -> None:
        self.odds = odds
        self.thrown = thrown or {}  # those of several checks' dice that were typed
        self.known = known or {}  # their scores, and any that lack only a modifier's dice


class Budget:
    """The work left to one command, with every command and draw that it sets off."""

    def __init__(self, work: int) -> None:
        self._left = work
        self.draws = 0

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise TooMuchWork(
                f"That sets off more work than one command may: as much as {MOST_WORK:,} dice."
            )


class Roller:
    """With no generator it previews: it raises `Unrolled` where it would have to roll."""

    def __init__(self, generator: Random | None) -> None:
        self._generator = generator
        self.left = Given()  # typed and not yet used
        self.used = Given()  # all that was typed or rolled: enough to repeat the command
        self.warnings: list[str] = []
        self.notes: list[str] = []  # of the pools that it was asked for
        self.causes: list[object] = []  # of those that it has thrown
        self.said: dict[Pool, tuple[str, ...]] = {}  # with the totals that were called for them
        self.budget = Budget(MOST_WORK if generator else MOST_PREVIEW_WORK)

    @property
    def has_nothing_to_throw(self) -> bool:
        """Whether the next dice would end a preview."""
        return self._generator is None and not self.left.has_dice

    def preview(self, check: Callable[[], Check | None]) -> None:
        """Ends a preview with the odds of something that is never rolled as one check."""
        if self.has_nothing_to_throw and (made := check()):
            self.check(made)

    @contextmanager
    def given(self, given: Given) -> Iterator[None]:
        """Queue a command's typed dice, ahead of any that are left. Its modifier is its own."""
        outer = self.left
        totals, faces = given.totals + outer.totals, given.faces + outer.faces
        owned, parts = given.owned + outer.owned, given.parts + outer.parts
        whose = given.whose or outer.whose
        self.left = Given(totals, faces, given.modifier, owned, given.added, parts, whose)
        try:
            yield
        finally:
            self.left.modifier, self.left.added = outer.modifier, outer.added

    def modifier(self) -> Modifier:
        """The command's `+2` or `-d4`, which now counts as used."""
        left, used = self.left, self.used
        if not (left.modifier or left.added):
            return UNMODIFIED
        used.modifier, used.added = used.modifier or left.modifier, used.added or left.added
        return Modifier(left.modifier, left.added)

    def take_parts(self) -> list[Part]:
        parts, self.left.parts = self.left.parts, []
        return parts

    def modified(self, pool: Pool) -> Pool:
        return pool.modified(self.modifier())

    def check(self, check: Check) -> Result:
        return self.checks([check])[0]

    def checks(
        self, checks: Sequence[Check], owners: Mapping[Pool, int] | None = None
    ) -> list[Result]:
        """Roll checks that happen together, so that a preview gives the odds of each."""
        # Every check's first pool before any second: the actors roll before their opponent.
        pools = dict.fromkeys(filter(None, chain(*zip_longest(*(each.pools for each in checks)))))
        thrown: dict[Pool, Throw] = {}
        begun: dict[Pool, Score] = {}
        for pool in pools:
            try:
                thrown[pool] = self.throw(pool, (owners or {}).get(pool))
            except Unrolled as unrolled:
                begun |= unrolled.known
        if len(thrown) < len(pools):
            known = begun | {pool: throw.score for pool, throw in thrown.items()}
            raise Unrolled(_odds_of(checks, known), thrown, known)
        return [judged(check, [thrown[pool] for pool in check.pools]) for check in checks]

    def amount(self, dice: str, label: str = "") -> Throw:
        """Damage, a count or a duration. A plain number uses up none of the typed dice."""
        node = parse(dice)
        if dice_in(node):
            return self.throw(Pool(dice, label=label))
        number = bounds(node)[0]
        return Throw(Score(number, number), str(number))

    def throw(self, pool: Pool, owner: int | None = None) -> Throw:
        """`owner` is the id of whoever rolls, for a total that was called by name."""
        self.notes += pool.notes
        is_called = self._has_total_for(owner) or any(each[0] == owner for each in self.left.owned)
        own = self._own_dice(pool, owner)
        added = [*(() if is_called and not pool.raw else pool.extra), (pool.modifier.dice, "")]
        for at, (dice, why) in enumerate(added):
            try:
                own = self._with_more(own, dice, why) if dice else own
            except Unrolled:
                rest = "".join(each for each, _ in added[at:])
                low, high = (own.total + end for end in bounds(parse(f"0{rest}")))
                known = {pool: own.score._replace(unfinished=rest)}
                raise Unrolled(f"{own.total}{rest}, {low} to {high}.", known=known) from None
        self.causes += pool.causes
        return own

    def _has_total_for(self, owner: int | None) -> bool:
        totals, whose = self.left.totals, self.left.whose
        return bool(totals and not totals[0].of) and (not (owner and whose) or owner == whose)

    def _with_more(self, own: Throw, dice: str, why: str) -> Throw:
        more = roll_from(Modifier(0, dice).sum, self._face)
        self.budget.spend(len(more.faces))
        total, working = own.total + more.total, own.working.removesuffix(f" = {own.total}")
        faces = f"{dice[0]} {more.working.removeprefix('-')} {why}".rstrip()
        return Throw(own.score._replace(total=total), f"{working} {faces} = {total}")

    def _own_dice(self, pool: Pool, owner: int | None) -> Throw:
        if owned := next((each for each in self.left.owned if each[0] == owner), None):
            self.left.owned.remove(owned)
            self.used.owned.append(owned)
            return self._called(pool, owned[1])
        if pool.takes_a_total and self._has_total_for(owner):
            self.used.totals.append(self.left.totals[0])
            return self._called(pool, self.left.totals.pop(0))
        try:
            rolled, faces = roll_reading(pool.dice, self._face, pool.reads)
        except Unrolled:
            low, high = (end + pool.bonus for end in bounds(parse(pool.dice + pool.added_dice)))
            more = " or more" if "!" in pool.dice else ""
            label = f"{pool.label}: " if pool.label else ""
            raise Unrolled(f"{label}{pool}, {low} to {high}{more}.") from None
        self.budget.spend(THROW_WORK + len(rolled.faces))
        working = rolled.working
        if pool.marked and rolled.faces:
            working = working.replace(", ", " | ", 1)
        working += _added((*pool.parts, (pool.modifier.number, "")))
        total = rolled.total + pool.bonus
        if working not in (f"[{total}]", str(total)):
            working += f" = {total}"
        jinxed = pool.marked and rolled.faces[:1] == (1,)
        return Throw(Score(total, rolled.total, jinxed, faces if pool.reads else None), working)

    def pick(self, choices: Sequence[str], label: str) -> str:
        """One of several things, such as a card. A typed face names it."""
        if self.left.faces:
            typed = self.left.faces.pop(0)
            picked = next((each for each in choices if each.casefold() == typed.casefold()), None)
            if picked is None:
                raise Refusal(f"{label}: {typed} is not there to draw. Try @{choices[0]}.")
        elif self._generator:
            picked = self._generator.choice(choices)
        else:
            raise Unrolled(f"{label}: one of {len(choices)}.")
        self.used.faces.append(picked)
        return picked

    def _face(self, die: Sequence[int]) -> int:
        if self.left.faces:
            face = read_face(self.left.faces.pop(0), die)
        elif self._generator:
            face = self._generator.choice(die)
        else:
            raise Unrolled
        self.used.faces.append(str(face))
        return face

    def _called(self, pool: Pool, called: Called) -> Throw:
        self.said[pool] = called.said
        on_top = (*(pool.parts if pool.raw else ()), (pool.modifier.number, ""))
        total = called.total + sum(number for number, _ in on_top)
        has_extra = pool.extra and not pool.raw
        loose = pool.loose or has_extra
        natural = 0 if loose else total - pool.bonus
        if not loose and not _can_roll(pool.dice, natural):
            dice = parse(pool.dice)
            one_die = [each.number for each in dice_in(dice)] == [1]
            face = one_die and called.total in dice_in(dice)[0].faces
            offer = f" For the die's face, type @{called.total}." if face else ""
            whose = f"{pool.label}: " if pool.label else ""
            bare = pool.modified(UNMODIFIED)
            self.warnings.append(f"{whose}{bare} cannot give {called.total}.{offer}")
        working = f"{called.total} called"
        if has_extra:
            working += f", with {', '.join(why for _, why in pool.extra)}"
        if added := _added(on_top):
            working += f"{added} = {total}"
        return Throw(Score(total, natural, called.jinxed and pool.marked), working)


def _added(parts: Sequence[tuple[int, str]]) -> str:
    return "".join(f" {'+' if by > 0 else '-'} {abs(by)} {why}".rstrip() for by, why in parts if by)


def _odds_of(checks: Sequence[Check], known: dict[Pool, Score]) -> str:
    """For a whole party, what their titles share is said once, with a chance each."""
    titled = {check.title: check for check in checks[:MOST_WORDED]}
    backwards = [title.split()[:0:-1] for title in titled]
    shared = [
        words[0]
        for words in takewhile(lambda words: len(set(words)) == 1, zip(*backwards, strict=False))
    ]
    if len(titled) < 3 or not shared:
        return " ".join(f"{title}: {check.in_words(known)}." for title, check in titled.items())
    what = " ".join(reversed(shared))
    each = (
        f"{title.removesuffix(what).strip(' ,')} {c.percent(known)}" for title, c in titled.items()
    )
    return f"{what[0].upper()}{what[1:]}: {', '.join(each)}."


def _can_roll(dice: str, natural: int) -> bool:
    node = parse(dice)
    if not dice_in(node):
        return True
    low, high = bounds(node)
    if "!" in dice:
        return natural >= low
    try:
        return natural in ways(node)
    except TooCostly:
        return low <= natural <= high
