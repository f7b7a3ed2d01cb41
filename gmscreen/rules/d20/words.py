"""Reading what a GM types: abilities, DCs, damage and its types."""

from collections.abc import Iterable

from gmscreen.content.reference import Skill
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.core.verb import Call, Choice, Option, among, pick, starting
from gmscreen.rules.d20.content import ABILITIES, numbers
from gmscreen.rules.verbs.common import difficulty_choices, opposition
from gmscreen.rules.verbs.wounds import tags_of
from gmscreen.text import field_name


def ability_named(typed: str) -> str | None:
    """`dex` or `dexterity`, or anything between."""
    key = typed.lower()
    fits = (short for short, name in ABILITIES.items() if name.lower().startswith(key))
    return next(fits, None) if len(key) >= 3 else None


def read_ability(typed: str) -> str:
    name = field_name(typed).removesuffix("-save")
    return ability_named(name) or pick(name, ABILITIES, "ability")


def read_what(board: Board, people: Iterable[Combatant], typed: str) -> str:
    """An ability, a skill's id, or nothing."""
    if not typed:
        return ""
    key = field_name(typed).removesuffix("-check")
    if any(key in who.skills for who in people):
        return key
    return ability_named(key) or board.content[Skill].find(key).id


def read_dc(board: Board, call: Call) -> int | None:
    typed = call.fields.get("dc", call.fields.get("vs"))
    dc = None if typed is None else opposition(board, typed)
    if isinstance(dc, Combatant):
        raise Refusal(f"A save is made against a number, not {dc.name}. Such as: dc=15.")
    return dc


def read_damage(call: Call) -> str | None:
    typed = call.fields.get("damage", call.fields.get("dmg"))
    if typed is None:
        return None
    parse(typed)
    return "".join(typed.split())


def read_tags(board: Board, call: Call, own: Iterable[str] = ()) -> list[str]:
    """A typed damage type replaces the attack's own; a word such as `magical` joins them."""
    figures, typed = numbers(board), tags_of(call)
    known = [*figures.damage_types, *figures.weapon_tags]
    fits = ([each for each in known if each.startswith(tag)] for tag in typed)
    typed = [fit[0] if len(fit) == 1 else tag for tag, fit in zip(typed, fits, strict=True)]
    retyped = any(tag not in figures.weapon_tags for tag in typed)
    kept = [tag for tag in own if not retyped or tag in figures.weapon_tags]
    return [*kept, *typed, *["magical"] * (MAGICAL.name in call.flags)]


def type_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    return among(*numbers(board).damage_types)(board, call, typed)


def ability_choices(_board: Board, _call: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(short, name) for short, name in ABILITIES.items()))


def what_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    skills = (Choice(each.id, each.ability) for each in board.content[Skill].all())
    return [*ability_choices(board, call, typed), *starting(typed, skills)]


DC = Option("dc", "the number to reach, or a difficulty", difficulty_choices)
DC_AS_VS = Option("vs", "the same as dc", difficulty_choices)
DAMAGE = (Option("damage", "dice or a number"), Option("dmg", "short for damage"))
TYPE = Option("type", "the damage type, for resistances", type_choices)
MAGICAL = Option("magical", "it gets past a defence against nonmagical attacks")
HALF = Option("half", "half damage; with a save, on a success")
NEGATES = Option("negates", "a successful save takes no damage")
