import pytest

from tests.support.onedice import card, health, points, roll

ROUND = "\nnext" * 3  # Eve, Max and one foe


@pytest.fixture
def fight(scene):
    """Round 1, with It up first and Eve made sturdy."""
    return lambda foe, script="": scene(
        f'set Eve health=50\nadd "{foe}" name=It init=20\nnext\n{script}'
    )


@pytest.mark.parametrize(
    ("foe", "attack", "lost"),
    [
        ("Giant Scorpion", "weapon=sting @2,6", 5 + 4 + 6),
        ("Giant Scorpion", "weapon=bite @2", 3 + 3),
        ("Snake, Giant Constrictor", "@1,3", 7 + 6 + 3),
        ("Giant Octopus", "@1,2", 5 + 5 + 6 + 5),
        ("Colossal Ape", "weapon=rock @4", 1 + 6),
        ("Robot Drone", "10", 1 + 5),
        ("Cyclops", "@1", 3 + 5),
        ("Eggplantosaurus", "weapon=pips 2 10 11", 2 + 3),
    ],
)
def test_natural_attacks(fight, foe, attack, lost):
    assert health(fight(foe, f"attack It Eve {attack}"), "Eve") == 50 - lost


def test_breath_is_one_roll_against_each_defence(fight):
    table = fight("Dragon", "set Max health=20\nattack It party weapon=breath @1")
    assert (health(table, "Eve"), health(table, "Max")) == (50, 20 - 3 - 5)
    assert "reaches 9 m" in table.refusal("attack It Eve range=10")


def test_a_grip_deals_its_damage_once_a_round_until_broken(fight):
    table = fight("Monstrous Crab", "attack It Eve @1" + ROUND)
    assert health(table, "Eve") == 40
    assert health(table.run("attack It Eve" + ROUND), "Eve") == 34
    assert health(table.run(ROUND), "Eve") == 28
    assert "gripped" in table.run("struggle Eve @6,1").effects("Eve")
    assert health(table.run("struggle Eve 10 9" + ROUND), "Eve") == 28


def test_the_swallowed_die_when_the_count_runs_out(fight):
    table = fight("Giant Frog", "attack It Eve @6,2" + ROUND * 2)
    assert (table.effects("Eve"), table["Eve"]["status"]) == ({"swallowed": 1}, "up")
    assert table.run(ROUND)["Eve"]["status"] == "out"


def test_killing_the_swallower_frees_its_victim(fight):
    assert fight("Giant Frog", "attack It Eve @6,2\ndamage It 12").effects("Eve") == {}


def test_a_blow_swallows_a_gripped_victim_but_spit_does_not(fight):
    table = fight("Mother Plant", "attack It Eve @1\nattack It Eve weapon=spit @6")
    assert set(table.effects("Eve")) == {"gripped", "irritant"}
    table = fight("Giant Mantis", "attack It Eve @1\nattack It Eve weapon=bite @1,4")
    assert table.effects("Eve") == {"swallowed": 4}


@pytest.mark.parametrize(("strong", "effects"), [(4, {"swallowed": 3}), (5, {})])
def test_a_vehicle_is_swallowed_only_by_twice_its_strong(fight, strong, effects):
    table = fight("Giant Mantis", f"add jeep strong={strong}\nattack It Jeep weapon=swallow @6,3")
    assert table.effects("Jeep") == effects


def test_each_coating_of_irritant_is_one_less_to_hit(fight):
    table = fight("Mother Plant", "attack It Eve weapon=spit @6\nattack It Eve @6")
    assert (health(table, "Eve"), table.run("attack Eve It @3").last["total"]) == (50, 6)
    assert table.run("clear Eve irritant\nattack Eve It @3").last["total"] == 8


@pytest.mark.parametrize(
    ("foe", "how", "lost"),
    [
        ("Vampire", "", 1),
        ("Vampire", "silver", 6),
        ("Vampire", "fire", 6),
        ("Alien Blob", "silver", 1),
        ("Alien Blob", "type=cold", 8),
        ("Robot Drone", "fire", 0),
    ],
)
def test_capped_damage_and_what_gets_past_it(fight, foe, how, lost):
    assert health(fight(foe, f"attack Eve It {how} 14"), "It") == 15 - lost


