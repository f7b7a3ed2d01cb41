"""All harm goes through `hurt`, which records the blow so that it can be given back."""

from collections.abc import Mapping, Sequence
from functools import partial

from gmscreen.content.specials import Reminder
from gmscreen.content.triggers import Status
from gmscreen.errors import Barred, Refusal
from gmscreen.game.combatant import GAVE_UP, GONE, Blow, Combatant, Effect, Track, Wound
from gmscreen.game.facts import (
    MEMBERS,
    TABLE,
    Affected,
    Counted,
    Harmed,
    Healed,
    StatusChanged,
)
from gmscreen.game.members import match_count, member_number, members_of, standing
from gmscreen.game.state import State
from gmscreen.rules.core.amounts import amount_of
from gmscreen.rules.core.blows import keep_wound, record_blow
from gmscreen.rules.core.contract import HarmRules, Play
from gmscreen.rules.core.groups import for_the_member
from gmscreen.rules.core.hearing import heard
from gmscreen.rules.core.listeners import borne_by, may_be_heard
from gmscreen.rules.core.morale import is_halved, waver
from gmscreen.rules.core.queue import withdraw
from gmscreen.rules.core.reports import report, report_member, state_audience
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.scope import Given
from gmscreen.rules.core.triggers import fire, name_to_tell, set_off_all
from gmscreen.rules.core.weapons import names_of_use
from gmscreen.text import slug, titled


def hurt(
    play: Play,
    who: Combatant,
    amount: int,
    *,
    track: str = "",
    source: Combatant | None = None,
    tags: Sequence[str] = (),
) -> Blow:
    """On a group, `amount` is members, unless the track is one member's."""
    usual = play.system.sheet.tracks[0]
    harm = Harm(max(0, amount), track or usual, source, tags)
    was_halved = who.is_group and is_halved(play, who)
    with record_blow(play, who, source, tags) as blow:
        if wound := play.wounding.get(who.id):
            wound.amounts.append((harm.amount, harm.track, list(tags)))
        if harm.track == usual and may_be_heard(play, "falling", who):
            harm = _short_of_falling(play, who, harm)
        after_harm(play, who, harm, _apply(play, who, harm))
    if who.is_group and harm.amount:
        play.for_the_log(lambda: waver(play, who, was_halved=was_halved))
    return blow


def after_harm(play: Play, who: Combatant, harm: Harm, struck: Mapping[str, Given]) -> None:
    for name, given in struck.items() if harm.amount else ():
        for moment in ("limit", "hurt") if given.get("limit") else ("hurt",):
            if may_be_heard(play, moment, who):
                names = partial(_names, play, who, harm, given)
                fire(play, moment, who, harm.source, None, names, name)


def _apply(play: Play, who: Combatant, harm: Harm) -> Mapping[str, Given]:
    """Gives each track that was struck."""
    struck = None
    if not play.by_members(who):
        struck = play.system.harm.wound(play, who, harm)
    elif who.keeps_hp and member_number(harm.track):
        _wound_member(play, who, harm)
    else:
        _fell(play, who, min(harm.amount, who.count), harm.source)
    if who.status != "out":
        update_status(play, who, harm.source)
    return {} if play.by_members(who) else {harm.track: {}} if struck is None else struck


def felt_tags(who: Combatant, tags: Sequence[str]) -> list[str]:
    """A reminder that is named for a weakness, such as Silver or Sunlight, is its switch."""
    off = [slug(it.name) for it in who.specials if isinstance(it, Reminder) and not it.active]
    return [tag for tag in tags if not any(name.startswith(tag) for name in off)]


def _names(play: Play, who: Combatant, harm: Harm, more: Given) -> Given:
    given = {f"damage.{tag}": harm.amount for tag in felt_tags(who, harm.tags)}
    given |= {"damage": harm.amount, "critical": int("critical" in harm.tags)}
    return {**names_of_use(play, harm.source), **given, **more}


def _room(play: Play, who: Combatant) -> int:
    room, track = play.system.harm.room(play, who), who.tracks.get(play.system.sheet.tracks[0])
    return room if room is not None else track.now if track and track.most else 0


def _short_of_falling(play: Play, who: Combatant, harm: Harm) -> Harm:
    falls = who.status == "up" and not who.is_group and 0 < _room(play, who) <= harm.amount
    if not falls or (floor := _floor(play, who, harm)) is None:
        return harm
    play.working(
        "{} becomes {}.", harm.amount, (harm := no_lower_than(play, who, harm, floor)).amount
    )
    return harm


