"""The starters that have a demo of their own: its tips, and the rules that mark each one out."""

import pytest

from tests.support.screen import SIZES, type_keys

# What each tip says to press, in order.
TIPS = {
    "three-actions": ["n", ":taunt Ash Warden\r", "xc\r", ":guard Ash\r", "z\r"],
    "players-roll": ["n", ":attack Hound Ash\r\r", ":test Brook wits\r", "R\r", "z\r"],
    "two-dice": ["n", "tforce 15 with moon\r", "xc\r", ":menace Ash\r", "z\r"],
    "clocks": ["n", "ttinker vault\r", ":attack Captain Ash\r", "\x19", "z\r"],
    "old-school": [":parley Brook\r", "n", ":attack Ash Kobolds\r", "z\r", ":explore\r"],
}


@pytest.fixture
def demo(play):
    return lambda kind, script="": play(f"open demo\n{script}", f"my-{kind}")


def tracks(table, who, *names):
    return tuple(table[who]["tracks"][name] for name in names)


@pytest.mark.parametrize("kind", TIPS)
def test_the_tips_do_what_they_say(demo, kind):
    table = demo(kind)
    for typed in TIPS[kind]:
        tips = list(table.engine.game.scene.tips)
        type_keys(table, typed, SIZES[1])
        assert table.engine.game.scene.tips == tips[1:]
    assert table.engine.game.scene.tips == []


@pytest.mark.parametrize("kind", TIPS)
def test_a_demo_has_something_for_each_pane(demo, kind):
    table = demo(kind)
    game = table.engine.game
    assert {who.kind for who in game.combatants.values()} == {"pc", "npc", "mooks"}
    assert table.state["chases"] and table.clocks and game.scene.hazards and game.scene.table


def test_three_actions_and_each_further_attack_is_harder(demo):
    table = demo("three-actions", "next")
    assert [table.run("attack Ash Warden @2").last["total"] for _ in range(3)] == [7, 3, -1]
    assert tracks(table, "Ash", "actions") == (0,)


@pytest.mark.parametrize(("face", "hp"), [(19, 23), (11, 20), (10, 17), (3, 11)])
def test_a_save_has_four_degrees(demo, face, hp):
    assert tracks(demo("three-actions", f"hazard Ash steam @{face},2,4"), "Ash", "hp") == (hp,)


def test_a_taunt_rattles_and_wears_off(demo):
    table = demo("three-actions", "init Warden 15\nnext\ntaunt Ash Warden @17")
    assert table["Warden"]["stats"]["defence"] == 11
    assert table.run("turn Warden\nnext")["Warden"]["stats"]["defence"] == 12


def test_a_raised_shield_blocks_after_the_damage(demo):
    table = demo("three-actions", "next\nguard Ash\nattack Lookout Ash @16")
    assert table.last["outcome"] == "miss"
    table.run("attack Warden Ash @15,5\nreact Ash block")
    assert tracks(table, "Ash", "hp", "actions") == (20, 2)


def test_peril_grows_and_healing_leaves_a_wound(demo):
    table = demo("three-actions", "next\ndamage Ash 23\nnext @2")
    assert (table["Ash"]["status"], *tracks(table, "Ash", "peril")) == ("dying", 2)
    assert tracks(table.run("tend Brook Ash @3"), "Ash", "hp", "peril") == (3, 0)
    assert tracks(table.run("damage Ash 3"), "Ash", "peril") == (2,)


@pytest.mark.parametrize(
    ("kind", "points"), [("three-actions", "luck"), ("players-roll", "charms")]
)
def test_a_reroll_is_paid_for(demo, kind, points):
    table = demo(kind, f"set Ash {points}=1\ntest Ash armour @2\npush Ash @15")
    assert (table.last["outcome"], *tracks(table, "Ash", points)) == ("success", 0)
    assert table.run("test Ash armour @2").refusal("push Ash")


@pytest.mark.parametrize(
    ("faces", "hp", "armour", "hound"),
    [("11", 11, 2, 5), ("10,4,1,1", 9, 2, 5), ("1,4,3,2", 6, 1, 5), ("20,2", 11, 2, 3)],
)
def test_a_hero_rolls_to_dodge(demo, faces, hp, armour, hound):
    table = demo("players-roll", f"attack Hound Ash @{faces}")
    assert tracks(table, "Ash", "hp", "armour") == (hp, armour)
    assert tracks(table, "Hound", "hp") == (hound,)


def test_a_charm_rolls_a_dodge_again(demo):
    table = demo("players-roll", "attack Hound Ash @1,4,3,2\npush Ash @15")
    assert tracks(table, "Ash", "hp", "armour", "charms") == (11, 2, 0)


def test_a_critical_hit_wears_armour_and_a_bloodied_foe_tests_morale(demo):
    table = demo("players-roll", "attack Ash King @20,3,3,9")
    assert (*tracks(table, "Bog King", "hp", "armour"), table["Bog King"]["status"]) == (
        6,
        0,
        "fled",
    )


@pytest.mark.parametrize(
    ("faces", "status", "hp", "effects"),
    [("1", "out", 0, []), ("2", "down", 0, []), ("4,3", "up", 3, ["bleeding"])],
)
def test_a_broken_hero(demo, faces, status, hp, effects):
    table = demo("players-roll", f"damage Ash 11 @{faces}")
    assert (table["Ash"]["status"], *tracks(table, "Ash", "hp")) == (status, hp)
    assert list(table.effects("Ash")) == effects


