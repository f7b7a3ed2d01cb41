import pytest

from tests.support.onedice import health, menu, points, roll


@pytest.mark.parametrize(
    ("stunt", "lost", "cost"),
    [
        ("ignore-defence @2", 5, 1),
        ("crushing-blow @4", 12, 3),
        ("action @4", 5, 1),  # 4 + 3 + 2 + 2 against 9, and the sword
        ("advanced-action @4", 6, 2),
        ("action skill=climb @4", 4, 1),
        ("double @5,6", 9, 1),
        ("triple @5,1,6", 9, 2),
    ],
)
def test_attack_stunts(scene, stunt, lost, cost):
    table = scene(f"add zombie health=30\nattack Eve Zombie stunt={stunt}")
    assert (health(table, "Zombie"), points(table, "Eve")) == (30 - lost, 6 - cost)


def test_two_attacks_may_go_to_two_foes(scene):
    table = scene("add thug\nadd zombie\nspend Eve double Thug,Zombie @3,6")
    assert (health(table, "Thug"), health(table, "Zombie")) == (5, 4)


def test_a_stunt_from_the_menu_goes_with_the_next_attack_only(scene):
    table = scene("add zombie\nspend Eve ignore-defence\nattack Eve Zombie @1\nattack Eve @1")
    assert (health(table, "Zombie"), points(table, "Eve")) == (5, 5)


def test_ignoring_defence_is_one_hit_even_with_a_machine_gun(scene):
    table = scene(
        "add thug\nadd zombie\nattack Max foes weapon=machine-gun stunt=ignore-defence @1"
    )
    assert (health(table, "Thug"), health(table, "Zombie")) == (5, 5)


def test_invulnerability_and_scale_hold_against_stunts(scene):
    table = scene("add vampire\nadd soar\nattack Eve Vampire stunt=crushing-blow @6")
    table.run("attack Eve Soar stunt=crushing-blow")
    assert (health(table, "Vampire"), health(table, "Soar")) == (14, 9)


def test_a_stunt_that_cannot_be_paid_for_is_refused(scene):
    table = scene("spend Eve major-plot\nspend Eve minor-plot")
    assert "needs 1" in table.refusal("spend Eve minor-plot")


def test_avoiding_damage_takes_back_the_whole_hit_once(scene):
    table = scene("add crab name=Crab\ndamage Eve 1\nattack Crab Eve @6")
    assert table["Eve"]["status"] == "dying"
    table.run("spend Eve avoid-damage")
    assert (health(table, "Eve"), table["Eve"]["status"], table.effects("Eve")) == (8, "up", {})
    assert "no fresh blow" in table.refusal("spend Eve avoid-damage")


def test_a_blow_that_took_nothing_cannot_be_avoided(scene):
    assert "no fresh blow" in scene("hazard Eve minor 2 @1").refusal("spend Eve avoid-damage")


def test_each_hit_of_one_attack_takes_a_point(scene):
    table = scene("add zombie stunt=1\nattack Zombie Eve stunt=double @4,5\nspend Eve avoid-damage")
    assert health(table, "Eve") == 7
    assert health(table.run("spend Eve avoid-damage"), "Eve") == 9
    assert "no fresh blow" in table.refusal("spend Eve avoid-damage")


def test_avoiding_death_is_stable_until_healed(scene):
    table = scene("next\ndamage Max 5\nspend Max avoid-death" + "\nnext" * 10)
    assert table["Max"]["status"] == "down"
    assert table.run("heal Max 1")["Max"]["status"] == "up"
    assert "not dying" in table.refusal("spend Max avoid-death")


def test_a_success_can_be_bought_before_or_after_the_roll(scene):
    table = scene("test Eve lore vs=12 stunt=success")
    assert roll(table) == (None, "success")
    table.run("hazard Eve deadly @1,6\nspend Eve success")
    assert (health(table, "Eve"), table["Eve"]["status"], points(table, "Eve")) == (9, "up", 4)


def test_a_bought_success_does_not_undo_a_later_blow(scene):
    table = scene("hazard Eve moderate @1,2\ndamage Eve 3\nspend Eve success")
    assert health(table, "Eve") == 4


def test_failed_medicine_can_be_bought(scene):
    table = scene("damage Eve 8\ntreat Max Eve vs=10 @1\nspend Max success @3")
    assert (health(table, "Eve"), points(table, "Max")) == (7, 5)


def test_one_point_cancels_any_stunt_with_no_refund_and_no_chain(scene):
    table = scene("add thug stunt=1\nattack Eve Thug stunt=crushing-blow @6\nspend Thug cancel")
    assert (health(table, "Thug"), table["Thug"]["status"], points(table, "Eve")) == (9, "up", 3)
    assert "no stunt" in table.refusal("spend Eve cancel")


def test_cancelling_a_dodge_deals_the_blow_again(scene):
    table = scene("add zombie stunt=1\nattack Zombie Eve @6\nspend Eve avoid-damage")
    assert health(table.run("spend Zombie cancel"), "Eve") == 5


def test_a_refill_resets_and_does_not_add(scene):
    table = scene("spend Eve major-plot")
    assert "refill" in table.engine.system.display.welcome(table.engine.board)
    table.run("refill")
    assert (points(table, "Eve"), points(table, "Max")) == (6, 6)
    assert table.engine.system.display.welcome(table.engine.board) is None


def test_the_menu_has_costs_and_leads_with_what_fits(scene):
    table = scene("damage Eve 2")
    assert next(iter(menu(table, "spend Eve "))) == "avoid-damage"
    costs = sorted(int(detail.split()[0]) for detail in menu(table, "spend Max ").values())
    assert costs == [*[1] * 9, 2, 2, 3, 5]
