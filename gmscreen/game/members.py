"""The members of a group that keeps hit points: each is a track, numbered from 1."""

from collections.abc import Iterable

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track

MOST_MEMBERS = 100
_PREFIX = "member-"


def member_track(number: int) -> str:
    return f"{_PREFIX}{number}"


def member_number(track: str) -> int | None:
    number = track.removeprefix(_PREFIX)
    return int(number) if number != track and number.isdecimal() else None


def members_of(group: Combatant) -> dict[int, Track]:
    """The fallen too."""
    return {n: track for name, track in group.tracks.items() if (n := member_number(name))}


def standing(group: Combatant) -> list[int]:
    """The worst hurt first."""
    members = members_of(group)
    return sorted((n for n in members if members[n].now), key=lambda n: members[n].now)


def enlist(group: Combatant, track: Track) -> str:
    """It takes the lowest number that nobody standing has."""
    taken = standing(group)
    name = member_track(next(n for n in range(1, len(taken) + 2) if n not in taken))
    group.tracks[name] = track
    return name


def discharge(group: Combatant, numbers: Iterable[int]) -> list[Track]:
    return [group.tracks.pop(member_track(number)) for number in list(numbers)]


def match_count(group: Combatant) -> None:
    """Makes the tracks agree with the count: the worst hurt fall, and newcomers are whole."""
    if not group.keeps_hp:
        discharge(group, members_of(group))
        return
    most = group.tracks["hp"].most if "hp" in group.tracks else None
    if most == 0 and group.effects:  # They are drained to nothing.
        group.count = 0
    elif not most:
        raise Refusal(f"{group.name} have no hit points to keep. Give hp= or like=.")
    if group.count > MOST_MEMBERS:
        raise Refusal(f"A group keeps hit points for at most {MOST_MEMBERS}, not {group.count:,}.")
    for track in members_of(group).values():
        lost = (track.most or 0) - track.now
        track.now, track.most = track.now and max(1, most - lost), most
    up = standing(group)
    for number in up[: max(0, len(up) - group.count)]:
        group.tracks[member_track(number)].now = 0
    for _ in range(group.count - len(up)):
        enlist(group, Track(now=most, most=most))
