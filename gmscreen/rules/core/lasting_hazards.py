"""Hazards that stay in force. Whoever is in one has an effect of its name."""

import re
from collections.abc import Mapping, Sequence

from gmscreen.content.reference import Hazard
from gmscreen.content.usage import without_brackets
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, EffectSave
from gmscreen.game.game import InForce
from gmscreen.game.saved_call import SavedCall
from gmscreen.game.time import is_long
from gmscreen.rules.core.blows import record_gain
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import end_effect, give_effect, namesakes
from gmscreen.rules.core.scope import Scope

MOST_IN_FORCE = 20


def _round(board: Board) -> int:
    return board.game.time // board.system.turns.round_seconds


def rounds_left(board: Board, found: InForce) -> int | None:
    return None if found.until is None else found.until - _round(board)


def all_in_force(board: Board) -> list[InForce]:
    return [it for it in board.game.hazards if it.until is None or it.until > _round(board)]


def in_force(board: Board, name: str) -> InForce | None:
    own = (it for it in all_in_force(board) if it.name.casefold() == name.casefold())
    return next(own, None) if board.game.hazards else None


def caught_in(board: Board, found: InForce) -> list[Combatant]:
    return [who for who in board.game.combatants.values() if who.present and who.effect(found.name)]


def as_it_stands(board: Board, found: InForce) -> Hazard:
    """With the damage that it has grown to."""
    hazard: Hazard = board.system.hazards.model.model_validate(found.hazard)
    rounds, step = _round(board) - found.began, re.fullmatch(r"(\d*)(d\d+)?", hazard.grows or "")
    if hazard.grows and step and rounds > 0:
        more, base = int(step[1] or 1) * rounds, hazard.damage or "0"
        if base.isdigit() and not step[2]:
            hazard.damage = str(int(base) + more)
        else:
            hazard.damage = f"{base}+{more}{step[2] or ''}".removeprefix("0+")
    return hazard


def put_in_force(play: Play, hazard: Hazard, options: Mapping[str, str], *, anew: bool) -> InForce:
    """One that is in force keeps its end, unless that is given `anew`."""
    old, now = in_force(play, hazard.name), _round(play)
    others = [each for each in all_in_force(play) if each is not old]
    if len(others) >= MOST_IN_FORCE:
        raise Refusal(f"At most {MOST_IN_FORCE} hazards are in force at once.")
    found = InForce(
        name=hazard.name,
        hazard=hazard.model_dump(mode="json", exclude_defaults=True),
        options=dict(options),
        began=now,
        until=now + hazard.lasts if isinstance(hazard.lasts, int) else None,
        secret=old.secret if old else play.secret,
    )
    found.until = old.until if old and not anew else found.until
    play.game.hazards = [*others, found]
    for who in caught_in(play, found):
        if effect := who.effect(found.name):
            effect.rounds = rounds_left(play, found)
            effect.edge = None if effect.rounds is None else "round"
    return found


def catch(
    play: Play, found: InForce, people: Sequence[Combatant], escape: EffectSave | None
) -> None:
    rounds = rounds_left(play, found)
    for who in (who for who in people if who.present and not who.effect(found.name)):
        with play.secretly(found.secret), play.as_one_cause(), record_gain(play, who):
            effect = give_effect(play, who, found.name, rounds, edge="round" if rounds else None)
        effect.save, effect.offer = escape, f"hazard {who.id} {found.name}"


def put_out(play: Play, found: InForce) -> None:
    play.game.hazards.remove(found)
    with play.secretly(found.secret):
        play.tell("{} is over.", found)
    for who in play.game.combatants.values():
        for effect in namesakes(play, who, found.name):
            end_effect(play, who, effect)


def leave_behind(play: Play, *, endless: bool) -> None:
    """As a fight or a scene ends: those with little time left, and perhaps those with no end."""
    play.game.hazards = all_in_force(play)
    for each in list(play.game.hazards):
        rounds = rounds_left(play, each)
        if endless if rounds is None else not is_long(rounds, play.system.turns.round_seconds):
            put_out(play, each)


def _strike(play: Play, found: InForce, people: Sequence[Combatant]) -> None:
    call = SavedCall(verb="hazard", people={"who": [who.id for who in people]})
    call.words["hazard"] = found.name
    call.secret = found.secret or any(it.secret for who in people if (it := who.effect(found.name)))
    try:
        play.commands.run_saved(call)
    except Refusal as refusal:  # Or the turn could never start.
        play.warn("{} does not strike {}: {}", found, people, str(refusal))


def strike_in_turn(is_for_vehicles: bool, play: Play, scope: Scope) -> None:
    if play.game.round and scope.who.is_vehicle == is_for_vehicles:
        names = {without_brackets(it.name).casefold(): it for it in all_in_force(play)}
        if (found := names.get(scope.origin.name.casefold())) and scope.who.present:
            _strike(play, found, [scope.who])


def strike_between_fights(play: Play) -> None:
    """As a round begins in which nobody has a turn."""
    for found in () if play.game.round else all_in_force(play):
        if people := caught_in(play, found):
            _strike(play, found, people)
