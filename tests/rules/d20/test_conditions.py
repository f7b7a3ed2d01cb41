"""Each rule of each condition, as the SRD 5.1 gives it."""

import pytest

from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain

CAST = """
pc Cy hp=40 ac=30 str=10 dex=10 con=10 wis=10 cha=10 attack=0 damage=1d6
npc Yeti hp=40 ac=30 str=10 dex=10 con=10 wis=10 cha=10 attack=0 damage=1d6
"""
# With the faces 9 and 4, or 9 and 15, each way of rolling keeps another pair.
EDGES = {(9, 15): "advantage", (4, 9): "disadvantage", (9, 9): None}
ADV, DIS = "advantage", "disadvantage"
HELPLESS = ["incapacitated", "paralysed", "petrified", "stunned", "unconscious"]


@pytest.fixture
def game(play):
    return lambda script="": play(f"{CAST}{script}", system="d20")


def edge(table, line):
    totals = []
    for faces in ("@9,4", "@9,15"):
        totals.append(table.run(f"{line} {faces}").last["total"])
        table.run("undo")
    return EDGES[tuple(totals)]


def hp(table, name="Cy"):
    return table[name]["tracks"]["hp"]


def card(table, name="Cy"):
    board = table.engine.board
    who = next(each for each in board.game.combatants.values() if each.name == name)
    return "\n".join(map(plain, combatant_card(board, who).lines)).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("condition", "attacks", "attacked", "checks", "dex_saves"),
    [
        ("blinded", DIS, ADV, None, None),
        ("charmed", None, None, None, None),
        ("deafened", None, None, None, None),
        ("exhaustion", None, None, DIS, None),
        ("frightened", DIS, None, DIS, None),
        ("grappled", None, None, None, None),
        ("incapacitated", None, None, None, None),
        ("invisible", ADV, DIS, None, None),
        ("paralysed", None, ADV, None, None),
        ("petrified", None, ADV, None, None),
        ("poisoned", DIS, None, DIS, None),
        ("prone", DIS, ADV, None, None),
        ("restrained", DIS, ADV, None, DIS),
        ("stunned", None, ADV, None, None),
        ("unconscious", DIS, ADV, None, None),
        ("dodging", None, DIS, None, ADV),
    ],
)
def test_advantage_and_disadvantage(game, condition, attacks, attacked, checks, dex_saves):
    table = game(f"effect Cy {condition}")
    lines = ["attack Cy Yeti", "attack Yeti Cy", "test Cy wis dc=10", "init Cy"]
    lines += ["save Cy dex dc=10", "save Cy wis dc=10"]
    expected = [attacks, attacked, checks, checks, dex_saves, None]
    assert [edge(table, line) for line in lines] == expected


@pytest.mark.parametrize(
    ("script", "close", "far"),
    [
        ("effect Cy prone", ADV, DIS),
        ("effect Cy paralysed", ADV, ADV),
        ("effect Cy unconscious", ADV, None),
        ("drop Cy", ADV, None),
        ("drop Cy\nstabilise Cy", ADV, None),
        ("", None, None),
    ],
)
def test_distance(game, script, close, far):
    table = game(script)
    assert [edge(table, f"attack Yeti Cy {flag}") for flag in ("close", "far")] == [close, far]


@pytest.mark.parametrize(
    ("condition", "flag", "left"),
    [
        ("paralysed", "close", 35),
        ("unconscious", "close", 35),
        ("paralysed", "far", 38),
        ("stunned", "close", 38),
        ("petrified", "close", 39),
    ],
)
def test_a_close_hit_on_the_paralysed_or_unconscious_is_critical(game, condition, flag, left):
    table = game(f"effect Cy {condition}\nattack Yeti Cy ac=5 {flag} @10,10,2,3")
    assert hp(table) == left
    assert ("critical" in table.last["text"]) == (left == 35)


def test_being_close_does_not_turn_a_miss_into_a_hit(game):
    table = game("effect Cy paralysed\nattack Yeti Cy close @10,10")
    assert (table.last["outcome"], hp(table)) == ("miss", 40)
    assert "critical" not in table.last["text"]


def test_a_close_hit_on_the_dying_is_two_failures(game):
    table = game("drop Cy\nattack Yeti Cy ac=5 close @10,10,1,1")
    assert table["Cy"]["tracks"]["failures"] == 2


