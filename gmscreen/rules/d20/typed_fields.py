"""What a typed field means in this game, and the numbers that a sheet implies."""

import re

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play, TypedField
from gmscreen.rules.core.details import MONEY
from gmscreen.rules.core.effects import find_effect
from gmscreen.rules.core.fields import value_choices
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.core.typed_fields import adjusted_text, nothing_to_adjust
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.d20.character_fields import is_worn, spells_text
from gmscreen.rules.d20.coins import is_coins, with_more
from gmscreen.rules.d20.conditions import EXHAUSTION
from gmscreen.rules.d20.content import ABILITIES, numbers
from gmscreen.rules.d20.defences import KINDS
from gmscreen.rules.d20.pools import ability_bonus, check_pool, damage_dice
from gmscreen.rules.d20.totals import note_total
from gmscreen.rules.verbs.damage import known_type
from gmscreen.text import hint


def reread(play: Play, who: Combatant, typed: TypedField) -> TypedField:
    name, value, sign, spelled_out, _ = typed
    if not sign:
        note_total(who, name)
    if name == "init" and sign and not spelled_out and who.initiative is None:
        return TypedField("init-bonus", sign + value)
    if name in ABILITIES and sign and name not in who.stats:
        raise Refusal(f"{name} is a score, such as {name}=16, and not a bonus.")
    if name == "armour" and value.isdigit():
        return reread(play, who, typed._replace(name="ac"))
    if name == "armour" and not sign and who.kind == "pc":
        return typed._replace(value=_armour_list(play, value))
    if name == "damage" and sign:
        weapon = next(iter(weapons_of(play, who)), None)
        if not (own := weapon and damage_dice(play, who, weapon)):
            raise nothing_to_adjust(who, name)
        return TypedField(name, own + sign + value)
    if name == "spells" and sign:
        listed = who.model_copy(update={"details": {name: spells_text(who)}})
        return TypedField(name, adjusted_text(listed, typed))
    had = who.details.get(MONEY, "")
    if (
        name == MONEY
        and sign
        and is_coins(value)
        and is_coins(had)
        and not (had + value).isdecimal()
    ):
        return TypedField(name, with_more(who.name, had, sign, value))
    if name in KINDS:
        typed = typed._replace(value=_with_whole_types(play, value))
    if name in (*KINDS, "armour") and sign:
        return TypedField(name, adjusted_text(who, typed, "; "))
    skill, _, suffix = name.rpartition("-")
    if suffix in ("bonus", "mod") and (entry := skill_entry(play, skill)):
        return typed._replace(name=entry.id)
    return typed


def _armour_list(play: Play, value: str) -> str:
    """`plate and a shield` is two things."""
    listed = re.sub(r"(?i),? (?:and|with|&|\+) (?:a )?", ", ", value)
    if is_worn(play, listed):
        return listed
    if value.lower() not in ("", "none"):
        names = [it.value for it in value_choices(play, "armour", "")]
        play.warn("No pack has the armour {}, so it gives no AC.{}", value, hint(value, names))
    return value


def _with_whole_types(board: Board, value: str) -> str:
    """In a plain list, the start of a type is enough, and a slip is refused."""
    if not re.fullmatch(r"[a-z]+(, ?[a-z]+)*", value, re.IGNORECASE) or value.lower() == "none":
        return value
    known = numbers(board).damage_types
    return re.sub(r"\w+", lambda word: known_type(word[0].lower(), known), value)


def implied(board: Board, who: Combatant, name: str) -> int | None:
    figures = numbers(board)
    if name == EXHAUSTION:
        return effect.level if (effect := find_effect(board, who, name)) else 0
    if name == "passive":
        return figures.passive + check_pool(board, who, "perception").bonus
    if name in ("init-bonus", "proficiency"):
        return figures.proficiency if name == "proficiency" else 0
    skill = skill_entry(board, name)
    if skill or name.endswith("-save"):
        return ability_bonus(board, who, skill.ability if skill else name[:3]) or 0
    return None
