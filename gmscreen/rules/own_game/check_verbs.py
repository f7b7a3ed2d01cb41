"""The verbs that roll a game's checks: `test`, one for each check, `push` and `owed`."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial

from gmscreen.content.parts import parts_of
from gmscreen.content.reference import Difficulty
from gmscreen.content.triggers import Step
from gmscreen.dice.check import Modifier, Pool
from gmscreen.dice.formulas import Value
from gmscreen.dice.nodes import bounds, dice_in
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.game.state import State
from gmscreen.rules.core.checks import record_open
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.morale import MORALE, morale_roll, steady
from gmscreen.rules.core.requests import Attempt, CheckRequest, Threat
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.skills import find_skill, skill_choices
from gmscreen.rules.core.steps import OWED, roll_step, run_steps
from gmscreen.rules.core.verb import Call, Option, Param, Verb, among, pick, whole
from gmscreen.rules.own_game import checks
from gmscreen.rules.own_game.blocks import CheckBlock, GameBlock
from gmscreen.rules.own_game.checks import Asked, Hand, HandCheck, hand_for, has_a_bar, rule_called
from gmscreen.rules.own_game.scope import GameScope, value_of
from gmscreen.rules.own_game.steps import attempt, settle, with_its_track
from gmscreen.rules.own_game.usage import names_in
from gmscreen.rules.verbs.common import ACTOR, SELECTED, VS
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.rules.verbs.saves import owed
from gmscreen.text import field_name, listing, slug, titled

MORALE_CHECK = "morale"


@dataclass(frozen=True, eq=False, repr=False)
class SkillCheck(CheckRequest):
    check: str = ""
    asked: Asked = field(default_factory=Asked)
    theirs: Asked | None = None  # what the opponent rolls with, if not the same


class LastCheck(State):
    """What `push` needs of someone's last roll."""

    check: str
    what: str
    vs: int | None
    given: dict[str, int]
    asked: tuple[str, str, int, list[str], dict[str, int | str]]
    added: str = ""  # the modifier's dice
    pushed: bool = False


def _is_dice(typed: str) -> bool:
    return looks_like_dice(typed) and bool(dice_in(parse(typed)))


def read_what(game: GameBlock, board: Board, people: Collection[Combatant], typed: str) -> Asked:
    if _is_dice(typed):
        return Asked(dice="".join(typed.split()))
    name = board.system.sheet.aliases.get(field_name(typed), typed)
    return Asked(*find_skill(board, list(people), name, game.rollable))


def as_typed(game: GameBlock, play: Play, call: Call, asked: Asked) -> Asked:
    options: dict[str, int | str] = {
        name: "".join(typed.split()) if _is_dice(typed) else whole(name, typed)
        for name, typed in call.fields.items()
        if name in game.options
    }
    return replace(asked, modifier=play.dice.modifier(), flags=tuple(call.flags), options=options)


def own_words(game: GameBlock) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """The game's options and flags."""
    options = (Option(name, it or titled(name), signed=True) for name, it in game.options.items())
    flags = (Option(name, it or titled(name)) for name, it in game.flags.items())
    return tuple(options), tuple(flags)


def _read(game: GameBlock, check: str, play: Play, call: Call, request: SkillCheck) -> SkillCheck:
    """`test Ann morale` names the check, and `test Ann save dex` both."""
    typed, first = request.what, field_name(request.what.partition(" ")[0])
    if "check" in call.fields:
        check = pick(call.fields["check"], game.checks, "check")
    elif not check and first in game.checks and first not in (*game.sheet, *game.skills):
        check, typed = first, typed.partition(" ")[2]
    asked = as_typed(game, play, call, read_what(game, play, request.people, typed))
    request = replace(read_opposition(play, call, request), check=check, asked=asked)
    if "against" not in call.fields:
        return request
    foes = [request.against] if isinstance(request.against, Combatant) else []
    return replace(request, theirs=read_what(game, play, foes, call.fields["against"]))


def _what(game: GameBlock, request: SkillCheck, scope: GameScope) -> str:
    named = request.check if request.check and request.check != next(iter(game.checks)) else ""
    own = request.asked.dice or scope.rolled_with
    if named and own and (request.asked.ability or request.asked.skill):
        return f"{titled(named)} with {own}"
    return titled(named) or own or titled(next(iter(game.checks), "")) or "the roll"


