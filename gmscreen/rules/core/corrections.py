"""Gives back a blow, leaving all as it would be had the blow never landed."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from gmscreen.dice.roller import Roller
from gmscreen.game.combatant import Blow, Combatant, Effect, Track, Vitals, Wound
from gmscreen.game.facts import MEMBERS, TABLE, Affected, Counted, Healed
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.game.members import member_number
from gmscreen.rules.core.contract import DEEPEST, Play
from gmscreen.rules.core.counters import spend
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.core.groups import whereabouts
from gmscreen.rules.core.harm import (
    effects_changed,
    heal,
    hurt,
    no_lower_than,
    remove_effect,
    set_status,
    update_status,
)
from gmscreen.rules.core.reports import report, report_member, state_audience
from gmscreen.rules.core.requests import Harm


def give_back(play: Play, blow: Blow) -> None:
    who = _holder(play.game, blow.target)
    if who is None:
        return
    wounds = [each for each in who.wounds if each.target == blow.target]
    at = next((at for at, each in enumerate(wounds) if blow.id and each.blow == blow.id), None)
    if at is not None and wounds[at].given_back:
        return
    play.game.queue = [each for each in play.game.queue if not blow.id or each.blow != blow.id]
    with play.secretly(blow.secret):
        _give_back_what_followed(play, blow.id)
        _undo_payments(play, who, blow)
        if at is not None:
            _undo_triggers(play, who, wounds[at])
        for effect in list(who.effects):
            if effect.blow == blow.id and (
                effect.name in blow.effects or (blow.id and effect.debt)
            ):
                _take_off(play, who, effect)
        if at is None:
            moved = _to_those_who_moved(play, who, blow.target, blow.id, blow.tracks)
            tracks = {name: lost for name, lost in blow.tracks.items() if name not in moved}
            _restore(play, who, tracks, blow.felled)
        else:
            wounds[at].amounts, wounds[at].given_back = [], True
            _rework(play, who, wounds[at:], wounds[at].before)
        if who.last_blow == blow or (blow.id and who.last_blow and who.last_blow.id == blow.id):
            who.last_blow = None
        if not blow.cost:
            update_status(play, who)
        _resume(play, who, [] if at is None else wounds[at].ended)


def give_back_blow(play: Play, who: Combatant, id: int) -> None:
    effects = [each.name for each in who.effects if each.blow == id]
    give_back(play, Blow(id=id, target=who.id, effects=effects))


def _give_back_what_followed(play: Play, id: int | None) -> None:
    for who in list(play.game.combatants.values()) if id else ():
        for wound in reversed(who.wounds):
            if wound.blow and id in wound.causes and not wound.given_back:
                give_back_blow(play, who, wound.blow)


def _undo_triggers(play: Play, who: Combatant, wound: Wound) -> None:
    for id, amount in wound.spent.items():
        spend(play, who, id, -amount)
    for name, added in wound.stacked.items():
        if effect := who.effect(name):
            effect.modifiers = {it: by - added.get(it, 0) for it, by in effect.modifiers.items()}
            effects_changed(play, who)


def _take_off(play: Play, who: Combatant, effect: Effect) -> None:
    """What later blows have stacked on it stays, as theirs."""
    later = [it for it in who.wounds if effect.name in it.stacked and not it.given_back]
    if not later:
        remove_effect(play, who, effect)
        return
    effect.modifiers = {
        name: sum(it.stacked[effect.name].get(name, 0) for it in later) for name in effect.modifiers
    }
    effect.blow = later[0].blow
    del later[0].stacked[effect.name]
    effects_changed(play, who)


def lessen(play: Play, who: Combatant, id: int, by: int) -> None:
    """Gives back part of a blow's harm, and nothing else."""
    at = next((at for at, each in enumerate(who.wounds) if each.blow == id), None)
    if at is None:
        _restore(play, who, {play.system.sheet.tracks[0]: by}, 0)
    else:
        wound, was = who.wounds[at], _replayed(play, who, who.wounds[at], who.wounds[at].before)
        for place, (amount, track, tags) in reversed(list(enumerate(wound.amounts))):
            if who.is_group or track == wound.amounts[0][1]:  # The others are what it set off.
                wound.amounts[place], by = (max(0, amount - by), track, tags), max(0, by - amount)
        now = _replayed(play, who, wound, wound.before)
        _rework(play, who, who.wounds[at:], _shifted(who, wound.after, was, now))
    update_status(play, who)


def take_back_harm(play: Play, who: Combatant, wound: Wound) -> None:
    """On every track. What else the blow did, and what followed it, stands."""
    wound.amounts = []
    _rework(play, who, who.wounds[who.wounds.index(wound) :], wound.before)


def _resume(play: Play, who: Combatant, ended: list[tuple[int, Effect]]) -> None:
    """What the blow broke holds again, unless something has taken its place."""
    lost = [(bearer, effect) for id, effect in ended if (bearer := play.game.get(id))]
    if who.status == "up" and not any(bearer.effect(effect.name) for bearer, effect in lost):
        for bearer, effect in lost:
            bearer.effects.append(effect)
            play.record(Affected(bearer.id, effect.name, to=state_audience(play, effect.secret)))
    for each in (who, *(bearer for bearer, _ in lost)):
        play.system.harm.conditions_changed(play, each)


