"""Spells that are recognised by their wording: what is read, and what it does in play."""

import re

import pytest

from gmscreen.content.spells import Spell
from gmscreen.importers.prose.wordings import data_in
from gmscreen.importers.spells import reads_further
from gmscreen.packs.games import find_system
from gmscreen.packs.loading import PackLoader
from gmscreen.rules.d20.content import Affliction
from tests.support.spell_texts import CASTER, MINUTE, RECORDS, SPELLS, record

LUCK = SPELLS["Luck"][1]


@pytest.fixture
def spells(read):
    return lambda *spell: read([record(*spell)], "magic.json").spells


@pytest.fixture
def cook(gmscreen, save, play, home):
    assert gmscreen("import", save(RECORDS, "magic.json"))[0] == 0
    (home / "packs" / "cook.yaml").write_text(CASTER)
    start = """
    add cook side=ally init=20
    pc Ann hp=20 ac=10 dex=14 attack=5 damage=1d8 init=15
    npc Orc hp=40 ac=15 attack=4 damage=1d6 init=10
    npc Bones hp=40 ac=10 type=undead init=5
    next
    """
    return lambda script: play(start + script, system="d20")


def hp(table, name):
    return table[name]["tracks"]["hp"]


def test_the_text_decides_and_gives_the_numbers(spells):
    [spell] = spells("Luck", "1 hour", LUCK)
    assert (spell.inflicts.effect, spell.inflicts.rounds) == ("blessed", "600")
    assert (spell.values, spell.judge, spell.unread) == ({"dice": "d6"}, False, "")
    assert spells("Bless", MINUTE, "The soup is good.")[0].judge


@pytest.mark.parametrize(
    "text",
    [
        f"If it is raining, {LUCK}",
        LUCK.replace(".", " against giants."),
        LUCK.replace("can roll", "never can roll"),
        f"Make a ranged spell attack. On a hit, the target takes 1d6 cold damage. {LUCK}",
    ],
)
def test_a_wording_that_something_else_governs_is_not_used(spells, text):
    assert not spells("Luck", MINUTE, text)[0].inflicts


def test_what_is_not_acted_on_stays_unread(spells):
    more = LUCK.replace(".", ", and its speed doubles.")
    assert spells("Luck", MINUTE, more)[0].unread == more
    [spell] = spells("Luck", MINUTE, f"Bells ring. Only elves may hear. {LUCK} Cats leave.")
    assert spell.unread == "Only elves may hear. Cats leave."


def test_a_buff_with_no_known_duration_is_left_to_the_gm(spells):
    assert spells("Luck", "Special", LUCK)[0].judge


@pytest.mark.parametrize("marked", ["**d6**", "{@dice d6}", "<b>d6</b>", "\nd6"])
def test_markup_makes_no_difference(spells, marked):
    text = LUCK.replace("d6", marked).replace("saving throw", "Saving Throw")
    assert spells("Luck", MINUTE, text)[0].values == {"dice": "d6"}


def test_a_5etools_spell(read):
    text, higher = SPELLS["Porridge"][1].split("\n")
    spell = {"name": "Porridge", "level": 1, "time": [{"number": 1, "unit": "bonus"}]}
    spell |= {"range": {"type": "point", "distance": {"type": "feet", "amount": 30}}}
    spell["duration"] = [{"duration": {"type": "hour", "amount": 1}, "concentration": True}]
    spell |= {"entries": [text], "entriesHigherLevel": [{"name": "Higher", "entries": [higher]}]}
    [found] = read({"spell": [spell]}, "spells.json").spells
    assert (found.timing, found.reach, found.concentration) == ("bonus", "30 feet", True)
    assert (found.inflicts.rounds, found.inflicts.adds) == ("600", {"max-hp": "3 + 2 * (slot - 1)"})


def test_each_choice_is_an_entry(spells):
    first, second, *rest = spells("Apron", *SPELLS["Apron"])
    assert (first.name, first.aliases, second.name) == ("Apron", ["Apron (fire)"], "Apron (acid)")
    assert (second.inflicts.effect, len(rest)) == ("proof against acid", 3)
    assert first.unread == SPELLS["Apron"][1]


def test_a_choice_is_not_taken_for_an_earlier_import(spells):
    second = spells("Apron", *SPELLS["Apron"])[1]
    assert not reads_further(second.model_copy(update={"inflicts": None}))


def test_an_earlier_import_is_known_to_read_further(read):
    assert reads_further(Spell(name="Luck", duration=MINUTE, notes=LUCK, judge=True))
    assert not reads_further(Spell(name="Bless", duration=MINUTE, notes="Soup.", judge=True))
    assert not any(map(reads_further, read(RECORDS, "magic.json").spells))


def test_the_table_names_only_effects_that_ship():
    known = PackLoader(find_system("d20")).shipped()[Affliction]
    lists = re.findall(r"'(?:effect|also)': (\[.*?\]|'.*?')", str(data_in("spells.wordings")))
    names = {name for each in lists for name in re.findall("'(.*?)'", each)}
    assert {name for name in names if not known.exact(name)} <= {"diseased"}


