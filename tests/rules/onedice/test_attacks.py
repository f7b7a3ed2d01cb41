import pytest

from tests.support.onedice import card, health, roll, warnings


@pytest.mark.parametrize(
    ("line", "total", "outcome", "left"),
    [
        ("attack Eve Thug @4", 9, "hit", 4),  # 2 margin + 3 sword, against Defence 7
        ("attack Eve Thug @2", 7, "miss", 9),
        ("attack Eve Thug 8", 8, "hit", 5),
        ("attack Eve Thug weapon=unarmed @4", 8, "hit", 8),
        ("attack Eve Thug weapon=club @5", 8, "hit", 6),  # Strong alone
        ("attack Eve Thug weapon=bow @6", 8, "hit", 5),  # Quick alone
        ("attack Eve Thug weapon=dagger thrown @6", 8, "hit", 6),
        ("attack Eve Thug weapon=axe @3", 8, "hit", 6),
        ("attack Eve Thug weapon=punch @4", 8, "hit", 8),
        ("attack Max Thug @3", 8, "hit", 4),
        ("attack Max Thug weapon=shotgun @3", 8, "hit", 3),
        ("attack Eve Thug advantage @1", 8, "hit", 5),
        ("attack Eve Thug disadvantage @4", 7, "miss", 9),
        ("attack Eve Thug cover @4", 9, "miss", 9),
        ("attack Eve Thug @1 +3", 9, "hit", 4),
        ("rule tie-hits=on\nattack Eve Thug @2", 7, "hit", 6),
        ("effect Eve advantage\nattack Eve Thug advantage @1", 8, "hit", 5),
    ],
)
def test_a_hit_beats_defence_and_deals_margin_plus_weapon(scene, line, total, outcome, left):
    table = scene(f"add thug\n{line}")
    assert roll(table) == (total, outcome)
    assert health(table, "Thug") == left


def test_a_tie_is_marked_as_a_ruling(scene):
    assert "Ruling: equal misses" in scene("add thug\nattack Eve Thug @2").last["text"]


def test_an_attack_remembers_its_weapon_and_target(scene):
    table = scene("add thug\nattack Eve Thug weapon=dagger @3\nattack Eve @3")
    assert health(table, "Thug") == 3


def test_the_machine_gun_fires_six_times_at_damage_three(scene):
    table = scene('npc Wall health=50 defence=8\nattack Max Wall weapon="machine gun" @1,2,3,4,5,6')
    assert health(table, "Wall") == 50 - (4 + 5 + 6)
    assert "Ruling" in table.last["text"]


@pytest.mark.parametrize(("weapon", "lost"), [("sword", 3), ("unarmed", 0)])
def test_a_lucky_six_deals_the_weapon_alone(scene, weapon, lost):
    table = scene(f"add werewolf\nrule lucky-six=on\nattack Eve Werewolf weapon={weapon} @6")
    assert health(table, "Werewolf") == 15 - lost


def test_a_six_is_not_lucky_without_the_house_rule(scene):
    assert roll(scene("add werewolf\nattack Eve Werewolf @6")) == (11, "miss")


def test_a_lucky_six_fells_one_mook_and_takes_no_hold(scene):
    table = scene("mooks 5 Guards defence=20\nrule lucky-six=on\nattack Max Guards @6")
    assert table["Guards"]["count"] == 4
    table.run("add crab name=Crab\nset Eve defence=30\nattack Crab Eve @6")
    assert (health(table, "Eve"), table.effects("Eve")) == (3, {})


@pytest.mark.parametrize(("weapon", "reach"), [("rock", 9), ("thrown-hatchet", 6), ("bow", 25)])
def test_range_is_a_hard_limit(scene, weapon, reach):
    table = scene(f"add thug\nattack Eve Thug weapon={weapon} range={reach} @1")
    assert f"reaches {reach} m" in table.refusal(f"attack Eve Thug range={reach + 1}")


def test_only_close_attacks_are_refused_for_having_no_range(scene):
    table = scene("add gorgon\nadd eggplantosaurus name=Egg")
    assert "hand to hand" in table.refusal("attack Eve Gorgon range=10")
    assert roll(table.run("attack Gorgon Eve range=10 @6")) == (9, "miss")
    assert roll(table.run("attack Egg Eve weapon=pips range=10 @1,2")) == (5, "miss")


