import pytest

from gmscreen.content.spells import Spell
from gmscreen.engine.search import search
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.d20.classes import CharacterClass
from gmscreen.rules.d20.gear import uses_of
from tests.support.packs import faults_in, write
from tests.support.screen import type_keys

CLASSES = "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard"
BRUTE = "npc Brute hp=5000 ac=10 str=10 dex=10 con=10 wis=10 attack=20 damage=10"


@pytest.fixture
def game(play):
    return lambda script: play(f"{BRUTE}\n{script}", system="d20")


def row(table, name):
    return next(who for who in table.engine.game.combatants.values() if who.name == name)


def lost(table, name="Brute"):
    hp = row(table, name).tracks["hp"]
    return hp.most - hp.now


def test_the_twelve_classes_are_shipped(game):
    assert list(game("").engine.board.content[CharacterClass].cards) == CLASSES.split()


@pytest.mark.parametrize("name", CLASSES.split())
def test_every_level_of_every_class_plays(game, name):
    table, used, most = game(f"pc Ann class={name} level=1\npc Bo hp=500 ac=10"), set(), 0
    for level in range(1, 21):
        table.run(f"set Ann level={level}\nset Brute hp=5000\nrest party\nnext\ndamage Ann 1 fire")
        board, ann = table.engine.board, row(table, "Ann")
        assert ann.tracks["hp"].most > most
        assert ann.stats["proficiency"] == 2 + (level - 1) // 4
        assert table["Ann"]["counters"]["hit-dice"] == level
        spells = [each for each in weapons_of(board, ann) if isinstance(each, Spell)]
        assert all(board.content[Spell].exact(each.name) for each in spells)
        most = ann.tracks["hp"].most
        table.run("attack Ann Brute crit\nattack Brute Ann\nsave Ann dex 12 2 fire")
        assert lost(table) or not spells or "Sacred Flame" in str(table.state["log"])
        for each in (it for it in uses_of(board, row(table, "Ann")) if it.name not in used):
            used.add(each.name)
            table.run(f'heal Ann 99\nuse Ann "{each.name}" Brute')
        table.run("next\nnext\nnext\nend\nrest party short\n" + BRUTE)
        assert "Skipped" not in str(table.state["log"])
    whole = game(f"pc Ann class={name} level=20")
    for part in ("stats", "skills"):
        assert getattr(row(table, "Ann"), part) == getattr(row(whole, "Ann"), part)
    assert row(whole, "Ann").tracks["hp"].most == most


@pytest.mark.parametrize(
    ("name", "level", "hp", "ac"),
    [
        ("barbarian", 5, 50, 14),
        ("bard", 1, 10, 13),
        ("cleric", 5, 38, 18),
        ("fighter", 5, 44, 18),
        ("fighter", 10, 94, 19),
        ("monk", 5, 38, 16),
        ("paladin", 2, 20, 19),
        ("sorcerer", 5, 37, 15),
        ("wizard", 5, 32, 12),
    ],
)
def test_usual_hit_points_and_armour(game, name, level, hp, ac):
    ann = game(f"pc Ann {name} {level}")["Ann"]
    assert (ann["tracks"]["hp"], ann["stats"]["ac"]) == (hp, ac)


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ("wizard 5", [4, 3, 2]),
        ("paladin 1", []),
        ("paladin 5", [4, 2]),
        ("ranger 9", [4, 3, 2]),
        ("cleric 3, wizard 2", [4, 3, 2]),
        ("Paladin 5 / Sorcerer 1", [4, 2]),
        ("fighter 2, paladin 5", [4, 2]),
    ],
)
def test_slots(game, classes, slots):
    own = game(f'pc Ann class="{classes}"')["Ann"]["counters"]
    assert [left for id, left in own.items() if id.startswith("slot")] == slots


def test_a_pact_comes_back_after_a_short_rest(game):
    table = game("pc Ann warlock 5\ncast Ann burning hands Brute")
    assert table["Ann"]["counters"]["slot-3"] == 1
    assert table.run("rest party short")["Ann"]["counters"]["slot-3"] == 2


def test_a_name_alone_is_still_blank(game):
    ann = game("pc Ann")["Ann"]
    assert (ann["stats"], ann["counters"], ann["tracks"]["xp"]) == ({}, {}, 0)


