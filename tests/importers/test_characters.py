import json
import re

import pytest

from gmscreen.errors import Refusal
from gmscreen.packs.yaml_writer import dumped
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.d20.pools import attack_bonus, check_pool, damage_dice, save_pool
from tests.support.characters import (
    beyond,
    blade,
    career,
    effect,
    feature,
    foundry,
    item,
    mod,
    spell,
    thing,
    trained,
)


class Seated:
    """An imported character, with the numbers that are rolled in play."""

    def __init__(self, table, report):
        self.board, self.report = table.engine.board, report
        [self.who] = self.board.game.party
        self.stats, self.facts = self.board.stats(self.who), self.who.details
        self.hp, self.ac = self.who.tracks["hp"].most, self.stats["ac"]
        self.items = [each.label for each in self.who.items]
        self.spells = [name for it in self.who.specials for name in getattr(it, "spell_names", ())]

    def saves(self, *abilities):
        return [save_pool(self.board, self.who, each).bonus for each in abilities]

    def skills(self, *names):
        return [check_pool(self.board, self.who, each).bonus for each in names]

    def weapon(self, name):
        own = next(each for each in weapons_of(self.board, self.who) if each.name == name)
        return attack_bonus(self.board, self.who, own), damage_dice(self.board, self.who, own)


@pytest.fixture
def seat(save, gmscreen, play):
    def seat(export, name="wren.json"):
        status, report, errors = gmscreen("import", save(export, name))
        assert (status, errors) == (0, "")
        return Seated(play("add Wren", "d20"), report)

    return seat


RING = [mod("bonus", "armor-class", 1), mod("bonus", "saving-throws", 1)]
FIGHTER = beyond(
    career("Fighter", 5, "Champion", [feature(1, "Second Wind"), feature(2, "Indomitable", 9)]),
    hp=34,
    currentXp=7000,
    currencies={"gp": 12, "sp": 5, "cp": 0},
    feats=[feature(3, "Tough"), feature(4, "Sentinel")],
    options={"class": [feature(5, "Defense")]},
    modifiers={
        "race": [mod("bonus", "strength-score", 1), mod("set-base", "darkvision", 60)],
        "class": [
            *(mod("proficiency", it) for it in ("strength-saving-throws", "athletics")),
            mod("proficiency", "martial-weapons"),
            mod("bonus", "armored-armor-class", 1, 5),
            mod("bonus", "dexterity-score", 2, 2),
        ],
        "feat": [mod("bonus", "hit-points-per-level", 2, 3), mod("resistance", "fire")],
    },
    inventory=[
        thing("Half Plate", armorClass=15, armorTypeId=2),
        thing("Plate", armorClass=18, armorTypeId=3, on=False),
        thing("Shield, +1", mod("bonus", "armor-class", 1), armorClass=2, armorTypeId=4),
        thing("Ring of Protection", *RING, attuned=True),
        thing("Cloak of Protection", *RING, attuned=False),
        thing("Eel Charm", *RING, attuned=True),
        thing("Potion of Healing", many=2, on=False, magic=True),
        thing("Potion of Healing (Greater)", magic=True),
        blade("Longsword", "1d8"),
        blade("Tidecutter", "1d8", mod("bonus", "magic", 2), base="Rapier", traits=["Finesse"]),
    ],
)


@pytest.mark.parametrize("export", [FIGHTER, {"success": True, "data": FIGHTER}])
def test_a_fighter_from_beyond(seat, export):
    wren = seat(export)
    assert (wren.hp, wren.ac, wren.stats["str"], wren.stats["dex"]) == (49, 23, 16, 14)
    assert wren.saves("str", "con", "wis") == [8, 3, 2]
    assert wren.skills("athletics", "perception") == [6, 0]
    assert [wren.weapon("Longsword"), wren.weapon("Tidecutter")] == [(6, "1d8+3"), (8, "1d8+5")]
    assert {"Potion of Healing ×2", "Potion of Greater Healing"} <= {*wren.items}
    assert not {"Plate Armour", "Cloak of Protection", "Chain Mail"} & {*wren.items}
    shown = [wren.facts[it] for it in ("money", "senses", "resistances", "style", "race")]
    assert shown == ["12gp 5sp", "darkvision 60 ft.", "fire", "defence", "Human"]
    assert (wren.who.held("xp"), wren.stats["swings"]) == (7000, 2)
    assert wren.facts["to-judge"] == "Tough, Sentinel, Eel Charm and Tidecutter"
    assert wren.facts["to-judge"] in wren.report and "its AC is 23" in wren.report


