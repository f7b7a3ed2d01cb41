"""The shipped weapons, armour, gear and magic items, and the use command."""

import pytest

from gmscreen.content.gear import Item
from gmscreen.content.spells import Spell
from gmscreen.engine.search import search
from gmscreen.narration.sentences import warnings_of
from gmscreen.rules.d20.gear import uses_of
from tests.support.onedice import card, menu
from tests.support.screen import type_keys

CAST = """
pc Ann hp=500 ac=14 str=16 dex=14 con=10 int=16 str-save=5
npc Post hp=5000 ac=10 str-save=-30 dex-save=-30 con-save=-30 wis-save=-30 type="Medium fiend"
"""


@pytest.fixture
def table(play):
    return play(CAST, system="d20")


def row(table, name="Ann"):
    return next(it for it in table.engine.game.combatants.values() if it.name == name)


def labels(table, name="Ann"):
    return [item.label for item in row(table, name).items]


def stats(table):
    return table.engine.board.stats(row(table))


def lost(table, line, name="Post"):
    before = row(table, name).held("hp")
    return before - row(table.run(line), name).held("hp")


def test_every_item_is_given_and_does_what_it_can(table):
    engine = table.run("damage Ann 400").engine
    for known in engine.board.content[Item].all():
        assert warnings_of(engine.run(f"give Ann {known.name}")) == [], known.name
        [item] = row(table).items
        assert known.name in (item.name, *item.aliases)
        if item.damage:
            assert lost(table, f"attack Ann Post weapon={item.id} @19") > 0, item.name
            engine.run("undo")
        for use in uses_of(engine.board, row(table)):
            try_out(table, item, use)
        engine.run("undo")


def try_out(table, item, use):
    """It harms, heals, leaves an effect or brings someone, and takes its price."""
    ability = use.ability
    if isinstance(ability, str):
        ability = table.engine.board.content[Spell].find(ability)
    target = "Ann" if ability.heal else "Post"
    before, roll = table.state["combatants"], " @19" * bool(ability.bonus or ability.ability)
    entry = table.engine.run(f'use Ann "{use.name}" {target}{roll}')
    assert not [it for it in warnings_of(entry) if "Skipped" in it], use.name
    if item.uses:
        assert labels(table) == [], use.name
    elif item.charges:
        assert row(table).items[0].left == item.left - use.charges, use.name
    if not isinstance(ability, Spell) and not ability.when:
        acts = ability.damage or ability.heal or ability.inflicts or ability.triggers
        after = table.state["combatants"]
        seen = [[(it["tracks"], it["effects"]) for it in rows] for rows in (before, after)]
        assert ability.judge or (acts and seen[0] != seen[1]), use.name
    table.run("undo")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Crossbow, light", "Light Crossbow"),
        ("Studded Leather Armor", "Studded Leather Armour"),
        ("plate", "Plate Armour"),
        ("healing potion", "Potion of Healing"),
        ("Rope, hempen (50 feet)", "Hempen Rope"),
        ("Bracers of Defense", "Bracers of Defence"),
    ],
)
def test_a_name_is_found_as_the_book_prints_it(table, typed, name):
    assert labels(table.run(f"give Ann 2 {typed}")) == [f"{name} ×2"]
    assert name in [hit.name for hit in search(table.engine, typed, 5) if hit.exact]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("longsword +1", ["Longsword +1"]),
        ("Longsword, +1", ["Longsword +1"]),
        ("+2 plate", ["Plate Armour +2"]),
        ("+1 shield", ["Shield +1"]),
        ("2 daggers+3", ["Dagger +3 ×2"]),
        ("silvered dagger +1", ["Silvered Dagger +1"]),
        ("flame tongue greatsword", ["Flame Tongue Greatsword"]),
        ("vorpal scimitar", ["Vorpal Scimitar"]),
        ("greatsword of wounding", ["Greatsword of Wounding"]),
        ("leather of fire resistance", ["Leather Armour of Fire Resistance"]),
        ("adamantine armor", ["Adamantine Plate Armour"]),
        ("Spell Scroll (Fireball)", ["Scroll of Fireball"]),
        ("flame tongue, dagger", ["Flame Tongue", "Dagger"]),
        ("dagger, +1 shield", ["Dagger", "Shield +1"]),
        ("longsword +1, longsword", ["Longsword +1", "Longsword"]),
        ("dagger -1", ["dagger -1"]),
        ("rope +1", ["rope +1"]),
    ],
)
def test_magic_is_laid_on_a_plain_item(table, typed, names):
    assert labels(table.run(f"give Ann {typed}")) == names


