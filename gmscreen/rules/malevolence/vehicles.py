"""Vehicles: speed, occupants and repairs."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import apply_fields
from gmscreen.rules.core.harm import heal
from gmscreen.rules.core.verb import Call, Option, Verb
from gmscreen.rules.malevolence.content import numbers
from gmscreen.rules.malevolence.gear import class_of
from gmscreen.rules.malevolence.record import CRIPPLED
from gmscreen.rules.verbs import arrivals, mounts
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.registry import shared_verb


def vehicle_of(board: Board, who: Combatant) -> Combatant | None:
    return who if who.is_vehicle else board.game.get(who.mount)


def maneuverability(board: Board, vehicle: Combatant | None) -> int:
    return board.stats(vehicle).get("maneuverability", 0) if vehicle else 0


def seats_taken(board: Board, vehicle: Combatant) -> int:
    return sum(who.count for who in board.game.riders(vehicle))


def speeds(board: Board, kmh: int) -> str:
    figures = numbers(board)
    ms, mph = round(kmh / figures.kmh_per_ms), round(kmh * figures.miles_per_km)
    return f"{kmh} km/h, {ms} m/s, {mph} mph"


def repair_percent(board: Board, vehicle: Combatant) -> int:
    figures = numbers(board)
    if vehicle.effect(CRIPPLED):
        return figures.crippled_repair_percent
    return figures.repair_percent * vehicle.held("red")


def repair_bill(board: Board, vehicle: Combatant) -> str:
    percent = repair_percent(board, vehicle)
    if "price" not in vehicle.stats:
        return f"{percent}% of its price"
    dollars = f"${Decimal(vehicle.stats['price'] * percent) / 100:,.2f}".removesuffix(".00")
    return f"{dollars}, {percent}% of its price"


def _vehicle(who: Combatant) -> Combatant:
    if not who.is_vehicle:
        raise Refusal(f"{who.name} is not a vehicle.")
    if who.status == "out":
        raise Refusal(f"{who.name} is destroyed: it is only cover or scrap now.")
    return who


def repair(play: Play, call: Call) -> None:
    for vehicle in map(_vehicle, call.who()):
        if not vehicle.held("red"):
            raise Refusal(f"{vehicle.name} has no damage to repair.")
        apply_fields(play, vehicle, call.fields, new=False)
        if "price" in vehicle.stats:
            play.result(round(vehicle.stats["price"] * repair_percent(play, vehicle) / 100))
        by = " by a mechanic" if vehicle.effect(CRIPPLED) else ""
        play.tell("{} is repaired{}.", vehicle, by)
        play.say("Parts cost {}.", repair_bill(play, vehicle))
        heal(play, vehicle, vehicle.held("red"))


def ride(play: Play, call: Call) -> None:
    for named in call.who("mount"):
        _vehicle(named)
    for vehicle in mounts.ride(play, call):
        _warn_of_the_crew(play, vehicle)


def _warn_of_the_crew(play: Play, vehicle: Combatant) -> None:
    taken, seats = seats_taken(play, vehicle), vehicle.stats.get("occupants")
    if seats is not None and taken > seats:
        fit = "a squeeze" if taken <= seats + numbers(play).squeeze else "they do not fit"
        play.warn("{} in room for {}: {}.", taken, seats, fit)
    classes = filter(None, (class_of(play, who) for who in play.game.riders(vehicle)))
    if vehicle.labels.get("controls") == "complex" and not any(c.complex_vehicles for c in classes):
        play.warn("{} is complex, and no Jockey is aboard to handle it.", vehicle)


VERBS = (
    shared_verb(
        "npc",
        name="vehicle",
        key="",
        does="Make a vehicle on the spot",
        rule=partial(arrivals.make_one, "vehicle"),
        example="vehicle Van speed=120 maneuverability=1 toughness=4 occupants=6",
    ),
    replace(mounts.RIDE, rule=ride, does="Get into a vehicle", example="ride party Van"),
    Verb(
        "repair",
        "Clear a vehicle's red chips, and price the parts",
        repair,
        (SELECTED,),
        (Option("price", "what it cost when new, in dollars"),),
        key="T",
        example="repair Van price=20000",
    ),
)
