"""Each field takes what a GM would mean, or refuses."""

from functools import reduce

import pytest

from gmscreen.errors import Refusal
from gmscreen.rules.core.fields import field_names
from tests.support.packs import write
from tests.support.systems import EVERY

CASTS = {
    "d20": 'pc Ann hp=20 ac=14 dex=16 attack=5 damage=1d8+3 speed="30 ft." resistances=fire\npc Bo',
    "onedice": "pc Ann strong=2 blades=2 weapon=sword\nmooks 5 Cultists",
    "turps": "pc Ann moves=3",
    "malevolence": "pc Ann class=killer white=3 clips=1",
    "hypersleep": "pc Ann items=axe",
    "cairn": "pc Ann hp=5 str=12 armour=1",
    "my-2d6": "pc Ann bold=1",
}


def value(table, path, name="Ann"):
    return reduce(lambda found, key: found[key], path.split("."), table[name])


@pytest.mark.parametrize(
    ("system", "fields", "path", "expected"),
    [
        ("d20", "ac=+5", "stats.ac", 19),
        ("d20", "ac=-2", "stats.ac", 12),
        ("d20", "ac+=2", "stats.ac", 16),
        ("d20", "ac==-2", "stats.ac", -2),
        ("d20", "armour=+1", "stats.ac", 15),
        ("d20", "hp-=3", "tracks.hp", 17),
        ("d20", "hp+=9", "tracks.hp", 20),
        ("d20", "hp=-99", "status", "dying"),
        ("d20", "temp+=5", "tracks.temp", 5),
        ("d20", "dex=+2", "stats.init-bonus", 4),
        ("d20", "attack=+7", "stats.attack-bonus", 7),
        ("d20", "dex-save=-1", "stats.dex-save", -1),
        ("d20", "dex-save+=1", "stats.dex-save", 4),
        ("d20", "stealth=+2", "skills.stealth", 2),
        ("d20", "stealth+=2", "skills.stealth", 5),
        ("d20", "stealth=0", "skills.stealth", 0),
        ("d20", "stealth-bonus=7", "skills", {"stealth": 7}),
        ("d20", "init=+2", "stats.init-bonus", 2),
        ("d20", "init=15 init+=2", "initiative", 17),
        ("d20", "passive=16", "stats.passive", 16),
        ("d20", "spell-dc=15", "stats.spell-dc", 15),
        ("d20", "skill:age=3", "skills.age", 3),
        ("d20", 'items="+1 ring",rope items-=rope', "items", ["+1 ring"]),
        ("onedice", "items+=staff", "items", ["Sword", "staff"]),
        ("onedice", "items=+staff", "items", ["Sword", "staff"]),
        ("onedice", "items+=staff items+=hat items-=sword", "items", ["staff", "hat"]),
        ("onedice", "weapon+=dagger", "items", ["Sword", "Dagger"]),
        ("onedice", "weapon=dagger items=hat", "items", ["hat", "Dagger"]),
        ("onedice", "defence=+2", "stats.defence", 8),
        ("onedice", "blades=+1", "skills.blades", 3),
        ("onedice", "climb+=1", "skills.climb", 1),
        ("turps", "luck-=3", "tracks.luck", 17),
        ("turps", "jump=+3", "skills.jump", "muscle"),
        ("malevolence", "dudeness=+1", "stats.dudeness", 4),
        ("malevolence", "white-=1", "tracks.white", 2),
        ("hypersleep", "items+=lantern items-=axe", "items", ["Lantern"]),
        ("cairn", "str=-2", "tracks.str", 10),
        ("cairn", "armour=+1", "stats.armour", 2),
        ("my-2d6", "bold=+2", "stats.bold", 2),
        ("my-2d6", "bold+=1", "stats.bold", 2),
    ],
)
def test_what_set_makes_of(play, system, fields, path, expected):
    assert value(play(f"{CASTS[system]}\nset Ann {fields}", system), path) == expected


