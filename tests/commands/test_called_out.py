"""What the players shout is typed in that order: dice on a roll, damage with its type, and whom."""

from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice.check import Check, Modifier, Pool, at_least
from gmscreen.engine.entry_cards import verb_card
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.views.lines import plain
from tests.support.packs import write
from tests.support.screen import type_keys

CAST = """
    pc Ann hp=20 ac=14 attack=5 damage=1d8+3
    pc Bo
    npc Imp hp=40 ac=13 resistances=fire
"""
GOBLINS = "pc Ann\n" + "".join(f'npc "Goblin {n}" hp=50 ac=15\n' for n in range(1, 7))
FIGHTER = """
    system: d20
    creatures:
      - name: Fighter
        kind: pc
        attacks:
          - {name: Extra Attack, routine: [sword, kick]}
          - {name: Sword, bonus: 5, damage: 1d8+3}
          - {name: Kick, bonus: 5, damage: 1d4+3}
      - {name: Monk, kind: pc, attacks: [{name: Fists, bonus: 5, damage: 1d8+3, times: 2}]}
      - {name: Mage, attacks: [{name: Rays, bonus: 5, damage: 2d6, times: 3, uses: 2}]}
"""


@pytest.fixture
def d20(play):
    return lambda script="": play(CAST + script, "d20")


def hp(table, name="Imp"):
    return table[name]["tracks"]["hp"]


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("attack Ann Imp +1d4 @4,4,5", 8),
        ("attack Ann Imp +1d4 @4,3,5", 0),
        ("attack Ann Imp -d6 @9,2", 0),
        ("attack Ann Imp 11 +d4 9 @2", 9),
        ("attack Ann Imp 11 +2 1d8 @6", 6),
        ("attack Ann Imp 17 9 fire", 4),
        ("attack Ann Imp 17, 9 slashing, 7 fire", 12),
        ("attack Ann Imp 17 9 slashing and 7 fire damage", 12),
        ("attack Ann Imp 17 9 7 fire", 12),
        ("attack Ann Imp 17 9sl 2d6fi @3,3", 12),
        ("attack Ann Imp 17 +2d6 fire @1,3,3", 7),
        ("attack Ann Imp +2d6 cold @20,1,1,1,1,1,1", 9),
        ("attack Ann Imp 17 2d6 cold @1,2", 3),
        ("attack Ann Imp 2d6 17 9", 9),
        ("attack Ann Imp 11+4 5+3", 8),
        ("attack Ann Imp 14 damage=+1d6 @1,2", 6),
        ("attack Ann Imp 14 9 ac=+2", 0),
        ("attack Ann Imp 14 9 ac 15", 0),
        ("attack Ann Imp 14 9 vs=15", 0),
        ("attack Ann Imp 17 9 +3d6 dmg @1,1,1", 12),
        ("attack Ann Imp 12 +2 damage", 0),
        ("attack Ann Imp 17 2d6 7 fire", 3),
        ("damage Imp 9 slashing 7 fire", 12),
        ("damage Imp 9 7 fire", 12),
        ("damage Imp 9 damage", 9),
        ("save Imp dex 15 8d6 28 fire @1", 14),
        ("save Imp dex dc15 28 dmg @1", 28),
        ("damage Imp 2d6 7 fire", 3),
        ("damage Imp 2d6 fire d6 cold @4,4,1", 5),
        ("save Imp dex 15 2d6 fire @1,4,4", 4),
        ("save Imp dex 15 2d6 @15,4,4", 4),
        ("save Imp de15 28fi @1", 14),
        ("save Imp dex dc 15 damage=8 14", 8),
        ("save Imp dex 15 8 cold 8 fire @1", 12),
    ],
)
def test_what_is_taken(d20, line, taken):
    assert hp(d20(line)) == 40 - taken


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("attack Ann Imp 17 fire", "the hit or the damage"),
        ("attack Ann Imp 17 9 slashing 7", "What is the 7"),
        ("attack Ann Imp 11+1d4", "11 +1d4"),
        ("attack Ann Imp 3 9 fier", "Did you mean fire?"),
        ("attack Ann Imp 9 damage", "the hit or the damage"),
        ("attack Ann Imp 17 9 +3d6", "or more damage"),
        ("attack Ann Imp 17 9 slashing +3", "or more damage"),
        ("attack Ann Imp 17 1d8 +3", "type 1d8+3"),
        ("save Imp dex 15 2d6 +3", "type 2d6+3"),
        ("attack Ann Imp 17 9 22 11", "one swing"),
        ("save Imp dex 15 8d6 +d4", "or more damage"),
        ("save Imp dex 15 8d6 28", "a save or the damage"),
        ("save a-c dex 15 28", "a save or the damage"),
        ("save a-c de15 28", "a save or the damage"),
        ("test Ann stealth Imp", "vs="),
        ("test Ann stealth advantge", "Did you mean advantage?"),
        ("effect Imp paralysed wis 15", "what is wis"),
        ("effect Imp posioned", "Did you mean poisoned?"),
        ("effect Imp -prone", "clear WHO prone"),
        ("effect Imp blessed 1h30", "as a time"),
        ("damage Imp 9 7", "one number"),
        ("save Imp dex dc=12 Bo", "no damage type"),
        ("save Imp dex 2d6", "needs a DC"),
    ],
)
def test_what_is_refused(d20, line, cause):
    assert cause in d20().refusal(line)


