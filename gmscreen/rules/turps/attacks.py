"""The attack verb, and fighting hand to hand."""

from dataclasses import replace
from functools import partial

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check, Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option, whole
from gmscreen.rules.core.weapons import aim, find_weapon
from gmscreen.rules.core.wording import does
from gmscreen.rules.turps.checks import band_choices, explain_tie
from gmscreen.rules.turps.content import Range
from gmscreen.rules.turps.luck import (
    DEFEND,
    DICE,
    LUCK,
    ROLL_HINT,
    after_roll,
    as_typed,
    buy_dice,
    luck_odds,
    with_preview_notes,
)
from gmscreen.rules.turps.pools import Hand, read_what, what_choices
from gmscreen.rules.turps.sheet import MOST_DICE
from gmscreen.rules.turps.shots import DODGING, shoot
from gmscreen.rules.turps.weapons import (
    HARMS,
    attack_hand,
    guard,
    melee_check,
    severity,
    weapon_choices,
    weapon_hand,
)
from gmscreen.rules.turps.wounds import land
from gmscreen.rules.verbs.common import ATTACK, WEAPON

_FOR_SHOTS = ("vs", "range", "dodge", "boost")


def attack(play: Play, call: Call) -> None:
    who, _, weapon = aim(play, call)
    if "damage" in call.fields:  # Anything can be thrown, for the dice that the GM judges.
        dice = min(MOST_DICE, whole("damage", call.fields["damage"].lower().removesuffix("d6"), 1))
        skill = weapon.skill if weapon.damage else "throw-things"
        weapon = weapon.model_copy(update={"damage": f"{dice}d6", "bonus": None, "skill": skill})
    if dodging := who.effect(DODGING):
        end_effect(play, who, dodging)
        play.warn(f"{who.name} was dodging, which takes the whole action.")
    skill = read_what(play, [who], call.fields["skill"])[1] if "skill" in call.fields else ""
    hand = as_typed(play, call, attack_hand(play, who, weapon, skill))
    cost = call.number("cost", least=0) if "cost" in call.fields else None
    if weapon.damage:
        shoot(play, call, hand, weapon, cost)
        return
    if unused := [name for name in _FOR_SHOTS if name in (*call.fields, *call.flags)]:
        play.warn(f"{weapon.name} is hand to hand, so {unused[0]} does not count.")
    _melee(play, call, hand, weapon, cost)


def _exchange(board: Board, modifier: int, target: Combatant, theirs: Pool, hand: Hand) -> Check:
    return melee_check(board, hand.who, hand.pool(modifier), target, theirs)


def _melee(play: Play, call: Call, hand: Hand, weapon: Attack, cost: int | None) -> None:
    who, modifier = hand.who, play.dice.modifier()
    pool, checks, guards = hand.pool(modifier), [], []
    for target in call.who("target"):
        named = call.fields.get("against")
        held = find_weapon(play, target, named) if named else guard(play, target)
        if held.damage:
            raise Refusal(f"{held.name} is not a hand weapon.")
        theirs = buy_dice(play, weapon_hand(play, target, held), call.number("defend", least=0))
        title = f"{who.name}, {weapon.name} {hand.count}d6 vs {target.name} {theirs.count}d6"
        checks.append(replace(melee_check(play, who, pool, target, theirs.pool()), title=title))
        guards.append((theirs, held))
    first = partial(_exchange, play, modifier, guards[0][0].who, checks[0].pools[1])
    with with_preview_notes(luck_odds(play, hand, first) if len(checks) == 1 else ""):
        results = play.dice.checks(checks)
    for (theirs, held), (outcome, (mine, other)) in zip(guards, results, strict=True):
        target = theirs.who
        working = f"{hand}: {mine.working} against {theirs}: {other.working}."
        play.result(mine.total, outcome)
        if outcome in HARMS:
            _win(play, who, target, weapon, outcome, working)
            land(play, who, target, weapon, outcome, cost)
        elif outcome == "miss" and target.status == "up":
            back = severity(play, other.score, mine.score)
            play.tell(f"{does(who, 'miss')}.")
            _win(play, target, who, held, back, working)
            land(play, target, who, held, back, cost)
        else:
            play.tell(f"{who.name} and {target.name} do each other no harm.")
            play.say(working)
        explain_tie(play, who, mine, target, other)
        after_roll(play, target, other)
    after_roll(play, who, results[0].throws[0])


def _win(
    play: Play, winner: Combatant, loser: Combatant, weapon: Attack, outcome: str, working: str
) -> None:
    major = ": Major Damage!" if outcome == "major" else "."
    play.tell(f"{does(winner, 'hurt')} {loser.name} ({weapon.name}){major}")
    play.say(f"{working} The winner hurts the loser (a ruling).")


_RANGE = Option(
    "vs",
    "a shot's difficulty, or its range band",
    lambda board, _, typed: band_choices(board.content[Range].all(), typed),
)
VERBS = (
    replace(
        ATTACK,
        rule=attack,
        params=(*ATTACK.params[:-1], replace(ATTACK.params[-1], choices=weapon_choices)),
        options=(
            replace(WEAPON, choices=weapon_choices),
            _RANGE,
            replace(_RANGE, name="range", does="the same as vs"),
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
