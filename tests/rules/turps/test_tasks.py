import pytest


@pytest.mark.parametrize(
    ("roll", "total", "outcome"),
    [
        ("@2,4,5", 11, "success"),
        ("@2,4,4", 10, "failure"),
        ("@1,4,6", 11, "setback"),
        ("@1,4,5", 10, "disaster"),
        ("@4,1,6", 11, "success"),
        ("11", 11, "success"),
        ("11!", 11, "setback"),
        ("9!", 9, "disaster"),
        ("@2,4,3 +2", 11, "success"),
    ],
)
def test_the_four_outcomes(duel, roll, total, outcome):
    last = duel(f"test Ida moves vs=11 {roll}").last
    assert (last["total"], last["outcome"]) == (total, outcome)


@pytest.mark.parametrize(("faces", "outcome"), [("1,6", "success"), ("1,5", "failure")])
def test_the_gm_has_no_luck_die(duel, faces, outcome):
    last = duel(f"test Goon moves vs=7 @{faces}").last
    assert last["outcome"] == outcome
    assert "|" not in last["text"]


def test_the_luck_die_is_drawn_apart(duel):
    assert "[2 | 4, 5]" in duel("test Ida moves vs=11 @2,4,5").last["text"]


def test_a_single_die_is_the_luck_die(turps):
    assert turps("pc Bo brains=1\ntest Bo brains vs=3 @1").last["outcome"] == "disaster"


@pytest.mark.parametrize(
    ("skill", "what", "dice"),
    [
        ("jump=muscle", "jump", 5),
        ("jump=muscle", "muscle", 2),
        ("jump=muscle", "muscle jump", 5),
        ("jump=muscle", "muscle skill=jump", 5),
        ("jump=muscle", "ju", 5),
        ("jump=muscle", "climb", 2),
        ("jump=moves", "jump", 6),
        ("jump=3", "Jump", 5),
        ("skills=jump,occult", "occult", 5),
        ('moves-skill="fire weapon"', "fire weapon", 6),
        ("slight-of-hand=moves", "sleight-of-hand", 6),
        ("knitting=mojo", "knitting", 8),
        ("jump=muscle", "jump luck=2", 7),
        ("jump=muscle", "jump dice=-1", 4),
        ("jump=muscle", "jump dice=-9", 1),
    ],
)
def test_how_many_dice(duel, skill, what, dice):
    table = duel(f"set Ida {skill}\ntest Ida {what} vs=9 @{','.join('2' * 12)}")
    assert table.last["total"] == 2 * dice


@pytest.mark.parametrize(
    ("band", "target"),
    [("very-easy", 3), ("easy", 10), ("moderate", 15), ("difficult", 25), ("impossible", 33)],
)
def test_a_band_by_name(duel, band, target):
    assert duel(f"test Ida mojo vs={band} {target}").last["outcome"] == "success"
    assert duel(f"test Ida mojo vs={band} {target - 1}").last["outcome"] == "failure"


def test_with_no_difficulty_the_roll_names_its_band(duel):
    last = duel("test Ida mojo 21!").last
    assert (last["total"], last["outcome"]) == (21, None)
    assert "Difficult band" in last["text"]
    assert "setback" in last["text"]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("test Ida muscle vs=Goon @4,4,3,4", "success"),
        ("test Ida muscle vs=Goon @3,3,3,4", "failure"),
        ("test Ida muscle vs=Goon 7 7", "success"),
        ("test Goon muscle vs=Ida 7 7", "failure"),
        ("pc Bo\ntest Ida muscle vs=Bo 7 7", "draw"),
        ("npc Bo\ntest Goon muscle vs=Bo 7 7", "draw"),
        ("test Ida muscle vs=Goon against=brains @2,3,4,6", "success"),
    ],
)
def test_opposed_rolls_and_their_ties(duel, line, outcome):
    assert duel(line).last["outcome"] == outcome


def test_a_1_in_an_opposed_roll_is_flagged_and_leaves_the_winner(duel):
    last = duel("test Ida muscle vs=Goon @1,6,2,2").last
    assert last["outcome"] == "success"
    assert "a setback for Ida" in last["text"]


def test_a_pc_who_opposes_may_buy_dice(duel):
    table = duel("test Goon muscle vs=Ida defend=1 @4,4,3,3,3")
    assert (table.last["outcome"], table["Ida"]["tracks"]["luck"]) == ("failure", 19)


def test_several_roll_at_once(duel):
    assert "Passed: Bo." in duel("pc Bo\ntest party moves vs=10 9 10!").last["text"]


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("test Ida vs=10", "brains, muscle"),
        ("test Ida mo vs=10", "moves or mojo"),
        ("test Ida jmup vs=10", "jump"),
        ("test Ida moves vs=Ida", "both sides"),
        ("test Ida moves vs=10 luck=21", "20 Luck"),
        ("test Ida moves vs=10 luck=-1", "luck"),
        ("test Ida moves vs=10 luck=1 @7", "7"),
    ],
)
def test_refusals(duel, line, word):
    assert word in duel().refusal(line)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("test Thugs muscle vs=5 7", "Thugs pass Muscle."),
        ("test Thugs muscle vs=Ida 3 9", "Thugs lose to Ida at Muscle."),
        ("attack Ida Thugs pistol 12 5 9", "Thugs shrug it off."),
    ],
)
def test_a_group_is_plural(duel, line, said):
    assert said in duel(f"mooks 4 Thugs\n{line}").last["text"]


@pytest.mark.parametrize(
    "line",
    ["test Goon moves 7", "test Goon moves vs=5 luck=1 9", "spend Goon lower=moves", "hours"],
)
def test_players_hear_none_of_a_foes_numbers(duel, line):
    table = duel("set Goon luck=6 freak=fish-thing dry=8")
    before = len(table.players_view.log)
    heard = " ".join(table.run(line).players_view.log[before:]).replace("1h", "")
    assert not any(map(str.isdigit, heard))
