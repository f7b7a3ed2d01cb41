"""How a game's runners fare in a chase: by a roll against each other, or by their own moves."""

from dataclasses import replace
from functools import partial

from gmscreen.content.triggers import Step
from gmscreen.dice.check import Pool
from gmscreen.dice.formulas import formula
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.chases import Stumbled, fleeing_in, lanes
from gmscreen.rules.core.contract import Board, ChaseRules, Play, Sheet
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.mounts import carrier, runner
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.rolls.checks import plain_roll
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_in, names_under
from gmscreen.text import field_name


class Joined(State):
    """Whoever has this has taken the steps that start a chase."""

    had: list[str] = []  # effects from before


def chase_of(game: GameBlock) -> ChaseRules:
    if not game.chase.moves:
        return ChaseRules(pool=partial(_roll, game), muster=partial(_muster, game))
    return ChaseRules(
        pool=partial(_moves, game),
        muster=partial(_muster, game),
        stumble=partial(_stumble, game),
        outruns=partial(_outruns, game),
    )


def with_runners(game: GameBlock, sheet: Sheet) -> Sheet:
    """Many commands can end a chase, or change who runs in it."""

    def settle(play: Play) -> None:
        sheet.settle(play)
        _muster(game, play)

    return replace(sheet, settle=settle) if game.chase.moves or game.chase.start else sheet


def _roll(game: GameBlock, board: Board, who: Combatant) -> Pool:
    scope = GameScope(game, runner(board, who), board)
    return plain_roll(scope, "check", game.chase.roll, who.name, "chase")


def _runners(board: Board) -> list[Combatant]:
    """Those who flee, and then their pursuers."""
    fleeing = [who for chase in board.game.chases for who in fleeing_in(board, chase)]
    everyone = (runner(board, who) for who in (*fleeing, *(lane.who for lane in lanes(board))))
    return list({who.id: who for who in everyone}.values())


def _is_the_vehicles(board: Board, who: Combatant, name: str) -> bool:
    mount = carrier(board, who)
    return mount is not runner(board, who) and name in mount.pinned


def _rating(game: GameBlock, board: Board, who: Combatant, name: str) -> int:
    """A number that was given to a vehicle counts, with whatever helps or hinders its driver."""
    own, is_its = runner(board, who), _is_the_vehicles(board, who, name)
    value = GameScope(game, carrier(board, who) if is_its else own, board).rating(name)
    return (value if isinstance(value, int) else 0) + (own.modifier(name) if is_its else 0)


def _scope(
    game: GameBlock,
    board: Board,
    who: Combatant,
    names: frozenset[str],
    pursuer: Combatant | None = None,
) -> GameScope:
    given = {"driving": int(carrier(board, who).is_vehicle)}
    for name in names:
        whose, _, own = name.rpartition(".")
        if whose == "slowest":
            able = (it for it in _runners(board) if it.present or it.status == "fled")
            given[name] = min((_rating(game, board, it, own) for it in able), default=0)
        elif (one := {"": who, "target": pursuer}.get(whose)) and _is_the_vehicles(board, one, own):
            given[name] = _rating(game, board, one, own)
    return GameScope(
        game, runner(board, who), board, pursuer and runner(board, pursuer), None, given
    )


def _moves(game: GameBlock, board: Board, who: Combatant) -> Pool:
    text = game.chase.moves or "0"
    scope = _scope(game, board, who, names := names_in(text))
    titles = {name: "slowest" for name in names if name.startswith("slowest.")}
    return formula(text).pool(scope, f"Moves for {who.name}", {**scope.titles, **titles})


def _stumble(game: GameBlock, board: Board, who: Combatant) -> Pool:
    text = game.chase.stumble
    return _scope(game, board, who, names_in(text)).pool(text, f"Moves that {who.name} loses")


def _outruns(game: GameBlock, board: Board, quarry: Combatant, pursuer: Combatant) -> bool:
    text = game.chase.escapes
    return text is not None and _scope(game, board, quarry, names_in(text), pursuer).holds(text)


def _muster(game: GameBlock, play: Play) -> None:
    runners = {who.id: who for who in _runners(play)}
    carriers = {carrier(play, who).id for who in runners.values()}
    for who in play.game.combatants.values():
        if who.id not in carriers:
            who.own.pop(Stumbled.__name__, None)
        if Joined.__name__ in who.own and who.id not in runners:
            _drop_out(game, play, who)
    for who in runners.values() if game.chase.start else ():
        if Joined.__name__ not in who.own:
            who.write(Joined(had=[each.name for each in who.effects]))
            scope = _scope(game, play, who, names_under(game.chase.start))
            run_steps(play, game.chase.start, scope)


def _drop_out(game: GameBlock, play: Play, who: Combatant) -> None:
    """What the start gave them ends, unless it has a length of its own. So does a roll they owe."""
    steps = [each for step in game.chase.start for each in step.branches()]
    given = {field_name(it.inflicts.effect if it.inflicts else it.effect) for it in steps}
    read, had = names_in(game.chase.moves or game.chase.roll), who.read(Joined).had
    outcomes = (
        it for step in steps if (rule := game.checks.get(step.check)) for it in rule.outcomes
    )
    for name in (field_name(it.effect) for outcome in outcomes for it in outcome.branches()):
        if name in read or (name in game.conditions and read & {*game.conditions[name].modifiers}):
            given.add(name)
    for effect in list(who.effects):
        if field_name(effect.name) in given and not (effect.rounds or effect.name in had):
            end_effect(play, who, effect)
    del who.own[Joined.__name__]
    play.game.queue = [
        it
        for it in play.game.queue
        if not (it.owed and it.owed.bearer == who.id and Step.model_validate(it.owed.step) in steps)
    ]
