"""The options that several commands share: abilities, DCs, damage and its types."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import standing
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import MOST_ROLLS, Threat
from gmscreen.rules.core.skills import find_skill, skill_choices, skill_entry
from gmscreen.rules.core.verb import Call, Choice, Option, among, pick, starting
from gmscreen.rules.d20.content import ABILITIES, Numbers, ability_named, numbers
from gmscreen.rules.verbs.common import difficulty_choices, opposition
from gmscreen.rules.verbs.damage import known_type, tags_of
from gmscreen.text import field_name


def read_ability(typed: str) -> str:
    name = field_name(typed).removesuffix("-save")
    return ability_named(name) or pick(name, ABILITIES, "ability")


def read_what(board: Board, people: Sequence[Combatant], typed: str) -> str:
    """An ability, a skill's id, or nothing."""
    key = field_name(typed).removesuffix("-check")
    own = any(key in who.skills for who in people)
    if own:
        return key
    return ability_named(key) or find_skill(board, people, key, (), specialities=False)[1]


def read_dc(board: Board, call: Call) -> int | None:
    typed = call.fields.get("dc", call.fields.get("vs"))
    dc = None if typed is None else opposition(board, typed)
    if isinstance(dc, Combatant):
        raise Refusal(f"A save is made against a number, not {dc.name}. Such as: dc=15.")
    return dc


def read_damage(call: Call) -> str | None:
    typed = call.fields.get("damage")
    if typed is None:
        return None
    parse(typed)  # Refuses what is not dice.
    return "".join(typed.split())


def read_tags(board: Board, call: Call, own: Iterable[str] = ()) -> list[str]:
    """A typed damage type replaces the attack's own; a word such as `magical` joins them."""
    figures, typed = numbers(board), tags_of(call)
    typed = [tag if tag in figures.weapon_tags else _whole_tag(figures, tag) for tag in typed]
    retyped = any(tag not in figures.weapon_tags for tag in typed)
    kept = [tag for tag in own if not retyped or tag in figures.weapon_tags]
    return [*kept, *typed, *(each.name for each in MAKES[1:] if each.name in call.flags)]


def _whole_tag(figures: Numbers, typed: str) -> str:
    is_type = any(each.startswith(typed) for each in figures.damage_types)
    return known_type(typed, [*figures.damage_types, *(() if is_type else figures.weapon_tags)])


def read_caught(call: Call) -> int:
    return call.number(CAUGHT.name, MOST_ROLLS, least=1)


def read_member(call: Call, people: Sequence[Combatant]) -> int:
    number = call.number(MEMBER.name, 0, least=1)
    for who in people if number else ():
        if number not in standing(who):
            raise Refusal(f"No member {number} of {who.name} is standing with hit points.")
    return number


def read_threat(play: Play, call: Call, usual: Threat) -> Threat:
    """`usual`, with the options that any save takes."""
    dc, half = read_dc(play, call), usual.half or HALF.name in call.flags
    return replace(
        usual,
        dc=usual.dc if dc is None else dc,
        half=half and NEGATES.name not in call.flags,
        flags=call.flags,
        modifier=play.dice.modifier(),
        caught=read_caught(call),
    )


def read_save(play: Play, call: Call, ability: str, damage: str | None) -> Threat | None:
    """A save that the GM makes up on the spot. None if it has no DC."""
    if (dc := read_dc(play, call)) is None and damage:
        raise Refusal("A save against damage needs a DC, such as dc=15.")
    tags = read_tags(play, call)
    return None if dc is None else read_threat(play, call, Threat("", [ability], dc, damage, tags))


def type_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    return among(*numbers(board).damage_types)(board, call, typed)


def ability_choices(_board: Board, _call: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(short, name) for short, name in ABILITIES.items()))


def _its_ability(board: Board, _people: list[Combatant], what: str) -> str:
    return entry.ability if (entry := skill_entry(board, what)) else ABILITIES.get(what, "")


what_choices = skill_choices(tuple(ABILITIES), _its_ability)
DC = Option("dc", "the number to reach, or a difficulty", difficulty_choices, aliases=("vs",))
DAMAGE = Option("damage", "dice or a number", aliases=("dmg",))
TYPE = Option("type", "the damage type, for resistances", type_choices)
CAUGHT = Option("caught", "how many of a group must save; all unless told")
MEMBER = Option("member", "which of a group that keeps hit points; the worst hurt unless told")
HARM = (DAMAGE, TYPE, CAUGHT)
CRIT = Option("critical", "a critical hit, whatever the roll", aliases=("crit",))
MAGICAL = Option("magical", "it gets past a defence against nonmagical attacks")
MAKES = (
    Option("plain", "an ordinary weapon"),
    MAGICAL,
    Option("silvered", "a silvered weapon", aliases=("silver",)),
    Option("adamantine", "an adamantine weapon"),
)
HALF = Option("half", "half damage; with a save, on a success")
NEGATES = Option("negates", "a successful save takes no damage")
EXACT = Option("exact", "that very amount, whatever they resist")
HIT = Option("hit", "with by= and weapon=: its save and its effects follow too")
