"""Healing with Medicine."""

import math
from collections.abc import Iterable
from dataclasses import replace

from gmscreen.dice.check import Check
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import fraction_left, heal
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.roll_changes import unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, starting
from gmscreen.rules.onedice.checks import EDGES, MEDICINE, as_typed, judge, note_ties, trained
from gmscreen.rules.onedice.content import BUSY, numbers
from gmscreen.rules.onedice.manoeuvres import drop_guard
from gmscreen.rules.onedice.pools import rating, read_what, skill_pool
from gmscreen.rules.onedice.records import Record, Setback, note_roll
from gmscreen.rules.onedice.stunt_points import SUCCEED, bought_success, read_stunt
from gmscreen.rules.verbs.common import ACTOR, opposition
from gmscreen.text import HOUR, listing


def treat(play: Play, call: Call) -> None:
    healer, patient = call.one(), call.one("patient")
    levels = numbers(play).medicine
    target = opposition(play, call.fields["vs"]) if "vs" in call.fields else min(levels)
    if not isinstance(target, int) or target not in levels:
        known = listing(map(str, levels), "or")
        raise Refusal(f"Medicine is tried at {known}, not {call.fields['vs']}.")
    trained(play, [healer], MEDICINE)
    _admit(play, healer, patient)
    if bought_success(play, read_stunt(play, call), [healer], "Medicine"):
        give_care(play, patient, levels[target])
        return
    pool = skill_pool(play, healer, *read_what(play, [healer], MEDICINE), patient)
    pool = as_typed(play, healer, pool, call.flags)
    title = f"{healer.name} treats {patient.name} for {levels[target]} vs {target}"
    if "vs" not in call.fields:
        harder = (f"vs={level} for {dice}" for level, dice in levels.items() if level != target)
        title += f" (or {', '.join(harder)})"
    check = unless_failed(Check(title, (pool,), judge(MEDICINE, target)))
    (roll,) = roll_all(play, [Attempt(healer, "test", "Medicine", check, None, str(target))])
    record_roll(play, roll, "a 1 always fails" if roll.result.natural == 1 else "")
    note_ties(play, [roll], target)
    if roll.result.outcome == "success":
        note_roll(healer)
        give_care(play, patient, levels[target])
    else:
        note_roll(healer, Setback(what="Medicine", patient=patient.id, healing=levels[target]))


def _admit(play: Play, healer: Combatant, patient: Combatant) -> None:
    """The try counts from here, pass or fail, and takes the healer's action."""
    if patient.status == "out" or patient.kind == "vehicle":
        raise Refusal(f"Medicine cannot help {patient.name}. To override: heal {patient.tag} 1.")
    if healer.status != "up":
        play.warn("{} is {}.", healer, healer.status)
    if not patient.is_group and fraction_left(patient) == 1:
        play.warn("{} is unhurt.", patient)
    if patient.read(Record).since_treated is not None:
        play.warn("{} has been treated in the last day; the book allows one try.", patient)
    patient.change(Record, since_treated=0)
    play.entry.target = patient.id
    if play.game.round:
        drop_guard(play, healer, BUSY)


def time_passes(play: Play, seconds: int) -> None:
    for who in play.game.combatants.values():
        if who.own and (since := who.read(Record).since_treated) is not None:
            over = since + seconds >= numbers(play).hours_between_treatments * HOUR
            who.change(Record, since_treated=None if over else since + seconds)


def give_care(play: Play, patient: Combatant, dice: str) -> None:
    throw = play.dice.amount(dice, "Healing")
    play.working("Healing {}.", throw.working)
    heal(play, patient, max(1, throw.total))


def _first_character(board: Board) -> Combatant | None:
    return next((who for who in board.game.party if who.kind == "pc" and who.status == "up"), None)


def _likely_healer(board: Board) -> Combatant | None:
    """Whoever is up if they are trained, or else the party's best."""
    up, party = board.game.up, board.game.party
    able = [who for who in (up, *party) if who and who.status == "up" and rating(who, MEDICINE) > 0]
    anyone = up or _first_character(board)
    return max(able, key=lambda who: (who is up, rating(who, MEDICINE)), default=anyone)


def _rounds_to_live(who: Combatant) -> float:
    return (who.countdown or 0) if who.status == "dying" else math.inf


def _likely_patient(board: Board) -> Combatant | None:
    """Whoever is nearest to death, or else the worst hurt. A foe's healer gets no suggestion."""
    healer = _likely_healer(board)
    hurt = [who for who in board.game.combatants.values() if who.present and fraction_left(who) < 1]
    if healer and not healer.friendly:
        return None
    return min(
        (who for who in hurt if who.side == "party" and not who.is_vehicle),
        key=lambda who: (who.kind != "pc", _rounds_to_live(who), fraction_left(who)),
        default=None if hurt else _first_character(board),
    )


def _levels(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    levels = numbers(board).medicine.items()
    return starting(typed, (Choice(str(target), f"heals {dice}") for target, dice in levels))


TREAT = Verb(
    "treat",
    "Heal with Medicine: harder rolls heal more",
    treat,
    (
        replace(ACTOR, prefer=_likely_healer),
        Param("patient", Takes.WHO, fill="selected", prefer=_likely_patient),
    ),
    (Option("vs", "the level tried", _levels), SUCCEED),
    EDGES,
    rolls=True,
    key="T",
    example="treat Doc Ann vs=8",
)
