"""A hazard's roll is one of the game's checks, and its harm may strike any track."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar

from gmscreen.content.base import Key
from gmscreen.content.reference import Hazard
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.damage import suffered
from gmscreen.rules.core.hazards import threat_of
from gmscreen.rules.core.requests import Attempt, Damage, Fate, HazardRequest
from gmscreen.rules.core.verb import Call, Option, Verb, pick
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.rolls.asking import as_typed, own_words, read_what, taking_outcomes
from gmscreen.rules.own_game.rolls.checks import Asked, plain_hand, rule_called
from gmscreen.rules.own_game.rolls.outcomes import attempt, by_outcome, read, settle
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.steps import suffer
from gmscreen.rules.own_game.tracks.costs import pay_all
from gmscreen.rules.verbs.damage import TYPE
from gmscreen.rules.verbs.hazards import hazard_verb
from gmscreen.text import titled


class OwnHazard(Hazard):
    """With no `target`, `ability` or `check`, nothing avoids it."""

    rung_replaces_damage: ClassVar[bool] = False

    check: Key = ""
    track: Key = ""

    @property
    def losses(self) -> list[str]:
        losses = super().losses
        return [f"{losses[0]} {titled(self.track)}".strip(), *losses[1:]] if self.dice else losses


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    hazard: OwnHazard
    asked: Asked = field(default_factory=Asked)


def _attempts(game: GameBlock, board: Board, peril: Peril, who: Combatant) -> list[Attempt]:
    danger = peril.hazard
    if danger.target is None and not (danger.ability or danger.check):
        return []
    check = pick(danger.check, game.checks, "check") if danger.check else game.hazards.check
    what = read_what(game, board, [who], danger.ability or game.hazards.with_)
    asked = replace(
        peril.asked, ability=what.ability, skill=what.skill, threat=threat_of(board, peril)
    )
    hand = plain_hand(game, board, who, rule_called(game, check), asked, danger.target)
    return [] if hand.is_open else [attempt(hand, "hazard", danger.name)]


def _harm(game: GameBlock, play: Play, peril: Peril, fate: Fate, damage: Damage) -> None:
    scope, danger = GameScope(game, fate.who, play), peril.hazard
    for roll in fate.rolls:
        scope, damage = read(play, roll)[1].afresh(), by_outcome(play, roll, damage)
    amount = suffered(play, fate.who, damage)
    if game.hazards.dealt:
        amount = max(0, scope.plus({"damage": amount}).number(game.hazards.dealt))
    track = pick(danger.track, game.tracks, "track") if danger.track else game.hazards.track
    suffer(play, scope, amount, track, damage.tags)


def hazards_of(game: GameBlock) -> Hazards[Peril, OwnHazard]:
    return Hazards(
        request=Peril,
        model=OwnHazard,
        ability=game.hazards.with_,
        attempts=partial(_attempts, game),
        record=settle,
        harm=partial(_harm, game),
    )


def verb_of(game: GameBlock) -> Verb:
    def as_asked(play: Play, call: Call, peril: Peril) -> Peril:
        asked = as_typed(game, play, call, Asked())
        for who in peril.people:
            pay_all(play, GameScope(game, who, play), asked)
        return replace(peril, asked=asked)

    options, flags = own_words(game)
    own = Option("ability", "what avoids it", aliases=("save",)), TYPE
    verb = hazard_verb(as_asked, options=(*own, *options), flags=flags)
    return taking_outcomes(game, verb, game.checks.values())
