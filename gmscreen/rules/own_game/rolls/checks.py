"""From what the GM has asked for to a hand of dice, alone or opposed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain, zip_longest

from gmscreen.content.reference import Skill
from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score
from gmscreen.dice.formulas import Value
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Throw
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.requests import Attempt, Threat
from gmscreen.rules.core.roll_changes import Changes, roll_changes
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls.hands import DRAW, FAILURE, SUCCESS, Hand, hand_of, has_a_bar
from gmscreen.rules.own_game.rolls.modifiers import Modifiers
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_in
from gmscreen.text import titled, words

ANY_DICE = CheckBlock(roll="d20")  # for a game that names no check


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
    called: tuple[str, ...] | None = None  # words of the outcome; None where none could be typed
    clock: str = ""
    name: str = ""  # to triggers, if it is no check of the game's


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
    given = words_given(scope, asked)
    for key, name in (("ability", ability), ("skill", skill)):
        given[key] = scope.rating(name)
        given[f"{key} title"] = game.titles.get(name) or titled(name)
    check = next((name for name, each in game.checks.items() if each is rule), asked.name)
    given |= {f"with.{name}": 1 for name in (check, ability, skill) if f"with.{name}" in rule.names}
    moment = "save" if asked.is_save or "save" in words(check) else "check"
    names, lasting = (check, ability, skill), who.modifier("rolls")
    lasting += who.modifier("attacks") if attack else 0
    changes = attack or roll_changes(scope.board, moment, who, names, scope.target, asked.threat)
    modifiers = Modifiers(asked.modifier, lasting, changes)
    scope = scope.plus(given).modified(modifiers, lambda: rule.names)
    scope.clock = asked.clock or scope.clock
    return scope


def words_given(scope: GameScope, asked: Asked) -> dict[str, Value]:
    """The game's flags and options."""
    given: dict[str, Value] = dict.fromkeys(scope.game.options, 0)
    given |= {name: it if isinstance(it, int) else parse(it) for name, it in asked.options.items()}
    return given | {it: int(it in asked.flags) or scope.rating(it) for it in scope.game.flags}


def plain_roll(scope: GameScope, moment: str, roll: str, label: str, *names: str) -> Pool:
    """For initiative or a chase, which only triggers change."""
    assert scope.board
    changes = roll_changes(scope.board, moment, scope.who, (*names, *names_in(roll)))
    scope = scope.modified(Modifiers(changes=changes), partial(names_in, roll))
    return scope.modifiers.noted_on(scope.modifiers.on(scope.pool(roll, label)))


def _ranking(hand: Hand) -> Callable[[Sequence[Score]], tuple[int, ...]]:
    """Of passes, the outcome that is listed first is best, and then the margin. Failures tie."""

    @cache
    def rank(scores: Sequence[Score]) -> tuple[int, ...]:
        outcome = hand.outcome_in(scope := hand.read(scores))
        if not outcome.wins:
            return ()
        place = next((at for at, each in enumerate(hand.outcomes) if each is outcome), 0)
        return -place, scope.number(hand.rule.ties or "this.margin")

    return rank


@dataclass(eq=False, kw_only=True)
class Contest(Check):
    hands: tuple[Hand, Hand]

    def in_brief(self, throws: Sequence[Throw]) -> str:
        """What each one's roll came to."""
        thrown, said = dict(zip(self.pools, throws, strict=True)), []
        for hand in self.hands:
            said.append(hand.outcome([thrown[each].score for each in hand.pools]).is_)
        return " against ".join(said)


def _contest(mine: Hand, theirs: Hand, title: str) -> Check:
    """Each makes their own check, and the better result wins."""
    own, others = _ranking(mine), _ranking(theirs)
    pools = tuple(filter(None, chain(*zip_longest(mine.pools, theirs.pools))))

    def judge(*scores: Score) -> str:
        thrown = dict(zip(pools, scores, strict=True))
        first = own(tuple(thrown[each] for each in mine.pools))
        second = others(tuple(thrown[each] for each in theirs.pools))
        return DRAW.is_ if first == second else (SUCCESS if first > second else FAILURE).is_

    return Contest(title, pools, judge, hands=(mine, theirs))


def opposed(mine: Hand, theirs: Hand, what: str) -> Attempt:
    """Their total is the number to beat, where the check is read against one."""
    who, rival, rule = mine.scope.who, theirs.scope.who, mine.rule
    title = f"{who.name} {what} vs {rival.name}"
    if rule.under or theirs.verdict or not has_a_bar(rule):
        if mine.called:
            raise Refusal("An opposed roll needs its total or its faces, and not its outcome.")
        check = _contest(mine, theirs, title)
    else:
        pools = (mine.pools[0], theirs.pools[0], *mine.pools[1 + mine.rolled_bar :])
        check = replace(mine, pools=pools, vs=None, rolled_bar=True, draws=True).check(title)
    return Attempt(who, "test", what, check, rival)


def hand_for(scope: GameScope, rule: CheckBlock, asked: Asked, vs: int | None = None) -> Hand:
    hand = hand_of(rule, scope_for(scope, rule, asked), vs, asked.dice)
    hand.called = asked.called
    return hand


def plain_hand(
    game: GameBlock, board: Board, who: Combatant, rule: CheckBlock, asked: Asked, vs: int | None
) -> Hand:
    """A roll that something forces on them, which is a save. Its target is whoever forces it."""
    scope = GameScope(game, who, board, asked.threat.source if asked.threat else None)
    return hand_for(scope, rule, replace(asked, is_save=True), vs)