def test_a_class_with_no_level_has_the_partys(game):
    assert row(game("pc Ann fi 5\npc Bo class=wiz"), "Bo").details["level"] == "5"


def test_a_class_that_no_pack_has_is_only_a_fact(game):
    ann = row(game("pc Ann class=Artificer level=9 str=16 weapon=mace"), "Ann")
    assert (ann.details["class"], ann.stats["proficiency"]) == ("Artificer", 4)
    assert "hp" not in ann.tracks


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pc Bo class=wizard level=21", "from 1 to 20"),
        ("pc Bo level=high class=wizard", "from 1 to 20"),
        ('pc Bo class="fighter, rogue"', "with its level"),
        ("set Ann level=9", "which class"),
        ('set Ann scores="10 12"', "six numbers"),
        ('set Ann saves="luck 3"', "pairs"),
        ("set Ann style=drunken", "no fighting style"),
        ("set Ann spells=firebal,curr", "No spell is called curr"),
    ],
)
def test_what_cannot_be_read_is_refused(game, line, cause):
    assert cause in game('pc Ann class="fighter 3, rogue 2"').refusal(line)


def test_typed_numbers_stand_and_then_move_with_the_level(game):
    table = game("pc Ann fighter 4 hp=36 con=14 con-save=9 perception=8 ac=20\ndamage Ann 30 fire")
    ann = row(table.run("set Ann level=5"), "Ann")
    assert (str(ann.tracks["hp"]), ann.stats["con"], ann.stats["ac"]) == ("14/44", 14, 20)
    assert (ann.stats["con-save"], ann.skills["perception"]) == (10, 9)
    assert row(table.run("set Ann level=6 max-hp=60"), "Ann").tracks["hp"].most == 60


def test_a_level_wakes_nobody(game):
    table = game("pc Ann fighter 1\ndrop Ann\nadvance Ann")
    assert (table["Ann"]["tracks"]["hp"], table["Ann"]["status"]) == (0, "dying")


def test_what_was_added_survives_a_level(game):
    table = game(
        "pc Ann wizard 1\nset Ann traits+=parry spells+=grease\ncast Ann bless\nadvance Ann"
    )
    names = [it.name for it in weapons_of(table.engine.board, row(table, "Ann"))]
    assert {"Grease", "Bless", "Burning Hands"} <= {*names}
    assert "Parry" in [each.name for each in row(table, "Ann").specials]


def test_a_list_of_spells_replaces_the_usual_one(game):
    table = game('pc Ann wizard 3 spells="fire bolt, web"\nadvance Ann')
    own = weapons_of(table.engine.board, row(table, "Ann"))
    assert {it.name for it in own if isinstance(it, Spell)} == {"Fire Bolt", "Web"}


def test_another_subclass_has_none_of_the_usual_ones_features(game):
    table = game('pc Ann fighter 5 subclass="Battle Master"\npc Bo fighter 5')
    table.run("attack Ann Brute times=1 @19,1")
    assert lost(table) == 7
    assert lost(table.run("attack Bo Brute times=1 @19,1,1")) == 7 + 8


def test_armour_sets_the_ac(game):
    table = game("pc Ann fighter 1 weapon=greatsword\npc Bo dex=18 armour=breastplate,shield")
    assert (table["Ann"]["stats"]["ac"], table["Bo"]["stats"]["ac"]) == (16, 18)
    assert table.run("give Ann plate")["Ann"]["stats"]["ac"] == 18
    assert table.run("lose Ann plate")["Ann"]["stats"]["ac"] == 12


