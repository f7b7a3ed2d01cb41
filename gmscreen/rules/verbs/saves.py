"""Saves that an attack or an effect calls for, or that a trigger does."""

from collections.abc import Iterable
from dataclasses import replace

from gmscreen.content.triggers import Step
from gmscreen.errors import Refusal
from gmscreen.rules.core import saves
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.scope import restored
from gmscreen.rules.core.steps import OWED, roll_step, use_on
from gmscreen.rules.core.triggers import nested
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, pick, starting
from gmscreen.rules.core.weapons import find_weapon, is_saved_against
from gmscreen.rules.verbs.common import ACTOR, SELECTED


def resist(play: Play, call: Call) -> None:
    source = call.one("source")
    weapon = find_weapon(play, source, call.word("attack"))
    if weapon.save is None or (is_saved_against(weapon) and "save" in play.system.acts_on):
        raise Refusal(f"No save follows a hit with {weapon.name}. To use it: attack.")
    threat = replace(saves.threat_of(source, weapon), modifier=play.dice.modifier())
    saves.resist(play, call.who(), threat)
    play.entry.target = call.who()[-1].id


def shake(play: Play, call: Call) -> None:
    for who in call.who():
        held = {each.name: each for each in who.effects if each.save}
        if not held:
            raise Refusal(f"{who.name} has no effect that a roll can end.")
        holds = (name for name, each in held.items() if each.save and not each.save.at)
        name = pick(
            call.word("name") or next(holds, next(iter(held))), held, "effect", in_play=True
        )
        saves.shake_off(play, who, held[name])


def owed(play: Play, call: Call) -> None:
    who = call.one()
    own = (
        it for it in play.game.queue if it.owed and it.call and it.call.people["who"] == [who.id]
    )
    pending = play.answered or next(own, None)
    if not (pending and (due := pending.owed)):
        raise Refusal(f"No roll is waiting for {who.name}.")
    play.game.queue = [each for each in play.game.queue if each is not pending]
    bearer, step = play.game.get(due.bearer) or NOBODY, Step.model_validate(due.step)
    scope = play.scope(
        bearer, play.game.get(due.occasion.other), None, restored(due.occasion.given)
    )
    scope.origin, scope.modifier, scope.flags = due.origin, play.dice.modifier(), call.flags
    with play.secretly(pending.secret), play.caused_by(pending.blow):
        if step.check:
            roll_step(play, step, scope, who)
        elif bearer is NOBODY:
            raise Refusal(f"{due.origin.name} has gone with its owner. Delete drops this.")
        else:
            with nested(play, due.origin.name):
                use_on(play, step, scope, [who])


def _shakeable(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(e.name) for who in call.who() for e in who.effects if e.save))


VERBS = (
    Verb(
        "resist",
        "Roll the save that follows someone's hit",
        resist,
        (SELECTED, Param("source", Takes.WHO), Param("attack", Takes.PHRASE, optional=True)),
        rolls=True,
        victim="who",
        example="resist Ann Ghoul claws",
    ),
    Verb(
        "shake",
        "Roll to end an effect, or to escape a hold",
        shake,
        (ACTOR, Param("name", Takes.PHRASE, optional=True, choices=_shakeable)),
        rolls=True,
        key="Z",
        example="shake Ann",
    ),
    Verb(
        OWED,
        "Make a roll that the rules call for, with what follows",
        owed,
        (SELECTED, Param("roll", optional=True)),
        rolls=True,
    ),
)
