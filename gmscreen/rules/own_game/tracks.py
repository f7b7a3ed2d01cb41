"""Harm and healing on a game's own tracks, and the verbs that spend and refill them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gmscreen.content.usage import Period
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Counted, Harmed, Healed
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Board, HarmRules, Play
from gmscreen.rules.core.listeners import listening
from gmscreen.rules.core.reports import report
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.verb import LARGEST, Call, Choice, Param, Takes, Verb, pick, starting
from gmscreen.rules.own_game import status
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.verbs.common import SELECTED, SPEND
from gmscreen.rules.verbs.counters import given_back
from gmscreen.rules.verbs.time import rest_verb
from gmscreen.text import listing

_SHORTEST_FIRST: tuple[Period, ...] = ("turn", "round", "fight", "short", "rest")


def harm_of(game: GameBlock) -> HarmRules:
    return HarmRules(
        wound=partial(_wound, game),
        mend=partial(_mend, game),
        update_status=partial(status.update_status, game),
        health_fraction=partial(share_left, game, names=game.vital),
        conditions_changed=partial(status.keep_status, game),
        room=partial(_room, game),
        groups_as_one=game.mooks.as_one,
    )


def share_left(game: GameBlock, who: Combatant, names: Iterable[str]) -> float:
    tracks = {name: it for name in names if (it := who.tracks.get(name)) and it.most}
    whole = sum(track.most or 0 for track in tracks.values())
    left = sum(game.sheet[name].room_in(track) for name, track in tracks.items())
    return left / whole if whole else 1.0


def _wound(game: GameBlock, play: Play, who: Combatant, blow: Harm) -> dict[str, dict[str, int]]:
    name, left, struck = blow.track, blow.amount, dict[str, dict[str, int]]()
    harm.track_of(who, name)
    while name in who.tracks and name not in struck:
        track, following = who.tracks[name], game.overflows.get(name, "")
        lost = min(left, game.sheet[name].room_in(track))
        track.now += lost if game.sheet[name].track == "up" else -lost
        passes_on = left > lost and following in who.tracks
        if name in game.currencies:
            report(play, Counted, who, name, -lost)
        elif lost or not passes_on:
            report(play, Harmed, who, name, lost if passes_on else left)
        struck[name] = {"damage": blow.amount, "lost": lost, "over": left - lost}
        struck[name]["overflowed"] = int(name != blow.track)
        struck[name]["limit"] = int(bool(lost) and not game.sheet[name].room_in(track))
        name, left = following if passes_on else "", left - lost
    if blow.amount:
        status.forget_if_worse(game, who)
    return struck


def _room(game: GameBlock, _: Board, who: Combatant) -> int:
    return sum(
        game.sheet[name].room_in(it) for name, it in who.tracks.items() if name in game.vital
    )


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
            report(play, Healed if value.track == "up" else Counted, who, name, change)


def _recover(game: GameBlock, play: Play, who: Combatant, _hours: int) -> bool:
    refill(game, play, who, "rest")
    if who.status != "up":
        play.warn("{:need} healing first.", who)
    return True


def _spend(game: GameBlock, play: Play, call: Call) -> None:
    name = pick(call.word("what"), game.tracks[1:], "track or counter")
    amount = given_back(play) or call.number("n", 1)
    for who in call.who():
        track = harm.track_of(who, name)
        if amount < 0:
            harm.heal(play, who, -amount, name)
        elif game.sheet[name].track == "up":
            harm.hurt(play, who, amount, track=name)
        else:
            harm.spend_points(play, who, name, amount)
            if who.status != "out":
                harm.update_status(play, who)
            if not game.sheet[name].room_in(track) and name in game.limits:
                harm.after_harm(play, who, Harm(amount, name), {name: {"lost": amount, "limit": 1}})


def _track_choices(game: GameBlock, _: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = {name: it for who in call.who()[:1] for name, it in who.tracks.items()}
    names = (name for name in game.tracks[1:] if name in own and name not in game.vital)
    return starting(typed, (Choice(name, str(own[name])) for name in names))


def verbs_of(game: GameBlock) -> list[Verb]:
    refilled = [game.titles[name] for name in game.tracks if game.sheet[name].refill]
    does = f"Rest for an hour unless told, and refill {listing([*refilled, 'every counter'])}"
    rest = rest_verb(does, partial(_recover, game))
    what = Param("what", Takes.PHRASE, choices=partial(_track_choices, game), menu=True)
    spend = replace(
        SPEND,
        does="Spend from a track; -1 gives one back",
        rule=partial(_spend, game),
        params=(SELECTED, what, Param("n", Takes.AMOUNT, optional=True)),
    )
    return [rest, spend] if game.tracks[1:] else [rest]
