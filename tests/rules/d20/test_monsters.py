"""Routines, counters, riders, regeneration and spells."""

import pytest


def outcomes(table):
    return [(each["what"], each["target"], each["outcome"]) for each in table.last["results"]]


def hp(table, name):
    return table[name]["tracks"]["hp"]


def test_a_routine_rolls_every_hit_and_then_the_damage(against):
    table = against("bog ogre", "attack Foe Ann multi @10,2,10,1,1,1")
    assert [each[::2] for each in outcomes(table)] == [
        ("Bite", "hit"),
        ("Claw", "miss"),
        ("Claw", "hit"),
    ]
    assert hp(table, "Ann") == 90 - 5 - 6


def test_a_routine_goes_round_its_targets_and_moves_on_when_one_falls(against):
    table = against("bog ogre", "set Ann hp=1\nattack Foe Ann,Bo multi @10,10,10")
    assert [each[1] for each in outcomes(table)] == ["Ann", "Bo", "Bo"]


def test_a_script_that_names_no_attack_makes_the_routine(against):
    assert len(outcomes(against("bog ogre", "attack Foe Ann"))) == 3


def test_two_hands_roll_the_greater_die(against):
    assert hp(against("bog ogre", "attack Foe Ann club two-handed @15,10"), "Ann") == 80


@pytest.mark.parametrize(("blow", "left"), [("20", 40), ("20 fire", 30), ("5", 50)])
def test_regeneration_comes_as_the_turn_starts(against, blow, left):
    assert hp(against("bog ogre", f"damage Foe {blow}\nnext"), "Foe") == left


def test_fire_stops_regeneration_for_one_turn_only(against):
    assert hp(against("bog ogre", "damage Foe 20 fire" + "\nnext" * 4), "Foe") == 40


@pytest.mark.parametrize(
    ("blows", "status", "left"),
    [
        ("damage Foe 99", "up", 10),
        ("damage Foe 99" + "\ndamage Foe 9" * 4, "up", 10),
        ("damage Foe 99\ndamage Foe 1 fire", "out", 0),
    ],
)
def test_at_zero_it_dies_only_if_regeneration_fails(against, blows, status, left):
    table = against("bog ogre", blows)
    assert table["Foe"]["status"] == "down"
    table.run("next")
    assert (table["Foe"]["status"], hp(table, "Foe")) == (status, left)
    assert table.turn == (1, "Foe" if left else "Bo")


@pytest.mark.parametrize(("save", "effects"), [(9, {"paralysed": 10}), (10, {})])
def test_a_hit_forces_a_save(against, save, effects):
    table = against("crypt thing", f"attack Foe Ann claws @15,1,1,{save}")
    assert (hp(table, "Ann"), table.effects("Ann")) == (86, effects)


def test_a_miss_forces_none(against):
    assert len(outcomes(against("crypt thing", "attack Foe Ann claws @2"))) == 1


@pytest.mark.parametrize(("save", "left"), [(14, 82), (15, 86)])
def test_only_the_damage_behind_the_save_is_halved(against, save, left):
    assert hp(against("crypt thing", f"attack Foe Ann sting @15,{save},3,4"), "Ann") == left


@pytest.mark.parametrize(("save", "effects"), [(9, {"paralysed": 9}), (10, {})])
def test_the_save_comes_again_as_the_victims_turn_ends(against, save, effects):
    table = against(
        "crypt thing", f"next\nattack Foe Bo claws @15,1,1,1\nnext all\nnext all @{save}"
    )
    assert table.effects("Bo") == effects


def test_giving_back_a_hit_takes_its_rider_too(against):
    table = against("crypt thing", "attack Foe Ann claws @15,1,1,1\ngiveback 5")
    assert (hp(table, "Ann"), table.effects("Ann")) == (90, {})


def test_a_hold_hurts_each_turn_until_it_is_escaped(against):
    table = against("crypt thing", "set Bo acrobatics=4\nnext\nattack Foe Bo coil @15")
    assert "for you to judge: It can hold only one." in table.last["text"]
    assert hp(table.run("next"), "Bo") == 86
    assert table.run("shake Bo @9").effects("Bo") == {"grappled": None, "restrained": None}
    assert table.run("shake Bo @10").effects("Bo") == {}


def test_a_hold_ends_with_its_holder(against):
    assert against("crypt thing", "attack Foe Bo coil @15\ndamage Foe 20").effects("Bo") == {}


