"""Attacks. The book has no combat rules, so the Dealer decides a hit and the screen keeps count."""

from dataclasses import dataclass, replace

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check, Pool, at_least, higher
from gmscreen.errors import Question, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE, Rolled
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.damage import plain_damage, suffered
from gmscreen.rules.core.harm import hurt, spend_points
from gmscreen.rules.core.hits import Hit, finish_hit, follow_hit, hit_damage, is_turned
from gmscreen.rules.core.requests import AttackRequest, Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import attack_changes, follow_rolls, unless_failed
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.malevolence import ammo, tasks
from gmscreen.rules.malevolence.record import Record
from gmscreen.rules.malevolence.swarms import dares, minds_the_odds, strength
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.requests import attack_verb
from gmscreen.text import counted, listing

_VERDICTS = {"hit": "the Dealer says that it hits", "miss": "the Dealer says that it misses"}
_OUTCOMES = {"success": "hit", "failure": "miss", "draw": "draw"}


@dataclass(frozen=True, eq=False, repr=False)
class Strike(AttackRequest):
    """Unless a result is typed `against` something, the Dealer's verdict is among its flags."""

    against: int | Combatant | None = None
    white: int = 0
    shots: int = 0  # one, unless told
    damage: str = ""


def _read(play: Play, call: Call, strike: Strike) -> Strike:
    white, shots = tasks.white_chips(call), call.number("shots", least=1)
    strike = replace(strike, white=white, shots=shots, damage=call.fields.get("damage", ""))
    verdicts = _VERDICTS.keys() & call.flags
    played = play.dice.left.totals or play.dice.left.owned or "vs" in call.fields or white
    if len(verdicts) > 1:
        raise Refusal("An attack is a hit or a miss, not both.")
    if not (verdicts or played):
        ammo.need_rounds(strike.who, strike.weapon, shots)  # An empty gun is refused, unasked.
        asked = f"{strike.weapon.name} at {listing(it.name for it in strike.targets)}: hit or miss?"
        raise Question(" ".join([asked, *_pool(play, strike).notes]), _VERDICTS)
    if verdicts:
        return strike
    shares = len(strike.targets) if play.by_members(strike.who) and not call.who()[1:] else 1
    against = tasks.opposed_by(play, call, shares)
    rivals = [against] * len(call.who()) if isinstance(against, Combatant) else []
    tasks.need_results(
        play, (call.who() + rivals) * shares, "attack Ann Rat 6 vs=5, or attack Ann Rat hit"
    )
    if against is None:
        raise Refusal("Add the difficulty after the result, or vs= and who opposes.")
    fighting = "unarmed combat" if strike.weapon.id == UNARMED else "combat"
    tasks.offer_superior(play, call, call.who(), fighting)
    return replace(strike, against=against, modifier=play.dice.modifier())


def _pool(board: Board, strike: Strike) -> Pool:
    changes = attack_changes(board, strike, strike.targets[0])
    pool = tasks.task_pool(board, strike.who, strike.white, strike.flags, changes=changes)
    return pool.modified(strike.modifier)


def _prepare(play: Play, strike: Strike) -> Strike:
    who, (target, *more) = strike.who, strike.targets
    if more:
        raise Refusal("The book has no area attacks. Attack one target at a time, or use damage.")
    _count_attack(play, who, strike.weapon)
    if minds_the_odds(who) and not dares(play, who, target, strike.share):
        text = "DUDEness {} is less than {:'s}: only a desperate animal would attack."
        play.warn(text, strength(play, who, strike.share), target)
    spend_points(play, who, "white", strike.white)
    return strike


def _attempts(board: Board, strike: Strike) -> list[Attempt]:
    if (against := strike.against) is None:
        return []
    pool = _pool(board, strike)
    rivals = [tasks.task_pool(board, against)] if isinstance(against, Combatant) else []
    bar = str(against) if isinstance(against, int) else ""
    judge = at_least(int(bar)) if bar else higher
    check = Check("", (pool, *rivals), lambda *scores: _OUTCOMES[judge(*scores)])
    check = unless_failed(check, "miss", "hit")
    return [Attempt(strike.who, "attack", strike.weapon.name, check, strike.targets[0], bar)]