def test_set_scores_and_what_the_player_typed_over(seat):
    typed = [(1, None, 17), (26, "5", 4), (38, "5", 9), (24, "14", 2), (5, None, 21)]
    wren = seat(
        beyond(
            career("Rogue", 4, "Assassin"),
            overrideStats=[{"id": 6, "value": 3}],
            bonusStats=[{"id": 4, "value": 2}],
            characterValues=[{"typeId": a, "valueId": b, "value": c} for a, b, c in typed],
            inventory=[
                thing("Amulet of Health", mod("set", "constitution-score", 19), attuned=True)
            ],
        )
    )
    assert [wren.stats[it] for it in ("con", "int", "cha", "passive")] == [19, 14, 3, 21]
    assert (wren.hp, wren.ac, wren.saves("wis")) == (36, 17, [9])
    assert wren.skills("stealth", "perception") == [6, 2]
    assert wren.facts["to-judge"] == "Assassin"
    assert "Fast Hands" not in [each.name for each in wren.who.specials]


def test_a_second_class_brings_no_saves_and_an_aura_counts_once(seat):
    second = {"availableToMulticlass": False}
    wren = seat(
        beyond(
            career("Paladin", 6, "Oath of Devotion", [feature(1, "Aura of Protection", 6)], 6),
            career("Sorcerer", 2, "Draconic Bloodline", [feature(2, "Proficiencies")], 6, False),
            scores=(15, 10, 10, 10, 10, 16),
            modifiers={
                "class": [
                    mod("bonus", "saving-throws", None, 1, statId=6),
                    mod("proficiency", "constitution-saving-throws", None, 2, **second),
                    mod("bonus", "hit-points-per-level", 1, 2),
                    mod("resistance", "cold", restriction="while raging"),
                ]
            },
            classSpells=[
                {
                    "characterClassId": "Paladin",
                    "spells": [spell("Bless", 1, prepared=True), spell("Command", 1)],
                },
                {"characterClassId": "Sorcerer", "spells": [spell("Shield", 1), spell("Zap", 0)]},
            ],
        )
    )
    assert (wren.hp, wren.saves("con"), wren.stats["spell-dc"]) == (22, [3], 14)
    assert {"Bless", "Shield", "Command", "Fire Bolt"} & {*wren.spells} == {"Bless", "Shield"}
    assert wren.facts["to-judge"] == "resistance cold and the spell Zap"


def test_half_proficiency_and_expertise(seat):
    given = [mod("half-proficiency", "ability-checks"), mod("expertise", "stealth")]
    wren = seat(beyond(career("Bard", 5, "College of Lore"), modifiers={"class": given}))
    assert wren.skills("stealth", "athletics", "wis", "persuasion") == [8, 3, 1, 0]
    assert wren.stats["init-bonus"] == 3


def test_a_monk_fights_unarmoured_with_dexterity(seat):
    given = [mod("set", "unarmored-armor-class", statId=5), mod("bonus", "unarmored-movement", 10)]
    gear = [
        blade("Dagger", "1d4", categoryId=1),
        thing("Bracers of Defense", mod("bonus", "unarmored-armor-class", 2), attuned=True),
    ]
    scores = (8, 18, 10, 10, 14, 10)
    wren = seat(
        beyond(career("Monk", 5), scores=scores, modifiers={"class": given}, inventory=gear)
    )
    assert (wren.ac, wren.facts["speed"], wren.weapon("Dagger")) == (18, "40 ft.", (7, "1d6+4"))


def test_a_class_that_no_pack_has_keeps_its_numbers(seat):
    wren = seat(beyond(career("Artificer", 5, features=[feature(1, "Infuse Item")], casts=4)))
    assert (wren.hp, wren.ac, wren.stats["spell-dc"]) == (25, 12, 12)
    assert wren.facts["to-judge"] == "Artificer and Infuse Item"


def test_a_choice_that_was_not_made_is_not_played(seat):
    wren = seat(
        beyond(career("Ranger", 3, "Hunter"), options={"class": [feature(1, "Horde Breaker")]})
    )
    assert "Colossus Slayer" not in [each.name for each in wren.who.working_specials()]
    assert wren.facts["style"] == "none"


def weapon(name, sides, effects=(), **more):
    base = {"number": 1, "denomination": sides, "types": ["piercing"], "custom": {"enabled": False}}
    attack = {"type": "attack", "attack": {"flat": False}, "damage": {"includeBase": True}}
    own = {"damage": {"base": base}, "activities": {"a": attack}, "type": {"value": "simpleM"}}
    return item(name, "weapon", effects, equipped=True, **own | more)


WARD = effect({"attributes.ac.bonus": "+1", "bonuses.abilities.save": "+1"})
CLERIC = foundry(
    trained(
        "Cleric", "d8", "max", "avg", 3, spellcasting={"progression": "full", "ability": "wis"}
    ),
    item("Life Domain", "subclass"),
    item("Hill Dwarf", "race", movement={"walk": 25}, senses={"darkvision": 60}),
    item("Stonecunning", "feat"),
    item("Toughness", "feat", [effect({"attributes.hp.bonuses.level": "1"})]),
    item("Scale Mail", "equipment", equipped=True, type={"value": "medium"}, armor={"value": 14}),
    item("Ring of Protection", "equipment", [WARD], equipped=True, attuned=True),
    item("Cloak of Protection", "equipment", [WARD], equipped=True, attunement="required"),
    weapon("Mace", 6),
    weapon("Spear", 6, magicalBonus=1),
    weapon("Boathook", 10, proficient=0),
    item("Bless", "spell", level=1, preparation={"mode": "prepared", "prepared": True}),
    item("Bane", "spell", level=1, preparation={"mode": "prepared", "prepared": False}),
    item("Tasha's Hideous Laughter", "spell", level=1, method="spell", prepared=2),
    scores=(14, 16, 14, 10, 16, 8),
    saves=["wis"],
    skills={"prc": {"value": 2}, "ste": {"value": 0.5}, "ath": {"value": 0}},
    currency={"gp": 3},
)


