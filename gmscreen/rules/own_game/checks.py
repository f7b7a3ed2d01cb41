"""Makes a `Check` of a check's block, for one person's roll."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

from gmscreen.content.reference import Skill
from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score
from gmscreen.dice.distribution import TooCostly
from gmscreen.dice.faces import READINGS, Faces
from gmscreen.dice.formulas import Value, formula
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.amounts import has_dice
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.requests import Attempt, Threat
from gmscreen.rules.core.roll_changes import Changes, roll_changes
from gmscreen.rules.own_game.blocks import CheckBlock, GameBlock, Outcome
from gmscreen.rules.own_game.modifiers import Modifiers
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_after, names_in, names_under
from gmscreen.text import titled, words

SUCCESS, FAILURE, DRAW = (Outcome(is_=word) for word in ("success", "failure", "draw"))
HIT, MISS = Outcome(is_="hit"), Outcome(is_="miss")
UNDECIDED = Outcome(is_="no outcome")  # the game's bands leave a gap
ANY_DICE = CheckBlock(roll="d20")  # for a game that names no check
MOST_KEPT = 1000
_KEPT_ODDS: dict[Hashable, dict[str, int]] = {}


@dataclass(frozen=True)
class Asked:
    """What the GM has said of a roll."""

    ability: str = ""
    skill: str = ""
    modifier: Modifier = UNMODIFIED
    flags: Sequence[str] = ()
    options: Mapping[str, int | str] = field(default_factory=dict)  # a number, or dice
    dice: str = ""  # typed, in place of the check's own
    is_save: bool = False  # something forces it
    threat: Threat | None = None


def rolling(game: GameBlock, name: str) -> Asked:
    return Asked(ability=name) if name in game.sheet else Asked(skill=name)


def rule_called(game: GameBlock, name: str) -> CheckBlock:
    return game.checks.get(name) or next(iter(game.checks.values()), ANY_DICE)


def scope_for(
    scope: GameScope, rule: CheckBlock, asked: Asked, attack: Changes | None = None
) -> GameScope:
    """A skill brings its ability. With neither, the check's `with` stands in."""
    game, who, ability, skill = scope.game, scope.who, asked.ability, asked.skill
    if skill and not ability and scope.board and (known := scope.board.content[Skill].get(skill)):
        ability = known.ability
    if not ability and rule.with_:
        if rule.with_ in game.sheet:
            ability = rule.with_
        elif not skill:
            ability, skill = game.skills.get(rule.with_, ""), rule.with_
    given: dict[str, Value] = dict.fromkeys(game.options, 0)
    given |= {name: it if isinstance(it, int) else parse(it) for name, it in asked.options.items()}
    given |= {flag: int(flag in asked.flags) or scope.rating(flag) for flag in game.flags}
    for key, name in (("ability", ability), ("skill", skill)):
        given[key] = scope.rating(name)
        given[f"{key} title"] = game.titles.get(name) or titled(name)
    lasting = who.modifier("rolls") + (0 if attack is None else who.modifier("attacks"))
    changes = attack or _changes(scope, rule, asked, ability, skill)
    modifiers = Modifiers(asked.modifier, lasting, changes)
    return scope.plus(given).modified(modifiers, partial(names_under, rule))


def _changes(scope: GameScope, rule: CheckBlock, asked: Asked, *names: str) -> Changes:
    """To triggers, a check that is called a save is one."""
    assert scope.board
    name = next((name for name, each in scope.game.checks.items() if each is rule), "")
    moment = "save" if asked.is_save or "save" in words(name) else "check"
    return roll_changes(scope.board, moment, scope.who, (name, *names), scope.target, asked.threat)


def plain_roll(scope: GameScope, moment: str, roll: str, label: str, *names: str) -> Pool:
    """For initiative or a chase, which only triggers change."""
    assert scope.board
    changes = roll_changes(scope.board, moment, scope.who, (*names, *names_in(roll)))
    scope = scope.modified(Modifiers(changes=changes), partial(names_in, roll))
    return scope.modifiers.noted_on(scope.modifiers.on(scope.pool(roll, label)))


def title_of(scope: GameScope) -> str:
    """What is being rolled with."""
    return str(scope["skill title"] or scope["ability title"])


def has_a_bar(rule: CheckBlock) -> bool:
    """Whether it is read against a target number, and not by fixed bands."""
    return not rule.outcomes or bool({"vs", "margin"} & names_after(rule))


def likely_faces(pool: Pool, called: Score) -> list[Faces]:
    """For a total that was called, the likeliest first."""
    with suppress(TooCostly):
        every = sorted(pool.scores().items(), key=lambda each: -each[1])
        if found := [it.faces for it, _ in every if it.faces and it.natural == called.natural]:
            return found
    return [Faces()]


