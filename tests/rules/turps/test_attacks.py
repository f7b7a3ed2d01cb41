import pytest

TWOS = "@" + ",".join("2" * 20)


@pytest.mark.parametrize(
    ("rolls", "outcome", "wounds"),
    [
        ("9", "miss", 0),
        ("10 6 7", "resisted", 0),
        ("10 7 7", "hurt", 1),
        ("10 14 7", "hurt", 1),
        ("10 15 7", "major", 2),
        ("@1,4,5,2,2,2,2,3,4", "hurt", 1),
    ],
)
def test_a_shot_rolls_to_hit_then_damage_then_muscle(duel, rolls, outcome, wounds):
    table = duel(f"attack Ida Goon weapon=pistol vs=10 {rolls}")
    assert table.last["outcome"] == outcome
    assert table["Goon"]["tracks"].get("wounds", 0) == wounds
    assert table["Goon"]["status"] == "up"


@pytest.mark.parametrize("pair", ["Goon Ida", "Goon Other", "Bo Ida"])
def test_other_tied_damage_is_resisted(duel, pair):
    table = duel(f"pc Bo\nnpc Other\nattack {pair} pistol vs=5 9 7 7")
    assert table.last["outcome"] == "resisted"


@pytest.mark.parametrize(
    ("gun", "dice"), [("pistol", 4), ("big-gun", 5), ("smg", 6), ('"machine gun"', 7)]
)
def test_a_guns_dice_are_its_damage_and_no_help_to_hit(duel, gun, dice):
    last = duel(f"attack Ida Goon weapon={gun} vs=3 {TWOS}").last
    assert last["total"] == 6
    assert f"= {2 * dice} against Muscle [2, 2] = 4" in last["text"]


def test_skills_help_to_hit_but_not_to_resist(duel):
    table = duel("set Ida fire-weapon=moves\nset Goon brawl=muscle")
    last = table.run(f"attack Ida Goon pistol vs=12 {TWOS}").last
    assert (last["total"], last["outcome"]) == (12, "hurt")


def test_luck_on_damage_and_on_muscle(duel):
    table = duel(f"pc Bo muscle=1\nattack Ida Bo pistol vs=3 boost=1 defend=4 {TWOS}")
    assert table.last["outcome"] == "resisted"
    assert [table[name]["tracks"]["luck"] for name in ("Ida", "Bo")] == [19, 16]


@pytest.mark.parametrize(
    ("typed", "needs"),
    [("vs=point-blank", 5), ("range=short", 10), ("vs=med", 15), ("range=long", 20), ("", 10)],
)
def test_range_bands(duel, typed, needs):
    assert duel(f"attack Ida Goon pistol {typed} {needs - 1}").last["outcome"] == "miss"
    assert duel(f"attack Ida Goon pistol {typed} {needs} 4 9").last["outcome"] == "resisted"


def test_the_range_stands_until_the_target_changes(duel):
    table = duel("npc Other\nattack Ida Goon pistol vs=17 3")
    assert table.run("attack Ida Goon 16").last["outcome"] == "miss"
    assert table.run("attack Ida Other 16 4 9").last["outcome"] == "resisted"


def test_the_chase_ladder_sets_the_range(duel):
    table = duel("chase Goon Ida at=long")
    assert "long 20" in table.run("attack Ida Goon pistol 3").last["text"]
    assert "medium 15" in table.run("chase 5 5\nattack Ida Goon 3").last["text"]


@pytest.mark.parametrize(
    "script",
    [
        "dodge Ida 7\nattack Goon Ida pistol vs=4 {}",
        "attack Goon Ida pistol vs=4 dodge=7 {}",
        "attack Goon Ida pistol vs=4 dodge {} @2,2,3",
        "effect Ida dodging\nattack Goon Ida pistol vs=4 {} @2,2,3",
    ],
)
def test_a_dodge_adds_its_whole_roll(duel, script):
    assert duel(script.format(10)).last["outcome"] == "miss"
    assert duel(script.format(11)).last["outcome"] != "miss"


def test_one_dodge_stands_until_the_dodgers_next_turn(duel):
    table = duel(f"set Ida dodge=moves\nnext\ndodge Ida {TWOS}")
    assert table.last["total"] == 12
    assert "+ 12" in table.run("next\nattack Goon Ida pistol 12").last["text"]
    assert table.run("next").effects("Ida") == {}


def test_attacking_gives_up_a_dodge(duel):
    assert duel("dodge Ida\nattack Ida Goon pistol 3").effects("Ida") == {}


