"""The verbs that roll a game's checks: `test`, and one for each check."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product

from gmscreen.content.reference import Difficulty
from gmscreen.dice.check import Pool
from gmscreen.errors import NobodyCalled, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find
from gmscreen.rules.core.checks import record_open
from gmscreen.rules.core.clocks import clock_called
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.morale import steady
from gmscreen.rules.core.requests import AttemptRoll, CheckRequest
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.skills import skill_choices
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Option,
    Param,
    Takes,
    Verb,
    among,
    pick,
    starting,
)
from gmscreen.rules.own_game.blocks import CheckBlock, GameBlock
from gmscreen.rules.own_game.rolls import called, checks, forced_rolls
from gmscreen.rules.own_game.rolls.asking import (
    CLOCK,
    as_typed,
    need_an_ability,
    need_options,
    own_words,
    read_what,
    taking_outcomes,
)
from gmscreen.rules.own_game.rolls.checks import Asked, hand_for, rule_called
from gmscreen.rules.own_game.rolls.forced_rolls import MORALE_CHECK
from gmscreen.rules.own_game.rolls.hands import Hand, HandCheck, has_a_bar
from gmscreen.rules.own_game.rolls.outcomes import attempt, check_of, follow, read, record
from gmscreen.rules.own_game.rolls.pushes import remember
from gmscreen.rules.own_game.scope import GameScope, value_of
from gmscreen.rules.own_game.this_turn import is_their_turn
from gmscreen.rules.own_game.tracks.costs import count_attacks, pay_all
from gmscreen.rules.own_game.turns import take_spotlight
from gmscreen.rules.own_game.usage import names_under, reads_the_target, steps_under
from gmscreen.rules.verbs.common import VS
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.text import field_name, listing, titled


@dataclass(frozen=True, eq=False, repr=False)
class SkillCheck(CheckRequest):
    check: str = ""
    asked: Asked = field(default_factory=Asked)
    theirs: Asked | None = None  # what the opponent rolls with, if not the same
    targets: tuple[Combatant, ...] = ()  # on whom it is made; they do not roll


def has_a_target(rule: CheckBlock) -> bool:
    is_aimed = any(step.to == "target" for step in steps_under(rule.outcomes, rule.always))
    return is_aimed or reads_the_target(rule.roll, rule.vs, rule.under, *rule.reads.values())


def _is_rating(game: GameBlock, call: Call, typed: str) -> bool:
    own = (name for who in call.who() for name in who.skills)
    return field_name(typed) in (*game.sheet, *game.skills, *own)


def _take_the_end(game: GameBlock, play: Play, call: Call, rule: CheckBlock, typed: str) -> str:
    """After what it is rolled with may come a target, a clock and an outcome. Gives the rest."""
    if not _is_rating(game, call, typed) and not _is_rating(game, call, typed.rpartition(" ")[2]):
        typed, said = called.at_the_end(called.vocabulary(game, [rule]), typed)
        call.fields |= {called.CALLED: ",".join(said)} if said else {}
    every = typed.split()
    for at in range(len(every)):
        rest, end = " ".join(every[:at]), " ".join(every[at:])
        if _is_rating(game, call, end):
            break
        clocks = starting(end, (Choice(each.name) for each in play.game.clocks))
        if clocks and CLOCK in call.verb.options and CLOCK.name not in call.fields:
            call.fields[CLOCK.name] = clock_called(play.game, end).name
            return _take_the_end(game, play, call, rule, rest)
        with suppress(NobodyCalled):
            if has_a_target(rule) and not call.who("target"):
                names = filter(None, map(str.strip, end.split(",")))
                call.people["target"] = [who for name in names for who in find(play.game, name)]
                return _take_the_end(game, play, call, rule, rest)
    return typed


def _read(game: GameBlock, check: str, play: Play, call: Call, request: SkillCheck) -> SkillCheck:
    """`test Ann morale` names the check, and `test Ann save dex` both."""
    typed, (first, _, rest) = request.what, request.what.partition(" ")
    if "check" in call.fields:
        check = pick(call.fields["check"], game.checks, "check")
    elif not check and field_name(first) in game.checks.keys() - {*game.sheet, *game.skills}:
        check, typed = field_name(first), rest
    rule = rule_called(game, check)
    request = replace(request, people=(NOBODY,)) if rule.by == "table" else request
    typed = _take_the_end(game, play, call, rule, typed)
    asked = as_typed(game, play, call, read_what(game, play, request.people, typed))
    request = replace(read_opposition(play, call, request), check=check, asked=asked)
    foes = [request.against] if isinstance(request.against, Combatant) else []
    if foes and reads_the_target(rule.vs, rule.under):
        return replace(request, against=None, targets=(*foes,))
    request = replace(request, targets=(*call.who("target"),))
    if "against" not in call.fields:
        return request
    return replace(request, theirs=read_what(game, play, foes, call.fields["against"]))


def _what(game: GameBlock, request: SkillCheck, scope: GameScope) -> str:
    named = request.check if request.check and request.check != next(iter(game.checks)) else ""
    own = request.asked.dice or scope.rolled_with
    if named and own and (request.asked.ability or request.asked.skill):
        return f"{titled(named)} with {own}"
    return titled(named) or own or titled(next(iter(game.checks), "")) or "the roll"


def _need_a_target(game: GameBlock, rule: CheckBlock, request: SkillCheck) -> None:
    """The usual check may be made on nobody, unless its number to reach is the target's."""
    name, who = request.check or next(iter(game.checks), ""), request.people[0]
    if request.targets or isinstance(request.against, Combatant) or not has_a_target(rule):
        return
    is_usual = rule is rule_called(game, "") or any(it.check == name for it in game.attack)
    needs_their_number = request.against is None and reads_the_target(rule.vs, rule.under)
    if needs_their_number or not (is_usual or request.against is not None):
        raise Refusal(f"Whom is {titled(name)} against? Give a name or a tag after {who.name}'s.")


