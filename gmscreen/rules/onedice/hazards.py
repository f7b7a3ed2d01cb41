"""Hazards: a check to avoid them, and damage or a lost rung for failing."""

from dataclasses import dataclass, replace

from gmscreen.content.reference import Hazard
from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.requests import Attempt, HazardRequest
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.onedice.checks import EDGES, as_typed, note_ties
from gmscreen.rules.onedice.content import ABILITIES, Stunt
from gmscreen.rules.onedice.damage import mooks_felled
from gmscreen.rules.onedice.pools import chase_pool, read_what, skill_pool, what_choices
from gmscreen.rules.onedice.records import Place, Setback, note_roll
from gmscreen.rules.onedice.stunt_points import SUCCEED, bought_success, read_stunt
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.damage import TYPE, known_tags
from gmscreen.rules.verbs.requests import hazard_verb
from gmscreen.rules.views.lines import STRETCH, Line, Span, dim, pairs


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    """A hazard, with OneDice's options."""

    what: str = ""  # the ability and skill that avoid it, if not the hazard's own
    stunt: Stunt | None = None


def _dodge_pool(board: Board, who: Combatant, hazard: Hazard, what: str = "") -> Pool:
    """Quick unless the GM or the hazard says otherwise; at the wheel, the vehicle's roll."""
    if not what and hazard.ability in ("", "quick"):
        return chase_pool(board, who)
    return skill_pool(board, who, *read_what(board, [who], what or hazard.ability))


def _split(board: Board, call: Call) -> tuple[str, str]:
    """The hazard, and what avoids it: `major strong` says the same as `major ability=strong`."""
    typed = call.word("hazard")
    name, _, ability = typed.lower().rpartition(" ")
    if ability not in ABILITIES or not name or board.content[Hazard].matches(typed):
        name, ability = typed, call.fields.get("ability", "")
    return name, f"{ability} {call.fields.get('skill', '')}".strip()


def _read(play: Play, call: Call, peril: Peril) -> Peril:
    tags = [*peril.hazard.tags, *known_tags(play, call, peril.people)]
    danger = peril.hazard.model_copy(update={"tags": tags})
    danger.target = call.number("vs") if "vs" in call.fields else danger.target
    danger.rung = danger.rung or "rung" in call.flags
    what, stunt = _split(play, call)[1], read_stunt(play, call)
    return replace(peril, hazard=danger, what=what, stunt=stunt)


def _resolve(play: Play, peril: Peril) -> None:
    danger, target, attempts = peril.hazard, peril.hazard.target, []
    if target is None:
        raise Refusal(f"{danger.name} has no target number. Give one, such as vs=6.")
    if bought_success(play, peril.stunt, peril.people, f"avoiding {danger.name}"):
        return
    for who in peril.people:
        pool = as_typed(play, who, _dodge_pool(play, who, danger, peril.what), peril.flags)
        check = Check(f"{who.name} {danger.name} vs {target}", (pool,), at_least(target))
        attempts.append(Attempt(who, "hazard", danger.name, check, None, str(target)))
    for roll in roll_all(play, attempts):
        record_roll(play, roll)
        note_ties(play, [roll], target)
        who, failed = roll.attempt.who, roll.result.outcome == "failure"
        note_roll(who, _suffer(play, who, danger) if failed else None)


def _suffer(play: Play, who: Combatant, danger: Hazard) -> Setback:
    setback = Setback(what=f"avoiding {danger.name}")
    if danger.rung:
        setback.own_share = True
        setback.places = [
            Place(escaper=chase.escaper, pursuer=pursuer.id, rung=rung)
            for chase, pursuer, rung in lose_rung(play, who)
        ]
    elif danger.damage:
        throw = play.dice.amount(danger.damage, f"Damage to {who.name}")
        play.working("Damage {}.", throw.working)
        amount = mooks_felled(play, throw.total) if who.is_group else throw.total
        setback.blow = hurt(play, who, amount, tags=danger.tags)
    return setback


def _odds(board: Board, who: Combatant, danger: Hazard, what: str = "") -> str:
    pool = _dodge_pool(board, who, danger, what)
    return Check("", (pool,), at_least(danger.target or 0)).percent()


def _cost(danger: Hazard) -> str:
    return "rung" if danger.rung else (danger.damage or "").replace("x", "×")


def _card(board: Board, danger: Hazard) -> list[Line]:
    cost = "a rung" if danger.rung else _cost(danger)
    lines: list[Line] = [pairs([("Target", danger.target or 0), ("Failing costs", cost)])]
    lines += [[danger.notes], [], [dim("To avoid it", STRETCH), dim("Strong Clever  Quick")]]
    for who in board.game.party:
        odds = [Span(_odds(board, who, danger, a), "", -7) for a in ABILITIES]
        lines.append([Span(who.name, "", STRETCH), *odds])
    return lines


def _cells(board: Board, danger: Hazard, who: Combatant | None) -> list[str]:
    return [str(danger.target or ""), _cost(danger), _odds(board, who, danger) if who else ""]


HAZARDS = Hazards(
    request=Peril,
    model=Hazard,
    resolve=_resolve,
    headings={"TN": 3, "dmg": 5, "odds": 5},
    cells=_cells,
    card=_card,
)
HAZARD = hazard_verb(
    _read,
    lambda play, call: play.content[Hazard].find(_split(play, call)[0]),
    options=(
        Option("ability", "what avoids it; Quick unless told", what_choices),
        Option("skill", "a skill that helps", what_choices),
        Option("vs", "another target number"),
        TYPE,
        SUCCEED,
    ),
    flags=(*EDGES, Option("rung", "in a chase, failing costs a rung and no damage")),
    example="hazard party major ability=strong",
)
