"""Rolling to hit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from gmscreen.content.gear import Attack, Item, Save
from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.arms import aim, as_attack
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.harm import hurt, striking
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.onedice.content import Stunt, numbers
from gmscreen.rules.onedice.hits import Strike, held_by, land, squeeze
from gmscreen.rules.onedice.points import buy, note_roll, remember, stunt_choices
from gmscreen.rules.onedice.pools import (
    EDGES,
    attack_pool,
    read_what,
    skill_pool,
    what_choices,
    with_edge,
)
from gmscreen.rules.onedice.reach import check_reach, warn_of_state
from gmscreen.rules.onedice.sheet import Record
from gmscreen.rules.verbs.common import ATTACK, WEAPON
from gmscreen.rules.verbs.wounds import TYPE, tags_of
from gmscreen.text import titled

MOST_STRIKES = 100
_TAG_FLAGS = ("silver", "fire")


def hit_check(board: Board, pool: Pool, defence: int, title: str = "") -> Check:
    """The total must beat Defence. Two house rules let a lesser roll through."""
    needed = defence if board.house_rule("tie-hits") else defence + 1
    lucky = numbers(board).lucky_face if board.house_rule("lucky-six") else None

    def judge(score: Score) -> str:
        return "hit" if score.total >= needed or score.natural == lucky else "miss"

    return Check(title, (pool,), judge)


def save_check(
    board: Board, who: Combatant, target: Combatant, weapon: Attack, save: Save
) -> Check:
    """The target resists with their best ability. It is judged as a hit or a miss."""
    stats = board.stats(target)
    ability = max(save.abilities, key=lambda name: stats.get(name, 0))
    pool = skill_pool(board, target, ability)
    title = f"{target.name} resists {weapon.name} with {titled(ability)}"
    if save.target is not None:
        return Check(f"{title} vs {save.target}", (pool,), at_least(save.target))
    theirs = skill_pool(board, who, save.abilities[0])
    return Check(title, (theirs, pool), lambda attack, defence: higher(defence, attack))


def attack(play: Play, call: Call) -> None:
    who, targets, weapon = aim(play, call)
    weapon = _as_used(play, call, who, weapon)
    warn_of_state(play, who)
    for target in targets:
        check_reach(play, who, target, weapon, call.number("range", 0, least=0))
    stunt = _stunt(play, call, who)
    if weapon.save:
        _force_saves(play, who, targets, weapon, weapon.save)
    else:
        _strike(play, call, who, _spread(play, targets, weapon, stunt), weapon, stunt)
    if stunt:
        remember(play, who, stunt, [blow for blow in play.entry.blows if not blow.cost])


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
        weapon.damage = weapon.damage and "0"
    return weapon


def _stunt(play: Play, call: Call, who: Combatant) -> Stunt | None:
    """One attack stunt an attack: the one named, or else one already paid for."""
    record, shelf = who.read(Record), play.content[Stunt]
    stunt = shelf.find(call.fields["stunt"]) if "stunt" in call.fields else shelf.get(record.ready)
    if stunt is None:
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
    play: Play, targets: list[Combatant], weapon: Attack, stunt: Stunt | None
) -> list[list[Combatant]]:
    """Who each roll meets. Several rolls go round the targets; a sweep meets them all."""
    rolls = play.dice.amount(weapon.times, "Attacks").total * (stunt.attacks if stunt else 1)
    if not 1 <= rolls <= MOST_STRIKES:
        raise Refusal(f"{weapon.name} gives {rolls} attacks: it must be 1 to {MOST_STRIKES}.")
    if weapon.area:
        return [targets] * rolls
    if len(targets) > rolls:
        play.warn(
            f"{weapon.name} has {rolls} attack{'s' * (rolls > 1)} for {len(targets)} targets."
        )
    return [[target] for target in islice(cycle(targets), max(rolls, len(targets)))]


def _strike(
    play: Play,
    call: Call,
    who: Combatant,
    rolls: Sequence[Sequence[Combatant]],
    weapon: Attack,
    stunt: Stunt | None,
) -> None:
    if stunt and stunt.damage:
        for targets in rolls if weapon.area or len(call.who("target")) > 1 else rolls[:1]:
            _ignore_defence(play, who, targets, weapon, stunt, stunt.damage)
        return
    pool = attack_pool(play, who, weapon, stunt.abilities if stunt else ())
    pool = play.dice.modified(with_edge(play, who, pool, call.flags))
    using = "" if who.is_group else f" with {weapon.name}"
    attempts: list[tuple[Combatant, int, Check]] = []
    for targets in rolls:
        pool = replace(pool)  # A new roll, which all of its targets share.
        for target in targets:
            if (who.scale == "kaiju") != (target.scale == "kaiju"):
                _across_scales(play, who, target)
            elif held_by(target, who) and weapon.grip and weapon.grip == weapon.damage:
                squeeze(play, who, target, weapon)
            else:
                cover = "cover" in call.flags and not target.effect("cover")
                defence = play.stats(target)["defence"] + cover * numbers(play).advantage
                title = f"{who.name} {'attack' if who.is_group else 'attacks'} {target.name}{using}"
                attempts.append((target, defence, hit_check(play, pool, defence, title)))
    results = play.dice.checks([check for _, _, check in attempts])
    standing = {target.id for target, _, _ in attempts if target.status == "up"}
    for (target, defence, _), result in zip(attempts, results, strict=True):
        if target.id in standing and target.status != "up":
            continue  # An earlier shot has felled them.
        play.result(result.total, result.outcome)
        verb = result.outcome + ("" if who.is_group else "s" if result.outcome == "hit" else "es")
        play.tell(f"{who.name} {verb} {target.name}{using if result.outcome == 'hit' else ''}.")
        play.say(f"{result.working} against Defence {defence}.")
        if result.outcome == "hit":
            play.entry.outcome = "hit"
            land(play, Strike(who, target, weapon, result.total - defence))
    if weapon.ruling:
        play.say(f"Ruling: {weapon.ruling.rstrip('.')}.")


def _ignore_defence(
    play: Play,
    who: Combatant,
    targets: Sequence[Combatant],
    weapon: Attack,
    stunt: Stunt,
    dice: str,
) -> None:
    throw = play.dice.amount(dice, f"{stunt.name} on {targets[0].name}")
    play.result(throw.total, "hit")
    weapon.damage = (weapon.damage or "0") if stunt.adds_weapon else "0"
    for target in targets:
        play.tell(f"{who.name} hits {target.name} with {weapon.name}.")
        play.say(f"No roll to hit: {throw.working}.")
        land(play, Strike(who, target, weapon, throw.total, rolled=False))


def _across_scales(play: Play, who: Combatant, target: Combatant) -> None:
    """A kaiju's numbers mean nothing beside anything smaller."""
    if who.scale != "kaiju":
        play.result(None, "miss")
        play.tell(f"{target.name} does not even notice {who.name}.")
    else:
        play.result(None, "hit")
        play.tell(f"{who.name} flattens {target.name}.")
        hurt(
            play,
            target,
            target.count if target.is_group else target.tracks["health"].now,
            source=who,
        )
    play.warn("Kaiju are on another scale: only a Stunt Point helps. To roll anyway, set scale=.")


def _force_saves(
    play: Play, who: Combatant, targets: list[Combatant], weapon: Attack, save: Save
) -> None:
    checks = [save_check(play, who, target, weapon, save) for target in targets]
    checks = [replace(c, pools=(play.dice.modified(c.pools[0]), *c.pools[1:])) for c in checks]
    for target, result in zip(targets, play.dice.checks(checks), strict=True):
        failed = result.outcome == "failure"
        play.result(result.total, "hit" if failed else "miss")
        play.tell(f"{target.name} {'succumbs to' if failed else 'resists'} {weapon.name}.")
        against = save.target if len(result.throws) == 1 else result.throws[0].working
        play.say(f"{result.throws[-1].working} against {against}.")
        note_roll(target, f'spend "{target.name}" avoid-damage' if failed else "")
        with striking(play, target, who, weapon.tags):
            if weapon.damage and (failed or save.half):
                amount = play.dice.amount(weapon.damage, "Damage").total
                hurt(play, target, amount if failed else amount // 2, tags=weapon.tags)
            if failed and weapon.inflicts:
                margin = (save.target or result.total) - result.throws[-1].total
                inflict(play, target, weapon.inflicts, margin)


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