def _floor(play: Play, who: Combatant, harm: Harm) -> int | None:
    """The first trigger that keeps them up is the last to be tried."""
    names = partial(_names, play, who, harm, {})
    for each in heard(play, "falling", who, harm.source, None, names):
        for step, scope in set_off_all(play, [each]):
            if step.stays_at:
                floor = scope.number(step.stays_at)
                if wound := play.wounding.get(who.id):
                    wound.floor = floor
                with play.secretly(each.listener.origin.secret):
                    play.tell_state("{} keeps {} up.", name_to_tell(play, scope, each.name), who)
                return floor
    return None


def stays_up(play: Play, who: Combatant) -> bool:
    """For a fall that a game's own steps decide, after the last blow."""
    wound = play.wounding.get(who.id) or next(reversed(who.wounds), None)
    if who.status != "up" or who.is_group or not (wound and wound.amounts and wound.blow):
        return False
    amount, track, tags = wound.amounts[-1]
    return wound.floor is not None or _floor(play, who, Harm(amount, track, None, tags)) is not None


def no_lower_than(play: Play, who: Combatant, harm: Harm, floor: int) -> Harm:
    return harm._replace(amount=max(0, min(harm.amount, _room(play, who) - floor)))


def _fell(play: Play, group: Combatant, many: int, source: Combatant | None) -> None:
    group.count -= many
    play.record(Harmed(group.id, MEMBERS, many, group.count, group.size, to=TABLE))
    if many:
        fire(play, "fallen", group, source)


def _wound_member(play: Play, group: Combatant, harm: Harm) -> None:
    track = track_of(group, harm.track)
    stood, track.now = track.now, max(0, track.now - harm.amount)
    report_member(play, Harmed, group, member_number(harm.track) or 0, harm.amount)
    if stood and not track.now:
        _fell(play, group, 1, harm.source)
    elif harm.amount and _has_effect_that_hears_harm(play, group):
        struck: dict[str, Given] = {play.system.sheet.tracks[0]: {}}
        for_the_member(play, group, lambda row: after_harm(play, row, harm, struck))


def _has_effect_that_hears_harm(play: Play, who: Combatant) -> bool:
    """Only an effect's triggers have a level."""
    return bool(who.effects) and any(it.origin.level for it in borne_by(play, who, "hurt"))


def _mend_member(play: Play, group: Combatant, amount: int) -> None:
    """The worst hurt of those who stand."""
    for number in standing(group)[:1]:
        track = members_of(group)[number]
        gained = min(amount, (track.most or 0) - track.now)
        track.now += gained
        report_member(play, Healed, group, number, gained)


def pay(play: Play, who: Combatant, track: str, cost: int) -> None:
    """Spend points. Giving back a blow does not return them."""
    has = who.held(track)
    if has < cost:
        raise Barred(
            f"{who.name} has {has} {titled(track)} and needs {cost}. "
            f"To override: set {who.tag} {track}={cost}.",
            f"You have too little {titled(track)} left.",
        )
    if cost:
        who.tracks[track].now -= cost
        play.entry.blows.append(Blow(target=who.id, tracks={track: cost}, cost=True))


def spend_points(play: Play, who: Combatant, track: str, cost: int, note: str = "") -> None:
    """Pay, and record what is left."""
    if cost:
        pay(play, who, track, cost)
        report(play, Counted, who, track, -cost, note)


def heal(play: Play, who: Combatant, amount: int, track: str = "") -> None:
    before, amount, track = who.vitals(), max(0, amount), track or play.system.sheet.tracks[0]
    for each in heard(play, "healing", who, None, None, {"damage": amount}.copy, track):
        for step, scope in set_off_all(play, [each]):
            if step.takes and (now := amount_of(play, scope, step.takes, each.name)) != amount:
                play.working("{} becomes {}: {}.", amount, now, each.name)
                amount = now
    if who.keeps_hp:
        _mend_member(play, who, amount)
    elif play.by_members(who):
        back = min(amount, who.size - who.count)
        who.count += back
        play.record(Healed(who.id, MEMBERS, back, who.count, who.size, to=TABLE))
    else:
        play.system.harm.mend(play, who, track, amount)
    who.last_blow = None
    if amount:
        update_status(play, who)
    if who.wounds and who.id not in play.wounding:
        amounts: list[tuple[int, str, list[str]]] = [(amount, track, [])]
        keep_wound(
            who, Wound(blow=None, target=who.id, amounts=amounts, before=before, after=before)
        )
    if amount:
        fire(play, "healed", who, None, None, lambda: {"damage": amount}, track)


