"""Characters as a GM types them from the players' sheets, and what then befalls them."""

import pytest

from tests.support.screen import type_keys


@pytest.fixture
def game(play):
    return lambda script: play(script.replace(" / ", "\n"), system="d20")


def said(table):
    return table.last["text"]


@pytest.mark.parametrize(
    "script",
    [
        "become Dru brown bear / cast Tam aid Dru / revert Dru",
        "become Dru brown bear / attack Wight Dru life drain @19,6,1 / revert Dru",
        "cast Tam aid Dru / time 6h / become Dru brown bear / time 3h / revert Dru",
        "set Dru exhaustion=4 / become Dru brown bear / set Dru exhaustion=0 / revert Dru",
        "become Dru brown bear / set Dru exhaustion=4 / revert Dru / set Dru exhaustion=0",
        "cast Tam aid Dru / become Dru brown bear / damage Dru 45",
    ],
)
def test_a_shape_leaves_no_mark_on_the_true_maximum(game, script):
    table = game(f"pc Dru druid 8 hp=60 / pc Tam cleric 5 / add wight / {script} / rest party")
    assert "60/60" in said(table.run("heal Dru 99"))


def test_a_shape_is_as_weary_as_its_bearer(game):
    table = game("pc Dru druid 8 / set Dru exhaustion=4 / become Dru brown bear")
    assert table["Dru"]["tracks"]["hp"] == 17


@pytest.mark.parametrize(
    ("script", "ac"),
    [
        ('pc Ada fighter 5 ac=21 armour="+1 plate, shield"', 21),
        ('pc Ada monk 7 ac=20 items="bracers of defense, cloak of protection"', 20),
        ('pc Ada ac=17 items="cloak of protection"', 17),
        ('pc Ada fighter 5 armour="+1 plate, shield" / set Ada ac=21', 21),
        ('pc Ada fighter 5 armour="+1 plate, shield" / set Ada ac+=1', 22),
        ("pc Ada fighter 5 ac=19 / give Ada ring of protection", 20),
        ('pc Ada fighter 5 ac=19 items="ring of protection" / lose Ada ring', 18),
        ("pc Ada fighter 5 / effect Ada cover / set Ada ac=19", 21),
    ],
)
def test_a_typed_ac_is_the_total(game, script, ac):
    assert f"against AC {ac}" in said(game(f"{script} / add ogre / attack Ogre Ada @2"))


@pytest.mark.parametrize(
    "sheet", ['cleric 5 saves="wis 8, cha 4" items="ring of protection"', "paladin 6 wis-save=8"]
)
def test_a_typed_save_is_the_total(game, sheet):
    assert game(f"pc Ra {sheet} / save Ra wis dc=15 @10").last["results"][0]["total"] == 18


def test_the_form_shows_totals(game):
    table = game('pc Ra cleric 5 ac=23 saves="wis 8, cha 4" items="ring of protection"')
    shown = type_keys(table, ["ctrl+e"], size=(120, 55))
    assert "wis 8, cha 4" in shown and "22" not in shown


@pytest.mark.parametrize(
    ("fields", "items"),
    [
        ('armour=plate items="shield +1"', {"Plate Armour", "Shield +1"}),
        ('items="leather, shield" armour=plate', {"Plate Armour", "Shield"}),
        ('weapon=longbow items="shortsword +1, torch"', {"Longbow", "Shortsword +1", "Torch"}),
        ("weapon=longbow items=longbow", {"Longbow"}),
    ],
)
def test_all_the_gear_on_a_line_is_kept(game, fields, items):
    assert sorted(game(f"pc Ze {fields}")["Ze"]["items"]) == sorted(items)


def test_a_count_among_the_items(game):
    table = game('pc Ned fighter 5 items="2 potions of healing, 10 foot pole" / damage Ned 20')
    assert table["Ned"]["quantities"] == {"Potion of Healing": 2}
    assert table.run("use Ned potion @2,2")["Ned"]["tracks"]["hp"] == 44 - 20 + 6


def test_a_further_class_shuffles_no_scores(game):
    table = game("pc Zed wizard 6 ac=12")
    names = ("str", "dex", "con", "int", "wis", "cha", "ac")
    before = [table["Zed"]["stats"][name] for name in names]
    table.run("advance Zed cleric")
    assert [table["Zed"]["stats"][name] for name in names] == before
    assert table.run("set Zed class=barbarian")["Zed"]["stats"]["str"] == 18


