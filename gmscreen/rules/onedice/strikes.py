"""The three ways that an attack is decided: a roll to hit, a save, or a stunt with no roll."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack, SavingThrow
from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.wording import does
from gmscreen.rules.onedice.content import Stunt, numbers
from gmscreen.rules.onedice.hits import Strike, afflict, held_by, land, squeeze
from gmscreen.rules.onedice.pools import skill_pool, with_edge
from gmscreen.rules.onedice.records import Setback, note_roll
from gmscreen.text import titled


def _needed(board: Board, defence: int) -> int:
    return defence if board.house_rule("tie-hits") else defence + 1


def hit_check(board: Board, pool: Pool, defence: int, title: str = "") -> Check:
    """The total must beat Defence. Two house rules let a lesser roll through."""
    needed = _needed(board, defence)
    lucky = numbers(board).lucky_face if board.house_rule("lucky-six") else None

    def judge(score: Score) -> str:
        return "hit" if score.total >= needed or score.natural == lucky else "miss"

    return Check(title, (pool,), judge)


def _sentence(who: Combatant, verb: str, target: Combatant, weapon: Attack | None) -> str:
    using = f" with {weapon.name}" if weapon and not who.is_group else ""
    return f"{does(who, verb)} {target.name}{using}"


def roll_to_hit(
    play: Play,
    who: Combatant,
    rolls: Sequence[Sequence[Combatant]],
    weapon: Attack,
    pool: Pool,
    *,
    cover: bool,
) -> None:
    """`rolls` holds, for each roll, the targets that it meets."""
    attempts: list[tuple[Combatant, int, Check]] = []
    for targets in rolls:
        pool = replace(pool)  # A new roll, which all of its targets share.
        for target in targets:
            if held_by(target, who) and weapon.grip and weapon.grip == weapon.damage:
                squeeze(play, who, target, weapon)
                continue
            shelter = numbers(play).advantage if cover and not target.effect("cover") else 0
            defence = play.stats(target)["defence"] + shelter
            title = _sentence(who, "attack", target, weapon)
            attempts.append((target, defence, hit_check(play, pool, defence, title)))
    results = play.dice.checks([check for _, _, check in attempts])
    standing = {target.id for target, _, _ in attempts if target.status == "up"}
    for (target, defence, _), result in zip(attempts, results, strict=True):
        if target.status == "up" or target.id not in standing:  # Not felled by an earlier shot.
            _apply(play, who, target, weapon, defence, result)


def _apply(
    play: Play, who: Combatant, target: Combatant, weapon: Attack, defence: int, result: Result
) -> None:
    hit, margin = result.outcome == "hit", result.total - defence
    play.result(result.total, result.outcome)
    play.tell(f"{_sentence(who, result.outcome, target, weapon if hit else None)}.")
    tie = "" if hit or margin else ": equal misses (ruling)"
    play.say(f"{result.working} against Defence {defence}{tie}.")
    if hit:
        play.entry.outcome = "hit"
        lucky = result.total < _needed(play, defence)
        land(play, Strike(who, target, weapon, margin, lucky=lucky))


def ignore_defence(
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
    bare = "" if stunt.adds_weapon else ", and no weapon (ruling)"
    for target in targets:
        play.tell(f"{_sentence(who, 'hit', target, weapon)}.")
        play.say(f"No roll to hit: {throw.working}{bare}.")
        land(play, Strike(who, target, weapon, throw.total, rolled=False))


def save_check(
    board: Board, who: Combatant, target: Combatant, weapon: Attack, save: SavingThrow
) -> Check:
    """The target resists with their best ability: against a number, or the attacker's roll."""
    stats = board.stats(target)
    ability = max(save.abilities, key=lambda name: stats.get(name, 0), default="")
    pool = skill_pool(board, target, ability)
    title = f"{does(target, 'resist')} {weapon.name} with {titled(ability)}"
    if save.target is not None:
        return Check(f"{title} vs {save.target}", (pool,), at_least(save.target))
    theirs = skill_pool(board, who, next(iter(save.abilities), ""))
    return Check(
        title, (theirs, pool), lambda a, b: "failure" if higher(a, b) == "success" else "success"
    )


def force_saves(
    play: Play,
    who: Combatant,
    targets: Sequence[Combatant],
    weapon: Attack,
    save: SavingThrow,
    flags: Sequence[str],
) -> None:
    """A modifier goes to whoever rolls first: the attacker if opposed, or else the target."""
    checks = []
    for target in targets:
        check = save_check(play, who, target, weapon, save)
        first = with_edge(play, who if save.target is None else target, check.pools[0], flags)
        checks.append(replace(check, pools=(play.dice.modified(first), *check.pools[1:])))
    for target, result in zip(targets, play.dice.checks(checks), strict=True):
        failed, own = result.outcome == "failure", result.throws[-1]
        play.result(result.total, "hit" if failed else "miss")
        play.tell(f"{does(target, 'succumb to' if failed else 'resist')} {weapon.name}.")
        against = result.working if save.target is None else save.target
        play.say(f"{own.working} against {against}.")
        with record_blow(play, target, who, weapon.tags) as blow:
            if weapon.damage and (failed or save.half):
                amount = play.dice.amount(weapon.damage, "Damage").total
                hurt(play, target, amount if failed else amount // 2, tags=weapon.tags)
            if failed and weapon.inflicts:
                afflict(play, target, weapon.inflicts, (save.target or result.total) - own.total)
        note_roll(target, Setback(what=f"resisting {weapon.name}", blow=blow) if failed else None)
