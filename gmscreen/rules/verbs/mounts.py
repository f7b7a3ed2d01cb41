"""Getting on and off mounts and vehicles."""

from collections.abc import Iterable

from gmscreen.errors import Refusal
from gmscreen.game.combatant import GONE, Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.mounts import driver_of
from gmscreen.rules.core.places import move_to
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, starting
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import listing


def ride(play: Play, call: Call) -> list[Combatant]:
    """Gives the mounts that were boarded."""
    game, riders = play.game, call.who()
    named = call.who("mount") or list(filter(None, (game.get(who.mount) for who in riders[:1])))
    if not named or not (call.who("mount") or call.fields):
        raise Refusal("Ride what? Name a mount or vehicle that is here, such as: ride party horse")
    mounts = [m for m in named if m not in riders and m.mount is None and m.status not in GONE]
    if not mounts:
        raise Refusal(f"{named[0].name} cannot be ridden: it is out, or is a rider itself.")
    for who in riders:
        if who.is_vehicle:
            raise Refusal(f"{who.name} is a vehicle itself. Name who gets in, then the vehicle.")
        who.mount = None
    mounts = [mount for mount in mounts if not game.riders(mount)] or mounts
    for who in riders:  # One each, and then they double up.
        who.mount = min(mounts, key=lambda mount: len(game.riders(mount))).id
    mounts = [mount for mount in mounts if any(who.mount == mount.id for who in riders)]
    if "driver" in call.fields:
        driver = find_one(game, call.fields["driver"])
        driver.mount = driver.mount if driver.mount in [it.id for it in mounts] else mounts[0].id
        game.drivers[driver.mount or 0] = driver.id
    for mount in mounts:
        first, *others = aboard = game.riders(mount)
        if mount.side != "party":  # It changes sides so that `end` treats both alike.
            foes = "neutral" if mount.is_vehicle else first.side  # A car stays to be taken.
            mount.side = "ally" if first.friendly else foes
        if mount.id in game.extras and mount.friendly:
            game.guests.append(mount.id)
        move_to(game, mount, mount.place or first.place)
        play.tell("Aboard {}: {}." if mount.is_vehicle else "Riding {}: {}.", mount, aboard)
        if others and (driver := driver_of(play, mount) or first):
            play.tell("{:drive}." if mount.is_vehicle else "{:has} the reins.", driver)
    return mounts


def dismount(play: Play, call: Call) -> None:
    named, game = {who.id for who in call.who()}, play.game
    riders = [who for who in game.combatants.values() if who.mount and named & {who.id, who.mount}]
    if not riders:
        raise Refusal(f"Not riding anything: {listing(who.name for who in call.who())}.")
    for who in riders:
        who.mount = None
        game.drivers = {mount: id for mount, id in game.drivers.items() if id != who.id}
    play.tell("On foot: {}.", riders)


def _riders(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(who.name) for who in call.who() or board.game.party))


RIDE = Verb(
    "ride",
    "Get onto mounts or into vehicles; several are shared out",
    ride,
    (SELECTED, Param("mount", Takes.WHO, optional=True, whole_kind=True)),
    (Option("driver", "who drives, if not the best of them", _riders),),
    key="M",
    example="ride party horse",
)
DISMOUNT = Verb("dismount", "Get off; naming a vehicle empties it", dismount, (SELECTED,), key="O")
