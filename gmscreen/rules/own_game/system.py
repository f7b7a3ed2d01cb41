"""Makes a `System` of a game's blocks."""

from dataclasses import replace
from functools import lru_cache, partial

from gmscreen.content import mechanisms
from gmscreen.content.base import Entry
from gmscreen.content.gear import Item
from gmscreen.content.reference import Condition, Difficulty, Ladder, Rung, Skill
from gmscreen.content.triggers import THIS
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import HarmRules, Play, Public
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import Call, Verb, always
from gmscreen.rules.own_game import hazards, levels, procedures, turns
from gmscreen.rules.own_game.blocks import ConditionBlock, GameBlock
from gmscreen.rules.own_game.chases import chase_of, with_runners
from gmscreen.rules.own_game.combat import attack_verb, attacks, defend_verb
from gmscreen.rules.own_game.commands import UPDATE, as_commands
from gmscreen.rules.own_game.forecasting import forecasting_of
from gmscreen.rules.own_game.phones import acts
from gmscreen.rules.own_game.rolls import check_verbs, forced_rolls, pushes
from gmscreen.rules.own_game.rolls.resolving import checks_of
from gmscreen.rules.own_game.sheet import follow_conditions, sheet_of
from gmscreen.rules.own_game.steps import triggers_of
from gmscreen.rules.own_game.tracks import shared, track_verbs, wounds
from gmscreen.rules.own_game.tracks.aftermath import deal_again
from gmscreen.rules.own_game.tracks.status import keep_status
from gmscreen.rules.own_game.views import display_of
from gmscreen.rules.verbs.registry import SHARED
from gmscreen.text import titled

_ACTS_ON = mechanisms.WITH_ANY_DICE | {"ability", "bonus", "times", "area", "skill", "resist"}
_ACTS_ON |= {"track", "damage-formula"}


@lru_cache(maxsize=16)
def own_system(id: str, source: str) -> System:
    """`source` is the `game` block as JSON, in which `faults_of` has found nothing."""
    game = GameBlock.model_validate_json(source)
    test, *checks = check_verbs.verbs_of(game)
    parts = (pushes, forced_rolls, defend_verb, procedures, track_verbs, levels, turns)
    verbs = (
        attack_verb.verb_of(game),
        hazards.verb_of(game),
        test,
        *as_commands(game, checks),
        *(verb for part in parts for verb in part.verbs_of(game)),
        Verb(UPDATE, "Play by the pack's newer rules", _update, files=True, quiet=always),
    )
    return System(
        id=id,
        title=game.title,
        about=game.about,
        source=source,
        acts_on=_ACTS_ON,
        sheet=with_runners(game, sheet_of(game)),
        turns=turns.turns_of(game),
        combat=attacks.combat_of(game),
        checks=checks_of(game),
        hazards=hazards.hazards_of(game),
        harm=_harm_of(game),
        triggers=triggers_of(game),
        chase=chase_of(game),
        verbs=verbs,
        house_rules=turns.house_rules_of(game),
        sections={"hazards": hazards.OwnHazard},
        built_in=_built_in(game),
        display=display_of(game, verbs),
        public=Public(
            tracks=tuple(name for name in game.tracks if not game.sheet[name].secret),
            values=partial(shared.values, game),
            calling=partial(acts.calling, game),
        ),
        acts=acts.acts_of(game),
        forecast=forecasting_of(game),
    )


def _harm_of(game: GameBlock) -> HarmRules:
    def conditions_changed(play: Play, who: Combatant) -> None:
        follow_conditions(game, play, who)
        keep_status(game, play, who)

    again = partial(deal_again, game)
    return replace(wounds.harm_of(game), deal_again=again, conditions_changed=conditions_changed)


def _built_in(game: GameBlock) -> dict[str, list[Entry]]:
    """What the rules cannot do without, so that it is saved with them."""
    rungs, targets = game.chase.rungs, game.difficulties.items()
    bare = game.unarmed
    ladder = [Rung(name=name) for name in rungs]
    return {
        "items": [Item(name="Unarmed", kind="weapon", damage=bare)] if bare else [],
        "skills": [Skill(name=titled(name), ability=it) for name, it in game.skills.items()],
        "effects": [_condition(name, it) for name, it in game.conditions.items()],
        "difficulties": [Difficulty(name=titled(name), target=it) for name, it in targets],
        "ladders": [Ladder(name="Chase ladder", rungs=ladder, start=rungs[len(rungs) // 2])],
    }


def _condition(name: str, block: ConditionBlock) -> Condition:
    keys = dict(block)
    if at := keys.pop("runs_down"):
        keys["triggers"] = [*block.triggers, {"at": at, "lowers": THIS}]
        keys["triggers"] += (
            [{"at": "fight-end", "ends": THIS}] if at not in ("fight-end", "rest") else []
        )
    return Condition(name=name, **keys)


def _update(play: Play, _: Call) -> None:
    """The engine makes a new system of what this saves."""
    game, newer = play.game, play.content.rules
    if not newer:
        raise Refusal(f"No pack has sound rules for {game.system}, so the game keeps its own.")
    if newer == game.rules:
        raise Refusal("The game has its pack's rules already.")
    system, game.rules = own_system(game.system, newer), newer
    verbs = {verb.name for verb in (*SHARED, *system.verbs)}
    game.queue = [each for each in game.queue if not each.call or each.call.verb in verbs]
    old, play.system = play.system, system
    try:
        for who in game.combatants.values():
            system.sheet.derive(play, who)
            update_status(play, who)
    finally:
        play.system = old
    play.say("The game plays by the pack's newer rules. undo brings back the old.")