@pytest.mark.parametrize(
    ("script", "damage"),
    [
        ("pc Ann fighter 5\nattack Ann Brute @10,10,1,1", 14),
        ("pc Ann fighter 11\nattack Ann Brute longbow @10,10,10,1,1,1", 9),
        ("pc Ann fighter 5\nattack Ann Brute two-handed times=1 @10,1", 5),
        ("pc Ann fighter 5\nattack Ann Brute dagger off-hand @10,1", 1),
        ("pc Ann fighter 5 style=two-weapon\nattack Ann Brute dagger off-hand @10,1", 5),
        ("pc Ann fighter 5\nattack Ann Brute heavy-crossbow @10,1", 3),
        ("pc Ann fighter 1 style=great weapon=greataxe\nattack Ann Brute @10,1,9", 12),
        ("pc Ann fighter 5\nreact Ann opportunity-attack Brute @10,1", 7),
        ("pc Ann barbarian 1\nuse Ann rage\nattack Ann Brute @10,1", 6),
        ("pc Ann barbarian 9\nattack Ann Brute times=1 @20,1,1,1", 8),
        ("pc Ann rogue 5\nattack Ann Brute adv @10,10,1,1,1,1", 8),
        ("pc Ann rogue 5\nattack Ann Brute mace adv @10,10,2", 1),
        ("pc Ann paladin 2\nattack Ann Brute @10,1\nreact Ann divine-smite @1,1", 6),
        ("pc Ann paladin 2\nattack Ann Brute @20,1,1\nreact Ann divine-smite @1,1,1,1", 9),
        ("pc Ann paladin 2\nattack Ann Brute with=divine-smite @10,1,1,1", 6),
        ("pc Ann paladin 5\nattack Ann Brute 20 5\nreact Ann divine-smite slot=2 @1,1,1", 8),
        ("pc Ann monk 2\nuse Ann flurry Brute @10,10,1,1", 8),
        ("pc Ann warlock 5\nattack Ann Brute @10,10,1,1", 10),
        ("pc Ann wizard 10\nattack Ann Brute @10,1,1", 7),
    ],
)
def test_damage(game, script, damage):
    table = game(script)
    assert lost(table) == damage
    assert "not needed" not in str(table.last)


def test_a_called_total_may_hold_a_sneak_attack(game):
    table = game("pc Ann rogue 5\nattack Ann Brute adv 20 25")
    assert lost(table) == 25
    assert "cannot give" not in str(table.last)


def test_a_called_flurry_is_paid_for_once(game):
    table = game("pc Ann monk 2\nattack Ann Brute flurry 18 7\nattack Ann Brute flurry 18 6")
    assert (lost(table), table["Ann"]["counters"]["ki"]) == (13, 1)


def test_a_smite_takes_the_lowest_slot_that_is_left(game):
    table = game(
        "pc Ann paladin 5\nspend Ann slot-1 4\nattack Ann Brute 20 5\nreact Ann div @1,1,1"
    )
    assert (lost(table), table["Ann"]["counters"]["slot-2"]) == (8, 1)


def test_rage_halves_weapons_and_ends_with_its_bearer(game):
    table = game("pc Ann barbarian 1\nuse Ann rage\ndamage Ann 9 slashing\ndamage Ann 3 fire")
    assert (lost(table, "Ann"), table["Ann"]["counters"]["rage"]) == (7, 1)
    assert "raging" not in table.run("drop Ann").effects("Ann")


def test_lay_on_hands_gives_what_is_needed_or_typed(game):
    table = game("pc Ann paladin 2\npc Bo hp=30\ndamage Bo 6 fire\nuse Ann lay on hands Bo 2")
    assert (lost(table, "Bo"), table["Ann"]["counters"]["lay-on-hands"]) == (4, 8)
    table.run("use Ann lay on hands Bo\ndamage Bo 20 fire\nuse Ann lay on hands Bo")
    assert (lost(table, "Bo"), table["Ann"]["counters"]["lay-on-hands"]) == (16, 0)


def test_a_life_cleric_heals_more(game):
    table = game("pc Ann cleric 1\npc Bo hp=30\ndamage Bo 20 fire\ncast Ann cure wounds Bo @1")
    assert lost(table, "Bo") == 20 - (1 + 3 + 3)


def test_turning_destroys_only_the_weakest(game):
    table = game("pc Ann cleric 5\nadd skeleton\nadd ghoul\nuse Ann turn undead foes @1,1")
    assert (table["Skeleton"]["status"], table["Ghoul"]["status"]) == ("out", "up")
    assert ("turned" in table.effects("Ghoul"), table.effects("Brute")) == (True, {})


def test_indomitable_rolls_the_same_save_again(game):
    table = game("pc Ann fighter 9\nsave Ann dex 15 20 fire @2\nreact Ann indomitable @13")
    assert (lost(table, "Ann"), table["Ann"]["counters"]["indomitable"]) == (10, 0)


