"""The Luck loss table: its verb and its pane."""

from dataclasses import replace
from functools import partial

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.turps.checks import PASSES, attempt, task_check
from gmscreen.rules.turps.content import Loss, numbers
from gmscreen.rules.turps.freaks import dry_out
from gmscreen.rules.turps.luck import buy_dice
from gmscreen.rules.turps.pools import Hand, read_what, skill_hand
from gmscreen.rules.turps.wounds import OWN_LOSS, owe, settle_debt
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.common import HAZARD
from gmscreen.rules.views.hazards import listed_hazards
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, key, pairs, strong
from gmscreen.text import counted, titled

# Each way to type a size, and what it measures. None is the Luck lost, given outright; but where
# there is a roll to avoid the hazard, `luck=` buys dice for it.
_SIZES = {
    "storeys": "storey",
    "stories": "storey",
    "floors": "storey",
    "minutes": "minute",
    "hours": "hour",
    "luck": None,
    "loss": None,
    "cost": None,
    "points": None,
}


def _avoiding(board: Board, who: Combatant, loss: Loss) -> Hand:
    return skill_hand(board, who, *read_what(board, [who], loss.ability or "moves"))


def _size(play: Play, call: Call, loss: Loss, *, rolled: bool) -> tuple[int | None, str | None]:
    """How big the hazard is, and in what. A bare number is in the hazard's own measure."""
    typed = (each for each in _SIZES if each in call.fields)
    name = next((each for each in typed if not (rolled and each == "luck")), None)
    if name is None and play.dice.left.totals:
        name = f"{loss.per}s" if loss.per else "loss"
        call.fields[name] = str(play.dice.left.totals.pop(0).total)
    if name is None:
        return (play.dice.amount(loss.damage, loss.name).total if loss.damage else None), None
    if _SIZES[name] != loss.per and (_SIZES[name] or loss.dries):
        right = f"{loss.per}s" if loss.per else "loss"
        raise Refusal(f"{loss.name} is measured with {right}=, not {name}=.")
    size = play.dice.amount(call.fields[name], titled(name)).total
    if size < 0:
        raise Refusal(f"{name} cannot be negative.")
    return size, _SIZES[name]


def hazard(play: Play, call: Call) -> None:
    loss, people = play.content[Loss].find(call.word("hazard")), call.who()
    play.entry.target = people[-1].id
    if difficulty := call.number("vs", loss.target or 0):
        points = call.number("luck", least=0)
        hands = [buy_dice(play, _avoiding(play, who, loss), points) for who in people]
        results = attempt(play, hands, difficulty, f"avoiding {loss.name}")
        people = [w for w, r in zip(people, results, strict=True) if r.outcome not in PASSES]
    if not people:
        return
    size, unit = _size(play, call, loss, rolled=bool(difficulty))
    if size is None and loss.per:
        raise Refusal(f"{loss.name}: how many {loss.per}s? Type a number, or {loss.per}s=3.")
    for who in people:
        if loss.rung:
            lose_rung(play, who)
        elif loss.dries:
            with record_blow(play, who):
                dry_out(play, who, size or 0)
        else:
            _suffer(play, who, loss, size, unit)


def _suffer(play: Play, who: Combatant, loss: Loss, size: int | None, unit: str | None) -> None:
    figures = numbers(play)
    play.tell(f"{who.name}: {loss.name}{f', {counted(size or 0, unit)}' if unit else ''}.")
    if size is None and who.kind == "pc":
        owe(play, who, loss, loss.least)
        return
    points = loss.least if size is None else size if loss.damage else min(size, loss.most)
    play.result(points)
    if size and size > points:
        play.say(f"It costs {loss.most} at most.")
    wounds = figures.major_wounds if points >= figures.major_luck else min(1, points)
    settle_debt(who, loss)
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


def _card(board: Board, loss: Loss) -> Card:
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
    return Card(loss.name, lines)


def view(board: Board, who: Combatant | None) -> View:
    rows = []
    for loss in listed_hazards(board, Loss):
        how = f"/{loss.per}" if loss.per else ""
        if loss.target:
            how = f"{_odds(board, who, loss)} safe" if who else f"vs {loss.target}"
        line = [Span(loss.name, "", STRETCH), dim(f" {how}"), strong(_cost(loss), -6)]
        card = partial(_card, board, loss)
        rows.append(Row([line], loss.id, prompt="hazard", card=card))
    return View(rows, [[dim(f"for {who.name}" if who else "", STRETCH), dim(" Luck lost")]])


VERBS = (
    replace(
        HAZARD,
        rule=hazard,
        does="Lose Luck to a row of the loss table",
        options=(
            *(
                Option(name, f"how many {unit}s" if unit else "the Luck lost")
                for name, unit in _SIZES.items()
            ),
            Option("vs", "a difficulty to avoid it"),
        ),
        example="hazard Ann falling storeys=3",
    ),
)
