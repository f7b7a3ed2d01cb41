"""The attack verb, and what is common to shots and to fighting hand to hand."""

from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.requests import Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import likeness
from gmscreen.rules.core.verb import Call, Option, whole
from gmscreen.rules.core.weapons import weapon_choices
from gmscreen.rules.turps import melee, shots
from gmscreen.rules.turps.content import Range, band_choices
from gmscreen.rules.turps.luck import DEFEND, DICE, LUCK, ROLL_HINT, after_roll, buy_dice, luck_odds
from gmscreen.rules.turps.pools import read_what, what_choices
from gmscreen.rules.turps.sheet import MOST_DICE, NO, YES
from gmscreen.rules.turps.weapons import Strike, damage_dice
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.requests import attack_verb

_FOR_SHOTS = ("vs", "dodge", "boost")


def _prepare(play: Play, strike: Strike) -> Strike:
    if dodging := strike.who.effect(shots.DODGING):
        end_effect(play, strike.who, dodging)
        play.warn("{:was} dodging, which takes the whole action.", strike.who)
    buy_dice(play, strike.hand(play), strike.luck)
    for target in strike.targets:
        (shots.prepare if strike.weapon.damage else melee.prepare)(play, strike, target)
    return replace(strike, modifier=play.dice.modifier())


def _attempts(board: Board, strike: Strike) -> list[Attempt]:
    """One roll meets every target, but for those who change it."""
    attempt, attempts = shots.attempt if strike.weapon.damage else melee.attempt, []
    shared: dict[object, Pool] = {}
    for target in strike.targets:
        pool = strike.hand(board, target).plus(strike.luck, "Luck").pool(strike.modifier)
        pool = shared.setdefault(likeness(pool), pool)
        attempts.append(attempt(board, strike, pool, target))
    return attempts


def _advice(board: Board, strike: Strike) -> str:
    who, bought = strike.who, strike.luck
    odds = luck_odds(who, bought, lambda n: _attempts(board, replace(strike, luck=n))[0])
    if strike.weapon.damage:
        odds += f" If it hits: {shots.damage_check(board, strike, strike.targets[0]).in_words()}."
    return odds.strip()


def _resolve(play: Play, strike: Strike, rolls: list[AttemptRoll]) -> None:
    for target, roll in zip(strike.targets, rolls, strict=True):
        (shots.resolve if strike.weapon.damage else melee.resolve)(play, strike, target, roll)
    missed = bool(strike.weapon.damage) and all(it.result.outcome == "miss" for it in rolls)
    after_roll(play, strike.who, rolls[0].result.throws[0], missed=missed)


def _describe(board: Board, who: Combatant, weapon: Attack) -> str:
    damage = f", dmg\xa0{damage_dice(weapon)}d6" if weapon.damage else ""
    return f"{Strike(who, (), weapon).hand(board).count}d6{damage}"


def _read(play: Play, call: Call, strike: Strike) -> Strike:
    weapon, fields = strike.weapon, call.fields
    if "damage" in fields:  # Anything can be thrown, for the dice that the GM judges.
        dice = min(MOST_DICE, whole("damage", fields["damage"].lower().removesuffix("d6"), 1))
        skill = weapon.skill if weapon.damage else "throw-things"
        weapon = weapon.model_copy(update={"damage": f"{dice}d6", "bonus": None, "skill": skill})
    if weapon.damage:
        strike = _read_shot(play, call, strike)
    elif unused := [name for name in _FOR_SHOTS if name in (*fields, *call.flags)]:
        play.warn("{} is hand to hand, so {} does not count.", weapon, unused[0])
    return replace(
        strike,
        weapon=weapon,
        skill=read_what(play, [strike.who], fields["skill"])[1] if "skill" in fields else "",
        dice=call.number("dice"),
        luck=call.number("luck", least=0),
        defend=call.number("defend", least=0),
        cost=call.number("cost", least=0) if "cost" in fields else None,
        guard=fields.get("against", ""),
    )


def _read_shot(play: Play, call: Call, strike: Strike) -> Strike:
    if (vs := call.fields.get("vs")) is not None:
        number = play.content[Range].find(vs).target if vs[:1].isalpha() else whole("vs", vs, 0)
        strike = replace(strike, difficulty=number)
    dodge = call.fields.get("dodge", "yes" if "dodge" in call.flags else "").lower()
    total = None if dodge in (*YES, *NO) else whole("dodge", dodge, 0)
    return replace(
        strike, dodge=dodge in YES, dodge_total=total, boost=call.number("boost", least=0)
    )


COMBAT = Combat(
    request=Strike,
    prepare=_prepare,
    attempts=_attempts,
    advice=_advice,
    is_melee=lambda _, weapon: not weapon.damage,
    resolve=_resolve,
    describe=_describe,
)
VERBS = (
    attack_verb(
        _read,
        options=(
            WEAPON,
            Option(
                "vs",
                "a shot's difficulty, or its range band",
                band_choices(Range),
                aliases=("range",),
            ),
            LUCK,
            DICE,
            Option("skill", "a skill other than the weapon's usual one", what_choices),
            Option("dodge", "the total of the target's dodge"),
            Option("damage", "the damage dice of something thrown"),
            Option("boost", "Luck Points spent on a shot's damage, if it hits"),
            DEFEND,
            Option("against", "the hand weapon that the target fights back with", weapon_choices),
            Option("cost", "the Luck that a PC loses if hurt"),
        ),
        flags=(Option("dodge", "the target dodges the shot"),),
        roll_hint=ROLL_HINT,
        example="attack Ann Goon weapon=pistol vs=short luck=1",
    ),
)
