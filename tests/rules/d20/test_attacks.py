import pytest

from gmscreen.rules.d20.damage import doubled


@pytest.mark.parametrize(
    ("roll", "total", "outcome", "hp"),
    [
        ("+5 damage=1d8+3 @10,2", 15, "hit", 35),
        ("+5 damage=1d8+3 @9", 14, "miss", 40),
        ("+5 damage=1d8+3 @20,2,7", 25, "hit", 28),
        ("-9 damage=1d8+3 @20,1,1", 11, "hit", 35),
        ("+30 damage=1d8+3 @1", 31, "miss", 40),
        ("+5 damage=1d8+3 advantage @3,12,4", 17, "hit", 33),
        ("+5 damage=1d8+3 adv @20,3,4,4", 25, "hit", 29),
        ("+5 damage=1d8+3 disadvantage @20,3", 8, "miss", 40),
        ("+5 damage=1d8+3 adv dis @10,1", 15, "hit", 36),
        ("+5 damage=1d8+3 14", 14, "miss", 40),
        ("+5 damage=1d8+3 15 9", 15, "hit", 31),
        ("+5 damage=1d8+3 25 @1,1", 25, "hit", 35),
        ("bonus=5 dmg=6 +2 @8", 15, "hit", 34),
        ("1d8+3 20 @1", 20, "hit", 36),
        ("1d8+3 crit 12 @1,1", 12, "hit", 35),
        ("23 8", 23, "hit", 32),
        ("23 9 half", 23, "hit", 36),
        ("23", 23, "hit", 40),
        ("ac=19 18", 18, "miss", 40),
        ("+5 damage=1d4-3 @15,1", 20, "hit", 40),
    ],
)
def test_an_attack_by_someone_with_no_numbers(d20, roll, total, outcome, hp):
    table = d20(f"attack Bo Orc {roll}")
    assert (table.last["total"], table.last["outcome"]) == (total, outcome)
    assert table["Orc"]["tracks"]["hp"] == hp
    assert "cannot give" not in table.last["text"]
    assert "not needed" not in table.last["text"]


def test_a_modifier_goes_on_top_of_an_attacks_own_bonus(d20):
    assert d20("attack Orc Ann +2 @10,1").last["total"] == 16
    assert d20("attack Orc Ann +2 14").last["total"] == 16


@pytest.mark.parametrize(
    ("dice", "twice"),
    [
        ("1d8+3", "2d8+3"),
        ("2D6+3+d4", "4D6+3+2d4"),
        ("7", "7"),
        ("2d6kh1+1", "(2d6kh1+2d6kh1)+1"),
    ],
)
def test_a_critical_doubles_only_the_dice(dice, twice):
    assert doubled(dice) == twice


@pytest.mark.parametrize(("weapon", "total", "hp"), [("longsword", 15, 33), ("longbow", 14, 34)])
def test_a_weapon_adds_its_ability(d20, weapon, total, hp):
    table = d20(f"attack Ann Imp weapon={weapon} @10,4")
    assert (table.last["total"], table["Imp"]["tracks"]["hp"]) == (total, hp)


def test_damage_on_a_sheet_belongs_to_the_weapon_in_hand(d20):
    table = d20("set Ann damage=1d8+5 weapon=longsword,dagger\nattack Ann Imp @10,1")
    assert table["Imp"]["tracks"]["hp"] == 34
    assert table.run("attack Ann Imp dagger @10,1")["Imp"]["tracks"]["hp"] == 30


def test_with_no_ac_the_gm_judges(d20):
    table = d20("attack Orc Bo @12,3")
    assert (table.last["total"], table.last["outcome"]) == (16, None)
    assert "damage b 5" in table.last["text"]
    assert "taken" not in table["Bo"]["tracks"]
    assert table.run("attack Orc Bo @20,3,3")["Bo"]["tracks"]["taken"] == 8


@pytest.mark.parametrize(
    ("script", "total"),
    [
        ("effect Orc poisoned\nattack Orc Ann @18,2", 6),
        ("effect Ann restrained\nattack Orc Ann @2,9", 13),
        ("effect Ann restrained\neffect Orc poisoned\nattack Orc Ann @2", 6),
        ("effect Ann restrained\nattack Orc Ann straight @2", 6),
        ("effect Ann cover\nattack Orc Ann @13", 17),
    ],
)
def test_conditions_change_the_roll(d20, script, total):
    table = d20(script)
    assert (table.last["total"], table.last["outcome"]) == (total, "miss")
    assert "not needed" not in table.last["text"]


def test_melee_is_close_and_ranged_is_far(d20):
    table = d20("effect Ann prone")
    assert table.run("attack Orc Ann @2,3").last["total"] == 7
    assert table.run("attack Orc Ann far @2,3").last["total"] == 6
    assert "(disadvantage: " in table.engine.preview("attack Orc Ann longbow").odds
    assert (
        "cancel: target prone and close"
        in table.engine.preview("attack Orc Ann longbow close").odds
    )


def test_inspiration_gives_advantage_once(d20):
    table = d20("inspire Ann\nspend Ann\nattack Ann Orc @2,9")
    assert (table.last["total"], table.effects("Ann")) == (9, {})
    assert "needs 1" in table.refusal("spend Ann inspiration")


def test_several_attacks_roll_to_hit_before_any_damage(d20):
    table = d20("attack Orc Ann times=2 @15,15,1,2")
    assert table["Ann"]["tracks"]["hp"] == 13


def test_a_blow_moves_to_the_right_target(d20):
    table = d20("attack Bo Orc +5 damage=1d8+3 @10,2\nretarget 5 Imp")
    assert [table[name]["tracks"]["hp"] for name in ("Orc", "Imp")] == [40, 35]


def test_bad_damage_is_refused_even_on_a_miss(d20):
    assert "Cannot read 'lots' as dice" in d20().refusal("attack Bo Orc damage=lots @2")
    assert "Cannot read 'lots' as dice" in d20().refusal("set Bo damage=lots")


SPIDER = """
creatures:
  - name: Spider
    attacks:
      - {name: Fangs (Recharge 6), bonus: 3, damage: 1, notes: Then a DC 11 Con save or sleep.}
"""


def test_a_rider_in_the_notes_is_for_the_gm_alone(d20, home):
    pack = home / "packs" / "mine"
    pack.mkdir(parents=True)
    (pack / "pack.yaml").write_text(f"system: d20{SPIDER}")
    table = d20("add spider\nattack spider Ann @15")
    assert "also has a DC 11 Con save" in table.last["text"]
    assert table.players_view.log[-1] == "Spider hits Ann with Fangs. Ann takes 1: 19/20 HP."


def test_a_volley_lands_as_one_blow(d20):
    table = d20("mooks 4 Rats attack=3 damage=2\nattack Rats Ann 17 18 19 5")
    assert table.players_view.log[-1].endswith("on Ann hit. Ann takes 6: 14/20 HP.")


def test_each_hit_of_a_volley_counts_once_the_target_falls(d20):
    table = d20("mooks 4 Rats attack=3 damage=2\nset Ann hp=2\nattack Rats Ann 17 18 19 5")
    assert (table["Ann"]["status"], table["Ann"]["tracks"]["failures"]) == ("dying", 2)


def test_called_damage_stands_over_a_flat_amount(d20):
    assert d20("attack Bo Orc damage=5 17 3")["Orc"]["tracks"]["hp"] == 37


def test_the_preview_names_the_bonus_and_the_ac(d20):
    forecast = d20().engine.preview("attack Orc Ann").odds
    assert forecast == "Orc attacks Ann, +4 vs AC 16: needs 12+, 45%."
