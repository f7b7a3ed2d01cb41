import pytest

from tests.support.onedice import card, health, menu, warnings

IP = "rule improvement-points=on\n"


def xp(table):
    return [table[name]["tracks"]["xp"] for name in ("Eve", "Max")]


def test_beaten_foes_are_shared_out_rounding_down(scene):
    table = scene("add thug\nadd raptor\nadd wolf\nnext\ndamage Thug,Raptor 20\nremove Raptor\nend")
    assert xp(table) == [37, 37]


def test_an_absent_player_has_no_share(scene):
    assert xp(scene("away Max\nadd thug\ndamage Thug 9\nend")) == [25, 0]


def test_mooks_count_each_and_unrated_foes_are_named(scene):
    table = scene("add 6 nazi soldiers\nadd biker\ndamage foes 4\ndamage Biker 5")
    assert "Biker" in warnings(table, "end")[0]
    assert xp(table) == [50, 50]


@pytest.mark.parametrize(
    ("earned", "level"), [(149, 1), (150, 2), (1499, 4), (1500, 5), (30000, 11), (99999, 11)]
)
def test_levels(play, earned, level):
    assert f"Level {level}" in card(play(f"pc Kit xp={earned}"), "Kit").replace(",", "\n").split(
        "\n"
    )


@pytest.mark.parametrize(
    "gain",
    ["award Eve 10", "set Eve xp=150", "heal Eve 10 track=xp", "add thug\ndamage Thug 9\nend"],
)
def test_a_level_is_announced_once(scene, gain):
    table = scene(f"set Eve xp=140\n{gain}")
    assert "Eve reaches level 2." in table.last["text"]
    assert "reaches" not in table.run("award Eve 1").last["text"]


def test_roleplay_is_multiplied_by_level(scene):
    assert xp(scene("set Eve xp=300\naward party roleplay 15")) == [345, 15]


def test_the_gm_picks_within_the_range_or_is_warned(scene):
    table = scene()
    assert "50 to 100 XP" in table.refusal("award party major")
    assert warnings(table, "award party minor goal 30") == []
    assert warnings(table, "award party campaign 5") == ["The book suggests 200 to 300 XP."]
    assert xp(table) == [35, 35]


def test_the_award_menu_follows_the_house_rule(scene):
    assert list(menu(scene(), "award party ")) == [
        "minor-goal",
        "major-goal",
        "campaign",
        "roleplay",
    ]
    assert list(menu(scene(IP), "award party ")) == ["evening", "climax"]


def test_level_rewards_are_entered_with_improve(scene):
    table = scene("set Eve xp=600\nimprove Eve health\nimprove Eve strong\nimprove Eve blades")
    assert (health(table, "Eve"), table["Eve"]["stats"]["defence"]) == (13, 12)
    assert table["Eve"]["skills"]["blades"] == 3
    assert "level 1" in warnings(table, "improve Max swim")[0]


@pytest.mark.parametrize(
    ("what", "cost"), [("blades", 6), ("climb", 4), ("swim", 5), ("clever", 10), ("strong", 20)]
)
def test_improvement_points_are_charged(scene, what, cost):
    table = scene(f"{IP}award Eve {cost - 1}")
    assert f"for {cost} IP" in menu(table, f"improve Eve {what}")[what]
    assert f"IP and needs {cost}." in table.refusal(f"improve Eve {what}")
    assert table.run(f"award Eve evening 3\nimprove Eve {what}")["Eve"]["tracks"]["ip"] == 2


def test_improvement_points_replace_experience(scene):
    assert xp(scene(f"{IP}add thug\ndamage Thug 9\nend")) == [0, 0]


def test_recasting_swaps_score_for_score_and_remembers_the_role(scene):
    table = scene("recast Max shooting,science throw,lore role=Oracle")
    assert table["Max"]["skills"] == {"throw": 2, "medicine": 2, "lore": 2}
    table.run('recast Max role="role 1"')
    assert table["Max"]["skills"] == {"shooting": 2, "medicine": 2, "science": 2}
    assert table.run("recast Max role=oracle")["Max"]["skills"]["lore"] == 2


def test_a_swap_with_no_role_named_still_keeps_the_first(scene):
    table = scene("recast Max shooting throw\nrecast Max science lore")
    assert menu(table, "recast Max role=") == {"Role 1": "Shooting 2, Medicine 2, Science 2"}


def test_an_old_role_is_owed_the_points_gained_since(scene):
    table = scene("recast Max shooting throw\naward Max 150\nimprove Max throw")
    assert "1 skill point gained" in warnings(table, "recast Max role=role-1")[0]


@pytest.mark.parametrize(
    ("rest", "why"),
    [
        ("shooting science", "twice"),
        ("shooting strong", "ability"),
        ("swim lore", "no skill"),
        ("shooting", "each"),
    ],
)
def test_a_recast_that_would_change_the_count_is_refused(scene, rest, why):
    assert why in scene().refusal(f"recast Max {rest}")


def test_a_lone_heros_experience_is_not_shared_out(play):
    summary = play("pc Kit\nadd thug\ndamage Thug 9\nend").last["text"]
    assert summary.endswith("25 XP for Kit.")
