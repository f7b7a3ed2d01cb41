"""The Luck loss table: its verb and its pane."""

from dataclasses import dataclass, replace

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.requests import HazardRequest
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.turps.checks import PASSES, roll_tasks, task_check
from gmscreen.rules.turps.content import Loss, numbers
from gmscreen.rules.turps.freaks import dry_out
from gmscreen.rules.turps.pools import Hand, read_what, skill_hand
from gmscreen.rules.turps.wounds import OWN_LOSS, owe, settle_debt
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.requests import hazard_verb
from gmscreen.rules.views.lines import STRETCH, Line, Span, dim, key, pairs, strong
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


def _avoiding(board: Board, who: Combatant, loss: Loss) -> Hand:
    return skill_hand(board, who, *read_what(board, [who], loss.ability or "moves"))


def _read(_: Play, call: Call, peril: Peril) -> Peril:
    loss = peril.hazard.model_copy(update={"target": call.number("vs", peril.hazard.target or 0)})
    typed = (each for each in _SIZES if each in call.fields)
    name = next((each for each in typed if not (loss.target and each == "luck")), "")
    luck = call.number("luck", least=0) if loss.target else 0
    return replace(peril, hazard=loss, luck=luck, size=call.fields.get(name, ""), measure=name)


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
    loss, people = peril.hazard, list(peril.people)
    if loss.target:
        hands = [_avoiding(play, who, loss) for who in people]
        rolls = roll_tasks(play, hands, peril.luck, "hazard", loss.name, loss.target)
        people = [attempt.who for attempt, result in rolls if result.outcome not in PASSES]
    if not people:
        return
    size, unit = _size(play, peril)
    if size is None and loss.per:
        raise Refusal(f"{loss.name}: how many {loss.per}s? Type a number, or {loss.per}s=3.")
    if not (loss.rung or loss.dries) and (unit or not loss.target):
        play.tell("{}: {}{}.", people, loss, f", {counted(size or 0, unit)}" if unit else "")
    for who in people:
        if loss.rung:
            lose_rung(play, who)
        elif loss.dries:
            with record_blow(play, who):
                dry_out(play, who, size or 0)
        else:
            _suffer(play, who, loss, size)


def _suffer(play: Play, who: Combatant, loss: Loss, size: int | None) -> None:
    figures = numbers(play)
    if size is None and who.kind == "pc":
        owe(play, who, loss, loss.least)
        return
    points = loss.least if size is None else size if loss.damage else min(size, loss.most)
    play.result(points)
    if size and size > points:
        play.working("It costs {} at most.", loss.most)
    wounds = figures.major_wounds if points >= figures.major_luck else min(1, points)
    with record_blow(play, who, tags=loss.tags):
        settle_debt(play, who, loss)
        hurt(play, who, points if who.kind == "pc" else wounds, tags=[*loss.tags, OWN_LOSS])
    if points >= loss.most and loss.at_most and who.kind == "pc":
        play.warn(loss.at_most)


def _cost(loss: Loss) -> str:
    if loss.dries or loss.rung:
        return "stats" if loss.dries else "rung"
    return loss.damage or f"{loss.least}-{loss.most}"


def _odds(board: Board, who: Combatant, loss: Loss) -> str:
    try:
        return task_check(_avoiding(board, who, loss), loss.target or 0).percent()
    except Refusal:  # A pack has named a skill that does not exist.
        return "?"


def _card(board: Board, loss: Loss) -> list[Line]:
    lines: list[Line] = [pairs([("Costs", _cost(loss))]), [loss.notes], []]
    if loss.target:
        lines.append([dim(f"{titled(loss.ability or 'moves')} against {loss.target} avoids it")])
    for who in board.game.party:
        odds = Span(_odds(board, who, loss) if loss.target else "", "", -5)
        luck = strong(f"{who.tracks['luck']} Luck" if "luck" in who.tracks else "", -9)
        lines.append([Span(who.name, "", STRETCH), odds, luck])
    size = "the roll, if called, and loss=" if loss.target else "the loss"
    size = f"the {loss.per}s" if loss.per else size
    lines += [[], [key("hazard"), dim(f" then type {size}.")]]
    if loss.ours:
        lines.append([dim("These numbers are ours, not the book's.")])
    return lines


def _cells(board: Board, loss: Loss, who: Combatant | None) -> list[str]:
    if loss.target:
        return [f"{_odds(board, who, loss)} safe" if who else f"vs {loss.target}", _cost(loss)]
    return [f"/{loss.per}" if loss.per else "", _cost(loss)]


HAZARDS = Hazards(
    request=Peril,
    model=Loss,
    resolve=_resolve,
    headings={"": 9, "Luck": 6},
    cells=_cells,
    card=_card,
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
        example="hazard Ann falling storeys=3",
    ),
)