def test_a_buff_adds_its_die_while_the_caster_concentrates(cook):
    table = cook("cast Cook luck Ann\nattack Ann Orc @4,6,3")
    assert (hp(table, "Orc"), table["Cook"]["counters"]["slot-1"]) == (37, 3)
    assert table.run("drop Cook").effects("Ann") == {}


def test_a_die_for_one_check_is_used_up(cook):
    table = cook("cast Cook hint Ann\ntest Ann athletics dc=12 @9,3")
    assert (table.last["results"][0]["outcome"], table.effects("Ann")) == ("success", {})


def test_armour_follows_the_targets_dexterity_and_outlasts_the_fight(cook):
    assert cook("cast Cook coat Ann\nend")["Ann"]["stats"]["ac"] == 16


def test_a_reaction_turns_the_blow(cook):
    table = cook("attack Orc Cook @11,6\nreact Cook umbrella")
    assert (hp(table, "Cook"), table["Cook"]["stats"]["ac"]) == (40, 16)


def test_a_reaction_hurts_whoever_did_harm(cook):
    assert hp(cook("attack Orc Cook @11,6\nreact Cook tit-for-tat @2,5"), "Orc") == 35


def test_a_higher_slot_gives_more_hit_points(cook):
    assert hp(cook("cast Cook porridge Ann slot=2"), "Ann") == 25


def test_a_spell_works_only_on_whom_it_says(cook):
    table = cook("cast Cook stay Orc @2")
    assert "paralysed" in table.effects("Orc")
    table.run('damage Bones 5\ncast Cook stay Bones\ncast Cook "kind word" Bones')
    assert (table.effects("Bones"), hp(table, "Bones")) == ({}, 35)


def test_a_lasting_spell_is_paid_for_once(cook):
    table = cook("cast Cook flying-ladle Orc @15,2\nattack Cook Orc flying-ladle @15,3")
    assert (hp(table, "Orc"), table["Cook"]["counters"]["slot-1"]) == (35, 3)


def test_a_ward_halves_its_own_type(cook):
    table = cook("cast Cook apron Ann\ndamage Ann 6 fire\ndamage Ann 6 cold")
    assert hp(table, "Ann") == 11


def test_a_mark_helps_one_attack(cook):
    table = cook("cast Cook target-paint Orc @15,1\nattack Ann Orc @2,15,4")
    assert (hp(table, "Orc"), table.effects("Orc")) == (35, {})


def test_a_drain_heals_the_caster(cook):
    assert hp(cook("damage Cook 9\ncast Cook leech Orc @15,5"), "Cook") == 33


def test_invisibility_ends_with_an_attack_and_not_with_its_own_casting(cook):
    table = cook("cast Cook hide")
    assert "invisible" in table.effects("Cook")
    assert "invisible" not in table.run("cast Cook leech Orc @2,2").effects("Cook")


def test_an_aura_strikes_as_a_near_foes_turn_starts(cook):
    table = cook("attack Orc Cook @2\ncast Cook midges\nnext\nnext @2,3,3")
    assert (hp(table, "Orc"), table["Cook"]["counters"]["slot-1"]) == (34, 3)


def test_a_fall_is_refused_once(cook):
    table = cook("cast Cook cushion Ann\ndamage Ann 25")
    assert (hp(table, "Ann"), table.effects("Ann")) == (1, {})


def test_the_dead_are_raised(cook):
    table = cook("damage Ann 99\ncast Cook smelling-salts Ann")
    assert (table["Ann"]["status"], hp(table, "Ann")) == ("up", 2)


def test_a_pool_takes_the_weakest_until_harm_wakes_them(cook):
    table = cook("cast Cook cocoa Ann,Orc @20,20")
    assert ("unconscious" in table.effects("Ann"), table.effects("Orc")) == (True, {})
    assert table.run("damage Ann 1").effects("Ann") == {}


def test_a_spell_hinders_the_save_of_those_it_names(cook):
    table = cook("cast Cook glare Bones @19,2,4\ncast Cook glare Orc @19")
    assert (hp(table, "Bones"), hp(table, "Orc")) == (36, 40)


def test_invisibility_is_nothing_to_those_who_see_the_unseen(cook):
    table = cook('effect Orc invisible\neffect Ann "seeing the unseen"\nattack Ann Orc @15,2')
    assert hp(table, "Orc") == 38


def test_a_ward_against_death_stops_a_word_that_kills(gmscreen, save, play):
    text = (
        "If the creature you choose has 50 hit points or fewer, it dies. "
        "Otherwise, the spell has no effect."
    )
    assert gmscreen("import", save([record("Hush", "Instantaneous", text)], "hush.json"))[0] == 0
    table = play("pc Ann hp=9\nnpc Orc hp=9\neffect Orc death ward\ncast Ann hush Orc", "d20")
    assert (table["Orc"]["status"], table.effects("Orc")) == ("up", {})
    assert table.run("cast Ann hush Orc")["Orc"]["status"] == "out"