def _test(game: GameBlock, play: Play, request: SkillCheck) -> None:
    rule, asked, foe = rule_called(game, request.check), request.asked, request.against
    _need_an_ability(game, rule, asked)
    rival, vs = (foe, None) if isinstance(foe, Combatant) else (None, foe)
    hands = [hand_for(GameScope(game, who, play, rival), rule, asked, vs) for who in request.people]
    what = _what(game, request, hands[0].scope)
    if rival:
        same = Asked(asked.ability, asked.skill, dice=asked.dice)
        theirs = hand_for(GameScope(game, rival, play), rule, request.theirs or same)
        attempts = [checks.opposed(hand, theirs, what) for hand in hands]
    elif hands[0].is_open:
        for hand in hands:
            _roll_open(play, hand, what)
        return
    else:
        attempts = [attempt(hand, "test", what) for hand in hands]
    if vs is not None and not has_a_bar(rule):
        play.warn("This check has fixed bands, so vs= changes nothing. Try a modifier: -2.")
    for roll in roll_all(play, attempts):
        if not isinstance(check := roll.attempt.check, HandCheck):
            record_roll(play, roll)
            continue
        outcome, scope = settle(play, roll)
        if request.check == MORALE_CHECK and outcome.wins:
            steady(scope.who)
        if rule.push and not (check.hand.rolled_bar or asked.dice):
            _remember(request, what, scope, check.hand.vs)


def _need_an_ability(game: GameBlock, rule: CheckBlock, asked: Asked) -> None:
    """With none, a roll under it could only fail, and a pool of it would have no dice."""
    if asked.ability or asked.skill or asked.dice or rule.with_:
        return
    texts = (rule.under, *(each.when for each in rule.outcomes))
    roll = rule.roll or ""
    has_own_dice = looks_like_dice(roll.partition("+")[0].strip()) or roll.startswith("if")
    diceless = "ability" in names_in(roll) and not has_own_dice
    if diceless or any({"ability", "skill"} & names_in(text) for text in texts):
        raise Refusal(f"Say what it is rolled with: {listing(game.rollable, 'or')}.")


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


def _remember(request: SkillCheck, what: str, scope: GameScope, vs: int | None) -> None:
    given = {key: it for key, it in scope.given.items() if isinstance(it, int)}
    asked, (number, dice) = request.asked, request.asked.modifier
    own = asked.ability, asked.skill, number, list(asked.flags), dict(asked.options)
    last = LastCheck(check=request.check, what=what, vs=vs, given=given, asked=own, added=dice)
    scope.who.write(last)


def _push(game: GameBlock, play: Play, call: Call) -> None:
    who = call.one()
    last = who.read(LastCheck) if LastCheck.__name__ in who.own else None
    rule = rule_called(game, last.check if last else "")
    if last is None or rule.push is None:
        raise Refusal(f"{who.name} has made no roll that can be pushed.")
    before: dict[str, Value] = {f"before.{name}": value for name, value in last.given.items()}
    ability, skill, number, flags, options = last.asked
    asked = Asked(ability, skill, Modifier(number, last.added), flags, options)
    scope = checks.scope_for(GameScope(game, who, play), rule, asked).plus(before)
    if last.pushed or not scope.holds(rule.push.when):
        play.warn("By the rules, that roll cannot be pushed{}.", " again" if last.pushed else "")
    pushed = rule.model_copy(update={"also": rule.also | rule.push.also})
    hand = replace(checks.hand_of(pushed, scope, last.vs, rule.push.roll or ""), vs=last.vs)
    (roll,) = roll_all(play, [attempt(hand, "test", f"{last.what}, pushed")])
    run_steps(play, rule.push.cost, settle(play, roll)[1])
    who.change(LastCheck, pushed=True)


def _rolled_steps(game: GameBlock) -> dict[str, Step]:
    """Each of the blocks' steps that calls for a check, by the name that a command gives it."""
    found: dict[str, Step] = {}
    for place, step in parts_of(game):
        if isinstance(step, Step) and step.check and "triggers" not in place:
            name = slug(step.name or step.check)
            found[f"{name}-{len(found) + 1}" if name in found else name] = with_its_track(
                game, step
            )
    return found


