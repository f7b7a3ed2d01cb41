"""The names that a formula may use, at each place in a game's blocks."""

from collections.abc import Iterable

from gmscreen.content.parts import Place
from gmscreen.content.triggers import Step
from gmscreen.dice.faces import READINGS
from gmscreen.packs.formula_faults import ASKED, ROLLED, Vocabulary
from gmscreen.rules.core.scope import OF_ANYONE, OF_THE_FIGHT
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.scope import OF_A_BLOW
from gmscreen.rules.own_game.this_turn import ATTACKS_MADE
from gmscreen.text import slug

_WITHOUT_A_TARGET = ("turns", "chase", "triggers", "conditions", "shared", "flags", "options")
_OF_THE_ATTACK = ("total", "natural", "margin", "passes", "critical")  # to a defence


def vocabulary(game: GameBlock, place: Place, above: Iterable[Step] = ()) -> Vocabulary:
    """`above` are the steps whose roll leads to that place."""
    sheet, given = [*game.sheet, *game.skills], _given_at(game, place)
    own = [*sheet, *(f"max-{name}" for name in game.tracks), *game.conditions, *OF_ANYONE]
    if given is not None:
        own += (*OF_THE_FIGHT, *game.flags, *game.shared, ATTACKS_MADE)
        given += [] if place[0] in _WITHOUT_A_TARGET else ["target."]
        for step in above:
            given += game.checks[step.check].reads if step.check in game.checks else ()
            given += ["total"] if step.roll else ["total", "margin"] if step.check else []
    words = [slug(word) for each in game.sheet.values() for word in each.words or ()]
    advice = " Add it to `sheet`, `shared`, `conditions` or `flags`."
    return Vocabulary(own, given or (), advice, sheet, words)


def _given_at(game: GameBlock, place: Place) -> list[str] | None:
    """The names that the moment gives. None where there is no moment, only a sheet."""
    top, own = place[0], [step for step in place[1:] if isinstance(step, str)]
    own = own[1:] if top in ("checks", "defence", "sheet") else own
    typed = [*game.flags, *game.options]
    armed = [*typed, "weapon", "weapon.", "bonus", *game.kinds_of_attack]
    if top == "turns" and own == ["last"]:
        return ["weapon."]
    if top == "shared":
        return ["over"]
    if top == "weapon":
        return typed
    if top == "checks":
        return _in_a_check(game.checks[str(place[1])], own, typed)
    if top == "attack":
        return _in_a_check(game.attacks[int(place[1])], own, armed)
    if top == "defence" and own[-1:] == ["damage"]:
        return [name for each in game.attacks for name in _in_a_check(each, ["damage"], armed)]
    if top == "defence":
        figures = (*_OF_THE_ATTACK, *(name for each in game.attacks for name in each.reads))
        theirs = [] if own[0] in ("when", "usual") else [f"attack.{name}" for name in figures]
        return _in_a_check(game.defences[str(place[1])], own, [*armed, *theirs])
    if top == "harm" and game.harm[int(place[1])].overflow and own == ["when"]:
        return ["damage", "damage."]
    if top == "harm" or (top == "sheet" and own[:1] == ["at-limit"]):
        more = [it for it in ("critical", "melee") if it not in (*game.sheet, *game.skills)]
        return [*OF_A_BLOW, *more, "damage.", "weapon."]
    if top == "hazards":
        return [*ASKED, *typed, *ROLLED, "damage"]
    if top == "sheet" or own == ["ties"]:
        return None
    if top == "chase" and own != ["roll"]:
        return ["slowest.", "driving", *(["target."] if own == ["escapes"] else [])]
    if top == "conditions":
        return ["level", "source."]
    if top in ("procedures", "flags", "options"):
        return typed
    return ["damage"] if own == ["felled"] or top == "after-healing" else []


def _in_a_check(rule: CheckBlock, keys: list[str], given: list[str]) -> list[str]:
    """`keys` lead from the check to the formula."""
    if keys[0] in ("when", "usual", "spends"):
        return [*given]
    given = [*ASKED, "with.", *given]
    read = (f"{name}.{each}" for name in rule.also for each in READINGS)
    reads = [*rule.reads][: [*rule.reads].index(keys[1]) if keys[0] == "reads" else None]
    rolled = [*ROLLED, *rule.dice, *rule.also, *read, *reads] if rule.roll else []
    if keys[0] in ("push", "pushes"):
        before = [f"before.{name}" for name in (*rolled, "vs")]
        return [*given, *before, *(rolled if "cost" in keys else (*rule.dice, *rule.early_reads))]
    if keys[0] in ("roll", "vs", "under", "also", "dice"):
        return [*given, *rule.early_reads, *(rule.dice if keys[0] == "roll" else ())]
    more = {"dealt": ["damage"], "then": ["damage", "dealt"]}.get(keys[0], [])
    return given + rolled + (["damage"] if keys[-1] == "takes" else more)