def _test(game: GameBlock, play: Play, request: SkillCheck) -> None:
    rule, asked, foe = rule_called(game, request.check), request.asked, request.against
    need_an_ability(game, rule, asked)
    need_options(game, rule.names, asked)
    if asked.dice and request.check and not rule.names.isdisjoint(game.options):
        own = listing((f"{name}=" for name in game.options if name in rule.names), "and")
        raise Refusal(f"{titled(request.check)} has its own dice. It takes {own}.")
    _need_a_target(game, rule, request)
    rival, vs = (foe, None) if isinstance(foe, Combatant) else (None, foe)
    if (
        rule is rule_called(game, "")
        and rule.by != "table"
        and not (request.people[1:] or play.depth)
    ):
        take_spotlight(game, play, request.people[0])
    if fallen := [who for who in request.people if who.status in ("down", "out")]:
        play.warn("{:is} in no state to roll.", fallen)
    for who in request.people:
        pay_all(play, GameScope(game, who, play), asked, rule.spends)
    pairs = product(request.people, request.targets or (rival,))
    hands = [hand_for(GameScope(game, who, play, it), rule, asked, vs) for who, it in pairs]
    what = _what(game, request, hands[0].scope)
    _share_dice(rule, hands)
    if rival:
        same = Asked(asked.ability, asked.skill, dice=asked.dice)
        theirs = hand_for(
            GameScope(game, rival, play, request.people[0]), rule, request.theirs or same
        )
        attempts = [checks.opposed(hand, theirs, what) for hand in hands]
    elif hands[0].is_open:
        if rule.by == "table":
            raise Refusal(f"{what} needs a number to reach: vs=.")
        for hand in hands:
            _roll_open(play, hand, what)
        return
    else:
        attempts = [attempt(hand, "test", what, hand.scope.target) for hand in hands]
    if vs is not None and not has_a_bar(rule):
        play.warn("This check has fixed bands, so vs= changes nothing. Try a modifier: -2.")
    called.stand_in_for_a_total(play, attempts[0].check)
    _follow(play, request, rule, what, roll_all(play, attempts))
    for who in request.people if rule.counts_as_attack else ():
        if is_their_turn(play.game, who):
            count_attacks(game, play, who, 1)


def _share_dice(rule: CheckBlock, hands: Sequence[Hand]) -> None:
    """One roll meets all its targets, and with `several: one` it is everyone's."""
    thrown: dict[tuple[int, int, str], Pool] = {}
    for hand in hands:
        whose = 0 if rule.several == "one" else hand.scope.who.id
        hand.pools = tuple(
            it if at == 1 and hand.rolled_bar else thrown.setdefault((whose, at, str(it)), it)
            for at, it in enumerate(hand.pools)
        )


def _best(play: Play, rolls: Sequence[AttemptRoll]) -> AttemptRoll:
    """A pass, and of those the outcome that is listed first."""

    def rank(roll: AttemptRoll) -> tuple[bool, int, int]:
        outcome, scope = read(play, roll)
        places = (at for at, each in enumerate(check_of(roll).hand.outcomes) if each is outcome)
        return outcome.wins, -next(places, 0), scope.number("this.margin")

    return max(rolls, key=rank)