@pytest.mark.parametrize(
    "script", [*(f"effect Cy {name}" for name in HELPLESS[1:]), "drop Cy", "drop Cy\nstable Cy"]
)
def test_strength_and_dexterity_saves_fail_by_themselves(game, script):
    table = game(script)
    outcomes = [table.run(f"save Cy {a} dc=5 @19").last["outcome"] for a in ("str", "dex", "con")]
    assert outcomes == ["failure", "failure", "success"]
    assert "cannot succeed" in table.run("save Cy dex @19").last["text"]


def test_being_only_incapacitated_fails_no_save(game):
    assert game("effect Cy incapacitated\nsave Cy dex dc=5 @19").last["outcome"] == "success"


@pytest.mark.parametrize("condition", [*HELPLESS, "surprised"])
def test_the_helpless_are_told_once_not_to_act(game, condition):
    text = game(f"effect Cy {condition}\nattack Cy Yeti 3").last["text"]
    assert text.count("should not act") == text.count(f"{condition}, and should not act") == 1


@pytest.mark.parametrize(("condition", "sense"), [("blinded", "sight"), ("deafened", "hearing")])
def test_a_lost_sense_is_left_to_the_gm(game, condition, sense):
    assert f"needs {sense}" in game(f"effect Cy {condition}\ntest Cy perception").last["text"]


def test_disadvantage_takes_5_off_passive_perception(game):
    assert "Passive 10" in card(game())
    assert "Passive 10" in card(game("inspire Cy\nspend Cy"))
    assert "Passive 5" in card(game("effect Cy poisoned"))


def test_a_charmer_is_spared_and_persuasive(game):
    table = game("effect Cy charmed by=Yeti")
    assert edge(table, "test Yeti persuasion vs=Cy") == ADV
    assert edge(table, "test Yeti athletics vs=Cy") is None
    assert "charmed by Yeti" in table.run("attack Cy Yeti 3").last["text"]
    assert "charmed" not in table.run("npc Elk\nattack Cy Elk 3").last["text"]


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        *((f"effect Yeti {name}", False) for name in HELPLESS),
        ("damage Yeti 40", False),
        ("remove Yeti", False),
        ("effect Yeti surprised", True),
        ("effect Cy stunned", True),
    ],
)
def test_a_grapple_ends_when_the_grappler_is_incapacitated(game, line, holds):
    assert ("grappled" in game(f"effect Cy grappled by=Yeti\n{line}").effects("Cy")) == holds


def test_the_incapacitated_stop_dodging(game):
    assert game("effect Cy dodging\neffect Cy stunned").effects("Cy") == {"stunned": None}


@pytest.mark.parametrize(
    ("script", "total"),
    [("", 10), ("effect Cy grappled", 4), ("effect Cy restrained", 4), ("set Cy exhaustion=2", 7)],
)
def test_lost_speed_tells_in_a_chase(game, script, total):
    board = game(script).engine.board
    cy = next(iter(board.game.combatants.values()))
    assert 10 + board.system.chase.pool(board, cy).bonus == total


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ("damage Cy 11", 35),
        ("damage Cy 11 fire", 35),
        ("damage Cy 11 poison", 40),
        ("damage Cy 11 exact", 29),
        ("set Cy resist=fire\ndamage Cy 11 fire", 35),
    ],
)
def test_stone_takes_half_damage_and_no_poison(game, script, left):
    assert hp(game(f"effect Cy petrified\n{script}")) == left


def test_stone_cannot_be_poisoned(game):
    table = game("effect Cy petrified\nhazard Cy fumes @1,1,1")
    assert table.effects("Cy") == {"petrified": None}


def test_poison_is_suspended_in_stone(game):
    table = game("effect Cy poisoned\neffect Cy petrified")
    assert edge(table, "test Cy wis dc=10") is None
    assert edge(table.run("clear Cy petrified"), "test Cy wis dc=10") == DIS


def test_a_blow_that_the_gm_judges_is_halved_only_once(game):
    table = game("npc Statue hp=40\neffect Statue petrified")
    table.engine.decider = SCREEN
    table.run("attack Cy Statue 15 6").engine.accept()
    assert hp(table, "Statue") == 37