def test_typed_damage_moves_with_its_blow_and_draws_no_warning(d20):
    table = d20("npc Orc hp=40 ac=10\nattack Ann Imp 17 9 slashing 8 fire")
    assert "No damage type" not in table.last["text"]
    table.run("retarget 5 Orc")
    assert (hp(table), hp(table, "Orc")) == (40, 23)


@pytest.mark.parametrize(
    ("system", "line", "total"),
    [
        ("onedice", "test Ann strong +d4 @3,2", 7),
        ("turps", "test Ann moves vs=5 -d4 @2,2,2,1", 5),
        ("hypersleep", "test Ann +d4 @3,2", 5),
        ("malevolence", "test Ann 4 6 +d4 @2", 6),
        ("cairn", "save Ann dex +d4 @12,3", 9),
        ("d20", "init Ann +d4 +1 @12,3", 16),
    ],
)
def test_a_die_goes_wherever_a_modifier_does(play, system, line, total):
    assert play(f"pc Ann\n{line}", system).last["total"] == total


def test_the_odds_with_a_die_on_top_are_exact(d20):
    check = Check("", (Pool("d20", modifier=Modifier(1, "+d4-d6")),), at_least(12))
    rolls = list(product(range(1, 21), range(1, 5), range(1, 7)))
    assert check.chance() == Fraction(sum(a + b - c + 1 >= 12 for a, b, c in rolls), len(rolls))
    assert d20().engine.preview("attack Ann Imp 11 +d4").odds.endswith("hit 75%.")


@pytest.mark.parametrize(
    ("system", "line", "name", "tracks"),
    [
        ("hypersleep", "damage Ann 2 sanity", "Ann", {"life": 10, "sanity": 8}),
        ("plain", "npc Orc hp=9\nattack Ann Orc 5", "Orc", {"hp": 4}),
        ("plain", "npc Orc hp=9\nattack Ann Orc 2d6 fire @1,2", "Orc", {"hp": 6}),
        ("onedice", "npc Orc health=9\ndamage Orc 2 fire 3 acid", "Orc", {"health": 4}),
    ],
)
def test_other_games_take_damage_as_it_is_called(play, system, line, name, tracks):
    assert play(f"pc Ann\n{line}", system)[name]["tracks"] == tracks


@pytest.mark.parametrize("who", ["Fighter", "Monk"])
def test_called_totals_are_one_swing(d20, who):
    write("fighter.yaml", FIGHTER)
    table = d20(f"add {who}\nattack {who} Imp 17 9")
    assert (len(table.last["results"]), hp(table)) == (1, 31)
    assert "one swing" in table.refusal(f"attack {who} Imp 17 9 15 7")
    assert len(table.run(f"attack {who} Imp").last["results"]) == 2