@pytest.mark.parametrize(
    ("setup", "defence", "quick", "move"),
    [
        ("strong=2 quick=2 armour=light,shield", 8, 2, 20),
        ("strong=2 quick=3 armour=heavy", 11, 3, 30),
        ("strong=1 quick=3 armour=heavy", 11, 1, 10),
        ("strong=1 quick=2 armour=heavy", 8, 1, 10),
        ("strong=1 quick=3 armour=light,shield", 11, 3, 30),
    ],
)
def test_armour_slows_only_the_weak(play, setup, defence, quick, move):
    stats = play(f"pc Kit {setup}")["Kit"]["stats"]
    assert (stats["defence"], stats["quick"], stats["move"]) == (defence, quick, move)


def test_initiative_ties_go_to_players_and_then_the_quicker(scene):
    table = scene("add zombie init=6\nadd raptor init=6\ninit Max @4\ninit Eve @1\nnext")
    assert table.order == ["Max", "Raptor", "Zombie", "Eve"]


def test_moving_costs_defence_once_until_the_round_ends(scene):
    table = scene("init party 9 8\nnext\nmove Max\ntreat Max Eve @1")
    assert table["Max"]["stats"]["defence"] == 4
    assert "in place of attacking" in warnings(table, "attack Max Eve @1")[0]
    assert table.run("next\nnext")["Max"]["stats"]["defence"] == 6


def test_surprise_warns_in_the_first_round_only(scene):
    table = scene("add thug init=1\ninit party 9 8\nsurprise foes\nnext")
    assert "surprised" in warnings(table, "attack Thug Eve @1")[0]
    assert warnings(table.run("next\nnext\nnext"), "attack Thug Eve @1") == []


def test_a_free_swing_meets_the_lowered_defence(scene):
    assert health(scene("add zombie\nflee Eve Zombie swing @1"), "Eve") == 8


@pytest.mark.parametrize(
    ("faces", "outcome"), [("4,3", "success"), ("3,3", "draw"), ("2,3", "failure")]
)
def test_running_from_melee_is_a_contest_of_quick(scene, faces, outcome):
    assert scene(f"add thug\nflee Eve Thug chase @{faces}").last["outcome"] == outcome


def test_ammunition_is_counted_by_hand(scene):
    table = scene("add thug")
    assert "How many" in table.refusal("ammo Max")
    table.run("ammo Max 6\nammo Max\nammo Max +2\nammo Max -3\nattack Max Thug @1")
    assert table["Max"]["tracks"]["ammo"] == 4
    assert "out of ammunition" in warnings(table.run("ammo Max -9"), "attack Max Thug @1")[0]


def test_the_card_gives_odds_both_ways(scene):
    shown = card(scene("add zombie\ninit party 9 8\ninit Zombie 2\nnext"), "Zombie")
    assert "Attacking Eve\n67% Unarmed  d6+7" in shown
    assert "Attacked by Eve\n33% Sword  d6+5 dmg 3" in shown
    assert "Nobody" not in shown


def test_the_card_says_when_nobody_can_hit(scene):
    table = scene("add werewolf\nadd radzilla defence=1")
    assert "Nobody in the party can hit it" in card(table, "Werewolf")
    assert "Nobody in the party can hit it" in card(table, "Radzilla")
    assert "Nobody" not in card(table.run("rule lucky-six=on"), "Werewolf")


@pytest.mark.parametrize(("weapon", "total"), [("sword", 7), ("bow", 7), ("unarmed", 6)])
def test_signature_weapon_serves_for_the_weapon_that_the_gm_picks(scene, weapon, total):
    assert scene(f"add gladiator\nattack Gladiator Eve weapon={weapon} @1").last["total"] == total


@pytest.mark.parametrize(("foe", "field", "total"), [("Wolf", "bite=5", 8), ("Cat", "claw=1", 3)])
def test_set_overrides_the_rating_of_a_natural_attack(scene, foe, field, total):
    assert scene(f"add {foe}\nset {foe} {field}\nattack {foe} Eve @1").last["total"] == total


@pytest.mark.parametrize(("armour", "defence"), [("leather", 10), ("plate", 11), ("kevlar", 11)])
def test_armour_is_found_by_what_it_is_made_of(scene, armour, defence):
    assert scene(f"set Eve armour={armour}")["Eve"]["stats"]["defence"] == defence


def test_the_card_marks_our_weapons_and_does_not_repeat_bare_hands(play):
    table = play("add vampire\nadd thug")
    assert "Sword (ours)" in card(table, "Vampire")
    assert "Unarmed" not in card(table, "Vampire")
    assert "Unarmed" in card(table, "Thug")