def _resolve(play: Play, strike: Strike, rolls: list[AttemptRoll]) -> None:
    who, (target,), against = strike.who, strike.targets, strike.against
    weapon = strike.weapon.model_copy(update={"save": None})  # A save is the Dealer's to call for.
    if rolls:
        record_roll(play, rolls[0])
        tasks.note_ties(play, rolls, against)
    outcome = rolls[0].result.outcome if rolls else _take_verdict(play, strike)
    margin = rolls[0].result.total - against if isinstance(against, int) else None
    hit = Hit(who, target, weapon, margin, strike.flags)
    if outcome == "hit" and not is_turned(play, hit):
        _land(play, hit, strike.damage or (None if target.is_group else weapon.damage))
    if who.id not in play.stand_ins:  # The rounds have been fired once already.
        ammo.fire(play, who, strike.weapon, strike.shots)


def _take_verdict(play: Play, strike: Strike) -> str | None:
    """The Dealer has counted what triggers add, so they are used up all the same."""
    outcome, pool = next((it for it in strike.flags if it in _VERDICTS), None), _pool(play, strike)
    who, target = strike.who.id, strike.targets[0].id
    play.record(Rolled(who, "attack", strike.weapon.name, None, outcome, target, to=TABLE))
    play.result(None, outcome)
    play.dice.notes += pool.notes
    play.dice.causes += pool.causes
    follow_rolls(play)
    return outcome


def _land(play: Play, hit: Hit, dice: str | None) -> None:
    """A total that is typed has what triggers add in it already."""
    who, target, weapon = hit.who, hit.target, hit.weapon
    if play.dice.left.totals:
        red = plain_damage(play.dice.throw(Pool("0")).total, weapon.tags, who)
    elif dice or (weapon.inflicts and not target.is_group):
        red = hit_damage(play, hit, play.dice.amount(dice or "0", "Red chips").total)
    else:
        unit = "fallen" if target.is_group else "red"
        text = "How many fall?" if target.is_group else "How many red chips?"
        raise Question(f"A hit on {target.name}. {text}", dict.fromkeys("123", unit))
    with record_blow(play, target, who, weapon.tags):
        if red.total or not weapon.inflicts:
            hurt(play, target, suffered(play, target, red), source=who, tags=red.tags)
        follow_hit(play, hit)
    finish_hit(play, hit)


def _count_attack(play: Play, who: Combatant, weapon: Attack) -> None:
    """A monster picks up to its number of attacks each turn, each of them once."""
    most = who.stats.get("attacks")
    if most is None or who.is_group or not play.game.round:
        return
    used = who.read(Record).attacked
    if len(used) >= most:
        play.warn("{} has only {:attack} a turn.", who, most)
    elif weapon.id in used:
        play.warn("{} has used {} this turn already.", who, weapon)
    who.change(Record, attacked=[*used, weapon.id])


def turn_starts(_: Play, who: Combatant) -> None:
    who.change(Record, attacked=[])


def _describe(board: Board, who: Combatant, weapon: Attack) -> str:
    words = [f"{weapon.damage} red"] if weapon.damage else []
    if gun := ammo.carried_gun(who, weapon):
        turns = ammo.reload_turns(board, who, gun, gun.capacity or 0)
        words += [ammo.supply(who, gun), f"reloads in {counted(turns, 'turn')}"]
    return "; ".join(words)


COMBAT = Combat(
    request=Strike, prepare=_prepare, attempts=_attempts, resolve=_resolve, describe=_describe
)
VERBS = (
    attack_verb(
        _read,
        roll_hint=tasks.RESULT_HINT,
        aliases=("shoot", "fire"),
        does="Count a shot, and apply a hit: say hit or miss, or type the result and difficulty",
        options=(
            WEAPON,
            tasks.VS,
            tasks.WHITE,
            Option("shots", "rounds fired"),
            Option("damage", "red chips on a hit; on a pack, members felled"),
        ),
        flags=(*(Option(*each) for each in _VERDICTS.items()), *tasks.CHIP_FLAGS),
        example="attack Ann Stalker hit",
    ),
)