def test_fields_make_magic_items_too(table):
    table.run('set Ann weapon="rapier +2"\nset Ann items+="sun blade, scroll of web"')
    assert labels(table) == ["Rapier +2", "Sun Blade", "Scroll of Web"]
    assert lost(table, "attack Ann Post @10,4") == 4 + 2 + 3


@pytest.mark.parametrize(
    ("item", "foe", "attack", "damage"),
    [
        ("longsword", "", "@10,4", 7),
        ("longsword", "", "two-handed @10,10", 13),
        ("longsword", "", "@4", 0),
        ("longsword +1", "", "@4,4", 8),
        ("longsword +1", "", "longsword two-handed @10,10", 14),
        ("longsword +1", "", "@20,4,4", 12),
        ("greataxe", "resistances=slashing", "@10,7", 5),
        ("dagger", 'immunities="piercing from nonmagical attacks"', "@10,4", 0),
        ("dagger +1", 'immunities="piercing from nonmagical attacks"', "@10,4", 8),
        ("silvered dagger", 'immunities="nonmagical attacks not silvered"', "@10,4", 7),
        ("silvered dagger", 'immunities="piercing from nonmagical attacks"', "@10,4", 0),
        ("flame tongue", "resistances=fire", "@10,4,6,6", 7 + 6),
        ("frost brand", "", "@10,4,5", 12),
        ("dragon slayer", "", "@10,4", 8),
        ("dragon slayer", "type=dragon", "@10,4,1,2,3", 14),
        ("sun blade", "type=undead immunities=slashing", "@10,4,8", 17),
        ("vicious mace", "", "@20,1,1,6,6", 2 + 3 + 12),
        ("mace of smiting", "type=construct", "@20,1,1,6,6,6,6", 2 + 4 + 2 + 24),
        ("sword of life stealing", "", "@20,1,1,2,2,2", 5 + 6),
        ("vorpal sword", "", "with=vorpal-sword @20,1,1", 5000),
        ("vorpal sword", "", "@20,1,1", 8),
        ("longbow, bracers of archery", "", "@10,4", 8),
        ("light crossbow, bracers of archery", "", "@10,4", 6),
        ("club, gauntlets of ogre power", "", "@10,4", 8),
    ],
)
def test_what_a_weapon_deals(table, item, foe, attack, damage):
    table.run(f"give Ann {item}\n" + (foe and f"set Post {foe}"))
    assert lost(table, f"attack Ann Post {attack}") == damage


def test_a_thrown_weapon_is_melee_unless_far(table):
    table.run("give Ann dwarven thrower")
    assert lost(table, "attack Ann Post @10,4") == 10
    assert lost(table, "attack Ann Post far @10,4,8") == 18


def test_a_net_holds(table):
    assert "restrained" in table.run("give Ann net\nattack Ann Post @15").effects("Post")


@pytest.mark.parametrize(
    ("items", "changed"),
    [
        ("ring of protection, cloak of protection", {"ac": 16}),
        ("bracers of defence", {"ac": 16}),
        ("bracers of defence, leather", {"ac": 14}),
        ("+2 plate", {"ac": 16}),
        ("belt of fire giant strength", {"str": 25, "str-save": 9}),
        ("belt of fire giant strength, gauntlets of ogre power", {"str": 25, "str-save": 9}),
        ("headband of intellect, amulet of health", {"int": 19, "con": 19}),
        ("ioun stone of strength", {"str": 18, "str-save": 6}),
    ],
)
def test_what_is_worn_changes_the_sheet(table, items, changed):
    assert stats(table.run(f"give Ann {items}")).items() >= changed.items()


