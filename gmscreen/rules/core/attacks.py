"""Makes attacks, by way of the system's `Combat`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.dice.check import Check
from gmscreen.dice.roller import judged
from gmscreen.errors import Refusal
from gmscreen.game.combatant import GAVE_UP, Combatant
from gmscreen.game.engagement import Shares, engage, in_melee_with, remember_shares
from gmscreen.game.names import of_a_kind
from gmscreen.rules.core.abilities import (
    R,
    is_rolled_by_system,
    leave_to_the_gm,
    needs_no_target,
    steps_of,
    sustain,
    use,
)
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.hearing import heard
from gmscreen.rules.core.listeners import may_be_heard
from gmscreen.rules.core.occasions import keep, occasion
from gmscreen.rules.core.requests import AttackRequest, Attempt, AttemptRoll
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.shares import in_shares
from gmscreen.rules.core.triggers import set_off_all
from gmscreen.rules.core.turns import note_attackers
from gmscreen.rules.core.weapons import ability_names, as_attack, is_melee, is_ordinary


def aim(
    play: Play,
    who: Combatant,
    targets: Sequence[Combatant],
    weapon: Attack,
    flags: Sequence[str] = (),
) -> Any:
    """The system's own kind of request. The weapon and target are remembered for the next."""
    if not needs_no_target(play, weapon):
        if any(target is who for target in targets):
            raise Refusal(f"{who.name} cannot be their own target. Give another name or tag.")
        if who.is_group and not play.depth:
            shared = [] if weapon.area else [each.id for each in targets]
            engaged = [id for id in shared if id in in_melee_with(who)]
            remember_shares(who, Shares(targets=shared, engaged=engaged))
        who.target = targets[0].id
    if is_ordinary(weapon) and not needs_no_target(play, weapon):
        _remember(play, who, weapon)
    play.entry.target = targets[-1].id
    if who.status != "up":
        play.warn("{:has} {}." if who.status in GAVE_UP else "{:is} {}.", who, who.status)
    if fallen := [target for target in targets if target.status == "out"]:
        play.warn("{:is} out already.", fallen)
    return play.system.combat.request(who, tuple(targets), weapon, tuple(flags))


def _remember(play: Play, who: Combatant, weapon: Attack) -> None:
    """A change of weapon goes for the rest of its kind too."""
    changed = who.weapon is None or who.weapon.id != weapon.id
    who.weapon = as_attack(weapon)
    for other in of_a_kind(play.game, who) if changed else ():
        if any(each.id == weapon.id for each in (*other.attacks, *other.items)):
            other.weapon = who.weapon


def perform(
    play: Play,
    requests: Sequence[R],
    read: Callable[[R], R] | None = None,
    strike: Callable[[Play, list[R]], None] | None = None,
) -> None:
    """Whole abilities: their costs, their steps, and last what is left for the GM to judge.

    `read` adds typed options to each step that is rolled. `strike` makes those, if not all at once.
    """
    if not play.depth:
        play.new_beat()
    first, outer = requests[0], play.using
    is_cast = isinstance(spell := first.weapon, Spell) and not spell.running
    if is_cast and getattr(spell, "concentration", False):
        play.system.combat.concentrate(play, first.who, None)  # What that leaves is not this one's.
    everyone = play.game.combatants.values() if first.who.specials else ()  # Only they cast.
    older = [effect for who in everyone for effect in who.effects] if everyone else ()
    if is_cast:
        who, names = first.who, partial(ability_names, play, spell)
        found = heard(play, "cast", who, None, spell, names)  # As they stood before it.
        with play.as_one_cause():
            steps = _take_steps(play, requests, read, strike)
            set_off_all(play, found)
            keep(play, who, occasion(play, "cast", who, None, spell, names), found)
    else:
        steps = _take_steps(play, requests, read, strike)
    play.using = outer
    if everyone:
        sustain(play, steps, older)
    play.for_the_log(lambda: leave_to_the_gm(play, (*requests, *steps)))


def _take_steps(
    play: Play,
    requests: Sequence[R],
    read: Callable[[R], R] | None,
    strike: Callable[[Play, list[R]], None] | None,
) -> list[R]:
    steps: list[R] = []
    rolled: list[R] = []
    for request in requests:
        steps += use(play, request)
    for step in steps:
        if is_rolled_by_system(play, step.weapon):
            step = read(step) if read else step
            rolled += in_shares(play, step) if step.targets[1:] else (step,)
    if rolled:
        (strike or _all_at_once)(play, rolled)
    return steps


def _all_at_once(play: Play, requests: Sequence[AttackRequest]) -> None:
    if not (play.stand_ins or play.depth):
        note_attackers(play, requests)
    make_attacks(play, requests)


