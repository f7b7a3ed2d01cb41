"""What a hit does."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.dice.check import UNMODIFIED, Check, Pool, Score
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import hits as core
from gmscreen.rules.core.amounts import has_dice, shown, thrown
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import suffered
from gmscreen.rules.core.listeners import listening
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.verb import pick
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.steps import suffer
from gmscreen.rules.own_game.usage import names_in

MOST_AT_ONCE = 6  # attackers' dice in one throw, which is written in a limited space


class Hit(NamedTuple):
    plain: core.Hit
    scope: GameScope  # the attacker's, with the target, the weapon and the roll
    damage: str  # a formula
    is_rolled: bool = True  # if neither side rolled, what would change that goes on the damage
    causes: tuple[int, ...] = ()  # the rolls that led to it, if they can be pushed


def land(play: Play, hits: Sequence[Hit]) -> None:
    """Of several hits on one target, only the highest damage counts."""
    outer, play.causes = play.causes, (*play.causes, *hits[0].causes)
    _land(play, hits)
    play.causes = outer


def _land(play: Play, hits: Sequence[Hit]) -> None:
    hits = [_as_parried(hit) for hit in hits if not core.is_turned(play, hit.plain)]
    if not hits:
        return
    scope = hits[0].scope.afresh()
    first = hits[0].plain
    who, target, weapon = first.who, first.target, first.weapon
    with record_blow(play, target, who, weapon.tags):
        given = {"damage": 0, "dealt": 0}
        own = (it.damage or it.damage_formula for it in (hit.plain.weapon for hit in hits))
        if any(own) or not _is_armed(scope):
            given = _harm(play, scope, target, hits)
        if scope.attack.then and target.status != "out":
            run_steps(play, scope.attack.then, scope.plus(given))
        landed = [core.follow_hit(play, hit.plain, given["dealt"]) for hit in hits]
    for each in landed:
        core.finish_hit(play, each)


def _as_parried(hit: Hit) -> Hit:
    margin = hit.plain.margin
    return hit if margin is None else hit._replace(scope=hit.scope.plus({"margin": margin}))


def _is_armed(scope: GameScope) -> bool:
    """Whether the game's damage comes from weapons, so that one without any does none."""
    return "weapon" in scope.attack.damage or bool(scope.weapon and scope.weapon.inflicts)


def _harm(play: Play, scope: GameScope, target: Combatant, hits: Sequence[Hit]) -> dict[str, int]:
    rule, first = scope.attack, hits[0].plain
    extras = [core.extra_damage(play, hit.plain) for hit in hits]
    # A defence may stop dice of one type and not the rest, so those are rolled apart.
    is_apart = not hits[1:] and listening(play, "damaged", target)
    apart = [each for each in extras[0].dice if is_apart and each[1]]
    extras[0] = extras[0]._replace(dice=[each for each in extras[0].dice if each not in apart])
    own = [_pool(play, *each) for each in zip(hits, extras, strict=True)]
    own[0] = _as_rolled(play, first.who, own[0])
    pools = [_best_of(own[at : at + MOST_AT_ONCE]) for at in range(0, len(own), MOST_AT_ONCE)]
    armour = scope.pool(rule.armour or "0", f"{target.name}'s armour")
    marks = [it for it in ("critical", "magical") if it in (*first.flags, *extras[0].gives)]
    if shown(armour) != "0":
        pools = [replace(it, label=f"{it.label}, less {shown(armour)} armour") for it in pools]
    if not pools[1:] and has_dice(pools[0]):
        play.dice.preview(lambda: _emptying(play, hits[0], pools[0], armour))
    if (called := play.dice.left.totals[: len(hits)])[1:]:  # One for each attacker.
        play.dice.left.totals[: len(hits)] = [max(called)]
    best = max((thrown(play, pool) for pool in pools), key=lambda throw: throw.total)
    stopped = thrown(play, armour)
    amount = _dealt(scope, best.total, stopped.total)
    if not hits[0].is_rolled:
        play.result(best.total, "hit")
    named = f"{stopped.working} armour" if has_dice(armour) else stopped.working
    less = f", less {named}" if stopped.total > 0 else ""
    if less or rule.dealt or has_dice(pools[0]) or pools[0].parts[1:] or best.total != amount:
        play.working("Damage {}{}.", best.working, less)
    damage = core.hit_damage(play, first, amount, core.Extra(apart))
    tags = [*damage.tags, *marks]
    taken = suffered(play, target, damage._replace(tags=tags))
    if rule.several == "highest":
        taken = play.decider.beyond_the_best(play.game.round, target, taken)
    if taken or not (rule.dealt and rule.then):
        suffer(play, scope.afresh(target), taken, _track(play, hits[0]), tags)
    return {"damage": max(0, best.total - max(0, stopped.total)), "dealt": taken}