def test_a_protection_or_a_weakness_can_be_switched_off(fight):
    assert health(fight("Robot Drone", "special It impervious\nattack Eve It @2"), "It") == 11
    table = fight("Vampire", "special It fire\nattack Eve It fire 14")
    assert health(table, "It") == 14
    assert health(table.run(ROUND), "It") == 15


def test_mist_cannot_be_harmed_even_by_silver(fight):
    assert health(fight("Vampire", "special It mist\nattack Eve It silver 14"), "It") == 15


def test_regeneration_leaves_silver_wounds_and_the_dead(fight):
    table = fight("Werewolf", "damage It 2\ndamage It 4 type=silver" + ROUND)
    assert health(table, "It") == 10
    assert health(table.run(ROUND * 3), "It") == 11
    assert health(table.run("damage It 11" + ROUND), "It") == 0


def test_a_vampire_regains_a_die(fight):
    assert health(fight("Vampire", "damage It 9\nnext\nnext\nnext @4"), "It") == 10


def test_a_mermaid_heals_only_in_the_sea(fight):
    table = fight("Mermaid", "damage It 6" + ROUND)
    assert health(table, "It") == 8
    assert health(table.run("special It land" + ROUND), "It") == 8


@pytest.mark.parametrize(
    ("foe", "start", "mode", "then"),
    [("Mutant Shark", (10, 60), "land", (5, 20)), ("Submarine", (8, 35), "surface", (6, 45))],
)
def test_modes(play, foe, start, mode, then):
    table = play(f"add {foe} name=It")
    before, after = table["It"]["stats"], table.run(f"special It {mode}")["It"]["stats"]
    assert [(each["defence"], each["move"]) for each in (before, after)] == [start, then]


def test_a_gaze_is_resisted_with_the_better_ability(fight):
    table = fight("Gorgon", "attack It Eve @3\nattack It Max @2")
    assert (table["Eve"]["status"], table["Max"]["status"]) == ("up", "out")
    assert table.run("spend Max success")["Max"]["status"] == "up"


def test_a_save_takes_advantage_and_no_attack_stunt(fight):
    table = fight("Gorgon", "set It stunt=3\nattack It Eve advantage @1")
    assert roll(table) == (6, "miss")
    assert "cannot help" in table.refusal("attack It Eve stunt=double")


def test_a_siren_must_win_an_opposed_roll(fight):
    assert fight("Mermaid", "attack It Eve weapon=siren @3,4").effects("Eve") == {}
    assert fight("Mermaid", "attack It Eve weapon=siren @3,3,5").effects("Eve") == {"enamoured": 5}


def test_mesmerism_does_no_damage(fight):
    table = fight("Vampire", "attack It Eve weapon=mesmerise @4")
    assert (table.effects("Eve"), health(table, "Eve")) == ({"mesmerised": None}, 50)


def test_summoned_wolves_come_when_the_clock_runs_out(fight):
    table = fight("Vampire", "special It wolves @2" + ROUND)
    assert len(table.order) == 3
    table.run("next\nnext\nnext @1")
    assert sum(name.startswith("Wolf") for name in table.order) == 4


def test_the_blob_heals_and_then_grows(fight):
    table = fight("Alien Blob", "damage It 3\nspecial It feed 7")
    assert (health(table, "It"), table["It"]["stats"]["strong"]) == (15, 5)
    table.run("special It feed 11\nattack It Eve @1,1,1")  # Two stages: three attacks at Strong 7.
    assert health(table, "Eve") == 47
    assert health(table.run(ROUND * 2), "Eve") == 44
    assert table.run("special It feed 140")["It"]["stats"]["strong"] == 10
    assert "Huge" in card(table, "It")


def test_reminders_show_for_whoever_is_up(fight):
    assert "Mirrors" in card(fight("Gorgon"), "Eve")


def test_only_a_stunt_point_saves_someone_from_a_kaiju(fight):
    table = fight("Radzilla", "attack Eve It\nattack It Eve")
    assert (health(table, "It"), table["Eve"]["status"]) == (15, "dying")
    table.run("spend Eve avoid-damage")
    assert (health(table, "Eve"), points(table, "Eve")) == (50, 5)