def _engage(play: Play, request: AttackRequest) -> None:
    """A reaction turns nobody from the foe that they are on."""
    who, targets = request.who, request.targets
    if not targets or play.depth or (who.engaging == targets[-1].id and not who.is_group):
        return
    if (melee := is_melee(play, request.weapon, request.flags)) or not request.weapon.area:
        engage(who, targets, melee=melee or who.engaging == targets[-1].id)


def _attempts(play: Play, requests: Sequence[AttackRequest]) -> list[list[Attempt]]:
    """Of rolls that are made together."""
    play.claimed = set()
    found = [play.system.combat.attempts(play, each) for each in requests]
    play.claimed = None
    return found


def _resolve(play: Play, request: AttackRequest, rolls: list[AttemptRoll]) -> None:
    play.using = request
    play.system.combat.resolve(play, request, rolls)


def make_attacks(play: Play, requests: Sequence[AttackRequest]) -> None:
    """All roll to hit, then each lands in turn. When a target falls, the rest move on or stop."""
    for each in requests:
        _engage(play, each)
    combat = play.system.combat
    if len(requests) == 1 or len(requests := combat.together(requests)) == 1:
        request = combat.prepare(play, requests[0])
        advice = partial(combat.advice, play, request)
        _resolve(play, request, roll_all(play, _attempts(play, [request])[0], advice))
        return
    requests = [combat.prepare(play, each) for each in requests]
    attempts = _attempts(play, requests)
    every = [attempt for own in attempts for attempt in own]
    rolled = iter(roll_all(play, every, lambda: combat.advice(play, requests[0])))
    standing = [who for each in requests for who in each.targets if who.status == "up"]
    spared: dict[int, Combatant] = {}
    made = [
        (it, list(islice(rolled, len(own)))) for it, own in zip(requests, attempts, strict=True)
    ]
    if may_be_heard(play, "damage", requests[0].who) and all(_is_in_doubt(it) for _, it in made):
        made.sort(key=lambda each: -each[1][0].result.total)  # So that what comes once is not lost.
    for request, rolls in made:
        if any(who.status == "up" or who not in standing for who in request.targets):
            _resolve(play, request, rolls)
        elif not _move_on(play, request, rolls, [who for who in standing if who.status == "up"]):
            spared[request.who.id] = request.who
            _note_unmade(request, rolls)
    if spared:
        play.say("{:has} nobody left to attack.", spared.values())


def _is_in_doubt(rolls: list[AttemptRoll]) -> bool:
    """Whether the GM has yet to say which totals hit."""
    return bool(rolls) and not rolls[0].attempt.check.wins


def _note_unmade(request: AttackRequest, rolls: list[AttemptRoll]) -> None:
    """A reaction may yet stand the target up again."""
    for attempt, result in rolls:
        if attempt.type == "attack" and attempt.target and attempt.target.occasions:
            unmade = request.who.id, request.weapon.id, result.total
            attempt.target.occasions[-1].unmade.append(unmade)


def _move_on(
    play: Play, request: AttackRequest, rolls: list[AttemptRoll], others: list[Combatant]
) -> bool:
    """Meets the next target with the same dice, if they fit."""
    request = replace(request, targets=tuple(others[:1]))
    attempts = play.system.combat.attempts(play, request) if others else []
    same = [len(each.check.pools) for each in attempts] == [len(r.result.throws) for r in rolls]
    if not (others and same) or any(each.type != "attack" for each in attempts):
        return False
    pairs = zip(attempts, rolls, strict=True)
    again = [
        AttemptRoll(attempt, judged(attempt.check, roll.result.throws)) for attempt, roll in pairs
    ]
    _engage(play, request)
    _resolve(play, request, again)
    return True


def deciding_check(board: Board, who: Combatant, target: Combatant, weapon: Attack) -> Check | None:
    """The roll to hit or the save, which the attacker `wins`. None if no roll decides it."""
    combat, weapon = board.system.combat, next(iter(steps_of(board, who, weapon)), weapon)
    if not is_rolled_by_system(board, weapon):
        return None
    try:
        attempts = combat.attempts(board, combat.request(who, (target,), weapon))
    except Refusal:  # The attack itself will say why.
        return None
    if not attempts or not attempts[0].check.wins:
        return None
    check = attempts[0].check
    return check if attempts[0].who is who else replace(check, wins=check.losses)


def attack_odds(board: Board, who: Combatant, target: Combatant, weapon: Attack) -> str:
    check = deciding_check(board, who, target, weapon)
    return check.percent() if check else ""
