"""Spells of our own, in each list's format and in both wordings."""

import json

import pytest

from gmscreen.engine.search import search
from gmscreen.importers.prose.spells import spell_in

TEXT = (
    "Each creature in a 10-foot cube must make a Dexterity saving throw. A creature takes 2d6 cold "
    "damage on a failed save, or half as much damage on a successful one."
)
HIGHER = "The damage increases by 1d6 for each slot level above 2nd."
SLUSH = {"name": "Slush", "casting_time": "1 action", "duration": "Up to 1 minute"}
BITS = SLUSH | {"level": 2, "range": "30 feet", "concentration": True, "components": ["V", "S"]}
BITS |= {"school": {"name": "Evocation"}}
FIRST = SLUSH | {"desc": TEXT, "higher_level": HIGHER, "range": "30 feet", "school": "evocation"}
FIRST |= {"level": "2nd-level", "concentration": "yes", "ritual": "no", "components": "V, S"}
SECOND = SLUSH | {"desc": TEXT, "higher_level": HIGHER, "range": 30.0, "range_text": "30 feet"}
SECOND |= {"level": 2, "concentration": True, "school": "evocation", "material": False}
SECOND |= {"verbal": True, "somatic": True}
FILES = {
    "5e-bits 2014": [BITS | {"desc": [TEXT], "higher_level": [HIGHER]}],
    "5e-bits 2024": [BITS | {"description": TEXT, "higher_level": HIGHER}],
    "Open5e 1 API": {"count": 1, "results": [FIRST]},
    "Open5e 2 fixture": [{"model": "api_v2.spell", "pk": "slush", "fields": SECOND}],
}


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_spell(read, kind):
    [spell] = read(FILES[kind], "no-hint").spells
    assert spell.model_dump(exclude_defaults=True, by_alias=True) == {
        "name": "Slush",
        "id": "slush",
        "level": 2,
        "school": "Evocation",
        "casting-time": "1 action",
        "reach": "30 feet",
        "duration": "Up to 1 minute",
        "components": "V, S",
        "concentration": True,
        "area": True,
        "save": {"abilities": ["dex"], "half": True},
        "damage": "2d6",
        "tags": ["cold"],
        "scaling": {"dice": "1d6"},
        "notes": f"{TEXT}\n{HIGHER}",
    }


ATTACK = "Make a ranged spell attack. On a hit, the target takes"
ACID = {"damage": "1d6", "tags": ["acid"]}


@pytest.mark.parametrize(
    ("text", "higher", "expected"),
    [
        (
            f"{ATTACK} 1d6 acid damage. The damage increases by 1d6 when you reach 5th level.",
            "",
            ACID | {"spell-attack": True, "scaling": {"dice": "1d6"}},
        ),
        (
            f"{ATTACK} Acid damage equal to 1d6 plus your spellcasting ability modifier.",
            "The damage increases by 1d6 for every two slot levels above 2.",
            ACID
            | {"spell-attack": True, "adds-modifier": True, "scaling": {"dice": "1d6", "every": 2}},
        ),
        (
            "You create two sour darts. Each dart deals 1d6 Acid damage.",
            "The spell creates one more dart for each slot level above 1.",
            ACID | {"times": 2, "scaling": {"times": 1}},
        ),
        (
            "A friend regains Hit Points equal to 2d4 plus your spellcasting ability modifier.",
            "The healing increases by 2d4 for each spell slot level above 1.",
            {"heal": "2d4", "adds-modifier": True, "scaling": {"dice": "2d4"}},
        ),
        (
            "The target must succeed on a Wisdom saving throw or be stunned for the duration. At "
            "the end of each of its turns, it can make another Wisdom saving throw. On a success, "
            "the spell ends.",
            "",
            {"save": {"abilities": ["wis"]}}
            | {"inflicts": {"effect": "stunned", "rounds": 10, "repeat": "end"}},
        ),
        (
            f"{ATTACK} 1d6 acid damage.",
            "A higher slot doubles it.",
            ACID | {"spell-attack": True, "unread": "A higher slot doubles it."},
        ),
        ("Your boots deal an extra 1d4 fire damage on a hit.", "", {"judge": True}),
        ("Whenever it naps, the target regains 2d4 hit points.", "", {"judge": True}),
        ("You gain 1d4 temporary hit points.", "", {"judge": True}),
    ],
)
def test_what_a_spell_rolls(text, higher, expected):
    assert spell_in("Pickle", text, higher, 10) == expected


def test_an_imported_spell_is_found_and_shown_in_full(save, gmscreen, play):
    status, out, _ = gmscreen("import", "--json", save(FILES["5e-bits 2014"], "magic.json"))
    assert (status, json.loads(out)["spells"]) == (0, [{"id": "slush", "name": "Slush"}])
    hit, *_ = search(play(system="d20").engine, "slush", 5)
    assert (hit.name, hit.kind) == ("Slush", "spell")
    assert hit.card().lines[-1] == [f"{TEXT}\n{HIGHER}"]
    assert (
        "Dex save: 2d6 cold, half on a success" in gmscreen("show", "slush", "--system", "d20")[1]
    )


def test_a_spell_without_a_level_costs_only_itself(read):
    imported = read([FIRST | {"name": "Mud", "level": None}, FIRST], "magic.json")
    assert [each.name for each in imported.spells] == ["Slush"]
    assert imported.remarks == ["Passed over Mud: it has no level."]


def test_a_name_loses_its_markup(read):
    spell = {"name": "<b>Glim</b> *Lamp*", "level": 0, "casting_time": "1 action", "desc": "Light."}
    assert read(spell, "a.json").spells[0].name == "Glim Lamp"
