"""Luck at the moment of a roll: buying dice, and the Luck Die."""

from collections.abc import Callable

from gmscreen.dice.roller import Throw
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Effect, Track
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import spend_points
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.verb import Option
from gmscreen.rules.turps.pools import Hand
from gmscreen.rules.turps.sheet import MOST_DICE

LUCKY = "lucky"  # the pack's effect that holds dice bought for the next roll
FURTHER_POINTS = 3  # that a preview shows beyond those typed

ROLL_HINT = "12 as a total (12! if the Luck Die is 1)"
LUCK = Option("luck", "Luck Points spent, for a die each")
DEFEND = Option("defend", "Luck Points that the opponent spends, for a die each")
DICE = Option("dice", "more dice, or fewer, at no cost", signed=True)


def count_used(who: Combatant, points: int) -> None:
    """Luck given back counts against it, or the award would give it back a second time."""
    who.tracks["used"] = Track(now=max(0, who.held("used") + points))


def use_luck(play: Play, who: Combatant, points: int, note: str = "") -> None:
    """Spend Luck, and count it towards the award at the adventure's end."""
    spend_points(play, who, "luck", points, note)
    count_used(who, points)


def buy_dice(play: Play, hand: Hand, points: int) -> Hand:
    """The GM's own Luck is endless, so it is not counted."""
    if points and "luck" in hand.who.tracks:
        use_luck(play, hand.who, points)
    if points and hand.count + points > MOST_DICE:
        raise Refusal(f"A roll has at most {MOST_DICE} dice.")
    return hand.plus(points, "Luck")


def buy_ahead(play: Play, who: Combatant, points: int) -> None:
    if not (lucky := who.effect(LUCKY)):
        who.effects.append(lucky := Effect(name=LUCKY, secret=play.secret))
    lucky.modifiers["rolls"] = dice = lucky.modifiers.get("rolls", 0) + points
    use_luck(play, who, points, f"+{dice}d6 on their next roll")


def luck_odds(who: Combatant, bought: int, attempt_with: Callable[[int], Attempt]) -> str:
    """For a preview: the chance of winning with each number of Luck Points."""
    if "luck" not in who.tracks:
        return ""
    further = min(FURTHER_POINTS, who.tracks["luck"].now)
    shown = dict.fromkeys([0, *range(max(0, bought - FURTHER_POINTS), bought + further + 1)])
    odds = []
    for points in shown:
        check = attempt_with(points).check
        chance = check.percent()
        if points != bought or len(check.wins) > 1:  # Or the forecast has just said it.
            odds.append(f"{points}: {chance}")
        if chance in (">99%", "100%"):  # More would be wasted.
            break
    return f"With luck={', '.join(odds)}." if odds and points else ""


def after_roll(play: Play, who: Combatant, throw: Throw, *, missed: bool = False) -> None:
    """Away from a plain task, a 1 on the Luck Die changes no result but still brings trouble."""
    if throw.score.jinxed:
        trouble = "disaster" if missed else "setback"
        play.tell("The Luck Die shows 1: a {} for {}.", trouble, who)
