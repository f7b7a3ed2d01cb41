"""Luck at the moment of a roll: buying dice, and the Luck Die."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gmscreen.dice.check import Check
from gmscreen.dice.roller import Throw, Unrolled
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant, Effect, Track
from gmscreen.rules.core.harm import pay, report
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.turps.pools import Hand
from gmscreen.rules.turps.sheet import MOST_DICE

LUCKY = "lucky"  # the effect that holds dice bought for the next roll
FURTHER_POINTS = 3  # that a preview shows beyond those typed

ROLL_HINT = "12 as a total (12! if the Luck Die is 1)"
LUCK = Option("luck", "Luck Points spent, for a die each")
DEFEND = Option("defend", "Luck Points that the opponent spends, for a die each")
DICE = Option("dice", "more dice, or fewer, at no cost")


def tell_luck(play: Play, who: Combatant, did: str) -> None:
    """The players hear the numbers only of their own side."""
    report(play, who, "luck", f"{who.name} {did}")


def use_luck(play: Play, who: Combatant, points: int) -> None:
    """Spend Luck, and count it towards the award at the adventure's end."""
    pay(play, who, "luck", points)
    who.tracks.setdefault("used", Track(now=0)).now += points
    play.entry.blows.append(Blow(target=who.id, tracks={"used": -points}, cost=True))


def buy_dice(play: Play, hand: Hand, points: int) -> Hand:
    """The GM's own Luck is endless, so it is not counted."""
    who = hand.who
    if points and "luck" in who.tracks:
        use_luck(play, who, points)
        tell_luck(play, who, f"spends {points} Luck, {who.tracks['luck']} left.")
    if points and hand.count + points > MOST_DICE:
        raise Refusal(f"A roll has at most {MOST_DICE} dice.")
    return hand.plus(points, "Luck")


def buy_ahead(play: Play, who: Combatant, points: int) -> None:
    use_luck(play, who, points)
    if not (lucky := who.effect(LUCKY)):
        who.effects.append(lucky := Effect(name=LUCKY, secret=play.secret))
    lucky.modifiers["rolls"] = dice = lucky.modifiers.get("rolls", 0) + points
    left = who.tracks["luck"]
    tell_luck(play, who, f"spends {points} Luck, {left} left: +{dice}d6 on their next roll.")


def as_typed(play: Play, call: Call, hand: Hand) -> Hand:
    """The actor's hand with the command's `dice=` and `luck=`."""
    return buy_dice(play, hand.plus(call.number("dice"), "extra"), call.number("luck", least=0))


@contextmanager
def with_preview_notes(*notes: str) -> Iterator[None]:
    """In a preview, the notes follow the odds of the roll that is made inside."""
    try:
        yield
    except Unrolled as stop:
        raise Unrolled(" ".join(filter(None, (stop.forecast, *notes)))) from None


def before_any_roll(play: Play) -> bool:
    """Whether this is a preview with no total or face typed."""
    return play.previewing and not (play.dice.left.faces or play.dice.left.totals)


def luck_odds(play: Play, hand: Hand, check_with: Callable[[Hand], Check]) -> str:
    """For a preview: the chance of winning with each number of Luck Points."""
    who = hand.who
    if not before_any_roll(play) or "luck" not in who.tracks:
        return ""
    bought = sum(dice for dice, why in hand.parts if why == "Luck")
    further = min(FURTHER_POINTS, who.tracks["luck"].now)
    shown = dict.fromkeys([0, *range(max(0, bought - FURTHER_POINTS), bought + further + 1)])
    odds = []
    for points in shown:
        check = check_with(hand.plus(points - bought, "Luck"))
        chance = check.percent()
        if points != bought or len(check.wins) > 1:  # Or the forecast has just said it.
            odds.append(f"{points}: {chance}")
        if chance in (">99%", "100%"):  # More would be wasted.
            break
    return f"With luck={', '.join(odds)}." if odds and points else ""


def use_bought_dice(who: Combatant) -> None:
    who.effects = [effect for effect in who.effects if effect.name != LUCKY]


def after_roll(play: Play, who: Combatant, throw: Throw) -> None:
    """Away from a plain task, a 1 on the Luck Die changes no result but still brings trouble."""
    use_bought_dice(who)
    if throw.score.jinxed:
        play.tell(f"The Luck Die shows 1: a setback for {who.name}.")
