"""Says how the players' screen would change, for a command that tells them nothing."""

from collections.abc import Iterator

from gmscreen.players.view import PlayersView, Seat
from gmscreen.text import listing


def screen_changes(old: PlayersView, new: PlayersView) -> list[str]:
    was, now = ({seat.name: seat for seat in view.seats} for view in (old, new))
    found = [f"{name} gone" for name in was if name not in now]
    for name, seat in now.items():
        if name not in was:
            found.append(f"{name} there")
        elif seat != was[name]:
            found.append(f"{name} {listing(_changes(was[name], seat)) or 'changed'}")
    if was.keys() == now.keys() and list(was) != list(now):
        found.append("the new order")
    lay, lie = places(old), places(new)
    found += [f"{name} gone" for name in lay if name not in lie]
    found += [f"{name} in {at}" for name, at in lie.items() if lay.get(name) != at]
    found += [f"{name} {now}" for name, now in new.values.items() if old.values.get(name) != now]
    clocks = (
        f"{name} {f'{it[0]}/{it[1]}' if isinstance(it, tuple) else it}"
        for name, it in new.clocks.items()
    )
    fight = "a fight" if new.spotlight else f"round {new.round}"
    parts = {
        "round": fight if new.round else "no fight",
        "up": f"{new.up or 'nobody'} up",
        "next": f"{new.next or 'nobody'} next",
        "chases": "the chase",
        "clocks": listing(clocks) or "no clock",
        "hour": new.hour,
        "handout": "the handout" if new.handout else "no handout",
        "ending": "the ending" if new.ending else "no ending",
    }
    return found + [
        said for part, said in parts.items() if getattr(old, part) != getattr(new, part)
    ]


def places(view: PlayersView) -> dict[str, str]:
    """Where the map shows each thing."""
    found: dict[str, list[str]] = {}
    for room in view.map.rooms if view.map else ():
        for dot in room.dots:
            found.setdefault(f"{dot.name}'s dot" if dot.name else "a blip", []).append(room.name)
    return {name: listing(sorted(rooms)) for name, rooms in found.items()}


def _changes(old: Seat, new: Seat) -> Iterator[str]:
    if new.friendly != old.friendly:
        yield "as a friend" if new.friendly else "as no friend"
    if new.looks != old.looks:
        yield f"as {new.looks}" if new.looks else f"as no {old.looks}"
    if new.colour and new.colour != old.colour:
        yield f"in {new.colour}"
    if new.state != old.state:
        yield new.state
    if new.mount != old.mount:
        yield f"on {new.mount or 'foot'}"
    if new.standing and new.standing != old.standing:
        yield f"with {new.standing[0]} standing"
    for name, (now, most) in new.tracks.items():
        if old.tracks.get(name) != (now, most):
            yield f"at {now} {name}"
    yield from (effect for effect in new.effects if effect not in old.effects)
    yield from (f"not {effect}" for effect in old.effects if effect not in new.effects)