def test_relentless_rage_gets_harder(game):
    table = game("pc Ann barbarian 11\nuse Ann rage\nset Ann hp=5\ndamage Ann 9 fire @5")
    assert table["Ann"]["tracks"]["hp"] == 1
    assert table.run("damage Ann 9 fire @5")["Ann"]["status"] == "dying"


@pytest.mark.parametrize(
    ("script", "total"),
    [
        ("pc Ann rogue 11\ntest Ann stealth @2", 10 + 5 + 8),
        ("pc Ann rogue 11\ntest Ann history @2", 2),
        ("pc Ann bard 5\ntest Ann arcana @2", 3),
        ("pc Ann fighter 7\ntest Ann acrobatics @2", 2 + 2 + 2),
        ("pc Ann fighter 7\ntest Ann athletics @2", 2 + 5 + 3),
        ("pc Ann fighter 1\ngive Ann gauntlets of ogre power\ntest Ann athletics @2", 2 + 4 + 2),
        ("pc Ann wizard 1 attack=0\nattack Ann Brute fire bolt @2", 7),
        ("pc Ann paladin 6\nsave Ann dex @2", 4),
        ("pc Ann rogue 18\nattack Brute Ann adv @2", 22),
        ("pc Ann bard 1\npc Bo\nuse Ann bardic Bo\ntest Bo with=bardic-inspiration @2,6", 8),
    ],
)
def test_totals(game, script, total):
    assert game(script).last["total"] == total


def test_a_character_moves_between_games_whole(game, play, tmp_path):
    file = tmp_path / "party.yaml"
    old = game(f"pc Ann druid 4\npurse +9gp\nbecome Ann wolf\ndamage Ann 3 fire\nsave-party {file}")
    new = play(f"load-party {file}", system="d20")
    for table in (old, new):
        table.run("revert Ann\nadvance Ann")
    assert new.engine.game.purse == "9gp"
    for part in ("stats", "tracks", "counters"):
        assert new["Ann"][part] == old["Ann"][part]


@pytest.mark.parametrize(("typed", "hp"), [("max", 91), ("min", 28), ("roll @1,1,1,1,1,1,2", 29)])
def test_hit_points_from_hit_dice(game, typed, hp):
    assert game(f"add ogre hp={typed}")["Ogre"]["tracks"]["hp"] == hp


@pytest.mark.parametrize(
    ("name", "before", "typed", "counter", "left"),
    [
        ("barbarian", "", "*\r", "rage", 2),
        ("fighter", "", "*\r", "second-wind", 0),
        ("fighter", "", "*ac\r", "action-surge", 0),
        ("paladin", "xa20 9\r", "\x19\r", "slot-1", 3),
    ],
)
def test_a_feature_takes_four_keys_at_most(game, name, before, typed, counter, left):
    table = game(f"pc Thora {name} 5 init=30\nnext")
    type_keys(table, before + typed)
    assert table["Thora"]["counters"][counter] == left


def test_a_sneak_attack_takes_no_key_of_its_own(game):
    table = game("pc Wren rogue 5 init=30\npc Thora fighter 5\nnext\nattack Thora Brute @1,1")
    type_keys(table, "xa@10,1,1,1,1\r")
    assert lost(table) == 8


def test_a_party_of_four_takes_sixty_keys(play):
    table, typed = play("", system="d20"), "pThora fi 5\rpWren ro 5\rpMira wi 5\rpHild cl 5\r"
    type_keys(table, typed)
    assert len(typed) <= 60
    assert [table[name]["tracks"]["hp"] for name in table.order] == [44, 38, 32, 38]


def test_the_form_takes_a_real_sheet(play):
    table = play("", system="d20")
    type_keys(table, "PThora\tfi\t5\t\t\t\t\t\t\t14 18 16 10 12 8\tdex 7\t\trapier\tleather\r")
    ann = row(table, "Thora")
    assert (ann.tracks["hp"].most, ann.stats["ac"], ann.stats["dex-save"]) == (49, 15, 7)
    type_keys(table, "\x05\t\t6\r")
    assert row(table, "Thora").tracks["hp"].most == 58