@pytest.mark.parametrize(
    "file",
    [
        (CLERIC, "a.json"),
        (re.sub(r": ([\d.]+)", r': "\1"', json.dumps(CLERIC)), "a.json"),
        (dumped(json.loads(json.dumps(CLERIC)), typed=True), "a.yml"),
    ],
)
def test_a_cleric_from_foundry(seat, file):
    wren = seat(*file)
    assert (wren.hp, wren.ac, wren.stats["spell-dc"]) == (25, 17, 13)
    assert wren.saves("wis", "int") == [6, 1]
    assert wren.skills("perception", "stealth", "athletics") == [7, 4, 2]
    assert [wren.weapon("Mace"), wren.weapon("Boathook")] == [(4, "1d6+2"), (2, "1d10+2")]
    assert "Spear +1" in wren.items
    assert {"Bless", "Hideous Laughter"} <= {*wren.spells} and "Bane" not in wren.spells
    assert (wren.facts["speed"], wren.facts["to-judge"]) == ("25 ft.", "Stonecunning and Toughness")


def test_an_old_export_from_foundry(seat):
    parts = {"parts": [["1d8 + @mod + 1", "slashing"]]}
    export = foundry(
        item("Fighter", "class", levels=5, subclass="Samurai"),
        item("Old Faithful", "weapon", damage=parts, attackBonus=1, proficient=True),
        item("Ring of Protection", "equipment", [WARD], equipped=True, attunement=2),
        attributes={"ac": {"calc": "default"}, "hp": {"value": 3, "max": 44}},
        details={"race": "Human"},
    )
    export["effects"] = [WARD | {"origin": "Actor.x.Item.RingofProtection"}]
    wren = seat(json.dumps(export).replace('"system"', '"data"').replace("system.", "data."))
    assert (wren.hp, wren.ac, wren.saves("dex")) == (44, 13, [3])
    assert (wren.weapon("Old Faithful"), wren.facts["subclass"]) == ((6, "1d8+3"), "Samurai")


def test_formulas_are_worked_out_or_named(seat):
    scale = {"identifier": "pace", "scale": {"2": {"value": 10}, "6": {"value": 15}}}
    changes = {"attributes.movement.walk": "@scale.monk.pace", "attributes.init.bonus": "1d8"}
    wren = seat(
        foundry(
            trained("Monk", "d8", "max", 5, steps=[{"type": "ScaleValue", "configuration": scale}]),
            item("Swift", "feat", [effect(changes)]),
            attributes={"ac": {"calc": "custom", "formula": "13 + @odd"}, "movement": {"walk": 25}},
        )
    )
    assert (wren.facts["speed"], wren.stats["init-bonus"]) == ("35 ft.", 2)
    assert wren.facts["unsure"] == "1d8 is left out of Swift; its AC could not be worked out"
    assert "Wren: its AC could not be worked out." in wren.report


def test_false_in_yaml_is_false_for_a_monster_too(read):
    export = foundry(weapon("Spear", 6), attributes={"hp": {"max": 9}}) | {"type": "npc"}
    [spear] = read(dumped(export, typed=True), "a.yml").creatures[0].attacks
    assert (spear.bonus, spear.damage) == (4, "1d6+2")


def test_a_new_level_in_a_new_file_updates_the_entry(save, gmscreen, play):
    gmscreen("import", save(beyond(career("Rogue", 3)), "wren.json"))
    newer = save(beyond(career("Rogue", 4), hp=25), "wren (1).json")
    assert gmscreen("import", newer)[0] == 1
    assert "Replaced" in gmscreen("import", newer, "--force")[1]
    assert play("add Wren", "d20")["Wren"]["tracks"]["hp"] == 29


def test_another_game_shows_the_gear_that_its_packs_lack(read):
    [wren] = read(CLERIC, "a.json", "plain").creatures
    assert (wren.items, wren.facts["gear"]) == (
        [],
        "Scale Mail, Ring of Protection, Mace, Spear +1",
    )


@pytest.mark.parametrize(
    ("export", "why"),
    [
        (beyond(career("Rogue", 21)), "up to 20 in all"),
        (beyond(career("Rogue", 1), scores=(10, 10, 10, 10, 10, None)), "no score for Cha"),
    ],
)
def test_a_broken_character_is_refused_with_the_cause(read, export, why):
    with pytest.raises(Refusal, match=why):
        read(export, "a.json")