def update_status(play: Play, who: Combatant, source: Combatant | None = None) -> None:
    """Bring the status into line with the tracks and effects, and announce any change."""
    was = who.status
    if was in GAVE_UP:  # Harm can still bring them down.
        who.status = "up"
    if who.is_group:
        match_count(who)
    if who.effects and any(effect.out for effect in who.effects):
        who.status = "out"
    elif who.is_group and (play.by_members(who) or not who.count):
        who.status = "up" if who.count else "out"
    else:
        play.system.harm.update_status(play, who)
    now, who.status = who.status, was
    set_status(play, who, was if now == "up" and was in GAVE_UP else now, source)


def set_status(play: Play, who: Combatant, status: Status, source: Combatant | None = None) -> None:
    if status == who.status:
        return
    fell, who.status = who.status in ("up", *GAVE_UP) and status not in ("up", *GAVE_UP), status
    who.countdown = who.countdown if status == "dying" else None
    play.record(StatusChanged(who.id, status, to=state_audience(play)))
    play.system.harm.conditions_changed(play, who)
    if status in GONE:
        who.waiting = False
        release_holds(play, who)
    if fell and not play.by_members(who):
        fire(play, "fallen", who, source)


def release_holds(play: Play, who: Combatant) -> None:
    """End whatever `who` was keeping up: a grip, a spell, or carrying a rider."""
    for other in play.game.combatants.values():
        for effect in other.effects:  # Removing one makes a new list.
            if who.id in (effect.source, effect.sustained_by):
                remove_effect(play, other, effect)
        if other.mount == who.id:
            other.mount = None


def remove_effect(play: Play, who: Combatant, effect: Effect) -> None:
    if all(each is not effect for each in who.effects):  # It has gone with another.
        return
    was_in_force = who.effect(effect.name) is effect
    who.effects = [each for each in who.effects if each is not effect]
    withdraw(play, effect.offer)
    if (other := who.effect(effect.name)) and was_in_force:
        play.say("{:is} still {}, from another cause.", who, other)
    elif not other:
        play.record(Affected(who.id, effect.name, on=False, to=state_audience(play, effect.secret)))
    for part in [each for each in who.effects if each.part_of == effect.name]:
        if not other or part.by == effect.by:
            remove_effect(play, who, part)
    effects_changed(play, who)


class Resized(State):
    by: dict[str, int] = {}  # what effects have added to each track's maximum


def effects_changed(play: Play, who: Combatant) -> None:
    resize(play, who)
    play.system.harm.conditions_changed(play, who)


def resize(play: Play, who: Combatant) -> None:
    """Maximums follow modifiers such as `max-hp`."""
    if Resized.__name__ in who.own or any(each.modifiers for each in who.effects):
        done = who.read(Resized).by
        for name, track in who.tracks.items():
            own = (track.most or 0) - done.get(name, 0)
            by = max(-own, sum(it.modifiers.get(f"max-{name}", 0) for it in who.effects_in_force))
            if track.most is not None and by != done.get(name, 0):
                track.most, track.now, done[name] = own + by, min(track.now, own + by), by
                who.write(Resized(by=done))
                play.say("{} now has at most {} {}.", who, track.most, titled(name))
                if not track.most:
                    update_status(play, who)


def track_of(who: Combatant, name: str) -> Track:
    if name not in who.tracks:
        raise Refusal(f"{who.name} has no {titled(name)}. To give some: set {who.tag} {name}=10.")
    return who.tracks[name]


def lower_track(play: Play, who: Combatant, harm: Harm) -> None:
    track = track_of(who, harm.track)
    track.now = max(0, track.now - harm.amount)
    report(play, Harmed, who, harm.track, harm.amount)


def raise_track(play: Play, who: Combatant, name: str, amount: int) -> None:
    track = track_of(who, name)
    gained = amount if track.most is None else max(0, min(amount, track.most - track.now))
    track.now += gained
    report(play, Healed, who, name, gained)


def out_at_zero(play: Play, who: Combatant) -> None:
    track = who.tracks.get(play.system.sheet.tracks[0])
    who.status = "out" if track and track.now <= 0 else "up"


def fraction_left(who: Combatant) -> float:
    track = next((track for track in who.tracks.values() if track.most), None)
    return track.now / track.most if track and track.most else 1.0


PLAIN = HarmRules(
    wound=lower_track, mend=raise_track, update_status=out_at_zero, health_fraction=fraction_left
)
