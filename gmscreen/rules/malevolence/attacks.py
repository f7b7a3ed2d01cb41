"""Attacks. The book has no combat rules, so the Dealer decides a hit and the screen keeps count."""

from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import aim
from gmscreen.rules.core.wording import does
from gmscreen.rules.malevolence import ammo, tasks
from gmscreen.rules.malevolence.record import Record
from gmscreen.rules.malevolence.swarms import dares, minds_the_odds, strength
from gmscreen.rules.verbs.common import ATTACK, WEAPON
from gmscreen.text import counted

_VERDICTS = ("hit", "miss")


def attack(play: Play, call: Call) -> None:
    who, targets, weapon = aim(play, call)
    if len(targets) > 1:
        raise Refusal("The book has no area attacks. Attack one target at a time, or use damage.")
    target = targets[0]
    _count_attack(play, who, weapon)
    if minds_the_odds(who) and not dares(play, who, target):
        play.warn(
            f"DUDEness {strength(play, who)} is less than {target.name}'s: "
            "only a desperate animal would attack."
        )
    outcome = _decide(play, call, who, target, weapon)
    if not play.retargeting:  # The rounds have been fired once already.
        _fire(play, call, who, weapon)
    if outcome == "hit":
        _strike(play, call, who, target, weapon)


def _decide(play: Play, call: Call, who: Combatant, target: Combatant, weapon: Attack) -> str:
    verdicts = [flag for flag in _VERDICTS if flag in call.flags]
    if len(verdicts) > 1:
        raise Refusal("An attack is a hit or a miss, not both.")
    made, outcome = None, next(iter(verdicts), "")
    bar: tasks.Effort | int | None = None
    if not outcome and (play.dice.left.totals or "vs" in call.fields or tasks.white_chips(call)):
        against = tasks.opposed_by(play, call)
        rivals = [against] if isinstance(against, Combatant) else []
        tasks.need_results(play, [who, *rivals], "attack Ann Rat 6 vs=5, or attack Ann Rat hit")
        made = tasks.effort(play, who, tasks.chip_bonus(play, who, call))
        bar = tasks.bar_of(play, against)
    else:
        tasks.chip_bonus(play, who, call)
    if made and bar is not None:
        outcome = {"success": "hit", "failure": "miss", "draw": "draw"}[tasks.outcome_of(made, bar)]
    play.result(made.total if made else None, outcome or None)
    did = does(who, outcome if outcome in _VERDICTS else "attack")
    play.tell(f"{did} {target.name} with {weapon.name}.")
    if made and bar is not None:
        tasks.show_working(play, made, bar)
    elif made:
        play.say(f"{made.working}, with no difficulty after it.")
    if outcome not in _VERDICTS:
        play.say("No harm is applied. For that, add hit, or a result that reaches a difficulty.")
    return outcome


def _fire(play: Play, call: Call, who: Combatant, weapon: Attack) -> None:
    gun = next((each for each in ammo.guns(who) if each.id == weapon.id), None)
    if gun:
        ammo.fire(play, who, gun, call.number("shots", 1, least=1))
    elif getattr(weapon, "capacity", None) or "shots" in call.fields:
        play.warn(f"{weapon.name} is not a gun that {who.name} carries, so no rounds are counted.")


def _strike(play: Play, call: Call, who: Combatant, target: Combatant, weapon: Attack) -> None:
    dice = call.fields.get("damage") or (None if target.is_group else weapon.damage)
    with record_blow(play, target, who, weapon.tags):
        if play.dice.left.totals:
            hurt(play, target, play.dice.throw(Pool("0")).total, source=who)
        elif dice:
            hurt(play, target, play.dice.amount(dice, "Red chips").total, source=who)
        else:
            what = "how many fall" if target.is_group else "what it does"
            play.say(f"The Dealer says {what}: damage {target.tag} N.")
        if weapon.inflicts:
            inflict(play, target, weapon.inflicts)


def _count_attack(play: Play, who: Combatant, weapon: Attack) -> None:
    """A monster picks up to its number of attacks each turn, each of them once."""
    most = who.stats.get("attacks")
    if most is None or who.is_group or not play.game.round or play.retargeting:
        return
    record = who.read(Record)
    if len(record.attacked) >= most:
        play.warn(f"{who.name} has only {counted(most, 'attack')} a turn.")
    elif weapon.id in record.attacked:
        play.warn(f"{who.name} has used {weapon.name} this turn already.")
    record.attacked.append(weapon.id)
    who.write(record)


def turn_starts(_: Play, who: Combatant) -> None:
    who.write(who.read(Record).model_copy(update={"attacked": []}))


VERBS = (
    replace(
        ATTACK,
        rule=attack,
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
        flags=(
            Option("hit", "the Dealer says that it hits"),
            Option("miss", "the Dealer says that it misses"),
            tasks.ONE_WHITE,
            tasks.SUPERIOR,
        ),
        example="attack Ann Stalker hit",
    ),
)