def _follow(
    play: Play, request: SkillCheck, rule: CheckBlock, what: str, rolls: Sequence[AttemptRoll]
) -> None:
    is_a_team = rule.several == "highest" and isinstance(rolls[0].attempt.check, HandCheck)
    best = _best(play, rolls) if is_a_team and rolls[1:] else None
    if best:
        play.result(best.result.total, read(play, best)[0].is_)
    for at, roll in enumerate(rolls):
        if isinstance(check := roll.attempt.check, checks.Contest):
            record_roll(play, roll, check.in_brief(roll.result.throws))
            if bars := [f"{it.scope.who.name} {it.bar}" for it in check.hands if it.bar]:
                play.working("To pass: {}.", listing(bars))
            continue
        check_of(roll).repeats = bool(at % max(1, len(request.targets)))
        record(play, roll)
        outcome, scope = follow(play, roll, counts=best is None or roll is best)
        if request.check == MORALE_CHECK and outcome.wins:
            steady(scope.who)
        hand, asked = check_of(roll).hand, request.asked
        if rule.every_push and not (hand.rolled_bar or asked.dice or scope.who is NOBODY):
            remember(play, request.check, asked, what, scope, hand.vs)
    if best:
        play.tell("The best is {:'s}.", best.attempt.who)


def _roll_open(play: Play, hand: Hand, what: str) -> None:
    """With no target number, the roll is read against the game's difficulties."""
    who, ladder = hand.scope.who, sorted(play.content[Difficulty].all(), key=lambda it: it.target)
    tries = [(step, replace(hand, vs=step.target).check("")) for step in ladder]
    odds = ", ".join(f"{step.target}: {check.percent()}" for step, check in tries)
    label = f"{who.name}, {what}{odds and f' (vs {odds})'}"
    throws = [play.dice.throw(replace(hand.pools[0], label=label), who.id)]
    throws += map(play.dice.throw, hand.pools[1:])
    scores = [each.score for each in throws]
    reached = [step for step, check in tries if check.hand.outcome(scores).wins]
    note = f"good for {reached[-1].name} ({reached[-1].target})" if reached else ""
    record_open(play, who, what, throws[0], note)


def checks_of(game: GameBlock) -> Checks[SkillCheck]:
    rule = rule_called(game, "save")
    return Checks(
        request=SkillCheck,
        resolve=partial(_test, game),
        save=partial(forced_rolls.save, game),
        resist=partial(forced_rolls.resist, game),
        morale=partial(forced_rolls.morale, game),
        needs_dc=not (rule.vs or rule.under) and has_a_bar(rule),
        escape=tuple(game.rollable[:1]) if not rule.with_ else (),
    )


def _ratings(game: GameBlock, _: Board, people: list[Combatant], name: str) -> str:
    return "  ".join(f"{who.name} {value_of(game, who, name)}" for who in people[:6])


def _targets(board: Board, call: Call, typed: str) -> list[Choice]:
    """The likeliest first."""
    likely = (it for who in call.who()[:1] for it in board.system.combat.targets(board, who))
    everyone = (it for it in (*likely, *board.game.combatants.values()) if it not in call.who())
    return starting(typed, map(Choice, dict.fromkeys(it.name for it in everyone if it.present)))


def verbs_of(game: GameBlock) -> list[Verb]:
    """`test`, and then each check under its own name."""
    options, flags = own_words(game)
    abilities = game.abilities
    choices = skill_choices(abilities, partial(_ratings, game))
    against = Option("against", "what the opponent rolls with", choices)
    options = (replace(VS, signed=True), against, *options)

    def verb(check: str, *more: Option, **changes: str) -> Verb:
        rules = [game.checks[check]] if check else [*game.checks.values()]
        is_aimed = check and has_a_target(rules[0])
        asks_what = check and not rules[0].with_ and {"ability", "skill"} & names_under(rules[0])
        own = _targets if is_aimed and not asks_what else choices
        plain = check_verb(
            partial(_read, game, check), own, options=(*options, *more), flags=flags, **changes
        )
        if check and rules[0].by == "table":
            plain = replace(plain, params=plain.params[1:], several=False)
        if any(map(has_a_target, rules)):
            plain = replace(plain, params=(*plain.params, Param("target", Takes.WHO, True)))
        return taking_outcomes(game, plain, rules)

    which = [Option("check", "which of the game's checks", among(*game.checks))]
    example = f"test Ann {next(iter(abilities), '2d6+1 vs=8')}"
    test = verb("", *(which if len(game.checks) > 1 else ()), example=example)
    verbs = [replace(test, does=rule_called(game, "").about or test.does)]
    for name, rule in game.checks.items():
        does = rule.about or f"Roll {name.replace('-', ' ')}"
        verbs.append(verb(name, name=name, does=does, key="", example=""))
    return verbs
