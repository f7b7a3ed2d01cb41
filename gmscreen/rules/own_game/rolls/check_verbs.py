"""The verbs that roll a game's checks: `test`, and one for each check."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from gmscreen.errors import NobodyCalled
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find
from gmscreen.rules.core.clocks import clock_called
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.listeners import NOBODY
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
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls import called
from gmscreen.rules.own_game.rolls.asking import (
    CLOCK,
    as_typed,
    own_words,
    read_what,
    taking_outcomes,
)
from gmscreen.rules.own_game.rolls.checks import rule_called
from gmscreen.rules.own_game.rolls.resolving import SkillCheck, has_a_target
from gmscreen.rules.own_game.scope import value_of
from gmscreen.rules.own_game.usage import names_under, reads_the_target
from gmscreen.rules.verbs.common import VS
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.text import field_name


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
