"""Ammunition, shot by shot. A gun is an item with a capacity."""

import math
from collections.abc import Iterable

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import Barred, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.reports import sheet_audience
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, starting, whole
from gmscreen.rules.core.weapons import find_weapon
from gmscreen.rules.malevolence.content import numbers
from gmscreen.rules.malevolence.record import RELOADING
from gmscreen.rules.verbs.common import ACTOR, SELECTED
from gmscreen.text import counted

FIELDS = {
    "capacity": "rounds that this model holds",
    "loaded": "rounds in the gun",
    "clips": "full spare clips; +1 for one more",
    "rounds": "spare rounds in all; +4 for four more",
}
REVOLVER, SPEED_LOADER = "revolver", "speed-loader"  # tags of items
MOST_CLIPS = 1000


class Pouch(State):
    """The rounds in each spare clip, by gun. A revolver's are loose, so only their sum counts."""

    clips: dict[str, list[int]] = {}


def guns(who: Combatant) -> list[Item]:
    """The one last used comes first."""
    last = who.weapon.id if who.weapon else ""
    return sorted((i for i in who.items if _size(i)), key=lambda gun: gun.id != last)


def _size(gun: Item) -> int:
    return max(0, gun.capacity or 0)


def loaded(gun: Item) -> int:
    return _size(gun) if gun.loaded is None else gun.loaded


def spares(who: Combatant, gun: Item) -> list[int]:
    return who.read(Pouch).clips.get(gun.id, [])


def _keep(who: Combatant, gun: Item, clips: Iterable[int]) -> None:
    pouch = who.read(Pouch)
    pouch.clips[gun.id] = sorted(filter(None, clips), reverse=True)
    who.write(pouch)


def hand_over(giver: Combatant, who: Combatant, gun: Item) -> None:
    _keep(who, gun, [*spares(who, gun), *spares(giver, gun)])
    _keep(giver, gun, [])


def supply(who: Combatant, gun: Item) -> str:
    clips = spares(who, gun)
    if not clips:
        spare = "no spares"
    elif REVOLVER in gun.tags:
        spare = f"{sum(clips)} loose"
    elif len(clips) > 4:
        spare = f"{sum(clips)} in {len(clips)} clips"
    else:
        spare = f"{'clips' if len(clips) > 1 else 'a clip'} of {', '.join(map(str, clips))}"
    return f"{loaded(gun)}/{gun.capacity} loaded, {spare}"


def carried_gun(who: Combatant, weapon: Attack) -> Item | None:
    return next((gun for gun in guns(who) if gun.id == weapon.id), None)


def gun_of(board: Board, who: Combatant, typed: str = "") -> Item:
    if not guns(who):
        raise Refusal(f"{who.name} has no gun. Name one first, with weapon= or gear.")
    wanted = find_weapon(board, who, typed) if typed else guns(who)[0]
    if gun := carried_gun(who, wanted):
        return gun
    raise Refusal(f"{wanted.name} is not a gun that {who.name} carries.")


def stock(play: Play, who: Combatant, spare_clips: int | None = None) -> None:
    """Spares for each gun that is new to `who`: all that the book allows, unless told."""
    count = numbers(play).spare_clips if spare_clips is None else spare_clips
    for gun in guns(who):
        if gun.id not in who.read(Pouch).clips:
            _keep(who, gun, [_size(gun)] * count)


