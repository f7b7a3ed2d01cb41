"""Hazards: a save against a DC, and damage, a condition or a lost rung for failing."""

from dataclasses import dataclass, replace

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.harm import record_blow
from gmscreen.rules.core.requests import HazardRequest, Threat
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.content import Danger, ability_named
from gmscreen.rules.d20.damage import deal, roll_damage
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.pools import EDGES
from gmscreen.rules.d20.saves import roll_saves, save_attempt
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.requests import hazard_verb
from gmscreen.rules.views.lines import STRETCH, Line, Span, dim, pairs
from gmscreen.text import listing, titled


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    hazard: Danger
    threat: Threat | None = None  # if not the hazard's own


def _threat(danger: Danger) -> Threat:
    harm = danger.damage, danger.tags, danger.half, danger.inflicts
    return Threat(danger.name, [ability_named(danger.ability) or "dex"], danger.target or 0, *harm)


def _read(play: Play, call: Call, peril: Peril) -> Peril:
    danger, dc = peril.hazard.model_copy(), options.read_dc(play, call)
    if ability := call.fields.get("save"):
        danger.ability = options.read_ability(ability)
    danger.target = danger.target if dc is None else dc
    danger.damage = None if "rung" in call.flags else options.read_damage(call) or danger.damage
    danger.tags = options.read_tags(play, call, danger.tags)
    danger.rung = danger.rung or "rung" in call.flags
    threat = None if danger.target is None else options.read_threat(play, call, _threat(danger))
    return replace(peril, hazard=danger, threat=threat)


def _resolve(play: Play, peril: Peril) -> None:
    danger, failed = peril.hazard, list(peril.people)
    if danger.target is None:
        play.tell("{}: {}.", danger, failed)
        warn_of_conditional_defences(play, failed if danger.damage else (), danger.tags)
        damage = roll_damage(play, danger.damage, danger.tags) if danger.damage else None
        play.result(damage.total if damage else None)
        for who in failed:
            with record_blow(play, who, tags=danger.tags):
                if damage:
                    deal(play, who, damage)
                inflict(play, who, danger.inflicts)
    else:
        failed = roll_saves(play, peril.people, peril.threat or _threat(danger))
    for who in failed if danger.rung else ():
        lose_rung(play, who)


def _odds(board: Board, who: Combatant | None, danger: Danger) -> str:
    if who is None or danger.target is None:
        return ""
    return save_attempt(board, who, _threat(danger)).check.percent()


def _summary(_board: Board, danger: Danger) -> str:
    costs = [
        " ".join([danger.damage, *danger.tags]) if danger.damage else "",
        danger.inflicts.effect if danger.inflicts else "",
        "a rung" * danger.rung,
    ]
    cost = listing(filter(None, costs)) or "the worst"
    if danger.target is None:
        return f"No save: {cost}."
    half = ", half on a success" * bool(danger.damage and danger.half)
    return f"{titled(_threat(danger).abilities[0])} save or {cost}{half}."


def _card(board: Board, danger: Danger) -> list[Line]:
    lines: list[Line] = [[_summary(board, danger)], [danger.notes]]
    if danger.target is not None:
        lines = [pairs([("DC", danger.target)]), *lines, [], [dim("Odds of making the save")]]
        lines += [
            [Span(who.name, "", STRETCH), Span(_odds(board, who, danger), "strong", -5)]
            for who in board.game.party
        ]
    return lines


def _cells(board: Board, danger: Danger, who: Combatant | None) -> list[str]:
    cost = "rung" if danger.rung else danger.damage or "-"
    return [str(danger.target or "-"), cost, _odds(board, who, danger)]


HAZARDS = Hazards(
    request=Peril,
    model=Danger,
    resolve=_resolve,
    headings={"DC": 3, "dmg": 5, "save": 5},
    cells=_cells,
    summary=_summary,
    card=_card,
)
_SAVE = Option(
    "save", "another ability to save with", options.ability_choices, aliases=("ability",)
)
_RUNG = Option("rung", "in a chase, failing costs a rung and no damage")
HAZARD = hazard_verb(
    _read,
    options=(_SAVE, options.DC, *options.HARM),
    flags=(*EDGES, options.HALF, options.NEGATES, _RUNG),
    example="hazard party major save=con",
)