def test_a_charm_soaks_and_only_a_long_rest_brings_it_back(demo):
    table = demo("players-roll", "damage Ash 9\nreact Ash charm")
    assert tracks(table, "Ash", "hp", "charms") == (6, 0)
    assert tracks(table.run("rest Ash short @2"), "Ash", "hp", "charms") == (8, 0)
    assert tracks(table.run("rest Ash"), "Ash", "hp", "charms") == (11, 1)


@pytest.mark.parametrize(
    ("typed", "outcome", "spark", "gloom", "left"),
    [
        ("15 with Sun", "success", 3, 3, 6),
        ("9 with Moon", "failure", 2, 4, 5),
        ("@2,2", "critical", 3, 3, 6),
        ("bold @3,4,2", "success", 1, 4, 5),
    ],
)
def test_the_higher_die_says_who_gains(demo, typed, outcome, spark, gloom, left):
    table = demo("two-dice", f"test Ash force {typed}")
    assert (table.last["outcome"], *tracks(table, "Ash", "spark")) == (outcome, spark)
    assert (table.state["shared"], table.clocks) == ({"gloom": gloom}, {"Nightfall": left})


@pytest.mark.parametrize(
    ("line", "wounds"),
    [
        ("damage Ash 6", 1),
        ("damage Ash 14", 3),
        ("hazard Ash bough @1,1,3,4", 2),
        ("attack Owl Ash @9,3,3", 2),
        ("attack Owl Ash @9,3,3\nreact Ash armour", 1),
        ("gain Ash stress 4\nmenace Ash", 1),
    ],
)
def test_all_damage_goes_by_the_thresholds(demo, line, wounds):
    assert tracks(demo("two-dice", line), "Ash", "wounds") == (wounds,)


def test_a_menace_costs_gloom(demo):
    table = demo("two-dice", "menace Ash")
    assert (table.state["shared"], table["Ash"]["stats"]["guard"]) == ({"gloom": 1}, 9)
    assert "Gloom is 1" in table.refusal("menace Brook")


@pytest.mark.parametrize(
    ("typed", "vault", "alarm", "stress"),
    [
        ("tinker vault @8,8,1", 3, 6, 0),
        ("tinker vault strong @7,1,1", 3, 6, 0),
        ("tinker vault weak dire @5,1,1", 5, 4, 0),
        ("tinker vault safe pushed @4,1,1,1", 6, 5, 2),
        ("charm vault @8,8", 4, 6, 0),
    ],
)
def test_position_and_effect_move_the_clocks(demo, typed, vault, alarm, stress):
    table = demo("clocks", f"test Ash {typed}")
    assert table.clocks == {"Vault": vault, "Alarm": alarm}
    assert tracks(table, "Ash", "stress") == (stress,)


def test_harm_is_resisted_with_stress_which_leaves_scars(demo):
    table = demo("clocks", "gain Ash stress 5\nattack Captain Ash\nreact Ash resist @1,2")
    assert tracks(table, "Ash", "harm", "stress", "scars") == (1, 0, 1)
    assert tracks(table.run("attack Porters Ash"), "Ash", "harm") == (2,)
    assert table.run("test Ash brawl @7").last["outcome"] == "success"  # One die, of two.


def test_the_crew_shares_loot_and_notice(demo):
    table = demo("clocks", "tick Vault 6\ntick Alarm 6\nlie-low")
    assert table.state["shared"] == {"loot": 5, "notice": 1}
    assert table.run("gain notice 5").state["shared"] == {"loot": 3, "notice": 0}


def test_morale_tests_itself_at_the_first_loss(demo):
    table = demo("old-school", "next\nattack Ash Kobolds @19,3,7,7,7")
    assert [table[who]["status"] for who in ("Shade", "Thief", "Kobolds")] == ["up", "fled", "fled"]


def test_torches_burn_out_and_wanderers_come(demo):
    table = demo("old-school", "lose torches 2\n" + "explore @1\n" * 4)
    assert (table.state["shared"], table.state["time"]) == ({"torches": 0, "turns": 4}, 2400)
    assert "blind" in table.effects("Ash")
    table.run("gain torches\nexplore @8,2")
    assert "blind" not in table.effects("Ash") and "Shade 2" in table.order


def test_a_chill_drains_vigour(demo):
    table = demo("old-school", "attack Shade Ash @13,4\nattack Shade Ash @13,4")
    assert (*tracks(table, "Ash", "hp", "vigour"), table["Ash"]["status"]) == (14, 0, "down")


@pytest.mark.parametrize(("faces", "outcome"), [("2,2", "hostile"), ("5,4", "curious")])
def test_a_reaction_roll(demo, faces, outcome):
    assert demo("old-school", f"parley Brook @{faces}").last["outcome"] == outcome


def test_each_runner_has_their_own_pace(play):
    table = play("add Ash\nadd Thief\nchase Ash Thief at=distant @20,20\nchase", "my-old-school")
    assert table.state["chases"][0]["pursuers"][0]["rung"] == "far"
