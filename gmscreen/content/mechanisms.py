"""The keys of attacks and specials that a system may or may not act on.

A system declares its own as `acts_on`, and `check` warns of the others. A name here is a key, a key
inside `save` or `inflicts`, or a special's `kind`. Those that are not here work in every system, or
are only shown.
"""

from collections.abc import Iterator

from pydantic import BaseModel

from gmscreen.content.gear import SavingThrow
from gmscreen.content.specials import Trait
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import Inflict
from gmscreen.content.usage import Usable

WITH_ANY_DICE = frozenset().union(  # what every system that rolls dice acts on
    ("save", "save.damage", "save.tags", "hit-inflicts"),
    (f"inflicts.{key}" for key in ("also", "until", "repeat", "damage", "tags")),
    ("inflicts.escape", "inflicts.escape-by"),
    ("spells", "spellcasting", "slot", "regenerate", "legendary-resistance"),
)
EVERY = WITH_ANY_DICE.union(
    ("ability", "bonus", "times", "area", "skill", "range-per-strength", "two-handed"),
    ("track", "damage-formula"),
    ("poison", "grip", "swallow", "resist", "summon", "grow", "at-zero"),
)


def ignored_keys(part: BaseModel, acts_on: frozenset[str]) -> Iterator[tuple[str, str]]:
    """Each key of one model that such a system does not act on, and what to tell its author.

    The key is empty if the whole model is ignored.
    """
    ignored = EVERY - acts_on
    if isinstance(part, Spell) and "spells" in ignored:
        yield "", "this game's rules cast no spells, so this one is only for looking up."
    elif isinstance(part, Trait) and (kind := getattr(part, "kind", "")) in ignored:
        yield "kind", f"this game's rules do not act on `{kind}`, so it is yours to apply."
    elif isinstance(part, Usable | SavingThrow | Inflict):
        prefix = {SavingThrow: "save.", Inflict: "inflicts."}.get(type(part), "")
        for name, field in type(part).model_fields.items():
            key = field.alias or name
            if prefix + key in ignored and getattr(part, name) != field.default:
                yield key, f"this game's rules do not act on `{key}`, so it is yours to apply."