@pytest.mark.parametrize(
    ("weapon", "more"),
    [
        ("unarmed", 0),
        ("brass-knuckles", 1),
        ("blackjack", 1),
        ("frying-pan", 2),
        ("knife", 2),
        ("chair", 2),
        ("sword", 3),
        ("axe", 4),
        ("chainsaw", 4),
    ],
)
def test_hand_weapons_add_dice(duel, weapon, more):
    assert duel(f"attack Ida Goon weapon={weapon} {TWOS}").last["total"] == 2 * (2 + more)


def test_both_sides_bring_skill_and_weapon(duel):
    table = duel("set Ida brawl=muscle\nset Goon weapon=pistol,sword")
    text = table.run(f"attack Ida Goon knife {TWOS}").last["text"]
    assert "2 Muscle + 3 Brawl + 2 Knife" in text
    assert "against 2 Muscle + 3 Sword" in text


@pytest.mark.parametrize(
    ("line", "outcome", "wounds"),
    [
        ("Ida Goon 8 4", "hurt", 1),
        ("Ida Goon 9 4", "major", 2),
        ("Ida Goon 7 7", "hurt", 1),
        ("Goon Ida 7 7", "miss", 1),
        ("Goon Ida 4 9", "miss", 2),
        ("Goon Other 7 7", "draw", 0),
    ],
)
def test_hand_to_hand_the_winner_hurts_the_loser(duel, line, outcome, wounds):
    table = duel(f"npc Other\nattack {line}")
    assert table.last["outcome"] == outcome
    assert table["Goon"]["tracks"].get("wounds", 0) == wounds


def test_a_foe_is_hurt_then_badly_hurt_then_out(duel):
    table = duel()
    seen = [table.run("damage Goon 1").players_view.seats[1].state for _ in range(3)]
    assert seen == ["hurt", "badly hurt", "out"]
    assert table.run("heal Goon 1").players_view.seats[1].state == "badly hurt"


def test_a_house_rule_leaves_foes_standing(duel):
    assert duel("rule foes-drop=off\ndamage Goon 9")["Goon"]["status"] == "up"


def test_the_gm_sets_what_a_hit_costs_a_pc(duel):
    table = duel("attack Goon Ida pistol 10 9 5")
    assert (table.effects("Ida"), table["Ida"]["tracks"]["luck"]) == ({"owes 1-15 Luck": None}, 20)
    table.run("hazard Ida falling 1")
    assert table.effects("Ida"), "a fall does not pay for a bullet"
    table.run("damage Ida 4")
    assert (table.effects("Ida"), table["Ida"]["tracks"]["luck"]) == ({}, 15)


@pytest.mark.parametrize(
    ("script", "luck"),
    [
        ("attack Goon Ida cost=3 9 5", 17),
        ("attack Ida Goon cost=3 5 9", 17),
        ("rule set-losses=on\nattack Goon Ida 9 5", 19),
        ("rule set-losses=on\nattack Goon Ida 11 5", 15),
    ],
)
def test_a_loss_taken_at_once(duel, script, luck):
    table = duel(script)
    assert (table.effects("Ida"), table["Ida"]["tracks"]["luck"]) == ({}, luck)


def test_each_unpaid_blow_is_given_back_alone(duel):
    table = duel("attack Goon Ida 9 5\nattack Goon Ida 9 5")
    assert len(table.effects("Ida")) == 2
    assert len(table.run("giveback 4").effects("Ida")) == 1


def test_a_moved_blow_is_paid_for_once(duel):
    table = duel("npc Other\nattack Ida Goon luck=2 12 5\nretarget 4 Other")
    assert table["Ida"]["tracks"] == {"luck": 18, "used": 2}
    assert [table[name]["tracks"]["wounds"] for name in ("Goon", "Other")] == [0, 2]


def test_goons_gang_up_and_fall_by_ones_and_twos(duel):
    table = duel("mooks 6 Hoods")
    assert table.run(f"attack Hoods Ida {TWOS}").last["total"] == 8
    assert table.run("attack Ida Hoods 8 4\nattack Ida Hoods 9 4")["Hoods"]["count"] == 3
    assert table.run(f"rule gang-up=off\nattack Hoods Ida {TWOS}").last["total"] == 4


def test_anything_can_be_thrown(duel):
    table = duel(f"set Ida throw=moves\nattack Ida Goon chair damage=5 {TWOS}")
    assert (table.last["total"], table.last["outcome"]) == (12, "major")


def test_a_monsters_attack_leaves_its_effect(duel):
    assert "grabbed" in duel('add "bog body"\nattack Bog Ida 20 5').effects("Ida")


def test_a_foe_who_drops_is_not_also_called_hurt(duel):
    assert duel("damage Goon 3").last["text"] == "Goon takes 3: 3 Wounds. Goon is out."
