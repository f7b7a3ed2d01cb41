"""The keys that stand for triggers: regeneration, a limit on damage, an effect's damage or save."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from gmscreen.content.specials import LegendaryResistance, Regenerate, Resist
from gmscreen.content.triggers import Trigger
from gmscreen.game.combatant import Effect
from gmscreen.game.game import Clock
from gmscreen.rules.core.contract import Board, Listener, Play
from gmscreen.rules.core.damage import deal, rolled_damage
from gmscreen.rules.core.effects import find_effect
from gmscreen.rules.core.lasting_hazards import in_force, strike_in_turn
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.queue import run_or_skip
from gmscreen.rules.core.regeneration import regenerate, sear
from gmscreen.rules.core.reports import state_audience
from gmscreen.rules.core.saves import repeat_save
from gmscreen.rules.core.scope import Scope

_MOMENTS = {"start": "turn-start", "end": "turn-end", "round": "round-end"}


@lru_cache(maxsize=1024)
def trigger(at: str, adds: str = "", spends: str = "", **keys: Any) -> Trigger:
    """One of our own, which needs no validating."""
    keys |= {"at": [at], "adds": {"": adds} if adds else {}}
    return Trigger.model_construct(spends={spends: 1} if spends else {}, **keys)


def _any_of(tags: list[str]) -> str:
    return " or ".join(f"damage.{tag.replace('-', '_')}" for tag in tags) or "0"


def listeners_of(board: Board, thing: object) -> list[Listener]:
    found = []
    match thing:
        case Effect():
            if thing.damage:
                found.append(Listener(trigger(_MOMENTS[thing.damage_at]), rule=_lasting_damage))
            if thing.save and thing.save.at:
                found.append(Listener(trigger(_MOMENTS[thing.save.at]), rule=repeat_save))
            if in_force(board, thing.name):  # A vehicle has no turn.
                found.append(Listener(trigger("turn-start"), rule=partial(strike_in_turn, False)))
                found.append(Listener(trigger("round-end"), rule=partial(strike_in_turn, True)))
            return found
        case Clock(do=[_, *_]):
            return [Listener(trigger("runs-out"), origin_of(thing.name), rule=_commands(thing.do))]
        case Regenerate():
            at = board.system.turns.regenerates
            found.append(Listener(trigger(at, when=thing.when), rule=regenerate))
            found.append(Listener(trigger("hurt", track="any"), rule=sear))
        case Resist():
            unless = f"not (typed or {_any_of(thing.beaten_by)})"
            found.append(
                Listener(trigger("damaged", when=unless, takes=f"min(damage, {thing.most})"))
            )
        case LegendaryResistance():
            found.append(Listener(trigger("failed", ask=True, gives="success")))
        case _:
            return []
    return [each._replace(origin=origin_of(thing.name), ability=thing) for each in found]


def _commands(lines: list[str]) -> Callable[[Play, Scope], None]:
    def run(play: Play, _: Scope) -> None:
        for line in lines:
            run_or_skip(play, line)

    return run


def _lasting_damage(play: Play, scope: Scope) -> None:
    who, effect = scope.who, find_effect(play, scope.who, scope.origin.name)
    if (
        effect
        and effect.damage
        and who.present
        and not (effect.fresh and effect.damage_at == "round")
    ):
        play.remark(state_audience(play, effect.secret), "{:is} still {}.", who, effect)
        damage = rolled_damage(play, effect.damage, effect.tags)
        deal(play, who, damage._replace(source=play.game.get(effect.source)))
