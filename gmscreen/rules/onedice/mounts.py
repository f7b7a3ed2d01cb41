"""Getting on and off mounts and vehicles."""

from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import listing


def ride(play: Play, call: Call) -> None:
    if not call.who("mount"):
        raise Refusal("Ride what? Name a vehicle or mount that is here, or add one first (a).")
    mount = call.one("mount")
    if mount in call.who() or mount.mount is not None or mount.status == "out":
        raise Refusal(f"{mount.name} cannot be ridden: it is out, or is a rider itself.")
    for who in call.who():
        who.mount = mount.id
    rider = call.who()[0]
    if mount.side != "party":  # It changes sides so that `end` treats mount and rider alike.
        mount.side = "ally" if rider.friendly else rider.side
    play.tell("Riding {}: {}.", mount, call.who())


def dismount(play: Play, call: Call) -> None:
    riding = [who for who in call.who() if who.mount is not None]
    if not riding:
        raise Refusal(f"Not riding anything: {listing(who.name for who in call.who())}.")
    for who in riding:
        who.mount = None
    play.tell("On foot: {}.", riding)


VERBS = (
    Verb(
        "ride",
        "Get onto a mount or into a vehicle",
        ride,
        (SELECTED, Param("mount", Takes.WHO, optional=True)),
        key="M",
        example="ride party Jeep",
    ),
    Verb("dismount", "Get off again", dismount, (SELECTED,), key="O"),
)