def set_supply(who: Combatant, gun: Item, name: str, value: str) -> None:
    size, clips, more = _size(gun), spares(who, gun), value.startswith(("+", "-"))
    before = {"capacity": size, "loaded": loaded(gun), "clips": len(clips), "rounds": sum(clips)}
    number = whole(name, value) + (before[name] if more else 0)
    least = int(name == "capacity")
    most = {"loaded": size, "rounds": size * MOST_CLIPS}.get(name, MOST_CLIPS)
    if not least <= number <= most:
        raise Refusal(f"{name} for {gun.name} must be from {least} to {most:,}, not {number}.")
    if name == "capacity":
        gun.capacity = number
        gun.loaded = None if gun.loaded is None else min(gun.loaded, number)
        if clips:
            _keep(who, gun, (number if clip == size else min(clip, number) for clip in clips))
    elif name == "loaded":
        gun.loaded = number
    elif name == "clips":
        _keep(who, gun, [*(clips if more else ()), *[size] * number][:number])
    else:
        _keep(who, gun, [*[size] * (number // size), number % size])


def need_rounds(who: Combatant, weapon: Attack, shots: int) -> None:
    if (gun := carried_gun(who, weapon)) and (shots or 1) > loaded(gun):
        state = f"has only {counted(loaded(gun), 'round')}" if loaded(gun) else "is empty"
        advice = f"Try reload {who.tag}, or ammo {who.tag} loaded=N."
        raise Refusal(f"{who.name}'s {gun.name} {state}. {advice}")


def fire(play: Play, who: Combatant, weapon: Attack, shots: int) -> None:
    """With no number of `shots`, a gun fires one."""
    if (gun := carried_gun(who, weapon)) is None:
        if getattr(weapon, "capacity", None) or shots:
            play.warn("{} is not a gun that {:carry}, so no rounds are counted.", weapon, who)
        return
    need_rounds(who, weapon, shots)
    if who.effect(RELOADING):
        play.warn("{:is} still reloading.", who)
    gun.loaded = loaded(gun) - (shots or 1)
    _report(play, who, gun)


def _report(play: Play, who: Combatant, gun: Item) -> None:
    play.remark(sheet_audience(who), "{:'s} {}: {}.", who, gun, supply(who, gun))


def reload_turns(board: Board, who: Combatant, gun: Item, rounds: int) -> int:
    figures = numbers(board)
    if REVOLVER not in gun.tags:
        return figures.clip_turns
    if any(SPEED_LOADER in item.tags for item in who.items):
        return figures.empty_turns + figures.speed_loader_turns
    return figures.empty_turns + math.ceil(rounds / figures.rounds_a_turn)


def reload(play: Play, call: Call) -> None:
    """No round is lost: a part-used clip, or what a revolver held, goes back in the pouch."""
    who = call.one()
    gun = gun_of(play, who, call.word("gun"))
    had, clips = loaded(gun), spares(who, gun)
    if had >= _size(gun):
        raise Refusal(f"{who.name}'s {gun.name} is full.")
    if REVOLVER in gun.tags:
        rounds = min(_size(gun), had + sum(clips), call.number("rounds", _size(gun), least=1))
        rest = [had + sum(clips) - rounds]
    elif "rounds" in call.fields:
        raise Refusal(f"rounds= is for a revolver; {gun.name} takes a whole clip.")
    else:
        rounds, rest = max(clips, default=0), [*clips[1:], had]
    if rounds <= had:
        no_more = f"That would load no more into {gun.name}: {supply(who, gun)}."
        raise Barred(no_more, no_more)
    gun.loaded = rounds
    _keep(who, gun, rest)
    turns = reload_turns(play, who, gun, rounds)
    play.result(turns)
    play.tell("{:reload}, which takes {:turn}.", who, turns)
    _report(play, who, gun)
    if play.game.round and turns > 0:
        give_effect(play, who, RELOADING, turns).fresh = False  # A turn under way is the first.


def ammo(play: Play, call: Call) -> None:
    for who in call.who():
        gun = gun_of(play, who, call.word("gun"))
        for name in (name for name in FIELDS if name in call.fields):
            set_supply(who, gun, name, call.fields[name])
        if call.word("more"):
            set_supply(who, gun, "rounds", call.word("more"))
        _report(play, who, gun)


def _gun_choices(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = (Choice(gun.name, supply(who, gun)) for who in call.who()[:1] for gun in guns(who))
    return starting(typed, own)


_GUN = Param("gun", Takes.PHRASE, optional=True, choices=_gun_choices)
VERBS = (
    Verb(
        "reload",
        "Change a clip or fill a revolver, and count the turns",
        reload,
        (ACTOR, _GUN),
        (Option("rounds", "load a revolver only in part"),),
        key="R",
        example="reload Ann",
    ),
    Verb(
        "ammo",
        "Set a gun's rounds, or add some that were found",
        ammo,
        (SELECTED, _GUN, Param("more", Takes.SIGNED, optional=True)),
        tuple(Option(name, does, signed=True) for name, does in FIELDS.items()),
        key="B",
        example="ammo Ann clips=+1",
    ),
)