@pytest.mark.parametrize(
    ("typed", "race", "subclass"),
    [
        ("human battle master fighter", "human", "battle master"),
        ("moon druid", None, "moon"),
        ("high elf arcane trickster rogue", "high elf", "arcane trickster"),
        ("half-orc fighter", "half-orc", None),
    ],
)
def test_a_subclass_before_the_class(game, typed, race, subclass):
    table = game(f"pc Ed {typed} 5")
    assert (table["Ed"]["facts"].get("race"), table["Ed"]["facts"].get("subclass")) == (
        race,
        subclass,
    )
    assert ("critical-range" in table["Ed"]["stats"]) == (subclass is None)


@pytest.mark.parametrize(("spell", "times"), [("invisibility", 1), ("greater invisibility", 2)])
def test_invisibility_helps_only_until_it_ends(game, spell, times):
    table = game(f"pc Zed wizard 7 / pc Ft fighter 5 / add troll / cast Zed {spell} Ft")
    assert said(table.run("attack Ft Troll")).count("advantage: invisible") == times


def test_the_slowed_make_one_attack_of_a_routine(game):
    table = game("pc Zed wizard 7 hp=500 / add troll / effect Troll slowed / attack Troll Zed")
    assert len(table.last["results"]) == 1
    assert len(table.run("clear Troll slowed\nattack Troll Zed").last["results"]) == 3


@pytest.mark.parametrize(("armour", "taken"), [("plate", 10), ("breastplate", 5)])
def test_a_rage_is_no_help_in_heavy_armour(game, armour, taken):
    table = game(f"pc Bar barbarian 5 hp=50 armour={armour} / use Bar rage")
    assert table.run("damage Bar 10 slashing")["Bar"]["tracks"]["hp"] == 50 - taken


@pytest.mark.parametrize(
    ("script", "hindered"),
    [
        ("attack Ft Ogre longbow close", True),
        ("attack Ft Ogre longbow", False),
        ("attack Ft Ogre longsword close", False),
        ("attack Ft Ogre longbow close straight", False),
        ("effect Ogre stunned / attack Ft Ogre longbow close", False),
    ],
)
def test_a_shot_from_beside_a_foe(game, script, hindered):
    assert ("disadvantage" in said(game(f"pc Ft fighter 1 / add ogre / {script}"))) == hindered


@pytest.mark.parametrize(
    ("state", "offered"),
    [
        ("damage Rog 1", True),
        ("set Rog hp=1", True),
        ("drop Rog", False),
        ("effect Rog blinded", False),
        ("effect Ogre invisible", False),
        ("set Rog hp=1 / effect Rog stunned", False),
    ],
)
def test_a_dodge_needs_someone_who_can_see_and_act(game, state, offered):
    table = game(f"pc Rog rogue 5 / add ogre / {state} / attack Ogre Rog straight @15,1,1")
    assert ("Uncanny Dodge" in said(table)) == offered


def test_a_grapple_that_is_given_by_hand_can_be_escaped(game):
    table = game("pc Ft fighter 5 / add ogre / effect Ft grappled by=Ogre / shake Ft 13")
    assert "grappled" in table.effects("Ft")
    assert table.run("shake Ft 14").effects("Ft") == {}


@pytest.mark.parametrize(
    ("cast", "warning"),
    [
        ("bless party", "Bless is for 3 targets, not 4"),
        ("bless party slot=2", ""),
        ('conjure animals as="8 brown bear"', "a challenge of 2 in all"),
        ('conjure animals as="9 rat"', "a challenge of 2 in all"),
        ('conjure animals as="8 wolf"', ""),
        ("conjure animals slot=5", ""),
        ('polymorph Al as="adult red dragon"', "too high a challenge"),
    ],
)
def test_a_spells_limits(game, cast, warning):
    text = said(game(f"pc Dru druid 9 / pc Al fighter 3 / pc Bo / pc Cy / cast Dru {cast}"))
    assert warning in text
    assert warning or not any(word in text for word in ("targets", "challenge"))


@pytest.mark.parametrize(
    ("spell", "damage"),
    [("magic missile Troll @1,1,1", 3 * 7), ("scorching ray Troll @15,15,15,1,1,1,1,1,1", 6 + 5)],
)
def test_an_evoker_empowers_darts_and_one_ray(game, spell, damage):
    table = game(f"pc Zed wizard 10 / add troll / cast Zed {spell}")
    assert table["Troll"]["tracks"]["hp"] == 84 - damage


def test_the_form_changes_a_weapon_and_the_items_at_once(game):
    table = game("pc Ze weapon=longbow items=torch")
    down = ["down"] * 12
    type_keys(table, ["ctrl+e", *down, *"dagger", "down", "down", *"lamp", "enter"])
    assert sorted(table["Ze"]["items"]) == ["Dagger", "Lamp"]
