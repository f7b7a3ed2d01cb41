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
    """A skill brings its ability. With neither, the check's `with` stands in.

    To triggers, a check with `save` in its name is one.
    """
    game, who, ability, skill = scope.game, scope.who, asked.ability, asked.skill
    assert scope.board
    if skill and not ability and (known := scope.board.content[Skill].get(skill)):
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
    check = next((name for name, each in game.checks.items() if each is rule), "")
    moment = "save" if asked.is_save or "save" in words(check) else "check"
    names, lasting = (check, ability, skill), who.modifier("rolls")
    lasting += who.modifier("attacks") if attack else 0
    changes = attack or roll_changes(scope.board, moment, who, names, scope.target, asked.threat)
    modifiers = Modifiers(asked.modifier, lasting, changes)
    return scope.plus(given).modified(modifiers, partial(names_under, rule))


def plain_roll(scope: GameScope, moment: str, roll: str, label: str, *names: str) -> Pool:
    """For initiative or a chase, which only triggers change."""
    assert scope.board
    changes = roll_changes(scope.board, moment, scope.who, (*names, *names_in(roll)))
    scope = scope.modified(Modifiers(changes=changes), partial(names_in, roll))
    return scope.modifiers.noted_on(scope.modifiers.on(scope.pool(roll, label)))


def has_a_bar(rule: CheckBlock) -> bool:
    """Whether it is read against a target number, and not by fixed bands."""
    return not rule.outcomes or bool({"vs", "margin"} & names_after(rule))


def _likely_faces(pool: Pool, called: Score) -> list[Faces]:
    """For a total that was called, the likeliest first."""
    with suppress(TooCostly):
        every = sorted(pool.scores().items(), key=lambda each: -each[1])
        if found := [it.faces for it, _ in every if it.faces and it.natural == called.natural]:
            return found
    return [Faces()]


def _readings(pool: Pool, score: Score, prefix: str) -> dict[str, int]:
    faces = pool.reads and (score.faces or _likely_faces(pool, score)[0])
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
        for at, name in enumerate(self.rule.also, 1 + self.rolled_bar):
            given |= {name: scores[at].total} | _readings(self.pools[at], scores[at], f"{name}.")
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

    def is_ambiguous(self, scores: Sequence[Score]) -> bool:
        """Whether a total that was called could be more than one outcome."""
        pool, (own, *others) = self.pools[0], scores
        guesses = _likely_faces(pool, own) if pool.reads and own.faces is None else []
        return len({self.outcome([own._replace(faces=it), *others]).is_ for it in guesses}) > 1

    def check(self, title: str) -> "HandCheck":
        wins = tuple(each.is_ for each in self.outcomes if each.wins)
        return HandCheck(title, self.pools, lambda *it: self.outcome(it).is_, wins, hand=self)

    def likeness(self) -> Hashable:
        """The same for two hands that must have the same odds."""
        given = self.rolled([Score(0, 0, faces=Faces())] * len(self.pools))
        used = {name for it in self.rule.outcomes if it.when for name in formula(it.when).names}
        values = tuple(self.scope[name] for name in sorted(used - given.keys()))
        dice = tuple((str(pool), pool.reads) for pool in self.pools)
        return self.rule, dice, self.vs, self.draws, self.usual[0].is_, self.verdict, values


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


def hand_of(rule: CheckBlock, scope: GameScope, vs: int | None = None, roll: str = "") -> Hand:
    """`scope` is from `scope_for`. A modifier helps the roller, unless the formulas place it."""
    modifiers, roll, written = scope.modifiers, roll or rule.roll or "0", rule.under or rule.vs
    counted = any("modifier" in names_in(text) for text in (roll, written))
    if counted and (added := modifiers.typed.dice):
        raise Refusal(f"In this game a modifier is a number, such as +1, and not {added}.")
    bar = []
    if vs is None and written:
        rolled = scope.pool(written, scope.target.name if scope.target else "")
        bar, vs = ([rolled], None) if has_dice(rolled) else ([], scope.number(written))
    if rule.under and vs is not None and not counted and has_a_bar(rule):
        vs, counted = vs + modifiers.number, True
    pool = scope.plus({"vs": vs or 0}).pool(roll, scope.who.name)
    pool = modifiers.noted_on(modifiers.on(pool, counted=counted, under=bool(rule.under)))
    pool.reads = frozenset(READINGS) & names_after(rule)
    others = [scope.pool(text, titled(name)) for name, text in rule.also.items()]
    for name, other in zip(rule.also, others, strict=True):
        other.reads = frozenset(it for it in READINGS if f"{name}.{it}" in names_after(rule))
    return Hand(rule, scope, (pool, *bar, *others), vs, rolled_bar=bool(bar))


def _ranking(hand: Hand) -> Callable[[Sequence[Score]], tuple[int, ...]]:
    """Of passes, the outcome that is listed first is best, and then the margin. Failures tie."""

    @cache
    def rank(scores: Sequence[Score]) -> tuple[int, ...]:
        outcome = hand.outcome_in(scope := hand.read(scores))
        if not outcome.wins:
            return ()
        place = next((at for at, each in enumerate(hand.outcomes) if each is outcome), 0)
        return -place, scope.number("this.margin")

    return rank


def _contest(mine: Hand, theirs: Hand, title: str) -> Check:
    """Each makes their own check, and the better result wins."""
    own, others = _ranking(mine), _ranking(theirs)

    def judge(*scores: Score) -> str:
        first, second = own(scores[0::2]), others(scores[1::2])
        return DRAW.is_ if first == second else (SUCCESS if first > second else FAILURE).is_

    pools = tuple(pool for pair in zip(mine.pools, theirs.pools, strict=True) for pool in pair)
    return Check(title, pools, judge)


def opposed(mine: Hand, theirs: Hand, what: str) -> Attempt:
    """Their total is the number to beat, where the check is read against one."""
    who, rival, rule = mine.scope.who, theirs.scope.who, mine.rule
    title = f"{who.name} {what} vs {rival.name}"
    if rule.under or theirs.verdict or not has_a_bar(rule):
        check = _contest(mine, theirs, title)
    else:
        pools = (mine.pools[0], theirs.pools[0], *mine.pools[1 + mine.rolled_bar :])
        check = replace(mine, pools=pools, vs=None, rolled_bar=True, draws=True).check(title)
    return Attempt(who, "test", what, check, rival)


def hand_for(scope: GameScope, rule: CheckBlock, asked: Asked, vs: int | None = None) -> Hand:
    return hand_of(rule, scope_for(scope, rule, asked), vs, asked.dice)


def plain_hand(
    game: GameBlock, board: Board, who: Combatant, rule: CheckBlock, asked: Asked, vs: int | None
) -> Hand:
    """A roll that something forces on them, which is a save."""
    return hand_for(GameScope(game, who, board), rule, replace(asked, is_save=True), vs)
