"""Harm and healing on a game's own tracks, and their refills."""

from collections.abc import Iterable
from functools import partial

from gmscreen.content.usage import Period
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Counted, Harmed, Healed
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Board, HarmRules, Play
from gmscreen.rules.core.listeners import listening
from gmscreen.rules.core.reports import report
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.verb import LARGEST
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.shorthand import third_person
from gmscreen.rules.own_game.tracks import status
from gmscreen.rules.own_game.usage import steps_under

_SHORTEST_FIRST: tuple[Period, ...] = ("turn", "round", "fight", "short", "rest")


def harm_of(game: GameBlock) -> HarmRules:
    return HarmRules(
        wound=partial(_wound, game),
        mend=partial(_mend, game),
        update_status=partial(status.update_status, game),
        health_fraction=partial(share_left, game, names=game.vital),
        kinds=tuple(
            it.partition(".")[2] for it in sorted(game.names_read) if it.startswith("damage.")
        ),
        room=partial(_room, game),
        groups_as_one=game.mooks.as_one,
    )


def share_left(game: GameBlock, who: Combatant, names: Iterable[str]) -> float:
    tracks = {name: it for name in names if (it := who.tracks.get(name)) and it.most}
    whole = sum(track.most or 0 for track in tracks.values())
    left = sum(game.sheet[name].room_in(track) for name, track in tracks.items())
    return left / whole if whole else 1.0


def strike(game: GameBlock, board: Board, who: Combatant, blow: Harm) -> dict[str, dict[str, int]]:
    """Moves the tracks. Gives each that was struck, with its figures."""
    name, left, struck = blow.track, blow.amount, dict[str, dict[str, int]]()
    if (soak := game.soaks.get(name)) in who.tracks:
        value, track = game.sheet[soak], who.tracks[soak]
        if lost := min(left, value.room_in(track)):
            track.now, left = track.now + (lost if value.track == "up" else -lost), left - lost
            struck[soak] = {"damage": blow.amount, "lost": lost, "over": left, "overflowed": 0}
            struck[soak]["limit"], name = int(not value.room_in(track)), name if left else ""
    while name in who.tracks and name not in struck:
        track, value, following = (
            who.tracks[name],
            game.sheet[name],
            _overflow(game, board, who, name, blow),
        )
        lost = min(left, value.room_in(track))
        track.now += lost if value.track == "up" else -lost
        struck[name] = {"damage": blow.amount, "lost": lost, "over": left - lost}
        struck[name]["overflowed"] = int(name != blow.track)
        struck[name]["limit"] = int(bool(left) and not value.room_in(track))
        name, left = following if left > lost else "", left - lost
    return struck


def _wound(game: GameBlock, play: Play, who: Combatant, blow: Harm) -> dict[str, dict[str, int]]:
    harm.track_of(who, blow.track)
    struck = strike(game, play, who, blow)
    for at, (name, own) in enumerate(struck.items(), 1):
        lost, is_last = own["lost"], at == len(struck)
        if name in game.currencies or name in play.system.sheet.verbs:
            if lost:
                is_spent = name in game.currencies
                report(
                    play, Counted if is_spent else Harmed, who, name, -lost if is_spent else lost
                )
            elif blow.amount and not play.depth and name not in game.currencies:
                play.say("{:'s} {} stays at {}.", who, game.titles[name], who.held(name))
        elif lost or is_last:
            report(play, Harmed, who, name, lost + (own["over"] if is_last else 0))
    if blow.amount:
        status.forget_if_worse(game, who)
    return struck


def _overflow(game: GameBlock, board: Board, who: Combatant, name: str, blow: Harm) -> str:
    """A line with a `when` comes before the usual one."""
    for line in game.harm:
        if line.overflow and line.when and (line.track or game.tracks[0]) == name:
            given = {f"damage.{tag}": blow.amount for tag in blow.tags} | {"damage": blow.amount}
            if GameScope(game, who, board, given=given).holds(line.when):
                return line.overflow
    return game.overflows.get(name, "")


def _room(game: GameBlock, _: Board, who: Combatant) -> int:
    names = (*game.vital, *game.soaks.values())
    return sum(game.sheet[name].room_in(it) for name, it in who.tracks.items() if name in names)


def _mend(game: GameBlock, play: Play, who: Combatant, name: str, amount: int) -> None:
    track = harm.track_of(who, name)
    if amount and name in game.vital:
        status.forget_status(who)
    if game.sheet[name].track == "up":
        gained = min(amount, track.now)
        track.now -= gained
    else:
        gained = max(0, min(amount, (LARGEST if track.most is None else track.most) - track.now))
        track.now += gained
    report(play, Counted if name in game.currencies else Healed, who, name, gained)


def refill(game: GameBlock, play: Play, who: Combatant, passed: Period) -> None:
    """A fight's end or a rest refills whatever comes back sooner. The fallen need healing."""
    long = passed in ("fight", "short", "rest")
    due = _SHORTEST_FIRST[: _SHORTEST_FIRST.index(passed) + 1] if long else (passed,)
    for name, track in who.tracks.items() if who.status == "up" else ():
        if (value := game.sheet.get(name)) is None or value.refill not in due:
            continue
        start = GameScope(game, who).number(value.start or "0") if value.track == "count" else 0
        full = track.most or 0 if value.track == "down" else max(start, track.now) if start else 0
        change = abs(full - track.now)
        is_health = name in game.vital and not play.by_members(who)
        if change and is_health and listening(play, "healing", who):
            harm.heal(play, who, change, name)
        elif change:
            track.now = full
            if value.refill not in ("turn", "round") or name not in game.costs:
                report(play, Healed if value.track == "up" else Counted, who, name, change)


def verbs_for(game: GameBlock) -> dict[str, list[str]]:
    """Unless the game says, a tally, or a track that fills and is not for damage, is gained."""
    lost = {
        *game.soaks.values(),
        *(it for step in steps_under(game) for it in step.lose),
    } - game.costs
    found = {}
    for name, value in game.sheet.items():
        if value.verbs:
            found[name] = [*map(third_person, value.verbs)]
        elif name not in game.vital and (value.track in ("up", "count") or name in lost):
            found[name] = ["gains", "loses" if value.track == "up" or name in lost else "spends"]
    return found