def test_an_item_neither_lowers_a_score_nor_passes_its_cap(table):
    table.run("set Ann str=21 dex=19\ngive Ann gauntlets of ogre power, ioun stone of agility")
    assert (stats(table)["str"], stats(table)["dex"]) == (21, 20)


@pytest.mark.parametrize(("armour", "total"), [("plate", 5), ("mithral plate", 17), ("hide", 17)])
def test_noisy_armour_spoils_stealth(table, armour, total):
    faces = "@15,3" if total == 5 else "@15"
    assert table.run(f"give Ann {armour}\ntest Ann stealth {faces}").last["total"] == total


@pytest.mark.parametrize(
    "script",
    [
        "give Ann ring of fire resistance",
        "give Ann frost brand",
        "give Ann red dragon scale mail",
        "give Ann potion of fire resistance\nuse Ann potion",
    ],
)
def test_resistance(table, script):
    table.run(script)
    assert [lost(table, f"damage Ann 10 {it}", "Ann") for it in ("fire", "cold")] == [5, 10]


def test_a_potion_is_drunk_or_fed_and_undone(table):
    table.run("pc Bo hp=30\ndrop Bo\ndamage Ann 50\ngive Ann 2 potions of healing")
    table.run("give Ann potion of greater healing")
    assert lost(table, "use Ann healing potion @3,4", "Ann") == -9
    assert lost(table, "use Ann greater Bo @1,1,1,1", "Bo") == -8
    assert (table["Bo"]["status"], labels(table)) == ("up", ["Potion of Healing ×1"])
    assert labels(table.run("undo"))[1] == "Potion of Greater Healing"


def test_a_potion_of_poison_wears_off_a_die_at_a_time(table):
    table.run("set Ann init=20\nset Post init=1\ngive Ann potion of poison")
    assert lost(table, "use Ann poison @1,2,3,1", "Ann") == 6
    assert lost(table, "next @2,2,2", "Ann") == 6
    assert lost(table, "next @20\nnext @5,5", "Ann") == 10


def test_a_wand_has_its_own_dc_and_its_charges_go_with_it(table):
    table.run("pc Bo\nset Ann spell-dc=19\nset Post dex-save=0\ngive Ann wand of fireballs")
    assert lost(table, "use Ann wand Post slot=5 @15" + ",1" * 10) == 5
    assert lost(table, "use Ann fireball Post @14" + ",1" * 8) == 8
    assert labels(table.run("give Ann wand to Bo"), "Bo") == ["Wand of Fireballs 3/7"]
    assert "has 3 of 7 charges, and this takes 4" in table.refusal("use Bo wand Post slot=6")
    assert labels(table.run("use Bo wand left=0\nrest Bo short"), "Bo") == ["Wand of Fireballs 0/7"]
    assert 2 <= row(table.run("rest Bo"), "Bo").items[0].left <= 7


def test_of_two_wands_the_one_with_charges_is_used(table):
    table.run("give Ann wand of web\ngive Ann wand of web\nuse Ann wand left=0\nuse Ann web Post")
    assert labels(table) == ["Wand of Web 0/7", "Wand of Web 6/7"]
    assert "restrained" not in table.run("clear Ann concentrating").effects("Post")


def test_a_staff_has_its_bearers_dc_and_a_lasting_spell_is_paid_for_once(table):
    table.run("set Ann spell-dc=19\nset Post dex-save=0\ngive Ann staff of fire")
    assert lost(table, "use Ann staff fireball Post @18" + ",1" * 8) == 8
    table.run("use Ann wall of fire Post")
    assert lost(table, "use Ann wall of fire Post @1" + ",1" * 5) == 5
    assert labels(table) == ["Staff of Fire 3/10"]