def test_each_called_swing_is_the_next_of_the_routine(d20):
    write("fighter.yaml", FIGHTER)
    table = d20("add fighter")
    swings = [table.run("attack Fighter Imp 17 5").last["results"][0]["what"] for _ in range(3)]
    assert swings == ["Sword", "Kick", "Sword"]


def test_several_attacks_for_one_cost_are_not_taken_for_one_swing(d20):
    write("fighter.yaml", FIGHTER)
    assert "for one cost" in d20("add mage").refusal("attack Mage Imp rays 17 9")


@pytest.mark.parametrize(
    ("typed", "waits", "taken"),
    [
        ("xc17\r", True, 0),
        ("xc17\r9\r", False, 9),
        ("xc17\r9 fire\r", False, 4),
        ("xc17\r9 cold 4 fire\r", False, 11),
        ("xc17 type=fire\rdc9\r", False, 4),
        ("xc25\r@1,2\r", False, 6),
        ("xc17\r2d6 @1,2\r", False, 3),
        ("xc17\r9 4 fire\r", False, 11),
        ("xc17\r:damage Imp 2 by=Bo\r", True, 2),
        ("xc17 9\r", False, 9),
        ("xc7\r", False, 0),
        ("xc17\r⌦", False, 0),
        (":attack Bo Imp @19\r\r", True, 0),
        (":attack Bo Imp @19\r9 fire\r", False, 4),
        (":attack Bo Imp 19\r\r6\r", False, 6),
    ],
)
def test_on_screen_a_hit_waits_for_its_damage(d20, typed, waits, taken):
    table = d20("init Ann 30\nnext")
    type_keys(table, typed)
    assert (bool(table.engine.game.queue), hp(table)) == (waits, 40 - taken)


@pytest.mark.parametrize(
    ("line", "again"),
    [
        ("attack Ann Imp 17 9 slashing 7 fire", "attack Ann Imp"),
        ("attack Ann Imp +d4 +d6 fire", "attack Ann Imp +d4 +d6 fire"),
        ("damage Imp 9 slashing 7 fire", "damage Imp 9 slashing +7 fire"),
    ],
)
def test_a_repeat_keeps_all_but_what_was_rolled(d20, line, again):
    engine = (table := d20(line)).engine
    type_keys(table, ".")
    assert (engine.save.head, engine.entry(5).line) == (5, again)


def test_enter_rolls_the_damage_that_waits_as_a_script_does(d20):
    table = d20("init Ann 30\nnext")
    assert "Ann's damage to Imp" in type_keys(table, "xc17\r")
    type_keys(table, "\r")
    assert 4 <= 40 - hp(table) <= 11
    assert 4 <= 40 - hp(d20("attack Ann Imp 17")) <= 11


@pytest.mark.parametrize("typed", ["Sb-h de15 28fi\r", "Sb-h dex 15 8d6\r", "Sb-h de15 8d6fi\r"])
def test_a_fireball_on_six_goblins_takes_at_most_16_keys(play, typed):
    table = play(GOBLINS, "d20")
    type_keys(table, typed)
    assert len(typed) <= 16
    assert [hp(table, name) < 50 for name in table.order[1:]] == [True] * 6
    assert table.last["text"].count("against DC 15") == 6


@pytest.mark.parametrize(
    ("word", "hurt"),
    [
        ("wolves", "bc"),
        ("rats", "ef"),
        ('"giant rats"', "ef"),
        ("goblins", "g"),
        ("mice", "i"),
        ("c-f", "cef"),
        ("f-c", "cef"),
        ("b,e-f", "bef"),
        ("Jo-Jo", "j"),
    ],
)
def test_a_kind_or_a_range_names_several(play, word, hurt):
    names = ["Ann", "Wolf 1", "Wolf 2", "Giant Rat 1", "Giant Rat 2", "Goblin", "Goblin Shaman"]
    cast = "".join(f'npc "{name}" hp=9\n' for name in [*names, "Mouse", "Jo-Jo"])
    rows = play(f"{cast}damage {word} 1", "plain").state["combatants"]
    assert "".join(who["tag"] for who in rows if who["tracks"]["hp"] == 8) == hurt


