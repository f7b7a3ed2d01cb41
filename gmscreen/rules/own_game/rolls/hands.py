"""One person's dice for a check's block: how they are read, and their odds."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, cast

from gmscreen.dice.check import Check, Pool, Score
from gmscreen.dice.distribution import TooCostly
from gmscreen.dice.faces import READINGS, Faces, die_at
from gmscreen.dice.formulas import Value, formula
from gmscreen.dice.nodes import Dice, dice_in
from gmscreen.errors import Refusal
from gmscreen.rules.core.amounts import has_dice
from gmscreen.rules.own_game.roll_blocks import CheckBlock, Outcome
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_in, reads_the_target
from gmscreen.text import titled

SUCCESS, FAILURE, DRAW = (Outcome(is_=word) for word in ("success", "failure", "draw"))
HIT, MISS = Outcome(is_="hit"), Outcome(is_="miss")
UNDECIDED = Outcome(is_="no outcome")  # the game's bands leave a gap
MOST_KEPT = 1000
_KEPT_ODDS: dict[Hashable, Any] = {}
T = TypeVar("T")


def has_a_bar(rule: CheckBlock) -> bool:
    """Whether it is read against a target number, and not by fixed bands."""
    return not rule.outcomes or bool({"vs", "margin"} & rule.names_after)


def likeliest_first(pool: Pool) -> dict[Score, int]:
    with suppress(TooCostly):
        return dict(Counter(pool.scores()).most_common())
    return {}


def _faces(pool: Pool, score: Score) -> Faces:
    """For a total that was called, the likeliest."""
    if score.faces or not pool.reads:
        return score.faces or Faces()
    fits = (it.faces for it in likeliest_first(pool) if it.natural == score.natural)
    return next(fits, None) or Faces()


def _readings(pool: Pool, faces: Faces, prefix: str) -> dict[str, int]:
    return {f"{prefix}{it}": getattr(faces, it) or 0 for it in pool.reads if it in READINGS}


@dataclass(eq=False, repr=False)
class Hand:
    """One person's dice, and how they are read. The pools are theirs, the bar's, then the rest."""

    rule: CheckBlock
    scope: GameScope
    pools: tuple[Pool, ...]
    vs: int | None  # None if the bar is rolled, or if there is none
    usual: tuple[Outcome, Outcome] = (SUCCESS, FAILURE)
    rolled_bar: bool = False
    draws: bool = False
    named: tuple[str, ...] = ()  # the dice that are read by name, as they are written
    called: tuple[str, ...] | None = None  # words of the outcome, if the command could give any

    @cached_property
    def outcomes(self) -> Sequence[Outcome]:
        return self.rule.outcomes or ([*self.usual, DRAW] if self.draws else self.usual)

    @property
    def is_open(self) -> bool:
        """Whether it cannot be judged, for want of a target number."""
        return self.vs is None and not self.rolled_bar and has_a_bar(self.rule)

    @property
    def bar(self) -> str:
        if self.vs is None or not (self.rule.under or has_a_bar(self.rule)):
            return ""
        return f"{self.vs} or less" if self.rule.under else str(self.vs)

    def rolled(self, scores: Sequence[Score]) -> dict[str, Value]:
        """The names that the dice give."""
        own, vs = scores[0], scores[1].total if self.rolled_bar else self.vs or 0
        margin = vs - own.total if self.rule.under else own.total - vs
        given: dict[str, Value] = {"total": own.total, "natural": own.natural}
        given |= {"vs": vs, "margin": margin} | dict.fromkeys(self.rule.dice, 0)
        if self.pools[0].reads:
            faces = _faces(self.pools[0], own)
            given |= _readings(self.pools[0], faces, "")
            given |= zip(self.named, faces.apart, strict=False)
        for at, name in enumerate(self.rule.also, 1 + self.rolled_bar):
            faces = _faces(self.pools[at], scores[at])
            given |= {name: scores[at].total} | _readings(self.pools[at], faces, f"{name}.")
        return given

    def read(self, scores: Sequence[Score]) -> GameScope:
        scope = self.scope.plus(self.rolled(scores))
        for name, text in self.rule.reads.items():
            scope = scope.plus({name: scope.number(text)})
        return scope

    def outcome(self, scores: Sequence[Score]) -> Outcome:
        return self.outcome_in(self.read(scores))

    def outcome_in(self, scope: GameScope) -> Outcome:
        if self.rule.outcomes:
            found = next((it for it in self.rule.outcomes if scope.holds(it.when)), UNDECIDED)
        else:
            margin = scope.number("this.margin")
            found = DRAW if self.draws and not margin else self.usual[margin < 0]
        is_overruled = self.verdict and found.wins != (self.verdict == "success")
        return self._forced() if is_overruled else found

    @cached_property
    def verdict(self) -> str:
        return self.scope.modifiers.verdict

    def _forced(self) -> Outcome:
        """The last failure or pass. For a critical, the pass of that name, or else the first."""
        wins = self.verdict != "failure"
        fits = [it for it in self.outcomes if it.wins == wins and it is not DRAW]
        if self.verdict == "critical":
            return max(fits, key=lambda each: each.is_critical)
        return fits[-1] if fits else self.usual[not wins]

    def label(self, outcome: Outcome) -> str:
        """In the odds, where a pass and a failure must not share a name."""
        return outcome.is_ if outcome.wins or outcome.is_ not in self.wins else f"not {outcome.is_}"

    @cached_property
    def wins(self) -> tuple[str, ...]:
        return tuple(each.is_ for each in self.outcomes if each.wins)

    def check(self, title: str) -> "HandCheck":
        def judge(*scores: Score) -> str:
            return self.label(self.outcome(scores))

        losses = tuple(self.label(each) for each in self.outcomes if not each.wins)
        return HandCheck(
            title,
            self.pools,
            judge,
            self.wins,
            losses=losses,
            order=(*map(self.label, self.outcomes),),
            hand=self,
        )

    def likeness(self) -> Hashable:
        """The same for two hands that must have the same odds."""
        given = self.rolled([Score(0, 0, faces=Faces())] * len(self.pools))
        texts = (*(it.when for it in self.rule.outcomes if it.when), *self.rule.reads.values())
        used = {name for text in texts for name in formula(text).names} - self.rule.reads.keys()
        values = tuple(self.scope[name] for name in sorted(used - given.keys()))
        dice = tuple((str(pool), pool.reads) for pool in self.pools), self.named
        return self.rule, dice, self.vs, self.draws, self.usual[0].is_, self.verdict, values


@dataclass(eq=False, kw_only=True)
class HandCheck(Check):
    """Its odds are kept, since the card asks for the same ones at every key."""

    hand: Hand
    has_no_total: bool = False  # only its outcome was called
    repeats: bool = False  # its dice have been read already, against another target
    swing: int = 0  # of an attack
    settled: tuple[Outcome, GameScope] | None = None  # once it has been rolled and read

    def ways(self, known: Mapping[Pool, Score]) -> dict[str, int]:
        ways = super().ways
        return ways(known) if known else kept_odds(self.hand.likeness(), lambda: ways(known))


def kept_odds(key: Hashable, ways: Callable[[], T]) -> T:
    if key not in _KEPT_ODDS:
        if len(_KEPT_ODDS) >= MOST_KEPT:
            _KEPT_ODDS.clear()
        _KEPT_ODDS[key] = ways()
    return cast(T, _KEPT_ODDS[key])


def _with_named_dice(
    rule: CheckBlock, scope: GameScope, roll: str
) -> tuple[GameScope, dict[int, str]]:
    """Gives the names by their places in the roll."""
    own: dict[str, Value] = {}
    for name, text in rule.dice.items():
        die = formula(text).value(scope)
        if die and not (isinstance(die, Dice) and die.number == 1):
            raise Refusal(f"{titled(name)} must be one die. For several, use `also`.")
        own[name] = die._replace() if isinstance(die, Dice) else 0  # A copy, to be told apart.
    scope = scope.plus(own)
    node = formula(roll).value(scope) if own else 0
    every = enumerate([] if isinstance(node, str) else dice_in(node))
    return scope, {at: name for at, die in every for name in own if own[name] is die}


def _bought(rule: CheckBlock, scope: GameScope) -> int:
    """What paid flags and options do to the check's own `vs`. They count against any other too."""
    words = scope.game.flags | scope.game.options
    paid = [it for it in names_in(rule.vs) if it in words and words[it].spends and scope[it]]
    if not (paid and rule.vs):
        return 0
    return scope.pool(rule.vs).bonus - scope.plus(dict.fromkeys(paid, 0)).pool(rule.vs).bonus


