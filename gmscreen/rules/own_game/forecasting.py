"""How the forecast plays a game's blocks, and what it must say about that."""

from collections.abc import Iterator
from functools import partial

from gmscreen.content.parts import parts_of
from gmscreen.content.reference import Condition
from gmscreen.content.triggers import Step, Trigger
from gmscreen.game.combatant import Effect
from gmscreen.rules.core.contract import Board, Forecasting
from gmscreen.rules.core.listeners import triggers_of
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat import attacks
from gmscreen.rules.own_game.rolls.forced_rolls import MORALE_CHECK
from gmscreen.text import field_name, listing, titled

_AFTER_A_FIGHT = {"fight-end", "scene-start", "scene-end", "time", "short-rest", "rest"}


def forecasting_of(game: GameBlock) -> Forecasting:
    morale, steps = game.checks.get(MORALE_CHECK), _in_a_fight(game)
    outcomes = morale.outcomes if morale else []
    ended = {field_name(name) for step in steps for name in (*step.ends, step.lowers)}
    actions = tuple(
        name
        for name, it in game.sheet.items()
        if it.track == "down" and it.refill in ("turn", "round") and name not in game.vital
    )
    tests_itself = any(MORALE_CHECK in _called_by(step) for step in steps)
    return Forecasting(
        assumes=" ".join(_assumptions(game)),
        morale=MORALE_CHECK if morale and not tests_itself else "",
        fleeing=tuple(it.effect for it in outcomes if it.effect and not it.wins),
        blows=partial(attacks.blows, game),
        actions=actions,
        lasts=partial(_lasts, ended),
        saved=tuple(game.shared),
        senseless="" if _can_fall(game, steps) else "no harm takes anyone out of a fight",
    )


def _steps_in(*blocks: object) -> list[Step]:
    return [block for _, block in parts_of(list(blocks)) if isinstance(block, Step)]


def _called_by(step: Step) -> list[str]:
    """The checks, and other commands."""
    return [step.check, *(line.lstrip("~").partition(" ")[0].lower() for line in step.do)]


def _is_in_a_fight(trigger: Trigger) -> bool:
    return not (trigger.if_ or _AFTER_A_FIGHT.issuperset(trigger.at))


def _in_a_fight(game: GameBlock) -> list[Step]:
    """The steps that come without a word from the GM, with those of the checks that they call."""
    own = [*game.triggers, *(it for each in game.conditions.values() for it in each.triggers)]
    turns = game.each_turn, game.each_turn_end, game.each_round
    steps = _steps_in(
        *turns, game.attacks, game.defences, game.harm, game.limits, [*filter(_is_in_a_fight, own)]
    )
    uncalled = dict(game.checks)
    for step in steps:  # It grows as it is read.
        steps += _steps_in(*(uncalled.pop(name, None) for name in _called_by(step)))
    return steps


def _can_fall(game: GameBlock, steps: list[Step]) -> bool:
    """A track that blows never reach, such as one for stress, does not count."""
    aside = [it for name, it in game.limits.items() if name not in (*game.vital, *_struck(game))]
    unreached = {id(step) for step in _steps_in(aside)}
    helpless = {name for name, it in game.conditions.items() if it.helpless}
    draws = any(it.do for it in _steps_in([game.limits.get(name) for name in game.vital]))
    return draws or any(
        it.status not in (None, "up") or field_name(it.effect) in helpless
        for it in steps
        if id(it) not in unreached
    )


def _struck(game: GameBlock) -> set[str]:
    """The tracks that an attack strikes, and any that its harm goes on to."""
    found = [*game.vital, *(getattr(it, "track", "") for _, it in parts_of(game.attack))]
    steps = _steps_in(game.attacks, game.defences, game.harm)
    found += [name for step in steps for name in _changed_by(step)]
    for track in found:  # It grows as it is read.
        further = [it for step in _steps_in(game.limits.get(track)) for it in _changed_by(step)]
        found += {*further, game.overflows.get(track, "")} - {*found}
    return set(found)


def _changed_by(step: Step) -> list[str]:
    return [*step.harm, *step.gain, *step.lose]


def _lasts(ended: set[str], board: Board, effect: Effect) -> bool:
    known = board.content[Condition].get(effect.name)
    own = [*effect.triggers, *(triggers_of(board, known)[0] if known else ())]
    steps = (step for trigger in own if _is_in_a_fight(trigger) for step in trigger.branches())
    return field_name(effect.name) not in ended and not any(it.ends or it.lowers for it in steps)


def _assumptions(game: GameBlock) -> Iterator[str]:
    if game.turns.order in ("spotlight", "pick"):
        yield "Everyone acts once, in turn."
    if game.defences:
        yield "Whoever is attacked makes their usual defence."
    pushes = any(
        it.every_push for it in (*game.checks.values(), *game.attacks, *game.defences.values())
    )
    unused = [*(["pushes"] if pushes else []), *(["adds a flag to a roll"] if game.flags else [])]
    if shared := [
        it.title or titled(name) for name, it in game.shared.items() if name in game.costs
    ]:
        unused.append(f"chooses to spend {listing(shared, 'or')}")
    if unused:
        yield f"Nobody {listing(unused, 'or')}."