def test_a_range_takes_its_number_at_once_and_outlasts_one_of_its_ends(play):
    table = play(f"{GOBLINS}next\nremove b", "d20")
    type_keys(table, "db-e5\r")
    assert [hp(table, f"Goblin {n}") for n in (2, 3, 4)] == [45, 45, 50]


def test_a_numbered_name_without_quotes_is_not_a_total(play):
    table = play("pc Ann\nadd zombie\nadd zombie")
    assert '"Zombie 2"' in table.refusal("attack Ann Zombie 2")


@pytest.mark.parametrize(
    ("typed", "rounds"),
    [
        ("30s", 5),
        ("10m", 100),
        ("2h", 1200),
        ("3days", 43200),
        ("for 1 minute", 10),
        ("2 rounds", 2),
    ],
)
def test_a_length_of_time_is_rounds(play, typed, rounds):
    table = play(f"pc Ann\neffect Ann blessed {typed}\nclock Torch {typed}")
    assert (table.effects("Ann"), table.clocks) == ({"blessed": rounds}, {"Torch": rounds})


@pytest.mark.parametrize(("typed", "left"), [("", 5), ("4", 2), ("-4", 2), ("+4", 10)])
def test_a_tick_is_down_unless_it_has_a_plus(play, typed, left):
    assert play(f"clock Fuse 6\ntick Fuse {typed}").clocks == {"Fuse": left}


@pytest.mark.parametrize("typed", ["prone restrained", "prone,restrained", "prone and restrained"])
def test_several_conditions_are_given_at_once(d20, typed):
    assert d20(f"effect Imp {typed} 2").effects("Imp") == {"prone": 2, "restrained": 2}


def test_a_time_is_read_in_the_unit_that_is_wanted(play):
    table = play("pc Ann health=9\ndamage Ann 5\nrest Ann 2days\nclock Fuse 1\ntick Fuse +1m")
    assert (table["Ann"]["tracks"]["health"], table.clocks) == (8, {"Fuse": 11})
    assert "90m" in table.refusal("rest Ann 90m")


def test_a_difficulty_after_a_skill_is_no_speciality(play):
    table = play("pc Ann")
    assert "vs=" in table.refusal("test Ann climb hard")
    assert table.run("test Ann lore geology").last["results"][0]["what"] == "Lore Geology"


def test_of_several_called_blows_in_cairn_the_highest_counts(play):
    table = play("pc Ann hp=9\nnpc Wolf weapon=sword\nnpc Hound weapon=sword", "cairn")
    assert hp(table.run("attack Wolf,Hound Ann 3 5"), "Ann") == 4


def test_gear_takes_a_list_and_no_sign(play):
    table = play("pc Ann\ngear Ann kazoo, yo-yo", "malevolence")
    assert table["Ann"]["items"] == ["kazoo", "yo-yo"]
    assert "drop" in table.refusal("gear Ann -kazoo")


def test_a_number_answers_a_loss_of_luck_that_waits(play):
    table = play("pc Ida luck=20\nnpc Guard weapon=pistol", "turps")
    type_keys(table, ":attack Guard Ida vs=3 9 12 7\r4\r")
    assert (table["Ida"]["tracks"]["luck"], table.engine.game.queue) == (16, [])


def test_synonyms_work_but_are_not_listed(d20):
    table = d20("attack Ann Imp adv dmg=7 @1,15")
    card = " ".join(map(plain, verb_card(table.engine.verbs["attack"], "").lines)).split()
    assert hp(table) == 33
    assert "damage=" in card
    assert not {"adv", "dis", "crit", "dmg=", "vs="} & set(card)


def test_a_synonym_that_a_release_saved_is_still_read(d20):
    table, people = d20(), {"who": [1], "target": [3]}
    table.engine.run(SavedCall(verb="attack", people=people, fields={"dmg": "7"}, flags=["crit"]))
    assert hp(table) == 33


def test_a_missed_shot_with_a_1_on_the_luck_die_is_a_disaster(play):
    table = play("pc Ida moves=4 weapon=pistol\nnpc Guard", "turps")
    assert "a disaster for Ida" in table.run("attack Ida Guard vs=10 @1,1,1,3").last["text"]
    assert "a setback for Ida" in table.run("attack Ida Guard vs=10 @1,6,6,6").last["text"]
