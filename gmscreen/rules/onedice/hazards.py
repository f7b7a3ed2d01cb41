"""Hazards: a check to avoid them, and damage or a lost rung for failing."""

from dataclasses import replace

from gmscreen.content.reference import Hazard
from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.wording import does
from gmscreen.rules.onedice.chases import places
from gmscreen.rules.onedice.checks import tie_note, titles
from gmscreen.rules.onedice.content import ABILITIES
from gmscreen.rules.onedice.hits import mooks_felled
from gmscreen.rules.onedice.points import SUCCEED, bought_success
from gmscreen.rules.onedice.pools import (
    EDGES,
    chase_pool,
    read_what,
    skill_pool,
    what_choices,
    with_edge,
)
from gmscreen.rules.onedice.records import Setback, note_roll
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.common import HAZARD
from gmscreen.rules.verbs.wounds import TYPE, tags_of
from gmscreen.rules.views.hazards import listed_hazards
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, pairs


def _dodge_pool(board: Board, who: Combatant, hazard: Hazard, what: str = "") -> Pool:
    """Quick unless the GM or the hazard says otherwise; at the wheel, the vehicle's roll."""
    if not what and hazard.ability in ("", "quick"):
        return chase_pool(board, who)
    return skill_pool(board, who, *read_what(board, [who], what or hazard.ability))


def _read(board: Board, call: Call) -> tuple[Hazard, str]:
    """The hazard, and what avoids it: `major strong` says the same as `major ability=strong`."""
    index, typed = board.content[Hazard], call.word("hazard")
    name, _, ability = typed.lower().rpartition(" ")
    if ability not in ABILITIES or not name or index.matches(typed):
        name, ability = typed, call.fields.get("ability", "")
    return index.find(name), f"{ability} {call.fields.get('skill', '')}".strip()


def hazard(play: Play, call: Call) -> None:
    (danger, what), people = _read(play, call), call.who()
    if danger.target is None and "vs" not in call.fields:
        raise Refusal(f"{danger.name} has no target number. Give one, such as vs=6.")
    target = call.number("vs", danger.target or 0)
    play.entry.target = people[-1].id
    if bought_success(play, call, people, f"avoiding {danger.name}"):
        return
    pools = [
        with_edge(play, who, _dodge_pool(play, who, danger, what), call.flags) for who in people
    ]
    rolls = zip(titles(people, danger.name, target), pools, strict=True)
    checks = [Check(title, (play.dice.modified(pool),), at_least(target)) for title, pool in rolls]
    for who, result in zip(people, play.dice.checks(checks), strict=True):
        failed = result.outcome == "failure"
        play.result(result.total, result.outcome)
        play.tell(f"{does(who, 'fail against' if failed else 'avoid')} {danger.name}.")
        play.say(f"{result.working} against {target}{tie_note(result, target)}.")
        note_roll(who, _suffer(play, call, who, danger) if failed else None)


def _suffer(play: Play, call: Call, who: Combatant, danger: Hazard) -> Setback:
    setback = Setback(what=f"avoiding {danger.name}")
    if "rung" in call.flags or danger.rung:
        before = places(play)
        lose_rung(play, who)
        setback.places = [place for place in before if place not in places(play)]
    elif danger.damage:
        throw = play.dice.amount(danger.damage, f"Damage to {who.name}")
        play.say(f"Damage {throw.working}.")
        amount = mooks_felled(play, throw.total) if who.is_group else throw.total
        setback.blow = hurt(play, who, amount, tags=[*danger.tags, *tags_of(call)])
    return setback


def _odds(board: Board, who: Combatant, danger: Hazard, what: str = "") -> str:
    pool = _dodge_pool(board, who, danger, what)
    return Check("", (pool,), at_least(danger.target or 0)).percent()


def _cost(danger: Hazard) -> str:
    return "rung" if danger.rung else (danger.damage or "").replace("x", "×")


def _card(board: Board, danger: Hazard) -> Card:
    lines: list[Line] = [pairs([("Target", danger.target or 0), ("Failing costs", _cost(danger))])]
    lines += [
        [danger.notes],
        [],
        [dim("Odds of avoiding it", STRETCH), dim("Strong Clever  Quick")],
    ]
    for who in board.game.party:
        odds = [Span(_odds(board, who, danger, a), "", -7) for a in ABILITIES]
        lines.append([Span(who.name, "", STRETCH), *odds])
    return Card(danger.name, lines)


def view(board: Board, who: Combatant | None) -> View:
    def row(danger: Hazard) -> Row:
        numbers = [Span(str(danger.target or ""), "strong", -3), Span(_cost(danger), "", -5)]
        odds = Span(_odds(board, who, danger) if who else "", "", -5)
        line = [Span(danger.name, "", STRETCH), *numbers, odds]
        return Row(
            [line], danger.id, prompt="hazard", card=lambda: _card(board, danger), note=danger.notes
        )

    dangers = listed_hazards(board, Hazard)
    name, odds = (who.name, "odds") if who else ("", "")
    head = [dim(name, STRETCH), dim("TN", -3), dim("dmg", -5), dim(odds, -5)]
    return View([row(danger) for danger in dangers], [head])


VERBS = (
    replace(
        HAZARD,
        rule=hazard,
        options=(
            Option("ability", "what avoids it; Quick unless told", what_choices),
            Option("skill", "a skill that helps", what_choices),
            Option("vs", "another target number"),
            TYPE,
            SUCCEED,
        ),
        flags=(*EDGES, Option("rung", "in a chase, failing costs a rung and no damage")),
        example="hazard party major ability=strong",
    ),
)