@pytest.mark.parametrize(
    ("fields", "name", "expected"),
    [
        ("speed+=10", "speed", "40 ft."),
        ("resistances+=col", "resistances", "fire; cold"),
        ("resistances=fire,cold,acid resistances-=cold", "resistances", "fire,acid"),
        ("languages+=Elvish", "languages", "Elvish"),
    ],
)
def test_words_and_the_numbers_in_them_are_adjusted(play, fields, name, expected):
    table = play(f"{CASTS['d20']}\nset Ann {fields}", "d20")
    assert table.engine.game.combatants[1].details[name] == expected


@pytest.mark.parametrize(
    ("system", "line", "cause"),
    [
        ("d20", "set Bo ac=+5", "no ac to adjust"),
        ("d20", "set Bo hp-=5", "no hp to adjust"),
        ("d20", "set Bo attack+=1", "no attack-bonus to adjust"),
        ("d20", "set Ann str=+3", "is a score"),
        ("d20", "set Ann age=30", "fact:age="),
        ("d20", "set Ann ac=14 ac=15", "given twice"),
        ("d20", "set Ann resistances=fier", "Did you mean fire?"),
        ("d20", "set Ann resistances-=cold", "no cold to take"),
        ("d20", "set Ann side+=foe", "cannot be adjusted"),
        ("d20", "set Ann items-=rope", "no carried item"),
        ("d20", "save Ann dex dc=+2", "takes no sign"),
        ("d20", "attack Ann Bo times+=1", "takes no sign"),
        ("d20", "effect Ann burning damage=d6 type=fier", "Did you mean fire?"),
        ("onedice", "pc Al strong=+2", "no sign"),
        ("onedice", "set Ann age=30", "skill:age="),
        ("onedice", "ammo Ann +2 3", "one number"),
        ("onedice", "award party 10 20", "one number"),
        ("onedice", "reinforce Cultists 2 3", "one number"),
        ("turps", "set Ann jump+=1", "no rating"),
        ("malevolence", "ammo Ann clips+=1", "clips=+1"),
    ],
)
def test_what_is_refused(play, system, line, cause):
    assert cause in play(CASTS[system], system).refusal(line)


def test_a_newcomer_is_adjusted_from_the_packs_numbers(play):
    table = play("add zombie defence=+1 health+=3\nheal Zombie 9")
    assert (value(table, "stats.defence", "Zombie"), table["Zombie"]["tracks"]["health"]) == (
        10,
        12,
    )


def test_replacing_what_is_carried_names_what_has_gone(play):
    assert "no longer has Sword" in play(f"{CASTS['onedice']}\nset Ann items=hat").last["text"]


def test_a_spell_dc_is_acted_on(play):
    write(
        "mage.yaml",
        """
        system: d20
        spells: [{name: Singe, level: 0, damage: 4, save: {abilities: [dex]}}]
        creatures:
          - {name: Mage, specials: [{kind: spellcasting, dc: 11, at-will: [singe]}]}
        """,
    )
    table = play("pc Ann hp=9\nadd mage spell-dc=15\nattack Mage Ann singe 14", "d20")
    assert table["Ann"]["tracks"]["hp"] == 5


def test_a_scene_may_still_give_a_skill_of_its_own(play):
    write("own.yaml", "system: onedice\nencounters: [{name: Den, do: [npc Imp juggling=2]}]")
    assert play("open den")["Imp"]["skills"] == {"juggling": 2}


@pytest.mark.parametrize("system", EVERY)
def test_adding_to_any_number_adds_or_is_refused(play, system):
    table, added = play("pc Ann", system), 0
    who = table["Ann"]
    for name in (each for each in field_names(table.engine.board) if each in who["stats"]):
        try:
            after = table.run(f"set Ann {name}+=1")["Ann"]["stats"][name]
        except Refusal:
            continue
        assert after == who["stats"][name] + 1, name
        table.run("undo")
        added += 1
    assert added or not who["stats"]
