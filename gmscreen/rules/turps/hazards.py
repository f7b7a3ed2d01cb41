"""The Luck loss table: its verb and its pane."""

from dataclasses import dataclass, replace

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.damage import plain_damage, suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hazards import befall, settle_rungs, threat_of
from gmscreen.rules.core.requests import Attempt, Damage, Fate, HazardRequest
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.turps.checks import roll_tasks, task_check
from gmscreen.rules.turps.content import Loss, numbers
from gmscreen.rules.turps.freaks import dry_out
from gmscreen.rules.turps.pools import Hand, read_what, skill_hand
from gmscreen.rules.turps.wounds import OWN_LOSS, owe, settle_debt
from gmscreen.rules.verbs.hazards import hazard_verb
from gmscreen.text import counted, titled

# Each way to type a size, and what it measures. None is the Luck lost, given outright; but where
# there is a roll to avoid the hazard, `luck=` buys dice for it.
_SIZES = {"storeys": "storey", "minutes": "minute", "hours": "hour", "luck": None, "loss": None}


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    hazard: Loss
    luck: int = 0  # spent on avoiding it
    size: str = ""  # a number or dice
    measure: str = ""  # one of _SIZES
    is_open: bool = False  # nothing gives its size, so a PC owes what the GM judges


def _hand(board: Board, peril: Peril, who: Combatant) -> Hand:
    what = read_what(board, [who], peril.hazard.ability or "moves")
    return skill_hand(board, who, *what, None, threat_of(board, peril))


def _attempts(board: Board, peril: Peril, who: Combatant) -> list[Attempt]:
    """For the odds. The roll itself can buy dice with Luck."""
    if not (target := peril.hazard.target):
        return []
    return [Attempt(who, "hazard", "", task_check(_hand(board, peril, who), target))]


def _read(_: Play, call: Call, peril: Peril) -> Peril:
    loss = peril.hazard
    typed = (each for each in _SIZES if each in call.fields)
    name = next((each for each in typed if not (loss.target and each == "luck")), "")
    luck = call.number("luck", least=0) if loss.target else 0
    return replace(peril, luck=luck, size=call.fields.get(name, ""), measure=name)


def _size(play: Play, peril: Peril) -> tuple[int | None, str | None]:
    """How big the hazard is, and in what. A bare number is in the hazard's own measure."""
    loss, own = peril.hazard, f"{peril.hazard.per}s" if peril.hazard.per else "loss"
    if not (peril.measure or play.dice.left.totals):
        return (play.dice.amount(loss.damage, loss.name).total if loss.damage else None), None
    name = peril.measure or own
    if _SIZES[name] != loss.per and (_SIZES[name] or loss.dries):
        raise Refusal(f"{loss.name} is measured with {own}=, not {name}=.")
    throw = (
        play.dice.amount(peril.size, titled(name)) if peril.measure else play.dice.throw(Pool("0"))
    )
    if throw.total < 0:
        raise Refusal(f"{name} cannot be negative.")
    return throw.total, _SIZES[name]


def _resolve(play: Play, peril: Peril) -> None:
    loss, fates = peril.hazard, [Fate(who) for who in peril.people]
    if loss.target:
        hands = [_hand(play, peril, who) for who in peril.people]
        rolls = roll_tasks(play, hands, peril.luck, "hazard", loss.name, loss.target)
        fates = [Fate(roll.attempt.who, roll.passed, [roll]) for roll in rolls]
    harmed = [fate.who for fate in fates if loss.half or not fate.passed]
    size = _measured(play, peril, harmed) if harmed else None
    damage = plain_damage(loss.most if size is None else size, loss.tags)
    peril = replace(peril, is_open=size is None)
    for fate in fates:
        befall(play, peril, fate, damage if fate.who in harmed and loss.costs_luck else None)
    settle_rungs(play, loss, fates)


def _measured(play: Play, peril: Peril, harmed: list[Combatant]) -> int | None:
    """The Luck that it costs, or the hours of drying."""
    loss, (size, unit) = peril.hazard, _size(play, peril)
    if size is None and loss.per:
        raise Refusal(f"{loss.name}: how many {loss.per}s? Type a number, or {loss.per}s=3.")
    if loss.dries or not loss.costs_luck:
        return size
    if unit or not loss.target:
        play.tell("{}: {}{}.", harmed, loss, f", {counted(size or 0, unit)}" if unit else "")
    if size and size > loss.most and not loss.damage:
        play.working("It costs {} at most.", loss.most)
        return loss.most
    return size


def _harm(play: Play, peril: Peril, fate: Fate, damage: Damage) -> None:
    loss, who, figures = peril.hazard, fate.who, numbers(play)
    if loss.dries:
        dry_out(play, who, 0 if peril.is_open else damage.total)
        return
    points = suffered(play, who, damage)
    if peril.is_open and who.kind == "pc" and points:
        owed = loss.model_copy(update={"least": min(loss.least, points), "most": points})
        owe(play, who, owed, owed.least)
        return
    points = min(points, loss.least) if peril.is_open else points
    play.result(points)
    wounds = figures.major_wounds if points >= figures.major_luck else min(1, points)
    settle_debt(play, who, loss)
    hurt(play, who, points if who.kind == "pc" else wounds, tags=[*loss.tags, OWN_LOSS])
    if points >= loss.most and loss.at_most and who.kind == "pc":
        play.warn(loss.at_most)


HAZARDS = Hazards(
    request=Peril,
    model=Loss,
    ability="moves",
    attempts=_attempts,
    harm=_harm,
    resolve=_resolve,
    headings={"vs": 3, "Luck": 6},
)
VERBS = (
    hazard_verb(
        _read,
        does="Lose Luck to a row of the loss table",
        options=(
            Option("storeys", "how many storeys", aliases=("stories", "floors")),
            Option("minutes", "how many minutes"),
            Option("hours", "how many hours"),
            Option("loss", "the Luck lost", aliases=("cost", "points")),
            Option("luck", "Luck spent on the roll to avoid it; with no roll, the Luck lost"),
            Option("vs", "a difficulty to avoid it"),
        ),
        once=("luck",),
        example="hazard Ann falling storeys=3",
    ),
)
