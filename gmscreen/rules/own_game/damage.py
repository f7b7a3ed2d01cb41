"""What a hit does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import hits as core
from gmscreen.rules.core.amounts import has_dice, shown, thrown
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import resisted
from gmscreen.rules.core.harm import record_blow
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.steps import suffer
from gmscreen.rules.own_game.tracks import room_in

MOST_AT_ONCE = 6  # attackers' dice in one throw, which is written in a limited space


class Hit(NamedTuple):
    scope: GameScope  # the attacker's, with the target, the weapon and the roll
    damage: str | None  # the outcome's own formula
    sure: bool = False  # there was no roll to hit, so a modifier goes on the damage

    @property
    def plain(self) -> core.Hit:
        scope, margin = self.scope, self.scope.given.get("margin")
        assert scope.target and scope.weapon
        return core.Hit(
            scope.who, scope.target, scope.weapon, margin if isinstance(margin, int) else None
        )


def land(play: Play, hits: Sequence[Hit]) -> None:
    """Of several hits on one target, only the highest damage counts."""
    hits = [hit for hit in hits if not core.is_turned(play, hit.plain)]
    if not hits:
        return
    scope = hits[0].scope.afresh()
    first = hits[0].plain
    game, who, target, weapon = scope.game, first.who, first.target, first.weapon
    with record_blow(play, target, who, weapon.tags):
        given = {"damage": 0, "dealt": 0}
        if any(hit.plain.weapon.damage for hit in hits) or not _is_armed(scope):
            given = _harm(play, scope, target, hits)
        if game.attack.then and target.status != "out":
            run_steps(play, game.attack.then, scope.plus(given))
        landed = [core.follow_hit(play, hit.plain, given["dealt"]) for hit in hits]
    for each in landed:
        core.finish_hit(play, each)


def _is_armed(scope: GameScope) -> bool:
    """Whether the game's damage comes from weapons, so that one without any does none."""
    return "weapon" in scope.game.attack.damage or bool(scope.weapon and scope.weapon.inflicts)


def _harm(play: Play, scope: GameScope, target: Combatant, hits: Sequence[Hit]) -> dict[str, int]:
    rule, tags = scope.game.attack, scope.weapon.tags if scope.weapon else ()
    pools = _pools(hits, f"Damage to {target.name}")
    armour = scope.pool(rule.armour or "0", f"{target.name}'s armour")

    def dealt(damage: int, stopped: int) -> int:
        through = max(0, damage - max(0, stopped))
        return max(0, scope.plus({"damage": through}).number(rule.dealt)) if rule.dealt else through

    track = rule.track or scope.game.tracks[0]
    if not pools[1:] and has_dice(pools[0]):
        play.dice.preview(lambda: _emptying(play, scope, target, track, pools[0], armour, dealt))
    if (called := play.dice.left.totals[: len(hits)])[1:]:  # One for each attacker.
        play.dice.left.totals[: len(hits)] = [max(called)]
    best = max((thrown(play, pool) for pool in pools), key=lambda throw: throw.total)
    stopped = thrown(play, armour)
    amount = dealt(core.with_extra(play, hits[0].plain, best.total), stopped.total)
    if hits[0].sure:
        play.result(best.total, "hit")
    less = f", less {stopped.working}{' armour' * has_dice(armour)}" if stopped.total > 0 else ""
    if less or rule.dealt or best.working != str(amount):
        play.working("Damage {}{}.", best.working, less)
    taken = resisted(play, target, amount, tags, scope.who)
    if rule.several == "highest":
        taken = play.decider.beyond_the_best(play.game.round, target, taken)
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


def _emptying(
    play: Play,
    scope: GameScope,
    target: Combatant,
    track: str,
    pool: Pool,
    armour: Pool,
    dealt: Callable[[int, int], int],
) -> Check | None:
    """For the odds that this blow empties the track."""
    found = target.tracks.get(track)
    if found is None or found.most is None or play.by_members(target):
        return None
    if not (room := room_in(scope.game, track, found)):
        return None

    def judge(damage: Score, stopped: Score | None = None) -> str:
        blocked = stopped.total if stopped else thrown(play, armour).total
        return "success" if dealt(damage.total, blocked) >= room else "failure"

    less = f" less {shown(armour)}" * (shown(armour) != "0")
    title = f"{pool.label}, {pool}{less}. To take all {room} {scope.game.titles[track]}"
    pools = (pool, armour) if has_dice(armour) else (pool,)
    return Check(title, pools, judge, words={"success": "yes", "failure": "no"})