def _owed(game: GameBlock, steps: dict[str, Step], play: Play, call: Call) -> None:
    """Any of the game's own rolls can be made by name, whether it waits or not."""
    is_a_triggers = call.word("roll") not in steps and any(it.owed for it in play.game.queue)
    if (play.answered and play.answered.owed) or is_a_triggers:
        owed(play, call)
        return
    step = steps[pick(call.word("roll"), steps, "roll")]
    pairs = (each.partition(":") for each in call.fields.get("given", "").split(",") if each)
    given: dict[str, Value] = {name: whole(name, number) for name, _, number in pairs}
    target = find_one(play.game, call.fields["target"]) if "target" in call.fields else None
    for who in call.who():
        scope = GameScope(game, who, play, target, None, given)
        roll_step(play, step, scope.but(modifier=play.dice.modifier()), who)


def _save(game: GameBlock, play: Play, who: Combatant, threat: Threat) -> bool:
    """By the check called `save`, or else the first, with the best of the threat's abilities."""
    ratings = {name: GameScope(game, who, play).rating(name) for name in threat.abilities}
    highest = {name: bounds(it)[1] for name, it in ratings.items() if not isinstance(it, str)}
    best = checks.rolling(game, max(highest, key=highest.__getitem__, default=""))
    asked = replace(best, modifier=threat.modifier, flags=threat.flags, threat=threat)
    hand = checks.plain_hand(game, play, who, rule_called(game, "save"), asked, threat.dc)
    if hand.is_open:
        raise Refusal(f"The save against {threat.name} needs a `target`.")
    [roll] = roll_all(play, [attempt(hand, "save", threat.name, threat.source)])
    return settle(play, roll)[0].wins


def _morale(game: GameBlock, board: Board, who: Combatant) -> Attempt | None:
    """The game's own check, or else the upper half of its usual dice."""
    if rule := game.checks.get(MORALE_CHECK):
        _need_an_ability(game, rule, Asked())
        if (hand := hand_for(GameScope(game, who, board), rule, Asked())).is_open:
            raise Refusal("The morale check has no number to reach.")
        return attempt(hand, "test", MORALE)._replace(against="")
    dice = (rule_called(game, "").roll or "").partition("+")[0].strip()
    if names_in(dice) or not _is_dice(dice):
        return None
    return morale_roll(who, Pool(dice), -(-sum(bounds(parse(dice))) // 2))


def checks_of(game: GameBlock) -> Checks[SkillCheck]:
    rule = rule_called(game, "save")
    return Checks(
        request=SkillCheck,
        resolve=partial(_test, game),
        save=partial(_save, game),
        morale=partial(_morale, game),
        needs_dc=not (rule.vs or rule.under) and has_a_bar(rule),
        escape=tuple(game.rollable[:1]) if not rule.with_ else (),
    )


def _ratings(game: GameBlock, _: Board, people: list[Combatant], name: str) -> str:
    return "  ".join(f"{who.name} {value_of(game, who, name)}" for who in people[:6])


def verbs_of(game: GameBlock, taken: Collection[str]) -> list[Verb]:
    options, flags = own_words(game)
    abilities = [name for name in game.rollable if name != game.tracks[0]]
    choices = skill_choices(abilities, partial(_ratings, game))
    against = Option("against", "what the opponent rolls with", choices)
    options = (replace(VS, signed=True), against, *options)

    def verb(check: str, *more: Option, **changes: str) -> Verb:
        read = partial(_read, game, check)
        return check_verb(read, choices, options=(*options, *more), flags=flags, **changes)

    which = [Option("check", "which of the game's checks", among(*game.checks))]
    example = f"test Ann {next(iter(abilities), '2d6+1 vs=8')}"
    test = verb("", *(which if len(game.checks) > 1 else ()), example=example)
    verbs = [replace(test, does=rule_called(game, "").about or test.does)]
    for name, rule in game.checks.items():
        if name not in taken and "party" not in name:
            does = rule.about or f"Roll {name.replace('-', ' ')}"
            verbs.append(verb(name, name=name, does=does, key="", example=""))
    if any(rule.push for rule in game.checks.values()):
        does = "Roll the last check again, at its cost"
        verbs.append(Verb("push", does, partial(_push, game), (ACTOR,), key="R", rolls=True))
    if steps := _rolled_steps(game):
        params = SELECTED, Param("roll", choices=among(*steps))
        given = (Option("given", "the figures that led to it"), Option("target", "the other party"))
        does = "Make a roll that the rules call for, with what follows"
        verbs.append(Verb(OWED, does, partial(_owed, game, steps), params, given, rolls=True))
    return verbs
