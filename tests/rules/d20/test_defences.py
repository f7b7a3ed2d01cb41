import pytest

from gmscreen.narration.sentences import sentences_of

WEAPONS = "bludgeoning, piercing, and slashing from nonmagical attacks"


@pytest.mark.parametrize(
    ("fields", "harm", "lost", "doubted"),
    [
        ("resistances=fire", "9 fire", 4, False),
        ("resistances=fire", "9 type=Fire", 4, False),
        ("resistances=fire", "9", 9, False),
        ("resistances=fire", "9 cold", 9, False),
        ("resistances=fire", "9 fire half", 2, False),
        ('immunities="Cold, Fire"', "9 fire", 0, False),
        ('immunities="sonic damage"', "9 type=sonic", 0, False),
        ("vulnerabilities=fire", "9 fire", 18, False),
        ("vulnerabilities=fire resistances=fire", "9 fire", 8, False),
        ("resistances=all", "9", 4, False),
        ('resistances="bludgeoning, piercing and slashing"', "9 piercing", 4, False),
        (f'resistances="cold; {WEAPONS}"', "9 cold", 4, False),
        (f'resistances="cold, fire, {WEAPONS}"', "9 fire", 4, False),
        (f'resistances="cold, fire, {WEAPONS}"', "9 bludgeoning", 4, False),
        (f'immunities="{WEAPONS}"', "9 slashing", 0, False),
        (f'immunities="{WEAPONS}"', "9 slashing magical", 9, False),
        (f'immunities="{WEAPONS}"', "9 fire", 9, False),
        ('resistances="nonmagical bludgeoning, piercing"', "9 piercing", 4, False),
        ('resistances="cold and fire while in water"', "9 cold", 9, True),
        ('resistances="damage from spells"', "9 fire", 9, False),
        (f'resistances="damage from spells, {WEAPONS}"', "9 fire", 9, False),
        (f'resistances="damage from spells, {WEAPONS} (from a ward)"', "9 slashing", 4, False),
    ],
)
def test_plain_defences_apply_and_conditional_ones_warn(d20, fields, harm, lost, doubted):
    table = d20(f"set Imp {fields}\ndamage Imp {harm}")
    assert table["Imp"]["tracks"]["hp"] == 40 - lost
    assert ("not applied" in table.last["text"]) == doubted


def test_each_lot_of_dice_has_its_own_type(d20):
    table = d20("add oven hound\nset Imp immunities=fire\nattack oven Imp bite @15,3,4")
    assert table["Imp"]["tracks"]["hp"] == 35


def test_a_called_total_of_two_types_is_not_guessed_at(d20):
    table = d20("add oven hound\nset Imp immunities=fire\nattack oven Imp bite 15 9")
    assert table["Imp"]["tracks"]["hp"] == 31
    assert "Adjust the total" in table.last["text"]


def test_the_preview_warns_before_the_roll(d20):
    table = d20('set Imp resistances="slashing while in water"')
    preview = table.engine.preview("attack Ann Imp weapon=longsword")
    assert "may be resistant" in sentences_of(preview.entry)[0].text
    assert preview.odds


def test_condition_immunity_stops_a_rider_and_warns_the_gm(d20):
    table = d20("add sourdough\nhazard sour slippery @1")
    assert table.effects("Sourdough Horror") == {}
    assert "immune to being prone" in table.run("effect sour prone").last["text"]


def test_condition_immunity_in_either_spelling(d20):
    table = d20("set Imp condition-immunities=Paralyzed\neffect Imp paralysed")
    assert "immune to being paralysed" in table.last["text"]


def test_fire_stops_regeneration_for_a_round(play):
    table = play("add sourdough\nnext\ndamage sour 10 fire\nnext", system="d20")
    assert table["Sourdough Horror"]["tracks"]["hp"] == 35
    assert table.run("next")["Sourdough Horror"]["tracks"]["hp"] == 39
