"""Hazards: a check to avoid one, and damage, an effect or a lost rung for failing."""

from dataclasses import dataclass, field, replace
from functools import partial

from gmscreen.content.base import Key, Text
from gmscreen.content.reference import Hazard
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import record_blow
from gmscreen.rules.core.requests import HazardRequest
from gmscreen.rules.core.verb import Call, Option, Verb, pick
from gmscreen.rules.own_game.blocks import CheckBlock, GameBlock
from gmscreen.rules.own_game.check_verbs import as_typed, own_words, read_what, roll_with
from gmscreen.rules.own_game.checks import Asked, Hand, has_a_bar, plain_hand, rule_called
from gmscreen.rules.own_game.fallback import UNKNOWN, or_else
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.steps import suffer
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.damage import TYPE, known_tags
from gmscreen.rules.verbs.requests import hazard_verb
from gmscreen.rules.views.lines import STRETCH, Line, Span, dim, pairs
from gmscreen.text import listing, titled


class OwnHazard(Hazard):
    """With no `target`, `ability` or `check`, nothing avoids it."""

    check: Key = ""
    track: Key = ""
    half: bool = False  # a success halves the damage instead of avoiding it
    effect: Text = ""


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    hazard: OwnHazard
    asked: Asked = field(default_factory=Asked)


def _rule(game: GameBlock, danger: OwnHazard) -> CheckBlock:
    check = pick(danger.check, game.checks, "check") if danger.check else game.hazards.check
    return rule_called(game, check)


def _hand(
    game: GameBlock, board: Board, who: Combatant, danger: OwnHazard, asked: Asked
) -> Hand | None:
    if danger.target is None and not (danger.ability or danger.check):
        return None
    rule = _rule(game, danger)
    what = read_what(game, board, [who], danger.ability or game.hazards.with_)
    asked = replace(asked, ability=what.ability, skill=what.skill)
    hand = plain_hand(game, board, who, rule, asked, danger.target)
    return None if hand.is_open else hand


def _resolve(game: GameBlock, play: Play, peril: Peril) -> None:
    danger = peril.hazard
    hands = [_hand(game, play, who, danger, peril.asked) for who in peril.people]
    if not all(hands):
        play.tell("{}: {:is} caught in it.", danger, peril.people)
        for who in peril.people:
            _suffer(play, GameScope(game, who, play), danger, passed=False)
        return
    for passed, scope in roll_with(play, filter(None, hands), "hazard", danger.name):
        if danger.half or not passed:
            _suffer(play, scope, danger, passed=passed)


def _suffer(play: Play, scope: GameScope, danger: OwnHazard, *, passed: bool) -> None:
    game, who = scope.game, scope.who
    if danger.rung and not passed:
        lose_rung(play, who)
        return
    with record_blow(play, who, None, danger.tags):
        if danger.damage:
            throw = play.dice.amount(danger.damage, f"Damage to {who.name}")
            play.working("Damage {}{}.", throw.working, ", halved" * passed)
            amount = max(0, throw.total) // (1 + passed)
            if game.hazards.dealt:
                amount = max(0, scope.afresh().plus({"damage": amount}).number(game.hazards.dealt))
            track = pick(danger.track, game.tracks, "track") if danger.track else game.hazards.track
            suffer(play, scope.afresh(), amount, track, danger.tags)
        if danger.effect and not passed and who.present:
            give_effect(play, who, danger.effect)


def _loss(danger: OwnHazard) -> str:
    return "rung" if danger.rung else (danger.damage or "").replace("x", "×")


def _cost(game: GameBlock, danger: OwnHazard) -> str:
    loss = f"{_loss(danger)} {game.titles.get(danger.track, '')}".strip()
    return listing(filter(None, (loss, danger.effect)))


def _summary(game: GameBlock, _: Board, danger: OwnHazard) -> str:
    cost = f"Failing: {_cost(game, danger)}." * bool(danger.effect or danger.track)
    return f"{cost} {danger.notes}".strip()


@or_else(UNKNOWN)
def _odds(game: GameBlock, board: Board, who: Combatant, danger: OwnHazard) -> str:
    hand = _hand(game, board, who, danger, Asked())
    return hand.check("").percent() if hand else ""


@or_else(UNKNOWN)
def _roll(game: GameBlock, danger: OwnHazard) -> str:
    if danger.target is not None and has_a_bar(_rule(game, danger)):
        return str(danger.target)
    return game.titles.get(danger.ability, danger.ability.title())[:3]


def _cells(game: GameBlock, board: Board, danger: OwnHazard, who: Combatant | None) -> list[str]:
    return [_roll(game, danger), _loss(danger), _odds(game, board, who, danger) if who else ""]


def _card(game: GameBlock, board: Board, danger: OwnHazard) -> list[Line]:
    costs = [("Failing costs", cost)] if (cost := _cost(game, danger)) else []
    target = [("Target", danger.target)] * (danger.target is not None)
    lines: list[Line] = [pairs([*target, *costs]), [danger.notes]]
    odds = {who.name: _odds(game, board, who, danger) for who in board.game.party}
    if any(odds.values()):
        name = danger.ability or game.hazards.with_
        lines += [
            [],
            [dim(f"To avoid it{name and ', with '}{game.titles.get(name, titled(name))}")],
        ]
        lines += [[Span(who, "", STRETCH), Span(each, "", -5)] for who, each in odds.items()]
    return lines


def hazards_of(game: GameBlock) -> Hazards[Peril, OwnHazard]:
    return Hazards(
        request=Peril,
        model=OwnHazard,
        resolve=partial(_resolve, game),
        headings={"vs": 3, "dmg": 6, "odds": 5},
        cells=partial(_cells, game),
        summary=partial(_summary, game),
        card=partial(_card, game),
    )


def verb_of(game: GameBlock) -> Verb:
    def read(play: Play, call: Call, peril: Peril) -> Peril:
        tags = [*peril.hazard.tags, *known_tags(play, call, peril.people)]
        danger = peril.hazard.model_copy(update={"tags": tags})
        danger.target = call.number("vs") if "vs" in call.fields else danger.target
        danger.ability = call.fields.get("ability", danger.ability)
        return replace(peril, hazard=danger, asked=as_typed(game, play, call, Asked()))

    options, flags = own_words(game)
    own = Option("ability", "what avoids it"), Option("vs", "another target number"), TYPE
    return hazard_verb(read, options=(*own, *options), flags=flags)