@pytest.mark.parametrize(
    ("script", "turns"),
    [("effect Cy surprised\nnext all", 1), ("next\neffect Cy surprised", 1), ("next\nnext all", 0)],
)
def test_surprise_ends_with_the_first_turn(game, script, turns):
    table = game(f"set Cy init=20\nset Yeti init=5\neffect Yeti surprised\n{script}")
    assert "surprised" in table.effects("Yeti")
    assert len(table.effects("Cy")) == turns
    table.run("next all\n" * turns)
    assert (table.effects("Cy"), table.effects("Yeti")) == ({}, {"surprised": None})
    assert table.run("next").effects("Yeti") == {}


def test_exhaustion_rises_a_level_each_time_it_is_given(game):
    table = game("effect Cy exhaustion\neffect Cy exhausted")
    assert table["Cy"]["effects"] == [{"name": "exhaustion", "rounds": None, "level": 2}]
    assert "exhaustion (level 2)" in card(table)
    assert table.last["text"] == "Cy: exhaustion (level 2)."


@pytest.mark.parametrize(("level", "expected"), [(2, None), (3, DIS), (5, DIS)])
def test_exhaustion_3_hinders_attacks_and_every_save(game, level, expected):
    table = game(f"set Cy exhaustion={level}")
    assert edge(table, "test Cy wis dc=10") == DIS
    assert [edge(table, line) for line in ("attack Cy Yeti", "save Cy cha dc=9")] == [expected] * 2
    assert edge(table.run("drop Cy"), "death Cy") == expected


def test_exhaustion_4_halves_the_maximum_until_a_rest(game):
    table = game("set Cy max-hp=41\nset Cy exhaustion=4\neffect Cy exhaustion\nheal Cy 99")
    assert hp(table) == 20
    assert hp(table.run("rest")) == 20
    assert (hp(table.run("rest")), table["Cy"]["effects"][0]["level"]) == (41, 3)


def test_exhaustion_6_kills(game):
    table = game("set Cy exhaustion=5")
    assert table["Cy"]["status"] == "up"
    assert table.run("effect Cy exhaustion\nheal Cy 5")["Cy"]["status"] == "out"


def test_a_character_can_be_made_exhausted(game):
    table = game("pc Di exhaustion=4 hp=30")
    assert hp(table, "Di") == 15
    assert table["Di"]["effects"][0]["level"] == 4


@pytest.mark.parametrize("line", ["rest", "set Cy exhaustion=0", "clear Cy exh"])
def test_the_last_level_of_exhaustion_ends(game, line):
    assert game(f"effect Cy exhaustion\n{line}").effects("Cy") == {}


def test_exhaustion_has_six_levels_and_rounds_are_not_one(game):
    assert "0 to 6" in game().refusal("set Cy exhaustion=7")
    assert "exhaustion=N" in game().refusal("effect Cy exhaustion 3")


def test_a_long_rest_from_0_hit_points_only_wakes(game):
    table = game("effect Cy exhaustion\ndrop Cy\nrest")
    assert (hp(table), table["Cy"]["status"]) == (0, "dying")
    table.run("stabilise Cy\nrest")
    assert (hp(table), table["Cy"]["status"], list(table.effects("Cy"))) == (
        1,
        "up",
        ["exhaustion"],
    )
    assert hp(table.run("rest")) == 40


@pytest.mark.parametrize(
    ("script", "warns"),
    [
        ("set Yeti resist=cold\ndamage Yeti 6", "resistant to cold"),
        ("set Yeti immune=cold\nattack Cy Yeti 35 6", "immune to cold"),
        ("set Yeti vulnerable=fire\nsave Yeti dex dc=30 damage=6", "vulnerable to fire"),
        ('set Yeti resist="slashing from nonmagical attacks"\ndamage Yeti 6', "nonmagical"),
        ('set Yeti resist="slashing from nonmagical attacks"\ndamage Yeti 6 magical', ""),
        ("set Yeti resist=cold\ndamage Yeti 6 fire", ""),
        ("set Yeti resist=cold\ndamage Yeti 6 exact", ""),
        ("damage Yeti 6", ""),
    ],
)
def test_damage_with_no_type_warns_of_what_it_may_miss(game, script, warns):
    table = game(script)
    assert hp(table, "Yeti") == 34
    assert ("No damage type" in table.last["text"]) == bool(warns)
    assert warns in table.last["text"]