def test_an_effect_can_last_until_its_sources_next_turn_ends(against):
    table = against("crypt thing", "next\nattack Foe Bo howl @1" + "\nnext" * 3)
    assert (table.turn, table.effects("Bo")) == ((2, "Foe"), {"frightened": None})
    assert table.run("next").effects("Bo") == {}


def test_a_reaction_comes_back_with_its_owners_turn(against):
    table = against("crypt thing", "attack Foe Ann snap")
    assert table["Foe"]["counters"] == {"reaction": 0}
    assert table.run("next")["Foe"]["counters"] == {"reaction": 1}
    assert outcomes(table.run("attack Foe Ann"))[0][0] == "Bite"


@pytest.mark.parametrize(("face", "left", "default"), [(4, 0, "Tail"), (5, 1, "Fire Breath")])
def test_a_recharge_is_rolled_and_a_spent_ability_is_not_the_default(against, face, left, default):
    table = against("old wyrm", f"attack Foe Ann breath\nnext @{face}")
    assert table["Foe"]["counters"]["fire-breath"] == left
    assert outcomes(table.run("attack Foe Bo"))[0][0] == default


def test_legendary_actions_cost_warn_and_refill(against):
    table = against("old wyrm", "attack Foe party wings\nattack Foe Ann sniff")
    assert "It smells the hidden." in table.last["text"]
    assert table["Foe"]["counters"]["legendary-actions"] == 0
    assert "Foe has none left" in table.run("attack Foe Ann tail attack").last["text"]
    assert table.run("next")["Foe"]["counters"]["legendary-actions"] == 3


def test_moving_a_blow_pays_for_it_once(against):
    table = against("old wyrm", "attack Foe Ann tail attack @15\nretarget 5 Bo")
    assert (hp(table, "Ann"), hp(table, "Bo")) == (90, 83)
    assert table["Foe"]["counters"]["legendary-actions"] == 2


def test_legendary_resistance_turns_a_failure_into_a_success(against):
    table = against("old wyrm", "add hedge mage name=Mage side=ally\nattack Mage Foe bind @1")
    assert table.run("shrug Foe").effects("Foe") == {}
    table.run("save Foe dex dc=20 damage=31 @1\nshrug Foe")
    assert (hp(table, "Foe"), table["Foe"]["counters"]["legendary-resistance"]) == (185, 0)
    assert "no Legendary Resistance left" in table.refusal("shrug Foe")
    assert table.run("rest Foe")["Foe"]["counters"]["legendary-resistance"] == 2


@pytest.mark.parametrize(
    ("cast", "left", "spent"),
    [
        ("spark @9,2,3", 85, {}),
        ("darts @1,2,3", 81, {"slot-1": 1}),
        ("darts slot=2 @1,1,1,1", 82, {"slot-2": 0}),
        ("fireblast @13" + ",1" * 8, 82, {"slot-3": 0}),
        ("fireblast slot=4 @14" + ",2" * 9, 81, {"slot-4": 0}),
        ("fog", 90, {"fog": 0}),
        ("lost chant", 90, {"slot-1": 1}),
    ],
)
def test_a_spell_has_its_casters_numbers_and_spends_a_slot(against, cast, left, spent):
    table = against("hedge mage")
    full = table["Foe"]["counters"]
    table.run(f"attack Foe Ann {cast}")
    assert (hp(table, "Ann"), table["Foe"]["counters"]) == (left, full | spent)
    assert "not needed" not in table.last["text"]


def test_with_its_own_slots_gone_a_spell_takes_the_next(against):
    table = against("hedge mage", "attack Foe Ann fireblast\nattack Foe Ann fireblast")
    assert [table["Foe"]["counters"][f"slot-{n}"] for n in (2, 3, 4)] == [1, 0, 0]


def test_a_caster_heals_itself_with_its_modifier(against):
    assert hp(against("hedge mage", "damage Foe 20\nattack Foe Foe mend @5"), "Foe") == 28


@pytest.mark.parametrize(
    ("cast", "why"),
    [("fireblast slot=2", "level 3"), ("darts slot=9", "no slots"), ("dagger slot=2", "no spell")],
)
def test_a_wrong_slot_is_refused(against, cast, why):
    assert why in against("hedge mage").refusal(f"attack Foe Ann {cast}")