def track_struck(game: GameBlock, weapon: Attack | None, who: Combatant, board: Board) -> str:
    """The weapon's own, if it names one. Members of a group fall to it all the same."""
    if not (weapon and weapon.track) or board.by_members(who):
        return ""
    return pick(weapon.track, game.tracks, "track")


def _track(play: Play, hit: Hit) -> str:
    own = track_struck(hit.scope.game, hit.plain.weapon, hit.plain.target, play)
    return own or hit.scope.attack.track


def _pool(play: Play, hit: Hit, extra: core.Extra) -> Pool:
    """What triggers add is part of it, so that armour and the odds count it."""
    scope, text = hit.scope.afresh(), hit.damage
    scope = scope.plus({"weapon": parse(extra.instead)}) if extra.instead else scope
    for dice, _, name in extra.dice:
        play.working("{} adds {}.", name, dice)
        text = f"({text}) + ({dice})"
    text = f"({text}) / 2" if "half" in extra.gives else text
    pool = scope.pool(text, f"Damage to {hit.plain.target.name}")
    if hit.is_rolled:
        return pool
    return scope.modifiers.on(pool, counted="modifier" in names_in(text))


def _as_rolled(play: Play, who: Combatant, pool: Pool) -> Pool:
    """A page's total is of a plain hit. Whatever else this one has is added to those dice."""
    left = play.dice.left
    sent = next((it for it in left.totals if it.of and who.id == left.whose), None)
    if not (sent and sent.of):
        return pool
    dice, bonus = sent.of
    if sent.of == (pool.dice, pool.bonus) and not pool.extra:
        left.totals = [sent._replace(of=None)]
        return pool
    own = rf"(?<![\w)]){re.escape(dice)}(?![\w!])"
    rest, found = re.subn(own, str(max(0, sent.total - bonus)), pool.dice, count=1)
    if found:
        left.totals.remove(sent)
        play.dice.used.totals.append(sent)
    return replace(pool, dice=rest)


def _best_of(pools: Sequence[Pool]) -> Pool:
    """A typed modifier goes on top."""
    dice = f"max({','.join(shown(each.modified(UNMODIFIED)) for each in pools)})"
    return replace(pools[0], dice=dice, parts=(), extra=()) if pools[1:] else pools[0]


def _dealt(scope: GameScope, damage: int, stopped: int) -> int:
    through, text = max(0, damage - max(0, stopped)), scope.attack.dealt
    return max(0, scope.plus({"damage": through}).number(text)) if text else through


def _emptying(play: Play, hit: Hit, pool: Pool, armour: Pool) -> Check | None:
    """For the odds that this blow empties the track, unless a trigger may change it yet."""
    scope, who = hit.scope.afresh(), hit.plain.target
    track = _track(play, hit) or scope.game.tracks[0]
    found = who.tracks.get(track)
    room = scope.game.sheet[track].room_in(found) if found and found.most is not None else 0
    if not room or play.by_members(who) or listening(play, "damaged", who):
        return None

    def judge(damage: Score, stopped: Score | None = None) -> str:
        blocked = stopped.total if stopped else thrown(play, armour).total
        return "success" if _dealt(scope, damage.total, blocked) >= room else "failure"

    less = "" if shown(armour) == "0" else f" less {shown(armour)}"
    title = f"Damage to {who.name}, {pool}{less}. To take all {room} {scope.game.titles[track]}"
    pools = (pool, armour) if has_dice(armour) else (pool,)
    return Check(title, pools, judge, words={"success": "yes", "failure": "no"})
