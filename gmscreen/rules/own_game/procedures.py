"""A game's procedures: steps under a name, each of which is a command."""

from functools import partial

from gmscreen.errors import Barred, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.own_game.blocks import GameBlock, Procedure
from gmscreen.rules.own_game.rolls.asking import CLOCK, as_typed, need_options, own_words
from gmscreen.rules.own_game.rolls.checks import Asked, words_given
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.tracks.costs import pay_all
from gmscreen.rules.own_game.usage import names_in, names_under, steps_under
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.rules.views.trigger_wording import formula_words
from gmscreen.text import titled


def has_a_target(procedure: Procedure) -> bool:
    own = [it for it in procedure.steps if it.to in (None, "who", "target")]
    texts = (text for it in steps_under(own) for text in (it.say, *it.do))
    names = names_under(own) | names_in(procedure.when)
    is_named = any("{target}" in it for it in texts) or any("target." in it for it in names)
    return is_named or any(each.to == "target" for each in steps_under(own))


def needs_someone(game: GameBlock, procedure: Procedure) -> bool:
    """If not, it is the whole table's, and steps say `to` whom they are done."""
    own = [it for it in procedure.steps if it.to not in ("party", "all")]
    steps = [it for it in steps_under(own) if it.to not in ("party", "all")]
    on_a_sheet = (
        it.needs_someone(game.shared) or it.to or any("{who}" in text for text in (it.say, *it.do))
        for it in steps
    )
    names = {*names_in(procedure.when), *procedure.spends}
    names |= names_under([it.model_copy(update={"success": [], "failure": []}) for it in steps])
    theirs = {*game.sheet, *game.skills, *game.conditions, "pc", "foe"}
    return any(on_a_sheet) or bool(names & theirs) or has_a_target(procedure)


def _carry_out(game: GameBlock, name: str, play: Play, call: Call) -> None:
    """Unlike other lists of steps, each `when` is read as its step comes."""
    procedure, asked = game.procedures[name], as_typed(game, play, call, Asked())
    targets: list[Combatant | None] = [*call.who("target")] or [None]
    if has_a_target(procedure) and not call.who("target"):
        raise Refusal(f"Whom is {titled(name)} for? Give a name or a tag.")
    need_options(game, names_under(procedure), asked)
    for who in call.who() or [NOBODY]:
        for at, target in enumerate(targets):
            scope = GameScope(game, who, play, target)
            scope = scope.plus(words_given(scope, asked))
            scope.clock, scope.modifier, scope.flags = asked.clock, asked.modifier, asked.flags
            if not scope.holds(procedure.when):
                why = f"{titled(name)} is only for when {formula_words(procedure.when or '')}."
                raise Barred(why, f"{titled(name)} is not possible now.")
            _announce(play, titled(name), who, target)
            if not at:
                pay_all(play, scope, asked, procedure.spends)
            outer, play.unbroken = play.unbroken, True
            for step in procedure.steps:
                run_steps(play, [step], scope)
            play.unbroken = outer


def _announce(play: Play, title: str, who: Combatant, target: Combatant | None) -> None:
    if who is NOBODY:
        play.say("{}.", title)
    else:
        play.tell("{}: {}, on {}." if target else "{}: {}.", who, title, target or "")
        play.entry.target = (target or who).id


def verbs_of(game: GameBlock) -> list[Verb]:
    options, flags = own_words(game)
    verbs = []
    for name, procedure in game.procedures.items():
        params = [ACTOR] if needs_someone(game, procedure) else []
        params += [Param("target", Takes.WHO, optional=True)] if has_a_target(procedure) else []
        steps, read = steps_under(procedure), {*names_under(procedure)}
        read |= {CLOCK.name} if any("" in each.tick for each in steps) else set()
        checks = any(each.check for each in steps)
        own = [tuple(it for it in each if checks or it.name in read) for each in (options, flags)]
        rule, does = partial(_carry_out, game, name), procedure.about or titled(name)
        verbs.append(Verb(name, does, rule, tuple(params), own[0], own[1], rolls=True))
    return verbs
