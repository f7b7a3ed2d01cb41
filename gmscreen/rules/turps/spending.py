"""Luck between rolls: the spending menu, refunds, and the award at an adventure's end."""

from collections.abc import Iterable
from dataclasses import replace

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.facts import Counted
from gmscreen.game.names import find
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import hurt, spend_points
from gmscreen.rules.core.reports import report, sheet_audience
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, among, pick, whole
from gmscreen.rules.turps.content import STATS, Award, numbers
from gmscreen.rules.turps.freaks import freak_of
from gmscreen.rules.turps.luck import buy_ahead, count_used, use_luck
from gmscreen.rules.turps.wounds import settle_debt
from gmscreen.rules.verbs.common import SPEND
from gmscreen.text import titled


def _gain(play: Play, who: Combatant, points: int, note: str) -> None:
    who.tracks["luck"].now += points
    report(play, Counted, who, "luck", points, note)


def _soften(play: Play, who: Combatant, points: int) -> None:
    use_luck(play, who, points, "to soften the harm")
    settle_debt(play, who)
    play.say("Ask how. A good story earns up to {} back with refund.", numbers(play).most_refund)


def _refund(play: Play, who: Combatant, points: int) -> None:
    _gain(play, who, points, "for a good story")
    count_used(who, -points)
    if points > (most := numbers(play).most_refund):
        play.warn("The book gives back {} at most.", most)


def _raise(play: Play, who: Combatant, stat: str) -> None:
    freak, raised = freak_of(play, who), who.stats[stat] + 1
    if raised > freak.never_above.get(stat, raised):
        raise Refusal(
            f"A {freak.name} cannot raise {titled(stat)} above {freak.never_above[stat]}. "
            f"To override: set {who.tag} {stat}={raised}."
        )
    spend_points(play, who, "luck", numbers(play).raise_cost, f"{titled(stat)} rises to {raised}")
    who.stats[stat] = raised


def _lower(play: Play, who: Combatant, stat: str) -> None:
    if who.stats[stat] <= 1:
        raise Refusal(f"{who.name} has {titled(stat)} 1, and no stat may go below 1.")
    who.stats[stat] -= 1
    _gain(play, who, numbers(play).lower_gain, f"{titled(stat)} falls to {who.stats[stat]}")


_OF_POINTS = {"soften": _soften, "dice": buy_ahead, "refund": _refund}
_OF_A_STAT = {"lower": _lower, "raise": _raise}
_USES = (*_OF_POINTS, *_OF_A_STAT)


def _with_luck(people: Iterable[Combatant]) -> list[Combatant]:
    found = [who for who in people if "luck" in who.tracks]
    if not found:
        raise Refusal("Only a PC keeps Luck Points. The GM's are endless: put luck= on the roll.")
    return found


def spend(play: Play, call: Call) -> None:
    uses = dict(call.fields)
    what, totals = call.word("what").lower(), play.dice.left.totals
    if what or totals:
        use = "soften" if what in ("", "luck") else pick(what, _USES, "use of Luck")
        uses[use] = call.word("stat") or (str(totals.pop(0).total) if totals else "")
    if not uses:
        raise Refusal("Spend Luck on what? Try soften 5, dice 2, lower=mojo or raise=mojo.")
    for who in _with_luck(call.who()):
        for use, typed in uses.items():
            if use in _OF_POINTS:
                _OF_POINTS[use](play, who, whole(use, typed or "1", 1))
            elif typed:
                _OF_A_STAT[use](play, who, pick(typed, STATS, "stat"))
            else:
                raise Refusal("Which stat: brains, muscle, moves or mojo?")
        play.entry.target = who.id


def refund(play: Play, call: Call) -> None:
    for who in _with_luck(call.who()):
        _refund(play, who, whole("refund", call.word("n") or "1", 1))


def award_for(board: Board, award: Award, used: int) -> int:
    """A better ending never gives less than a worse one."""
    worse = (each for each in board.content[Award].all() if each.percent < award.percent)
    return max(used * each.percent // 100 + each.plus for each in (award, *worse))


def award(play: Play, call: Call) -> None:
    index, ending, names = play.content[Award], call.word("ending"), call.word("who")
    if index.exact(names) and not index.exact(ending):
        ending, names = names, ending
    earned = index.find(ending)
    named = (who for name in (names or "party").split(",") for who in find(play.game, name.strip()))
    heroes = _with_luck({who.id: who for who in named if not who.away}.values())
    play.tell("The adventure ends: {}.", earned.name.lower())
    for who in heroes:
        for debt in [effect.debt for effect in who.effects if effect.debt]:
            play.working("Was owed.")
            hurt(play, who, debt.suggested)
        used = who.held("used")
        gain = call.number("luck", award_for(play, earned, used), least=0)
        who.tracks["used"] = Track(now=0)
        _gain(play, who, gain, f"{gain} for {used} used")
        if who.held("luck") >= numbers(play).raise_cost:
            play.remark(sheet_audience(who), "{} could raise a stat.", who)
    play.ruling("these amounts; luck= gives another.")


def _menu(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    figures = numbers(board)
    uses = among(
        Choice("soften", "1 or more  make harm less bad; type how many"),
        Choice("dice", "1 each  more dice on the next roll"),
        Choice("refund", f"+1 to +{figures.most_refund}  for a good story"),
        Choice("lower", f"+{figures.lower_gain}  give up a point of a stat"),
        Choice("raise", f"{figures.raise_cost}  gain a point of a stat"),
    )
    return [] if call.fields else uses(board, call, typed)


def _stats(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    now = call.who()[0].stats if call.who() else {}
    stats = among(*(Choice(stat, f"now {now.get(stat, '?')}") for stat in STATS))
    return stats(board, call, typed) if call.word("what")[:2].lower() in ("lo", "ra") else []


def _endings(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    index = board.content[Award]
    return [Choice(card.id, index[card.id].notes) for card in index.matches(typed)]


_VICTIM = SPEND.params[0]
VERBS = (
    replace(
        SPEND,
        rule=spend,
        does="Spend Luck, or trade it for a stat, from a menu with costs",
        params=(
            _VICTIM,
            Param("what", optional=True, choices=_menu, menu=True),
            Param("stat", optional=True, choices=_stats),
        ),
        options=(
            Option("soften", "Luck spent to make harm less bad", aliases=("luck",)),
            Option("dice", "dice bought for the next roll"),
            Option("refund", "Luck given back for a good story"),
            Option("lower", "the stat that loses a point, for Luck", among(*STATS)),
            Option("raise", "the stat that gains a point", among(*STATS)),
        ),
        example="spend Ann lower=mojo",
    ),
    Verb(
        "refund",
        "Give back a point or two of Luck for a good story",
        refund,
        (_VICTIM, Param("n", Takes.AMOUNT, optional=True)),
        key="V",
        example="refund Ann 2",
    ),
    Verb(
        "award",
        "End the adventure, giving back Luck by how it went",
        award,
        (Param("ending", choices=_endings, menu=True), Param("who", optional=True)),
        (Option("luck", "what each gains, in place of the usual amount"),),
        example="award success",
    ),
)
