"""Conditions: who has which, who cannot be given one, and how they bear on an attack."""

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import AttackRequest
from gmscreen.rules.core.verb import Option
from gmscreen.rules.d20.content import Affliction
from gmscreen.text import field_name, slug

INCAPACITATED, UNCONSCIOUS, EXHAUSTION = "incapacitated", "unconscious", "exhaustion"
CLOSE = Option("close", "from within 5 feet, against someone prone or helpless")
FAR = Option("far", "from further off")


def conditions_of(board: Board, who: Combatant) -> list[Affliction]:
    """With those that they imply. At 0 hit points one is unconscious."""
    if not who.effects and who.status in ("up", "out"):
        return []
    index, found = board.content[Affliction], dict[str, Affliction]()
    named = [(UNCONSCIOUS, 0)] * (who.status in ("dying", "down"))
    named += [(effect.name, effect.level) for effect in who.effects]
    for name, level in named:  # It grows as it is read.
        if (known := index.get(name)) and known.id not in found:
            found[known.id] = known.at(level)
            named += [(implied, 0) for implied in known.implies]
    barred = [index.get(name) for each in found.values() for name in each.condition_immunities]
    return [each for each in found.values() if each not in barred]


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


def attack_edges(board: Board, strike: AttackRequest, target: Combatant) -> dict[str, str | None]:
    """What each condition of the attacker and of the target does to the roll."""
    edges: dict[str, str | None] = {it.name: it.attacks for it in conditions_of(board, strike.who)}
    for each in conditions_of(board, target):
        edges[f"target {each.name}"] = each.attacked
        if CLOSE.name in strike.flags:
            edges[f"target {each.name} and close"] = each.close
        elif FAR.name in strike.flags:
            edges[f"target {each.name} and far"] = each.far
    return edges


def hits_are_critical(board: Board, strike: AttackRequest, target: Combatant) -> bool:
    close = CLOSE.name in strike.flags
    return close and any(each.close == "critical" for each in conditions_of(board, target))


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
