"""Conditions: who has which, who cannot be given one, and how they bear on an attack."""

from functools import cache

from gmscreen.game.combatant import Combatant, Effect
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import AttackRequest
from gmscreen.rules.core.verb import Option
from gmscreen.rules.d20.content import Affliction
from gmscreen.text import field_name, slug

INCAPACITATED, UNCONSCIOUS, EXHAUSTION = "incapacitated", "unconscious", "exhaustion"
CLOSE = Option("close", "from within 5 feet, as a melee attack is")
FAR = Option("far", "from further off, as a ranged attack is")


class Weakened(State):
    hp: int = 0  # taken off the maximum


def in_force(board: Board, who: Combatant) -> list[tuple[Effect, Affliction | None]]:
    """With those that they imply. At 0 hit points one is unconscious."""
    index, found = board.content[Affliction], dict[str, tuple[Effect, Affliction | None]]()
    effects = (
        [_implied(UNCONSCIOUS), *who.effects] if who.status in ("dying", "down") else [*who.effects]
    )
    for effect in effects:  # It grows as it is read.
        known = index.get(effect.name)
        id = known.id if known else effect.name
        if id not in found or any(effect is own for own in who.effects):
            effects += map(_implied, known.implies) if known and id not in found else ()
            found[id] = effect, known
    lent = (name for _, each in found.values() if each for name in each.condition_immunities)
    barred = {card.id for name in lent if (card := index.exact(name))}
    return [each for id, each in found.items() if id not in barred]


@cache
def _implied(name: str) -> Effect:
    return Effect(name=name)


def conditions_of(board: Board, who: Combatant) -> list[Affliction]:
    if not who.effects and who.status not in ("dying", "down"):
        return []
    return [known.at(effect.level) for effect, known in in_force(board, who) if known]


def is_incapacitated(board: Board, who: Combatant) -> bool:
    return who.status != "up" or any(it.id == INCAPACITATED for it in conditions_of(board, who))


def is_charmed_by(board: Board, who: Combatant, other: Combatant) -> bool:
    theirs = (effect for effect in who.effects if other.id in (effect.source, effect.by))
    caused = (board.content[Affliction].get(effect.name) for effect in theirs)
    return any(each and each.charms for each in caused)


def is_immune(board: Board, who: Combatant, condition: str) -> bool:
    lent = (name for each in conditions_of(board, who) for name in each.condition_immunities)
    listed = field_name(" ".join([who.details.get("condition-immunities", ""), *lent]))
    known = board.content[Affliction].exact(condition)
    return any(f"-{key}-" in f"-{listed}-" for key in (known.keys if known else [slug(condition)]))


def warn_of_conditions(play: Play, strike: AttackRequest, *, aimed: bool) -> None:
    """What the screen cannot judge. With any flag typed, the GM has judged the distance."""
    who = strike.who
    if who.status == "up" and (stops := [it for it in conditions_of(play, who) if it.helpless]):
        play.warn("{:is} {}, and should not act.", who, stops[0])
    for target in strike.targets:
        if is_charmed_by(play, who, target):
            play.warn("{:is} charmed by {}, and should not attack them.", who, target)
    for target in strike.targets[:3] if aimed and not strike.flags else ():
        if asks := [each.ask for each in conditions_of(play, target) if each.ask]:
            play.warn("Against {}: {}.", target, asks[0])