def test_a_trigger_spends_charges_while_there_are_any(table):
    table.run("give Ann staff of withering\nuse Ann staff left=1")
    assert lost(table, "attack Ann Post with=staff-of-withering @10,1,5,5,1") == 14
    assert (labels(table), [*table.effects("Post")]) == (["Staff of Withering 0/3"], ["wizened"])
    assert lost(table, "attack Ann Post with=staff-of-withering @10,1") == 4


def test_a_scroll_has_the_numbers_of_its_level(table):
    table.run("set Ann attack=0\nset Post ac=15\ngive Ann scroll of guiding bolt")
    assert lost(table, "use Ann scroll Post @10,1,1,1,1") == 4
    assert labels(table) == []
    assert row(table).specials == []


def test_a_flask_is_thrown_with_dexterity_alone_and_the_sword_stays_in_hand(table):
    table.run("set Ann weapon=longsword swings=2\ngive Ann 2 acid")
    assert lost(table, "use Ann acid Post @7") == 0
    assert lost(table, "use Ann acid Post @8,3,4") == 7
    assert (labels(table), row(table).weapon.id) == (["Longsword"], "longsword")


def test_on_screen_the_damage_of_a_last_flask_waits(table):
    table.run("give Ann acid\neffect Ann blessed")
    type_keys(table, ":use Ann acid Post 17\r9\r")
    assert table["Post"]["tracks"]["hp"] == 4991


def test_a_healers_kit_stops_the_dying(table):
    table.run("pc Bo\ndrop Bo\ngive Ann healer's kit\nuse Ann kit Bo")
    assert (table["Bo"]["status"], labels(table)) == ("down", ["Healer's Kit 9/10"])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("use Ann rope", "Ann has no rope"),
        ("use Ann potion", "could be Potion of Healing or Potion of Speed"),
        ("use Ann speed Ann,Post", "is for one"),
        ("use Ann healing Gone", "Gone is out"),
        ("use Ann healing slot=2", "is no spell"),
        ("use Ann healing left=0", "holds no charges"),
        ("use Ann acid", "On whom"),
        ("use Ann kit", "On whom"),
        ("use Ann kit left=11", "holds 10 charges"),
        ("use Ann scroll Post slot=4", "at level 3, not 4"),
    ],
)
def test_refusals(table, line, why):
    table.run("npc Gone status=out\ngive Ann potion of healing, potion of speed, acid")
    assert why in table.run("give Ann healer's kit, scroll of fireball").refusal(line)


def test_features_come_first_and_are_used_on_oneself(table):
    table.run("pc Bo class=fighter level=1\ngive Bo potion of healing, rope\ndamage Bo 9")
    assert [*menu(table, "use Bo ")] == ["Second Wind", "Potion of Healing"]
    assert lost(table, "use Bo second @5", "Bo") == -6


def test_a_potion_takes_three_keys(table):
    type_keys(table.run("give Ann potion of speed, potion of flying"), "*s\r")
    assert "hasted" in table.effects("Ann")


def test_items_survive_a_party_file_and_a_save(play, tmp_path):
    table = play(CAST, system="d20", game="kept")
    table.run("give Ann flame tongue greatsword, +1 plate, staff of power, scroll of web, acid")
    table.run(f'use Ann fireball Post\nsave-party "{tmp_path}/party.yaml"')
    items = row(table).items
    table.engine.close()
    assert row(play(system="d20", game="kept")).items == items
    loaded = row(play(f'load-party "{tmp_path}/party.yaml"', system="d20")).items
    assert [it.model_dump() for it in loaded] == [it.model_dump() for it in items]


def test_the_card_counts_a_weapons_magic(table):
    assert "Mace +2  +7 1d6+5" in card(table.run("give Ann mace +2"), "Ann")


def test_adamantine_armour_makes_a_critical_hit_a_plain_one(table):
    table.run("give Ann adamantine plate\nset Post attack=0 damage=1d6")
    assert lost(table, "attack Post Ann @20,4", "Ann") == 4


def test_a_wands_own_dc_needs_none_on_the_sheet(table):
    table.run("pc Bo\ngive Bo wand of fireballs")
    assert warnings_of(table.engine.run("use Bo wand Post")) == []
