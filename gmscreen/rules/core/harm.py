"""All harm goes through `hurt`, which records the blow so that it can be given back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant, Status, Track
from gmscreen.rules.core.play import Play
from gmscreen.text import counted, titled

_NEWS: dict[Status, str] = {
    "up": "back up",
    "dying": "dying",
    "down": "unconscious",
    "out": "out",
}


class Harm(NamedTuple):
    amount: int
    track: str
    source: Combatant | None = None
    tags: Sequence[str] = ()


def hurt(
    play: Play,
    who: Combatant,
    amount: int,
    *,
    track: str = "",
    source: Combatant | None = None,
    tags: Sequence[str] = (),
) -> Blow:
    """On a group, `amount` is members."""
    with record_blow(play, who, source, tags) as blow:
        if who.is_group:
            _fell(play, who, max(0, amount))
        else:
            track = track or play.system.tracks[0]
            play.system.wound(play, who, Harm(max(0, amount), track, source, tags))
        if who.status != "out":
            update_status(play, who)
    return blow


@contextmanager
def record_blow(
    play: Play, who: Combatant, source: Combatant | None = None, tags: Sequence[str] = ()
) -> Iterator[Blow]:
    """Records as one blow all that `who` suffers inside it: several harms, and effects."""
    before = {name: track.now for name, track in who.tracks.items()}
    count, effects = who.count, {effect.name for effect in who.effects}
    blow = Blow(target=who.id, source=source.id if source else None, tags=list(tags))
    first = len(play.entry.blows)
    yield blow
    lost = {name: before.get(name, 0) - track.now for name, track in who.tracks.items()}
    blow.tracks = {name: amount for name, amount in lost.items() if amount}
    blow.felled = count - who.count
    blow.effects = [effect.name for effect in who.effects if effect.name not in effects]
    others = [each for each in play.entry.blows[first:] if each.target != who.id]
    play.entry.blows[first:] = [*others, blow]
    if blow.tracks or blow.felled or blow.effects:
        who.last_blow = blow.model_copy(deep=True)


def pay(play: Play, who: Combatant, track: str, cost: int) -> None:
    """Spend points. They come back only if the command is aimed again."""
    has = who.held(track)
    if has < cost:
        raise Refusal(
            f"{who.name} has {has} {titled(track)} and needs {cost}. "
            f"To override: set {who.tag} {track}={cost}."
        )
    if cost:
        who.tracks[track].now -= cost
        play.entry.blows.append(Blow(target=who.id, tracks={track: cost}, cost=True))


def heal(play: Play, who: Combatant, amount: int, track: str = "") -> None:
    if who.is_group:
        back = min(max(0, amount), who.size - who.count)
        who.count += back
        play.tell(f"{who.name}: {back} back up, {who.count} standing.")
    else:
        play.system.mend(play, who, track or play.system.tracks[0], max(0, amount))
    who.last_blow = None
    if amount > 0:
        update_status(play, who)


def give_back(play: Play, blow: Blow) -> None:
    """Take a blow back without touching anything that has happened since."""
    who = play.game.get(blow.target)
    if who is None:
        return
    for name, lost in blow.tracks.items():
        track = who.tracks.setdefault(name, Track(now=0))
        track.now = max(0, track.now + lost)
        track.now = track.now if track.most is None else min(track.now, track.most)
        report(play, who, name, f"{who.name} is back to {track} {titled(name)}.")
    if blow.felled:
        who.count = min(who.size, who.count + blow.felled)
        play.tell(f"{who.name}: {who.count} standing.")
    for effect in [effect for effect in who.effects if effect.name in blow.effects]:
        who.effects.remove(effect)
        news(play, f"{who.name} is no longer {effect.name}.", effect.secret)
    if who.last_blow == blow:
        who.last_blow = None
    if not blow.cost:
        update_status(play, who)


def update_status(play: Play, who: Combatant) -> None:
    """Bring the status into line with the tracks and effects, and announce any change."""
    was = who.status
    if any(effect.out for effect in who.effects):
        who.status = "out"
    elif who.is_group:
        who.status = "up" if who.count else "out"
    else:
        play.system.update_status(play, who)
    now, who.status = who.status, was
    set_status(play, who, now)


def set_status(play: Play, who: Combatant, status: Status) -> None:
    if status == who.status:
        return
    who.status = status
    who.countdown = who.countdown if status == "dying" else None
    news(play, f"{who.name} {who.agree('is', 'are')} {_NEWS[status]}.")
    if status == "out":
        who.waiting = False
        release_holds(play, who)


def release_holds(play: Play, who: Combatant) -> None:
    """End whatever `who` was keeping up: a grip, or carrying a rider."""
    for other in play.game.combatants.values():
        for effect in [effect for effect in other.effects if effect.source == who.id]:
            other.effects.remove(effect)
            news(play, f"{other.name} is no longer {effect.name}.", effect.secret)
        if other.mount == who.id:
            other.mount = None


def news(play: Play, text: str, secret: bool = False) -> None:
    """A sentence on someone's state: public, unless the system shows players none."""
    (play.tell if play.system.public_tracks and not secret else play.say)(text)


def report(play: Play, who: Combatant, track: str, text: str) -> None:
    """A sentence with a track's numbers: public only for what the party may see of its own."""
    public = who.side == "party" and track in play.system.public_tracks
    (play.tell if public else play.say)(text)
    play.entry.sentences[-1].upshot = True


def track_of(who: Combatant, name: str) -> Track:
    if name not in who.tracks:
        raise Refusal(f"{who.name} has no {titled(name)}. To give some: set {who.tag} {name}=10.")
    return who.tracks[name]


def lower_track(play: Play, who: Combatant, harm: Harm) -> None:
    track = track_of(who, harm.track)
    track.now = max(0, track.now - harm.amount)
    report(play, who, harm.track, f"{who.name} takes {harm.amount}: {track} {titled(harm.track)}.")


def raise_track(play: Play, who: Combatant, name: str, amount: int) -> None:
    track = track_of(who, name)
    gained = amount if track.most is None else max(0, min(amount, track.most - track.now))
    track.now += gained
    report(play, who, name, f"{who.name} gains {gained}: {track} {titled(name)}.")


def out_at_zero(play: Play, who: Combatant) -> None:
    track = who.tracks.get(play.system.tracks[0])
    who.status = "out" if track and track.now <= 0 else "up"


def fraction_left(who: Combatant) -> float:
    track = next((track for track in who.tracks.values() if track.most), None)
    return track.now / track.most if track and track.most else 1.0


def _fell(play: Play, group: Combatant, members: int) -> None:
    felled = min(members, group.count)
    group.count -= felled
    play.tell(f"{group.name}: {counted(felled, 'member')} down, {group.count} standing.")