@pytest.mark.parametrize(
    ("sheet", "ac"),
    [("", 15), ("armour=shield", 17), ("armour=leather", 13), ('items="ring of protection"', 16)],
)
def test_mage_armour_takes_the_place_of_none(game, sheet, ac):
    assert game(f"pc Ann wizard 1 {sheet}\ncast Ann mage armor")["Ann"]["stats"]["ac"] == ac


def test_the_slowed_swing_once(game):
    assert lost(game("pc Ann fighter 11\neffect Ann slowed\nattack Ann Brute @10,1")) == 8


def test_a_known_spell_is_cast_as_it_is_typed(game):
    table = game("pc Ann ranger 2\ncast Ann hunters mark Brute\nattack Ann Brute @10,1,1")
    assert lost(table) == 5


def test_a_spell_for_another_does_not_fall_on_its_caster(game):
    table = game("pc Ann wizard 15")
    assert "Whom" in table.refusal("cast Ann maze")
    assert "obscured" not in table.run("cast Ann fog cloud").effects("Ann")


def test_the_known_half_of_two_classes_gives_its_features(game):
    ann = game('pc Ann class="artificer 3, fighter 2" hp=40\nset Ann str=18')["Ann"]
    assert (ann["tracks"]["hp"], ann["stats"]["proficiency"]) == (40, 3)
    assert ann["counters"]["action-surge"] == 1


def test_a_character_of_the_packs_keeps_their_name_and_their_gear(game):
    sheet = "{class: warlock, level: 2, str: 8, dex: 14, con: 10, int: 10, wis: 10, cha: 16}"
    off = "{name: Agonising Blast, kind: reminder, active: false}"
    own = f"name: Ann, kind: pc, stats: {sheet}, items: [Torch ×3, Spear +1], specials: [{off}]"
    assert faults_in(write("ann.yaml", f"system: d20\ncreatures: [{{{own}}}]")) == []
    table = game("add Ann\nremove Ann\nadd Ann\nattack Ann Brute @10,1")
    assert (lost(table), len(row(table, "Ann").items)) == (1, 2)


@pytest.mark.parametrize(
    ("typed", "name", "facts"),
    [
        ("Wren rogue", "Wren", ("Rogue", "1", None)),
        ("Old Tom half-orc barbarian 5 hidden", "Old Tom", ("Barbarian", "5", "half-orc")),
        ("Odo level 5 wizard hp=9", "Odo", ("Wizard", "5", None)),
        ('"Max II" Fighter 3/rogue 2', "Max II", ("Fighter 3, Rogue 2", "5", None)),
        ("Old Tom", "Old Tom", (None, None, None)),
    ],
)
def test_a_character_as_people_say_one(game, typed, name, facts):
    assert (
        tuple(map(row(game(f"pc {typed}"), name).details.get, ("class", "level", "race"))) == facts
    )


@pytest.mark.parametrize("typed", ["ann lee", "Red Guard 2", "Ann fighter 3 4", "Ann wizard ish 3"])
def test_other_words_after_a_name_are_refused(game, typed):
    assert "does not know what to do" in game("").refusal(f"pc {typed}")


def test_several_classes_each_have_their_score(game):
    table = game("pc Ann fighter 1 wizard 8\nadvance Ann fighter")
    stats = table["Ann"]["stats"]
    assert (stats["int"], stats["str"], stats["spell-dc"]) == (20, 14, 17)
    assert row(table, "Ann").details["class"] == "Fighter 2, Wizard 8"


def test_a_shield_is_no_use_beside_a_greatsword(game):
    assert game("pc Ann fighter 5\nset Ann weapon=greatsword")["Ann"]["stats"]["ac"] == 16


@pytest.mark.parametrize(
    ("script", "damage"),
    [
        ("pc Ann fighter 1\nattack Ann Brute unarmed @5", 4),
        ("pc Ann monk 1\nattack Ann Brute punch @5,2", 5),
        ("pc Ann barbarian 2\nuse Ann reckless\nattack Ann Brute @1,9,1", 4),
        ("pc Ann wizard 5\ncast Ann magic missile Brute 3rd @1,1,1,1,1", 10),
        ("damage Brute 7 (2d6) fire @1,1", 2),
        ("save Brute DC 13 Dexterity saving throw or take 11 (2d10 + 1) fire damage @1,1,1", 3),
    ],
)
def test_damage_as_it_is_typed(game, script, damage):
    assert lost(game(script)) == damage


