"""Conditions: who has which, and who cannot be given one."""

from dataclasses import replace

from gmscreen.content.gear import Inflict
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.verb import Call
from gmscreen.rules.d20.content import Affliction
from gmscreen.rules.verbs import effects
from gmscreen.text import field_name, slug


def conditions_of(board: Board, who: Combatant) -> list[Affliction]:
    known = (board.content[Affliction].get(effect.name) for effect in who.effects)
    return [each for each in known if each]


def _immune(board: Board, who: Combatant, condition: str) -> bool:
    listed = field_name(who.facts.get("condition-immunities", ""))
    known = board.content[Affliction].exact(condition)
    return any(f"-{key}-" in f"-{listed}-" for key in (known.keys if known else [slug(condition)]))


def afflict(play: Play, who: Combatant, rider: Inflict | None) -> None:
    if rider is None or not who.present:
        return
    if _immune(play, who, rider.effect):
        play.say("{} cannot be {}.", who, rider.effect)
    else:
        inflict(play, who, rider)


def _effect(play: Play, call: Call) -> None:
    effects.effect(play, call)
    for who in call.who():
        if _immune(play, who, name := who.effects[-1].name):
            play.warn("{:is} immune to being {}.", who, name)


VERBS = tuple(replace(verb, rule=_effect) for verb in effects.VERBS if verb.name == "effect")
