"""What a hit does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import record_blow
from gmscreen.rules.core.regeneration import sear, stops_regeneration
from gmscreen.rules.core.resistance import resisted
from gmscreen.rules.core.saves import demand_save, follow_hit
from gmscreen.rules.own_game.amounts import has_dice, shown, thrown
from gmscreen.rules.own_game.scope import Scope
from gmscreen.rules.own_game.steps import run_steps, suffer
from gmscreen.rules.own_game.tracks import room_in

MOST_AT_ONCE = 6  # attackers' dice in one throw, which is written in a limited space


class Hit(NamedTuple):
    scope: Scope  # the attacker's, with the target, the weapon and the roll
    damage: str | None  # the outcome's own formula
    sure: bool = False  # there was no roll to hit, so a modifier goes on the damage


class BestBlow(State):
    """In a forecast, attackers act one by one, so the best damage of a round is kept."""

    round: int = 0
    dealt: int = 0


def land(play: Play, hits: Sequence[Hit]) -> None:
    """Of several hits on one target, only the highest damage counts."""
    scope = hits[0].scope.afresh()
    game, who, target, weapon = scope.game, scope.who, scope.target, scope.weapon
    assert target and weapon
    with record_blow(play, target, who, weapon.tags):
        given = {"damage": 0, "dealt": 0}
        if any(hit.scope.weapon and hit.scope.weapon.damage for hit in hits) or not _is_armed(
            scope
        ):
            given = _harm(play, scope, target, hits)
        if game.attack.then and target.status != "out":
            run_steps(play, game.attack.then, scope.plus(given))
        for hit in hits:
            follow_hit(play, hit.scope.who, target, hit.scope.weapon or weapon)
    for hit in hits:
        demand_save(play, hit.scope.who, target, hit.scope.weapon or weapon)


def _is_armed(scope: Scope) -> bool:
    """Whether the game's damage comes from weapons, so that one without any does none."""
    return "weapon" in scope.game.attack.damage or bool(scope.weapon and scope.weapon.inflicts)


def _harm(play: Play, scope: Scope, target: Combatant, hits: Sequence[Hit]) -> dict[str, int]:
    rule, tags = scope.game.attack, scope.weapon.tags if scope.weapon else ()
    pools = _pools(hits, f"Damage to {target.name}")
    armour = scope.pool(rule.armour or "0", f"{target.name}'s armour")

    def dealt(damage: int, stopped: int) -> int:
        through = max(0, damage - max(0, stopped))
        return max(0, scope.plus({"damage": through}).number(rule.dealt)) if rule.dealt else through

    track = rule.track or scope.game.tracks[0]
    if play.previewing and not pools[1:] and has_dice(pools[0]) and not play.dice.left.has_dice:
        _forecast(play, scope, target, track, pools[0], armour, dealt)
    if (called := play.dice.left.totals[: len(hits)])[1:]:  # One for each attacker.
        play.dice.left.totals[: len(hits)] = [max(called)]
    best = max((thrown(play, pool) for pool in pools), key=lambda throw: throw.total)
    stopped = thrown(play, armour)
    amount = dealt(best.total, stopped.total)
    if hits[0].sure:
        play.result(best.total, "hit")
    less = f", less {stopped.working}{' armour' * has_dice(armour)}" if stopped.total > 0 else ""
    if less or rule.dealt or best.working != str(amount):
        play.working("Damage {}{}.", best.working, less)
    taken = resisted(play, target, amount, tags)
    if play.simulating and rule.several == "highest":
        taken = _beyond_the_best(play, target, taken)
    if stops_regeneration(target, tags):
        sear(play, target, tags)
    if taken or not (rule.dealt and rule.then):
        suffer(play, scope.afresh(target), taken, track, tags)
    return {"damage": max(0, best.total - max(0, stopped.total)), "dealt": taken}


def _pools(hits: Sequence[Hit], label: str) -> list[Pool]:
    pools = [it.scope.afresh().pool(it.damage or it.scope.game.attack.damage, label) for it in hits]
    scope, modifier = hits[0].scope, UNMODIFIED
    if hits[0].sure:
        modifier = Modifier(scope.number("this.modifier"), str(scope["typed dice"] or ""))
    if pools[1:]:
        parts = (pools[at : at + MOST_AT_ONCE] for at in range(0, len(pools), MOST_AT_ONCE))
        pools = [_best_of(part) for part in parts]
    return [pool.modified(modifier) for pool in pools]


def _best_of(pools: Sequence[Pool]) -> Pool:
    dice = f"max({','.join(map(shown, pools))})"
    return replace(pools[0], dice=dice, parts=()) if pools[1:] else pools[0]


def _forecast(
    play: Play,
    scope: Scope,
    target: Combatant,
    track: str,
    pool: Pool,
    armour: Pool,
    dealt: Callable[[int, int], int],
) -> None:
    """Ends the preview with the odds that this blow empties the track."""
    found = target.tracks.get(track)
    if found is None or found.most is None or play.by_members(target):
        return
    if not (room := room_in(scope.game, track, found)):
        return

    def judge(damage: Score, stopped: Score | None = None) -> str:
        blocked = stopped.total if stopped else thrown(play, armour).total
        return "success" if dealt(damage.total, blocked) >= room else "failure"

    less = f" less {shown(armour)}" * (shown(armour) != "0")
    title = f"{pool.label}, {pool}{less}. To take all {room} {scope.game.titles[track]}"
    pools = (pool, armour) if has_dice(armour) else (pool,)
    play.dice.check(Check(title, pools, judge, words={"success": "yes", "failure": "no"}))


def _beyond_the_best(play: Play, target: Combatant, amount: int) -> int:
    best = target.read(BestBlow)
    before = best.dealt if best.round == play.game.round else 0
    target.write(BestBlow(round=play.game.round, dealt=max(before, amount)))
    return max(0, amount - before)