@pytest.mark.parametrize(("rest", "most"), [(", or half as much on a success.", 5), (".", 0)])
def test_a_printed_trap_deals_its_damage(game, rest, most):
    trap = "DC 1 Dexterity saving throw, taking 11 piercing damage on a failed save"
    assert lost(game(f"save Brute {trap}{rest}")) == most


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("test party perception 15", "the DC or a total"),
        ("save Ann dex 15 18", "the DC or a total"),
        (
            "save Ann DC 9 Dex save or take 3 (1d6) fire damage and 3 (1d6) cold damage",
            "cannot be read",
        ),
        ("attack Ann Brute shove", "athletics vs="),
        ("attack Ann Brute hit 9", "No weapon is called hit"),
        ("use Ann wild shape", "become"),
        ("use Bo smite", "react"),
        ("cast Ann hex Brute", "slot=1"),
        ("cast Ann entangle Brute ritual", "no ritual"),
    ],
)
def test_a_refusal_says_what_would_do(game, line, cause):
    assert cause in game("pc Ann druid 5\npc Bo paladin 5").refusal(line)


def test_slots_for_spells_that_are_not_the_usual_ones(game):
    table = game("pc Ann wizard 3\ncast Ann detect magic ritual\ncast Ann hex Brute slot=1")
    assert table["Ann"]["counters"]["slot-1"] == 3
    assert table.run("cast Ann hex Brute")["Ann"]["counters"]["slot-1"] == 2
    assert "no slot so high" in table.run("cast Ann fireball Brute").last["text"]


def test_a_contest_is_met_by_the_usual_skill(game):
    table = game("pc Ann rogue 5\ntest Brute athletics vs=Ann @10,4")
    assert "7 Acrobatics" in table.last["text"]


def test_a_ghoul_does_not_paralyse_an_elf(game):
    assert (
        game("pc Ann elf rogue 5\nadd ghoul\nattack Ghoul Ann claws @18,1,1").effects("Ann") == {}
    )


def test_a_smite_takes_a_players_slot_and_total(game):
    table = game("pc Hild paladin 5 init=30\nnext\nattack Hild Brute 20 5")
    type_keys(table, "\x192nd 14\r")
    assert (lost(table), table["Hild"]["counters"]["slot-2"]) == (19, 1)


def test_the_start_of_an_attack_is_not_taken_for_a_name(play):
    table = play("open demo\nnext\nnext", system="d20")
    type_keys(table, "xw,o br\r")
    assert "Poison Breath" in table.last["text"]


def test_a_dying_row_keeps_its_tally_in_a_small_window(play):
    table = play("open demo\nnext\ndrop Odo\ndeath Odo 5", system="d20")
    assert "✓0 ✗1" in type_keys(table, "", (80, 24))


def test_what_a_hit_leaves_takes_one_of_a_group(game):
    table = game("pc Ann monk 5\nmooks 3 Orcs like=orc keep-hp=on\nattack Ann Orcs 20 5")
    table.run("react Ann stunning @1")
    stunned = [it["count"] for it in table.state["combatants"] if it["effects"]]
    assert (stunned, table["Orcs"]["count"]) == ([1], 2)


def test_a_drain_that_kills_a_member_spares_the_rest(game):
    table = game("mooks 3 Pals like=priest keep-hp=on\nadd wraith side=party")
    table.run("attack Wraith Pals @19,8,8,8,8")
    assert (table.order, table["Pals"]["count"]) == (["Brute", "Pals", "Wraith"], 2)


@pytest.mark.parametrize("name", ["Wild Shape", "Second Wind", "Rage", "Divine Smite"])
def test_a_feature_can_be_looked_up(game, name):
    first = search(game("").engine, name.lower(), 5)[0]
    assert first.name == first.card().title == name


def test_a_pact_in_a_shared_pool_comes_back_and_the_rest_does_not(game):
    table = game("pc Ann paladin 5 warlock 3\nspend Ann slot-2 3\nspend Ann slot-1\nshort rest")
    counters = table["Ann"]["counters"]
    assert (counters["slot-1"], counters["slot-2"]) == (3, 3)