def _readings(pool: Pool, score: Score, prefix: str) -> dict[str, int]:
    faces = pool.reads and (score.faces or likely_faces(pool, score)[0])
    return {f"{prefix}{name}": getattr(faces, name) or 0 for name in pool.reads}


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
        given |= {"vs": vs, "margin": margin} | _readings(self.pools[0], own, "")
        further = 1 + self.rolled_bar
        for name, pool, score in zip(
            self.rule.also, self.pools[further:], scores[further:], strict=True
        ):
            given |= {name: score.total} | _readings(pool, score, f"{name}.")
        return given

    def read(self, scores: Sequence[Score]) -> GameScope:
        return self.scope.plus(self.rolled(scores))

    def outcome(self, scores: Sequence[Score]) -> Outcome:
        return self.outcome_in(self.read(scores))

    def outcome_in(self, scope: GameScope) -> Outcome:
        if self.rule.outcomes:
            found = next((it for it in self.rule.outcomes if scope.holds(it.when)), UNDECIDED)
        else:
            margin = scope.number("this.margin")
            found = DRAW if self.draws and not margin else self.usual[margin < 0]
        return self.forced if self.forced and found.wins else found

    @cached_property
    def forced(self) -> Outcome | None:
        """What a trigger makes of a pass: the last failure, or the critical or first pass."""
        verdict = self.scope.modifiers.verdict
        if verdict == "failure":
            failures = [each for each in self.outcomes if not each.wins and each is not DRAW]
            return failures[-1] if failures else self.usual[1]
        passes = [each for each in self.outcomes if each.wins] if verdict else []
        return max(passes, key=lambda each: each.is_critical, default=None)

    def check(self, title: str) -> "HandCheck":
        wins = tuple(each.is_ for each in self.outcomes if each.wins)
        return HandCheck(title, self.pools, lambda *it: self.outcome(it).is_, wins, hand=self)

    def likeness(self) -> Hashable:
        """The same for two hands that must have the same odds."""
        given = self.rolled([Score(0, 0, faces=Faces())] * len(self.pools))
        used = {name for it in self.rule.outcomes if it.when for name in formula(it.when).names}
        values = tuple(self.scope[name] for name in sorted(used - given.keys()))
        dice = tuple((str(pool), pool.reads) for pool in self.pools)
        return self.rule, dice, self.vs, self.draws, self.usual[0].is_, id(self.forced), values


@dataclass(eq=False, kw_only=True)
class HandCheck(Check):
    """Its odds are kept, since the card asks for the same ones at every key."""

    hand: Hand

    def ways(self, known: Mapping[Pool, Score]) -> dict[str, int]:
        if known:
            return super().ways(known)
        if (key := self.hand.likeness()) not in _KEPT_ODDS:
            if len(_KEPT_ODDS) >= MOST_KEPT:
                _KEPT_ODDS.clear()
            _KEPT_ODDS[key] = super().ways(known)
        return _KEPT_ODDS[key]


def hand_of(
    rule: CheckBlock,
    scope: GameScope,
    vs: int | Pool | None = None,
    roll: str = "",
    also: Mapping[str, str] | None = None,
) -> Hand:
    """`scope` is from `scope_for`. A modifier helps the roller, unless the formulas place it."""
    modifiers, roll, written = scope.modifiers, roll or rule.roll or "0", rule.under or rule.vs
    counted = any("modifier" in names_in(text) for text in (roll, written))
    if counted and (added := modifiers.typed.dice):
        raise Refusal(f"In this game a modifier is a number, such as +1, and not {added}.")
    if vs is None and written:
        vs = scope.pool(written, scope.target.name if scope.target else "")
        vs = vs if has_dice(vs) else scope.number(written)
    if rule.under and isinstance(vs, int) and not counted and has_a_bar(rule):
        vs, counted = vs + modifiers.number, True
    pool = scope.plus({"vs": vs if isinstance(vs, int) else 0}).pool(roll, scope.who.name)
    pool = modifiers.noted_on(modifiers.on(pool, counted=counted, under=bool(rule.under)))
    pool.reads = frozenset(READINGS) & names_after(rule)
    others = [scope.pool(it, titled(name)) for name, it in (rule.also | dict(also or {})).items()]
    for name, other in zip(rule.also, others, strict=True):
        other.reads = frozenset(it for it in READINGS if f"{name}.{it}" in names_after(rule))
    if isinstance(vs, Pool):
        return Hand(rule, scope, (pool, vs, *others), None, rolled_bar=True)
    return Hand(rule, scope, (pool, *others), vs)


def _ranking(hand: Hand) -> Callable[[Sequence[Score]], tuple[int, ...]]:
    """Of passes, the outcome that is listed first is best, and then the margin. Failures tie."""

    @cache
    def rank(scores: Sequence[Score]) -> tuple[int, ...]:
        outcome = hand.outcome_in(scope := hand.read(scores))
        if not outcome.wins:
            return ()
        return -hand.outcomes.index(outcome), scope.number("this.margin")

    return rank


def _contest(mine: Hand, theirs: Hand, title: str) -> Check:
    """Each makes their own check, and the better result wins."""
    own, others = _ranking(mine), _ranking(theirs)

    def judge(*scores: Score) -> str:
        first, second = own(scores[0::2]), others(scores[1::2])
        return DRAW.is_ if first == second else (SUCCESS if first > second else FAILURE).is_

    pools = tuple(pool for pair in zip(mine.pools, theirs.pools, strict=True) for pool in pair)
    return Check(title, pools, judge)


def opposed(rule: CheckBlock, scope: GameScope, theirs: Hand, what: str, roll: str) -> Attempt:
    """Their total is the number to beat, where the check is read against one."""
    who, rival = scope.who, theirs.scope.who
    title = f"{who.name} {what} vs {rival.name}"
    if rule.under or theirs.forced or not has_a_bar(rule):
        check = _contest(hand_of(rule, scope, None, roll), theirs, title)
    else:
        check = replace(hand_of(rule, scope, theirs.pools[0], roll), draws=True).check(title)
    return Attempt(who, "test", what, check, rival)


def plain_hand(
    game: GameBlock, board: Board, who: Combatant, rule: CheckBlock, asked: Asked, vs: int | None
) -> Hand:
    """A roll that something forces on them, which is a save."""
    scope = scope_for(GameScope(game, who, board), rule, replace(asked, is_save=True))
    return hand_of(rule, scope, vs, asked.dice)
