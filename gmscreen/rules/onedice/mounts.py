"""Getting on and off mounts and vehicles."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import GONE
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import listing


def ride(play: Play, call: Call) -> None:
    if not call.who("mount"):
        raise Refusal("Ride what? Name a mount or vehicle that is here, such as: ride party horse")
    named, riders = call.who("mount"), call.who()
    mounts = [m for m in named if m not in riders and m.mount is None and m.status not in GONE]
    if not mounts:
        raise Refusal(f"{named[0].name} cannot be ridden: it is out, or is a rider itself.")
    for who in riders:
        who.mount = None
    mounts = [mount for mount in mounts if not play.game.riders(mount)] or mounts
    for who in riders:  # One each, and then they double up.
        who.mount = min(mounts, key=lambda mount: len(play.game.riders(mount))).id
    for mount in mounts:
        if own := [who for who in riders if who.mount == mount.id]:
            if mount.side != "party":  # It changes sides so that `end` treats both alike.
                mount.side = "ally" if own[0].friendly else own[0].side
            play.tell("Riding {}: {}.", mount, own)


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
        "Get onto mounts or into vehicles; several are shared out",
        ride,
        (SELECTED, Param("mount", Takes.WHO, optional=True, whole_kind=True)),
        key="M",
        example="ride party horse",
    ),
    Verb("dismount", "Get off again", dismount, (SELECTED,), key="O"),
)