def _undo_payments(play: Play, who: Combatant, blow: Blow) -> None:
    """What was paid for this blow comes back. If it was itself a payment, the debt stands again."""
    for wound in who.wounds if blow.id else ():
        if (debt := wound.settled) and debt.blow == blow.id:
            wound.settled = None
            give_back(play, Blow(id=wound.blow, target=wound.target))
        elif debt and wound.blow == blow.id:
            wound.settled = None
            who.add_debt(debt)
            play.record(Affected(who.id, debt.name, to=state_audience(play, debt.secret)))


def _holder(game: Game, id: int) -> Combatant | None:
    """The combatant, or the group that it has merged into."""
    while id in game.merged:
        id = game.merged[id]
    return game.get(id)


def _to_those_who_moved(
    play: Play, who: Combatant, struck: int, blow: int | None, more: Mapping[str, int]
) -> list[str]:
    """Mends members who have changed rows since. Gives the tracks that they had."""
    moved = []
    for name in (name for name in more if more[name] and member_number(name)):
        row, track = whereabouts(play.game, (struck, name), blow)
        if (row and row.id, track) != (struck, name) and (row or struck == who.id):
            moved.append(name)
            if row:
                _restore(play, row, {track: more[name]}, int(not row.held(track)))
                update_status(play, row)
    return moved


def _restore(play: Play, who: Combatant, tracks: Mapping[str, int], members: int) -> None:
    for name, more in tracks.items():
        if not more:
            continue
        track = who.tracks.setdefault(name, Track(now=0))
        was, track.now = track.now, _within(track, track.now + more)
        if track.now != was and (number := member_number(name)):
            report_member(play, Healed, who, number, track.now - was)
        elif track.now < was and name in play.system.sheet.rising:
            report(play, Healed, who, name, was - track.now)
        elif track.now != was:
            report(play, Counted, who, name, max(0, track.now - was))
    if members:
        who.count = max(0, who.count + members)
        who.size = max(who.size, who.count)
        play.record(Healed(who.id, MEMBERS, members, who.count, who.size, to=TABLE))


def _within(track: Track | None, value: int) -> int:
    return max(0, value if track is None or track.most is None else min(value, track.most))


def _rework(play: Play, who: Combatant, wounds: list[Wound], new: Vitals) -> None:
    """The first wound now leaves `new`. A later one may now take more, or less, than it did."""
    first, *later = wounds
    gains = {name: new.tracks.get(name, now) - now for name, now in first.after.tracks.items()}
    for name in _to_those_who_moved(play, who, first.target, first.blow, gains):
        new = new.model_copy(update={"tracks": new.tracks | {name: first.after.tracks[name]}})
    old, first.after = first.after, new
    for wound in later:
        before = _shifted(who, wound.before, old, new)
        # Comparing two replays keeps whatever the blow did besides its amounts.
        was, now = (_replayed(play, who, wound, start) for start in (wound.before, before))
        old, new = wound.after, _shifted(who, wound.after, was, now)
        wound.before, wound.after = before, new
    names = dict.fromkeys([*old.tracks, *new.tracks])
    more = {name: new.tracks.get(name, 0) - old.tracks.get(name, 0) for name in names}
    _restore(play, who, more, new.count - old.count)
    if who.status == old.status and who.id == first.target:
        set_status(play, who, new.status)


def _shifted(who: Combatant, vitals: Vitals, old: Vitals, new: Vitals) -> Vitals:
    """`vitals`, moved by as much as `new` differs from `old`."""
    tracks = {
        name: _within(
            who.tracks.get(name),
            vitals.tracks.get(name, 0) + new.tracks.get(name, 0) - old.tracks.get(name, 0),
        )
        for name in (*vitals.tracks, *new.tracks)
    }
    status = new.status if vitals.status == old.status else vitals.status
    return Vitals(tracks=tracks, count=max(0, vitals.count + new.count - old.count), status=status)


def _replayed(play: Play, who: Combatant, wound: Wound, start: Vitals) -> Vitals:
    """What the system's own rules make of a wound from another start, on a copy."""
    copy = who.model_copy(deep=True)
    copy.count, copy.size, copy.status = start.count, max(who.size, start.count), start.status
    copy.tracks = {
        name: Track(now=now, most=who.tracks[name].most if name in who.tracks else None)
        for name, now in start.tracks.items()
    }
    game = play.game.model_copy(update={"combatants": {copy.id: copy}, "queue": []})
    entry, dice = LogEntry(line="", verb=""), Roller(Random(0))
    scratch = replace(play, game=game, entry=entry, dice=dice, decider=SCREEN, wounding={})
    scratch.depth = DEEPEST + 1  # So that no trigger is set off again.
    for amount, track, tags in wound.amounts:
        if wound.blow is None:
            heal(scratch, copy, amount, track)
        else:
            harm = Harm(amount, track, None, tags)
            harm = harm if wound.floor is None else no_lower_than(scratch, copy, harm, wound.floor)
            hurt(scratch, copy, harm.amount, track=track, tags=tags)
    return copy.vitals()
