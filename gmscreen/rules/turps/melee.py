"""Fighting hand to hand: both roll, and the winner hurts the loser."""

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check, Pool, Score
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.hits import Hit
from gmscreen.rules.core.queue import leave_to_phones
from gmscreen.rules.core.requests import Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import roll_changes, unless_failed
from gmscreen.rules.core.weapons import find_weapon, weapons_of
from gmscreen.rules.turps.checks import explain_tie, record_hands
from gmscreen.rules.turps.luck import after_roll, buy_dice
from gmscreen.rules.turps.sheet import DEFENCE, tie
from gmscreen.rules.turps.weapons import HARMS, Strike, severity, weapon_hand
from gmscreen.rules.turps.wounds import land

ROUTED = "bad miss"  # so that the odds show Major Damage both ways; it is recorded as a miss
BARE_HANDS = Attack(name="Unarmed")


def _guard(board: Board, strike: Strike, who: Combatant) -> Attack:
    """What `who` fights back with: unless told, whichever hand weapon gives the most dice."""
    if not strike.guard:
        held = [weapon for weapon in weapons_of(board, who) if not weapon.damage]
        return max(held, key=lambda each: weapon_hand(board, who, each).count, default=BARE_HANDS)
    if (named := find_weapon(board, who, strike.guard)).damage:
        raise Refusal(f"{named.name} is not a hand weapon.")
    return named


def _lead_needed(board: Board, who: Combatant, other: Combatant) -> int:
    """By how much `who` must outroll the other, to hurt them."""
    return board.stats(other).get(DEFENCE, 0) + (0 if tie(who, other) == "success" else 1)


def prepare(play: Play, strike: Strike, target: Combatant) -> None:
    leave_to_phones(play, strike.targets, "Fight back")
    buy_dice(play, weapon_hand(play, target, _guard(play, strike, target)), strike.defend)


def attempt(board: Board, strike: Strike, pool: Pool, target: Combatant) -> Attempt:
    """A miss is a lost exchange, in which the attacker is the one hurt."""
    who, what = strike.who, strike.weapon.name
    held = _guard(board, strike, target)
    changes = roll_changes(board, "check", target, (held.ability or "muscle", held.skill), who)
    theirs = weapon_hand(board, target, held).changed(changes).plus(strike.defend, "Luck")
    hits_back = target.status == "up"
    to_hurt, to_be_hurt = _lead_needed(board, who, target), _lead_needed(board, target, who)

    def judge(attack: Score, defence: Score) -> str:
        if attack.total - defence.total >= to_hurt:
            return severity(board, attack, defence)
        if defence.total - attack.total < to_be_hurt:
            return "draw"
        return ROUTED if hits_back and severity(board, defence, attack) == "major" else "miss"

    words = {harm: f"{target.name} {harm}" for harm in HARMS}
    words |= {"miss": f"{who.name} hurt", ROUTED: f"{who.name} major"} if hits_back else {}
    title = f"{who.name}, {what} {pool.dice} vs {target.name} {theirs.count}d6"
    check = Check(title, (pool, theirs.pool()), judge, HARMS, words)
    return Attempt(who, "attack", what, unless_failed(check, "miss", "hurt"), target)


def resolve(play: Play, strike: Strike, target: Combatant, roll: AttemptRoll) -> None:
    who, (outcome, (own, other)) = strike.who, roll.result
    record_hands(play, roll, "miss" if outcome == ROUTED else outcome)
    explain_tie(play, who, target, roll.result)
    if outcome in HARMS:
        margin = own.total - other.total - _lead_needed(play, who, target)
        land(play, Hit(who, target, strike.weapon, max(0, margin)), outcome, strike.cost)
    elif outcome != "draw" and target.status == "up":
        held, back = _guard(play, strike, target), "major" if outcome == ROUTED else "hurt"
        ending = ": Major Damage!" if outcome == ROUTED else "."
        play.ruling("the winner hurts the loser.")
        play.tell("{:hurt} {} with {}{}", target, who, held, ending)
        margin = other.total - own.total - _lead_needed(play, target, who)
        land(play, Hit(target, who, held, max(0, margin)), back, strike.cost)
    after_roll(play, target, other)
