"""A hazard: a roll to avoid it, and damage, an effect, triggers or a lost rung for failing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmscreen.content.reference import Hazard
from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant
from gmscreen.game.occasions import Origin
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.chases import Lane, shift_rungs
from gmscreen.rules.core.contract import Board, Listener, Play
from gmscreen.rules.core.damage import deal, plain_damage, rolled_damage
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.listeners import origin_of, triggers_of
from gmscreen.rules.core.mounts import call_for_drivers, roller
from gmscreen.rules.core.queue import leave_to_phones
from gmscreen.rules.core.requests import Attempt, Damage, Fate, HazardRequest, Threat
from gmscreen.rules.core.roll_changes import Changes, roll_changes, unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.saves import behind_save, note_failure
from gmscreen.rules.core.triggers import fire_alone
from gmscreen.text import listing, titled


class Toll(NamedTuple):
    """What a hazard has cost someone."""

    fate: Fate
    blow: Blow | None
    rungs: list[tuple[Lane, str]]  # as they would be after a success


def listed_hazards(board: Board) -> list[Hazard]:
    """The scene's own first."""
    index, scene = board.content[board.system.hazards.model], board.game.scene
    own = [card.id for name in (scene.hazards if scene else ()) if (card := index.exact(name))]
    listed = (id for id, card in index.cards.items() if card.listed)
    return [index[id] for id in dict.fromkeys([*own, *listed])]


def ability_title(board: Board, ability: str) -> str:
    return board.system.sheet.titles.get(ability) or titled(ability)


def bar_of(board: Board, hazard: Hazard) -> str:
    """What must be reached, in three cells."""
    return ability_title(board, hazard.ability)[:3] if hazard.target is None else str(hazard.target)


def roll_label(board: Board, hazard: Hazard) -> str:
    """For a player's page."""
    names = (hazard.ability or board.system.hazards.ability).split()
    with_what = listing((ability_title(board, each) for each in names), "or")
    return f"{hazard.name} ({with_what})" if names else hazard.name


def is_driven(board: Board, hazard: Hazard) -> bool:
    rules = board.system.hazards
    return rules.driven(rules.request((), hazard))


def threat_of(board: Board, request: HazardRequest) -> Threat:
    hazard = request.hazard
    abilities = (hazard.ability or board.system.hazards.ability).split()
    harm = hazard.dice, hazard.tags, hazard.half, hazard.rider
    threat = Threat(hazard.name, abilities, hazard.target, *harm)
    return replace(threat, flags=request.flags, modifier=request.modifier)


def changes_to_avoid(board: Board, request: HazardRequest, who: Combatant) -> Changes:
    """The roll is a save."""
    threat = threat_of(board, request)
    return roll_changes(board, "save", who, threat.abilities, threat=threat)


def to_reach(request: HazardRequest, who: Combatant, pool: Pool, target: int) -> Attempt:
    """The usual attempt: to equal or beat a number."""
    name, pools = request.hazard.name, (pool.modified(request.modifier),)
    check = Check(f"{who.name} {name} vs {target}", pools, at_least(target))
    return Attempt(who, "hazard", name, unless_failed(check), None, str(target))


def odds(board: Board, hazard: Hazard, who: Combatant) -> str:
    """Of avoiding it. Empty if there is no roll."""
    rules = board.system.hazards
    try:
        attempts = rules.attempts(board, rules.request((who,), hazard), who)
    except Refusal:  # A pack has named a skill that does not exist.
        return "?"
    return attempts[0].check.percent() if attempts else ""


def roll_to_avoid(play: Play, request: HazardRequest) -> Iterator[Fate]:
    """All roll together, and a driver once for all aboard. Each is recorded as it is asked for."""
    rules, people = play.system.hazards, request.people
    rollers = [roller(play, who) for who in people] if rules.driven(request) else people
    distinct = list({who.id: who for who in rollers}.values())
    if rules.driven(request):
        call_for_drivers(play, distinct)
    attempts = [it for who in distinct for it in rules.attempts(play, request, who)]
    leave_to_phones(
        play, {it.who.id: it.who for it in attempts}.values(), roll_label(play, request.hazard)
    )
    rolls = roll_all(play, attempts)
    if not rolls:
        play.tell("{}: {:is} caught in it.", request.hazard, people)
    for at, (who, by) in enumerate(zip(people, rollers, strict=True)):
        own = [roll for roll in rolls if roll.attempt.who is by]
        for roll in own if all(each is not by for each in rollers[:at]) else ():
            (rules.record or record_roll)(play, roll)
        yield Fate(who, bool(own) and all(roll.passed for roll in own), own)


