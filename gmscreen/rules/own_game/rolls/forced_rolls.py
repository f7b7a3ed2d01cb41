"""Rolls that the rules force on someone: saves, morale, and those that steps call for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gmscreen.content.parts import parts_of
from gmscreen.content.triggers import Step
from gmscreen.dice.check import Pool
from gmscreen.dice.formulas import Value
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.amounts import shown
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import rolled_damage, suffered
from gmscreen.rules.core.morale import MORALE, morale_roll
from gmscreen.rules.core.requests import Attempt, Threat
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.saves import behind_save, follow_save
from gmscreen.rules.core.steps import OWED, roll_step
from gmscreen.rules.core.verb import Call, Option, Param, Verb, among, pick, whole
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.damage import track_struck
from gmscreen.rules.own_game.combat.strikes import Strike, bare_scope
from gmscreen.rules.own_game.rolls import checks
from gmscreen.rules.own_game.rolls.asking import is_dice, need_an_ability
from gmscreen.rules.own_game.rolls.checks import Asked, hand_for, rule_called
from gmscreen.rules.own_game.rolls.outcomes import attempt, by_outcome, read, settle
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.steps import suffer, with_its_track
from gmscreen.rules.own_game.usage import names_in
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.saves import owed
from gmscreen.text import slug

MORALE_CHECK = "morale"


def _rolled_steps(game: GameBlock) -> dict[str, Step]:
    """Each of the blocks' steps that calls for a check, by the name that a command gives it."""
    found: dict[str, Step] = {}
    for place, step in parts_of(game):
        if isinstance(step, Step) and step.check and "triggers" not in place:
            name = slug(step.name or step.check)
            found[f"{name}-{len(found) + 1}" if name in found else name] = with_its_track(
                game, step
            )
    return found


def _owed(game: GameBlock, steps: dict[str, Step], play: Play, call: Call) -> None:
    """Any of the game's own rolls can be made by name, whether it waits or not."""
    is_a_triggers = call.word("roll") not in steps and any(it.owed for it in play.game.queue)
    if (play.answered and play.answered.owed) or is_a_triggers:
        owed(play, call)
        return
    step = steps[pick(call.word("roll"), steps, "roll")]
    pairs = (each.partition(":") for each in call.fields.get("given", "").split(",") if each)
    given: dict[str, Value] = {name: whole(name, number) for name, _, number in pairs}
    target = find_one(play.game, call.fields["target"]) if "target" in call.fields else None
    for who in call.who():
        scope = GameScope(game, who, play, target, None, given)
        roll_step(play, step, scope.but(modifier=play.dice.modifier()), who)


def _attempt(game: GameBlock, play: Play, who: Combatant, threat: Threat) -> Attempt:
    """By the check called `save`, or else the first, with the best of the threat's abilities."""
    ratings = {name: GameScope(game, who, play).rating(name) for name in threat.abilities}
    highest = {name: bounds(it)[1] for name, it in ratings.items() if not isinstance(it, str)}
    best = checks.rolling(game, max(highest, key=highest.__getitem__, default=""))
    asked = replace(best, modifier=threat.modifier, flags=threat.flags, threat=threat)
    hand = checks.plain_hand(game, play, who, rule_called(game, "save"), asked, threat.dc)
    if hand.is_open:
        raise Refusal(f"The save against {threat.name} needs a `target`.")
    return attempt(hand, "save", threat.name, threat.source)


def save(game: GameBlock, play: Play, who: Combatant, threat: Threat) -> bool:
    [roll] = roll_all(play, [_attempt(game, play, who, threat)])
    return settle(play, roll)[0].wins


def _by_formula(game: GameBlock, play: Play, threat: Threat, people: Sequence[Combatant]) -> str:
    weapon, using = threat.weapon, play.using
    if not (weapon and weapon.damage_formula and is_saved_against(weapon)):
        return ""
    assert isinstance(using, Strike)
    return shown(bare_scope(game, play, using, people[0]).pool("this.weapon"))


def resist(game: GameBlock, play: Play, people: Sequence[Combatant], threat: Threat) -> None:
    """Each saves, and then the damage is rolled once for all."""
    rolls = roll_all(play, [_attempt(game, play, who, threat) for who in people])
    passes = [settle(play, roll)[0].wins for roll in rolls]
    is_harmful = threat.half or not all(passes)
    dice = (threat.damage or _by_formula(game, play, threat, people)) if is_harmful else None
    damage = rolled_damage(play, dice, threat.tags) if dice else None
    for who, roll, passed in zip(people, rolls, passes, strict=True):
        outcome, scope = read(play, roll)
        track = track_struck(game, threat.weapon, who, play)
        if not (damage and (threat.half or not passed) and (outcome.takes or track)):
            follow_save(play, who, threat, damage, passed=passed)
            continue
        own = by_outcome(play, roll, behind_save(play, threat, damage, passed=passed))
        with record_blow(play, who, threat.source, threat.tags):
            suffer(play, scope.afresh(), suffered(play, who, own), track, own.tags)
            follow_save(play, who, threat, None, passed=passed)


def morale(game: GameBlock, board: Board, who: Combatant) -> Attempt | None:
    """The game's own check, or else the upper half of its usual dice."""
    if rule := game.checks.get(MORALE_CHECK):
        need_an_ability(game, rule, Asked())
        if (hand := hand_for(GameScope(game, who, board), rule, Asked())).is_open:
            raise Refusal("The morale check has no number to reach.")
        return attempt(hand, "test", MORALE)._replace(against="")
    dice = (rule_called(game, "").roll or "").partition("+")[0].strip()
    if names_in(dice) or not is_dice(dice):
        return None
    return morale_roll(who, Pool(dice), -(-sum(bounds(parse(dice))) // 2))


def verbs_of(game: GameBlock) -> list[Verb]:
    steps = _rolled_steps(game)
    params = SELECTED, Param("roll", choices=among(*steps))
    given = (Option("given", "the figures that led to it"), Option("target", "the other party"))
    does = "Make a roll that the rules call for, with what follows"
    verb = Verb(OWED, does, partial(_owed, game, steps), params, given, rolls=True)
    return [verb] if steps else []
