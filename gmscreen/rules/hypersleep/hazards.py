"""The laser, the plant, the cat and the headset."""

from dataclasses import replace

from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, always, from_packs
from gmscreen.rules.hypersleep.actions import EDGES, attempt, check_sanity, expert_at
from gmscreen.rules.hypersleep.content import Danger, Injury, Room, numbers
from gmscreen.rules.hypersleep.sheet import warn_if_overloaded
from gmscreen.rules.hypersleep.ship import Ship, is_named, room_of
from gmscreen.rules.verbs.common import ACTOR, HAZARD


def dangers_in(board: Board, room: Room) -> list[Danger]:
    return [each for each in board.content[Danger].all() if is_named(room, each.room)]


def harmless(ship: Ship, danger: Danger, who: Combatant | None) -> str | None:
    """Why a hazard will not strike unasked."""
    met = ship.met.get(danger.id, [])
    if danger.id in ship.disabled:
        return "disabled"
    if (danger.once == "ever" and met) or (danger.once == "each" and who and who.id in met):
        return "spent"
    return None


def dodge_target(danger: Danger, who: Combatant | None) -> int | None:
    return danger.targets.get(who.labels.get("species", "") if who else "", danger.target)


def dodge_check(danger: Danger, who: Combatant, pool: Pool, target: int) -> Check:
    return Check(f"{who.name} against the {danger.name}", (pool,), at_least(target))


def spring_all(play: Play, who: Combatant, trigger: str) -> None:
    """Whatever entering or searching the room sets off."""
    for danger in dangers_in(play, room_of(play, who)):
        if danger.sprung_by == trigger and not harmless(play.game.read(Ship), danger, who):
            spring(play, who, danger, Pool(numbers(play).die))


def spring(play: Play, who: Combatant, danger: Danger, pool: Pool) -> None:
    ship = play.game.read(Ship)
    ship.met[danger.id] = sorted({*ship.met.get(danger.id, []), who.id})
    play.game.write(ship)
    if (target := dodge_target(danger, who)) is None:
        play.say(f"{who.name} meets the {danger.name}.")
    else:
        check = dodge_check(danger, who, pool, target)
        result = play.dice.check(check)
        play.result(result.total, result.outcome)
        escapes = result.outcome == "success"
        verdict = "escapes" if escapes else "is caught"
        play.say(f"{check.title}, needing {target}: {result.working} {verdict}.")
        if escapes:
            return
    with record_blow(play, who):
        if who.is_group:
            hurt(play, who, 1 if danger.costs.get("life") or danger.injuries else 0)
        else:
            _suffer(play, who, danger)


def _suffer(play: Play, who: Combatant, danger: Danger) -> None:
    if danger.damage:
        hurt(play, who, play.dice.amount(danger.damage, "Damage").total)
    _injure(play, who, danger)
    if danger.injuries:
        throw = play.dice.amount(numbers(play).die, "Injury")
        play.say(f"Injury {throw.working}.")
        fits = (each for each in danger.injuries if throw.total <= each.up_to)
        _injure(play, who, next(fits, danger.injuries[-1]))
        warn_if_overloaded(play, who)
    if danger.sanity_check:
        check_sanity(play, [who], asked=play.entry.verb == "hazard")


def _injure(play: Play, who: Combatant, harm: Danger | Injury) -> None:
    if harm.effect:
        give_effect(play, who, harm.effect)
    for track, amount in harm.costs.items():
        hurt(play, who, amount, track=track)


def hazard(play: Play, call: Call) -> None:
    danger = play.content[Danger].find(call.word("hazard"))
    for who in call.who():
        if why := harmless(play.game.read(Ship), danger, who):
            play.warn(f"The {danger.name} is {why}, and would leave {who.name} alone.")
        pool = Pool(numbers(play).die)
        spring(play, who, danger, play.dice.modified(pool) if danger.target else pool)
        play.entry.target = who.id


def disable(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("hazard")
    room = room_of(play, who)
    here = dangers_in(play, room)
    if not typed and not here:
        raise Refusal(f"{room.name} has nothing to disable.")
    danger = play.content[Danger].find(typed) if typed else here[0]
    if danger.id in play.game.read(Ship).disabled:
        raise Refusal(f"The {danger.name} is disabled already.")
    if danger.room and danger not in here:
        play.warn(f"The {danger.name} is in {danger.room}, and {who.name} in {room.name}.")
    if attempt(play, call, f"disabling the {danger.name}", expert_at(play, who, "mechanics")):
        ship = play.game.read(Ship)
        ship.disabled.append(danger.id)
        play.game.write(ship)
        play.say(f"The {danger.name} is disabled.")


VERBS = (
    replace(HAZARD, rule=hazard, quiet=always, example="hazard Ann cat"),
    Verb(
        "disable",
        "An action roll to make the room's hazard safe",
        disable,
        (ACTOR, Param("hazard", Takes.PHRASE, optional=True, choices=from_packs(Danger))),
        flags=EDGES,
        rolls=True,
        quiet=always,
        example="disable Ann laser",
    ),
)