def test_a_score_that_an_item_sets_moves_hit_points_and_spells(game):
    table = game("pc Ann wizard 3\ngive Ann headband of intellect, amulet of health")
    assert table["Ann"]["tracks"]["hp"] == 26
    assert "DC 14" in table.run("cast Ann burning hands Brute").last["text"]
    assert "6 to hit" in table.run("cast Ann fire bolt Brute").last["text"]
    assert table.run("lose Ann amulet of health")["Ann"]["tracks"]["hp"] == 20


@pytest.mark.parametrize(
    ("hold", "working"),
    [
        ("add giant spider\nattack Spider Ann web 19", "[2] + 4 Str = 6"),
        ("pc Bo druid 5\ncast Bo entangle Ann @1", "[2] + 4 Str = 6"),
        ("add crocodile\nattack Crocodile Ann bite 19 1", "[2] + 7 Athletics = 9"),
    ],
)
def test_a_web_is_burst_by_plain_strength_and_a_grapple_by_skill(game, hold, working):
    assert working in game(f"pc Ann fighter 5\n{hold}\nshake Ann @2").last["text"]


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("long rest", "rest party"),
        ("Short Rest party", "rest party short"),
        ("level up Ann", "advance Ann"),
    ],
)
def test_two_words_for_a_command_as_a_table_says_them(game, said, typed):
    one, other = (game(f"pc Ann fighter 3\n{line}") for line in (said, typed))
    assert (one.last["text"], one["Ann"]) == (other.last["text"], other["Ann"])


def test_part_of_an_own_attack_comes_before_an_alias_in_the_packs(game):
    assert "Heavy Crossbow" in game("add veteran\nattack Veteran Brute crossbow").last["text"]


@pytest.mark.parametrize(
    ("script", "feet"),
    [
        ("pc Bo barbarian 5", 40),
        ("pc Bo barbarian 5 armour=plate", 30),
        ("pc Bo barbarian 5\nset Bo armour=plate", 30),
        ("pc Bo barbarian 5 armour=plate\nset Bo armour=breastplate", 40),
        ("pc Bo monk 6", 45),
        ("pc Bo monk 6\ngive Bo leather", 30),
        ("pc Bo monk 6\ngive Bo shield\nlose Bo shield", 45),
        ("pc Bo cleric 5", 30),
        ("pc Bo cleric 5 armour=plate", 20),
        ("pc Bo cleric 5 armour=plate\ngive Bo gauntlets of ogre power", 30),
        ('pc Bo cleric 5 armour="mithral plate"', 30),
        ("pc Bo fighter 5 str=10\nadvance Bo", 20),
        ("pc Bo hill dwarf cleric 5 armour=plate", 25),
        ("pc Bo halfling monk 2", 35),
        ("pc Bo wizard 2\nset Bo race=gnome", 25),
        ("pc Bo wizard 2\nset Bo race=gnome speed=25", 25),
        ("pc Bo cleric 5\nset Bo speed=20 armour=plate", 20),
        ("pc Bo elf barbarian 4 speed=35\nadvance Bo", 45),
    ],
)
def test_speed_follows_race_and_armour(game, script, feet):
    assert row(game(script), "Bo").details["speed"].split()[0] == str(feet)


@pytest.mark.parametrize(
    ("armour", "ac"),
    [
        ("mithral plate", 18),
        ("Adamantine Half Plate, shield", 18),
        ("plate and a shield", 20),
        ("chain mail + shield", 18),
        ("splint +1 & shield +1", 21),
    ],
)
@pytest.mark.parametrize("command", ["pc Bo cleric 5", "pc Bo cleric 5\nset Bo"])
def test_armour_is_worn_however_it_is_named(game, command, armour, ac):
    assert game(f'{command} armour="{armour}"')["Bo"]["stats"]["ac"] == ac


def test_armour_that_no_pack_has_is_said_to_give_no_ac(game):
    said = game("pc Bo cleric 5 armour=brestplate").last["text"]
    assert "No pack has the armour brestplate, so it gives no AC. Did you mean Breastplate" in said


@pytest.mark.parametrize(("career", "ac"), [("monk", 15), ("barbarian", 17)])
def test_a_shield_spoils_only_a_monks_defence(game, career, ac):
    table = game(f"pc Bo {career} 1 dex=16 wis=16 con=14 weapon=club\ngive Bo shield")
    assert table["Bo"]["stats"]["ac"] == ac
