"""The attack command: its weapon, its stunt, and how it is resolved."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from gmscreen.content.gear import Attack, Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import aim, as_attack
from gmscreen.rules.onedice.content import Stunt
from gmscreen.rules.onedice.points import buy, remember, stunt_choices
from gmscreen.rules.onedice.pools import EDGES, attack_pool, read_what, what_choices, with_edge
from gmscreen.rules.onedice.reach import across_scales, check_reach, same_scale, warn_of_state
from gmscreen.rules.onedice.records import Record, note_roll
from gmscreen.rules.onedice.strikes import force_saves, ignore_defence, roll_to_hit
from gmscreen.rules.verbs.common import ATTACK, WEAPON
from gmscreen.rules.verbs.wounds import TYPE, tags_of
from gmscreen.text import counted

MOST_STRIKES = 100
_TAG_FLAGS = ("silver", "fire")


def attack(play: Play, call: Call) -> None:
    who, targets, weapon = aim(play, call)
    weapon = _as_used(play, call, who, weapon)
    warn_of_state(play, who, weapon)
    for target in targets:
        check_reach(play, who, target, weapon, call.number("range", 0, least=0))
    note_roll(who)
    stunt, first = _stunt(play, call, who, weapon), len(play.entry.blows)
    for target in targets:
        if not same_scale(who, target):
            across_scales(play, who, target)
    if near := [target for target in targets if same_scale(who, target)]:
        _resolve(play, who, near, weapon, stunt, call.flags)
    blows = [
        blow for blow in play.entry.blows[first:] if blow.tracks or blow.effects or blow.felled
    ]
    for target in targets:
        _note_flurry(target, [blow for blow in blows if blow.target == target.id])
    if stunt:
        remember(play, who, stunt, blows)


def _resolve(
    play: Play,
    who: Combatant,
    targets: list[Combatant],
    weapon: Attack,
    stunt: Stunt | None,
    flags: Sequence[str],
) -> None:
    if weapon.save:
        _warn_of_too_many(play, targets, weapon, 1)
        force_saves(play, who, targets, weapon, weapon.save, flags)
    elif stunt and stunt.damage:
        _warn_of_too_many(play, targets, weapon, 1)
        ignore_defence(play, who, targets, weapon, stunt, stunt.damage)
    else:
        pool = attack_pool(play, who, weapon, stunt.abilities if stunt else ())
        pool = play.dice.modified(with_edge(play, who, pool, flags))
        rolls = _spread(play, targets, weapon, stunt.attacks if stunt else 1)
        roll_to_hit(play, who, rolls, weapon, pool, cover="cover" in flags)
        if weapon.ruling:
            play.say(f"Ruling: {weapon.ruling.rstrip('.')}.")


def _note_flurry(target: Combatant, blows: list[Blow]) -> None:
    record = target.read(Record)
    if len(blows) > 1 or (blows and record.flurry):
        record.flurry = blows
        target.write(record)


def _as_used(play: Play, call: Call, who: Combatant, weapon: Attack) -> Attack:
    """The weapon for this one attack: thrown, silvered, or wielded with another skill."""
    if "thrown" in call.flags and not weapon.range_per_strength:
        if not (thrown := play.content[Item].get(f"thrown {weapon.id}")):
            raise Refusal(f"{weapon.name} is not made for throwing. Try weapon=rock.")
        weapon = thrown
    weapon = as_attack(weapon)
    weapon.tags += [*tags_of(call), *(flag for flag in call.flags if flag in _TAG_FLAGS)]
    if "skill" in call.fields:
        weapon.skill, weapon.bonus = read_what(play, [who], call.fields["skill"])[1], None
    if who.is_group:
        if weapon.damage not in (None, "0"):
            play.warn("Mooks add no weapon: their damage is the margin.")
        weapon.damage, weapon.times = weapon.damage and "0", "1"
    return weapon


def _stunt(play: Play, call: Call, who: Combatant, weapon: Attack) -> Stunt | None:
    """One attack stunt an attack: the one named, or else one already paid for."""
    record, index = who.read(Record), play.content[Stunt]
    stunt = index.find(call.fields["stunt"]) if "stunt" in call.fields else index.get(record.ready)
    if weapon.save and stunt and "stunt" in call.fields:
        raise Refusal(f"{weapon.name} is resisted, not aimed, so {stunt.name} cannot help it.")
    if stunt is None or weapon.save:
        return None
    if stunt.does != "attack":
        raise Refusal(f"{stunt.name} is not an attack. Use: spend {who.tag} {stunt.id}.")
    if stunt.id == record.ready:
        record.ready = ""
        who.write(record)
        play.tell(f"{stunt.name}!")
    else:
        buy(play, who, stunt)
    return stunt


def _spread(
    play: Play, targets: list[Combatant], weapon: Attack, attacks: int
) -> list[list[Combatant]]:
    """Who each roll meets. Several rolls go round the targets; a sweep meets them all."""
    rolls = play.dice.amount(weapon.times, "Attacks").total * attacks
    if not 1 <= rolls <= MOST_STRIKES:
        raise Refusal(f"{weapon.name} gives {rolls} attacks: it must be 1 to {MOST_STRIKES}.")
    if weapon.area:
        return [targets] * rolls
    _warn_of_too_many(play, targets, weapon, rolls)
    return [[target] for target in islice(cycle(targets), max(rolls, len(targets)))]


def _warn_of_too_many(play: Play, targets: list[Combatant], weapon: Attack, rolls: int) -> None:
    if len(targets) > rolls and not weapon.area:
        play.warn(f"That is {counted(rolls, 'attack')} for {len(targets)} targets.")


VERBS = (
    replace(
        ATTACK,
        rule=attack,
        options=(
            WEAPON,
            Option("stunt", "spend Stunt Points on it", stunt_choices("attack")),
            Option("range", "the distance in metres, checked against the weapon's"),
            Option("skill", "another skill than the weapon's own", what_choices),
            TYPE,
        ),
        flags=(
            *EDGES,
            Option("cover", "+2 to the target's Defence"),
            Option("thrown", "throw a dagger or hatchet"),
            *(Option(tag, f"the weapon counts as {tag}") for tag in _TAG_FLAGS),
        ),
        example="attack Ann Zombie weapon=sword",
    ),
)