def hand_of(rule: CheckBlock, scope: GameScope, vs: int | None = None, roll: str = "") -> Hand:
    """`scope` is from `scope_for`. A modifier helps the roller, unless the formulas place it."""
    is_given = bool(roll)  # by a push, in place of the check's own
    modifiers, roll, written = scope.modifiers, roll or rule.roll or "0", rule.under or rule.vs
    early, used = rule.early_reads, names_in(roll) | names_in(written)
    for name in early:
        scope = scope.plus({name: scope.number(rule.reads[name])})
    for name in reversed(early):
        used |= names_in(rule.reads[name]) if name in used else frozenset()
    counted = "modifier" in used
    if counted and (added := modifiers.typed.dice):
        raise Refusal(f"In this game a modifier is a number, such as +1, and not {added}.")
    bar, vs = [], vs if vs is None else vs + _bought(rule, scope)
    if vs is None and written and (scope.target or not reads_the_target(written)):
        rolled = scope.pool(written, scope.target.name if scope.target else "")
        bar, vs = ([rolled], None) if has_dice(rolled) else ([], scope.number(written))
    if rule.under and vs is not None and not counted and has_a_bar(rule):
        vs, counted = vs + modifiers.number, True
    rolling, named = _with_named_dice(rule, scope.plus({"vs": vs or 0}), roll)
    pool = rolling.pool(roll, scope.who.name)
    if named and "if(" in pool.dice:
        raise Refusal("Dice with names cannot go in a roll whose `if` turns on other dice.")
    if has_dice(pool) or not is_given:
        pool = modifiers.noted_on(modifiers.on(pool, counted=counted, under=bool(rule.under)))
    pool.reads = frozenset(READINGS) & rule.names_after | {*map(die_at, named)}
    others = [scope.pool(text, titled(name)) for name, text in rule.also.items()]
    for name, other in zip(rule.also, others, strict=True):
        other.takes_a_total = has_dice(other)
        other.reads = frozenset(it for it in READINGS if f"{name}.{it}" in rule.names_after)
    return Hand(
        rule, scope, (pool, *bar, *others), vs, rolled_bar=bool(bar), named=(*named.values(),)
    )
