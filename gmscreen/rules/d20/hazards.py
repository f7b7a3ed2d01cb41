"""Hazards: a save against a DC, and damage, a condition or a lost rung for failing."""

from dataclasses import replace

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.d20 import words
from gmscreen.rules.d20.content import Danger
from gmscreen.rules.d20.damage import afflict, deal, roll_damage, warn_of_conditional_defences
from gmscreen.rules.d20.pools import EDGES
from gmscreen.rules.d20.saves import CAUGHT, Threat, roll_saves, save_check
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.common import HAZARD
from gmscreen.rules.views.hazards import listed_hazards
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, pairs
from gmscreen.text import listing, titled


def _threat(danger: Danger) -> Threat:
    ability = words.ability_named(danger.ability) or "dex"
    harm = danger.damage, danger.tags, danger.half, danger.inflicts
    return Threat(danger.name, [ability], danger.target or 0, *harm)


def hazard(play: Play, call: Call) -> None:
    danger, people = play.content[Danger].find(call.word("hazard")), call.who()
    dc, ability = words.read_dc(play, call), call.fields.get("save", call.fields.get("ability"))
    usual, rung = _threat(danger), danger.rung or "rung" in call.flags
    threat = replace(
        usual,
        abilities=[words.read_ability(ability)] if ability else usual.abilities,
        dc=usual.dc if dc is None else dc,
        damage=None if "rung" in call.flags else words.read_damage(call) or usual.damage,
        tags=words.read_tags(play, call, usual.tags),
        half=(usual.half or "half" in call.flags) and "negates" not in call.flags,
    )
    if dc is None and danger.target is None:
        _befall(play, people, threat)
        failed = people
    else:
        saves = roll_saves(play, call, people, threat)
        play.result(saves.first.total, saves.first.outcome)
        failed = saves.failed
    for who in failed if rung else ():
        lose_rung(play, who)


def _befall(play: Play, people: list[Combatant], threat: Threat) -> None:
    play.entry.target = people[-1].id
    play.tell(f"{threat.name}: {listing(who.name for who in people)}.")
    warn_of_conditional_defences(play, people, threat.tags)
    damage = roll_damage(play, threat.damage, threat.tags) if threat.damage else None
    play.result(sum(part.amount for part in damage.parts) if damage else None)
    for who in people:
        with record_blow(play, who, tags=threat.tags):
            if damage:
                deal(play, who, damage)
            afflict(play, who, threat.inflicts)


def _odds(board: Board, who: Combatant | None, danger: Danger) -> str:
    if who is None or danger.target is None:
        return ""
    return save_check(board, who, _threat(danger)).percent()


def _summary(danger: Danger) -> str:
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


def _card(board: Board, danger: Danger) -> Card:
    lines: list[Line] = [[_summary(danger)], [danger.notes]]
    if danger.target is not None:
        lines = [pairs([("DC", danger.target)]), *lines, [], [dim("Odds of making the save")]]
        lines += [
            [Span(who.name, "", STRETCH), Span(_odds(board, who, danger), "strong", -5)]
            for who in board.game.party
        ]
    return Card(danger.name, lines)


def view(board: Board, who: Combatant | None) -> View:
    def row(danger: Danger) -> Row:
        line = [
            Span(danger.name, "", STRETCH),
            Span(str(danger.target or "-"), "strong", -3),
            Span("rung" if danger.rung else danger.damage or "-", "", -5),
            Span(_odds(board, who, danger), "", -5),
        ]
        return Row(
            [line],
            danger.id,
            prompt="hazard",
            note=_summary(danger),
            card=lambda: _card(board, danger),
        )

    dangers = listed_hazards(board, Danger)
    whose = f"for {who.name}" if who else ""
    head = [dim(whose, STRETCH), dim("DC", -3), dim("dmg", -5), dim("save", -5)]
    return View([row(danger) for danger in dangers], [head])


VERBS = (
    replace(
        HAZARD,
        rule=hazard,
        options=(
            Option("save", "another ability to save with", words.ability_choices),
            Option("ability", "the same as save", words.ability_choices),
            words.DC,
            words.DC_AS_VS,
            *words.DAMAGE,
            words.TYPE,
            CAUGHT,
        ),
        flags=(
            *EDGES,
            words.HALF,
            words.NEGATES,
            Option("rung", "in a chase, failing costs a rung and no damage"),
        ),
        example="hazard party major save=con",
    ),
)