def damage_to(play: Play, who: Combatant, hazard: Hazard) -> Damage:
    dice = hazard.dice or "0"
    if play.system.hazards.shares_damage:
        return rolled_damage(play, dice, hazard.tags)
    throw = play.dice.amount(dice, f"Damage to {who.name}")
    if throw.working != str(throw.total):
        play.working("Damage {}.", throw.working)
    return plain_damage(max(0, throw.total), hazard.tags)


def face(play: Play, request: HazardRequest, fates: Iterable[Fate] | None = None) -> list[Toll]:
    """The whole rule. `fates` are of rolls that have been made already."""
    hazard, shared = request.hazard, play.system.hazards.shares_damage
    fates = roll_to_avoid(play, request) if fates is None else fates
    struck, damage = [], None
    for fate in list(fates) if shared else fates:
        is_harmed = hazard.dice and (hazard.half or not fate.passed)
        if is_harmed and not (shared and damage):
            damage = damage_to(play, fate.who, hazard)
            play.result(damage.total)
        struck.append((fate, befall(play, request, fate, damage if is_harmed else None)))
    rungs = settle_rungs(play, hazard, [fate for fate, _ in struck])
    return [Toll(fate, blow, rungs.get(fate.who.id, [])) for fate, blow in struck]


def settle_rungs(
    play: Play, hazard: Hazard, fates: Sequence[Fate]
) -> dict[int, list[tuple[Lane, str]]]:
    losing = [fate.who for fate in fates if hazard.rung and not fate.passed]
    gaining = [fate.who for fate in fates if hazard.shortcut and fate.passed]
    return shift_rungs(play, losing, gaining) if losing or gaining else {}


def befall(play: Play, request: HazardRequest, fate: Fate, damage: Damage | None) -> Blow | None:
    """What follows for one of them, but for rungs. `damage` is as it was rolled."""
    hazard, who, blow = request.hazard, fate.who, None
    _set_off(play, hazard, "used", fate)
    if damage or (not fate.passed and (hazard.rider or hazard.triggers or hazard.like)):
        with record_blow(play, who, None, hazard.tags) as blow:
            _strike(play, request, fate, damage)
    if fate.rolls and not fate.passed and not who.is_group:
        halved = damage if hazard.half else None
        note_failure(play, who, threat_of(play, request), blow.id if blow else None, halved)
    return blow


def _strike(play: Play, request: HazardRequest, fate: Fate, damage: Damage | None) -> None:
    hazard, who, was = request.hazard, fate.who, fate.who.status
    threat = threat_of(play, request) if fate.rolls or fate.passed else None
    if damage and threat:
        damage = behind_save(play, threat, damage, passed=fate.passed and hazard.half)
    if damage and damage.half and not play.system.harm.roll:
        play.working("Halved.")
    if damage and (harm := play.system.hazards.harm):
        harm(play, request, fate, damage)
    elif damage:
        deal(play, who, damage)
    if who.status not in (was, "up") and not who.is_group:
        _set_off(play, hazard, "fallen", fate)
    if not (fate.passed or any(roll.passed for roll in fate.rolls)):
        scope = play.scope(who)
        scope.origin = _origin(play, hazard, fate)
        inflict(play, who, hazard.rider, scope, threat=threat)
        _set_off(play, hazard, "hit", fate)


def _origin(play: Play, hazard: Hazard, fate: Fate) -> Origin:
    wound = play.wounding.get(fate.who.id)
    dealt = wound.dealt if wound else 0
    given = {"dc": str(hazard.target or 0), "dealt": str(dealt), "saved": str(int(fate.passed))}
    return origin_of(hazard.name, given | triggers_of(play, hazard)[1])


def _set_off(play: Play, hazard: Hazard, moment: str, fate: Fate) -> None:
    """Whoever faces a hazard bears its triggers."""
    own = (each for each in triggers_of(play, hazard)[0] if moment in each.moments)
    fire_alone(play, [Listener(each, _origin(play, hazard, fate)) for each in own], fate.who)
