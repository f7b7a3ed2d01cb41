"""What is wrong with a game's blocks, beyond the faults that keep them from loading."""

from collections.abc import Iterator

from gmscreen.content.gear import Attack, Item
from gmscreen.content.parts import parts_of
from gmscreen.content.triggers import Step
from gmscreen.engine.checking.entries import command_faults
from gmscreen.engine.checking.sampling import outcome_faults
from gmscreen.engine.checking.trial import Finding, Trial
from gmscreen.engine.checking.triggers import TriggerChecks
from gmscreen.packs.files import PackFile
from gmscreen.packs.formula_faults import formula_faults
from gmscreen.packs.game_names import vocabulary
from gmscreen.packs.yaml import GAME, Place
from gmscreen.rules.core.weapons import is_weapon
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.commands import command_for
from gmscreen.rules.own_game.hazards import OwnHazard
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.usage import names_in
from gmscreen.text import hint_or_choices, words

# In an outcome's name, these leave no doubt that it passes.
_PASSING = {
    *("success", "succeed", "succeeds", "pass", "passes", "hit", "hits", "crit", "critical"),
    *("triumph", "raise", "win", "wins", "yes", "partial", "mixed", "good", "great", "saved"),
    *("regular", "hard", "extreme", "strong", "weak", "full"),
    *("dodged", "parried", "blocked", "defended", "evaded"),
}
_IF_MISSING = {
    "turns": "everyone acts in the order that they joined. Try `turns: d20`, or `turns: none`",
    "checks": "a test is a plain d20. Try `checks: {check: d20 + ability}`",
    "attack": "an attack always hits for its weapon's dice. If that will do: `attack: weapon`",
}


def check_game(trial: Trial, game: GameBlock, triggers: TriggerChecks, file: PackFile) -> None:
    for found in file.entries:
        if isinstance(found.entry, OwnHazard):
            for key, known in (("check", game.checks), ("track", game.tracks)):
                if (name := getattr(found.entry, key)) and name not in known:
                    why = f"no {key} is called {name}.{hint_or_choices(name, known)}"
                    file.fault(found.document, (*found.place, key), why)
        for place, part in parts_of(found.entry):
            if isinstance(part, Attack) and part.track not in ("", *game.tracks):
                why = f"no track is called {part.track}.{hint_or_choices(part.track, game.tracks)}"
                file.fault(found.document, (*found.place, *place, "track"), why)
            if isinstance(part, Item) and is_weapon(part) and part.uses and not part.counter:
                why = f"warning: attacks count its `uses` only with a `counter: {part.id}`."
                file.warn(found.document, (*found.place, *place, "uses"), why)
            if isinstance(part, Attack) and (text := part.damage_formula):
                where = (*found.place, *place, "damage-formula")
                for why in formula_faults(where, text, vocabulary(game, ("weapon",))):
                    file.fault(found.document, where, why)
    if file.game and file.rules == trial.system.source:
        for where, message in (*_faults(trial, game), *triggers.faults(game)):
            file.fault(file.game, (GAME, *where), str(message))
        for where, message in (*_warnings(game), *triggers.warnings(game)):
            file.warn(file.game, (GAME, *where), f"warning: {message}")


def _rolled(game: GameBlock) -> dict[Place, CheckBlock]:
    found: dict[Place, CheckBlock] = {("checks", name): it for name, it in game.checks.items()}
    for at, (own, rule) in enumerate(zip(game.attack, game.attacks, strict=True)):
        found |= {("attack", at): rule} if rule.roll and (own.outcomes or not rule.outcomes) else {}
    return found | {
        ("defence", it): game.defences[it] for it, own in game.defence.items() if own.outcomes
    }


def _faults(trial: Trial, game: GameBlock) -> Iterator[Finding]:
    for place, rule in _rolled(game).items():
        yield from (((*place, *where), why) for where, why in outcome_faults(game, rule))
    for _, refusal in trial.line_faults(["pc Someone", "npc Other"]):
        yield ("sheet",), refusal
        return
    for place, step in parts_of(game):
        if isinstance(step, Step):
            yield from (((*place, *where), why) for where, why in command_faults(trial, step))


def _warnings(game: GameBlock) -> Iterator[Finding]:
    for key, so in _IF_MISSING.items():
        if key not in game.model_fields_set:
            yield (), f"the `{key}` block is missing, so {so}."
    first = next((each.track for each in game.harm if each.track), "")
    is_said = any(each.track and not (each.overflow or each.soaked_by) for each in game.harm)
    if first not in ("", game.tracks[0]) and not is_said:
        usual = game.tracks[0]
        yield ("harm",), f"damage comes off {usual}. Say so, or name another: - {{track: {usual}}}."
    for name in game.of_kind("number"):
        if not names_in(game.sheet[name].start).isdisjoint(game.conditions):
            yield ("sheet", name, "start"), "`start` is worked out once. For always, write `is`."
    for name in (it for it in game.checks if command_for(it) != it):
        why = f"{name} is one of gmscreen's commands, so this one's is {command_for(name)}."
        yield ("checks", name), why
    for place, rule in _rolled(game).items():
        for at, outcome in enumerate(rule.outcomes):
            if outcome.passes is None and outcome.wins and _PASSING.isdisjoint(words(outcome.is_)):
                why = f"{outcome.is_} counts as a pass. Say so with `passes: yes`, or `passes: no`."
                yield (*place, "outcomes", at), why
