import pytest


def test_temporary_hit_points_go_first_and_do_not_add_up(d20):
    table = d20("temp Ann 5\ntemp Ann 3\ndamage Ann 8")
    assert table["Ann"]["tracks"] == {"hp": 17, "temp": 0, "xp": 0}


def test_a_monster_is_out_at_zero_and_a_pc_is_dying(d20):
    table = d20("damage Orc 40\ndamage Ann 39")
    assert (table["Orc"]["status"], table["Ann"]["status"]) == ("out", "dying")


def test_massive_damage_kills_and_can_be_given_back(d20):
    table = d20("damage Ann 40")
    assert table["Ann"]["status"] == "out"
    table.run("giveback 5")
    assert (table["Ann"]["status"], table["Ann"]["tracks"]["hp"]) == ("up", 20)


@pytest.mark.parametrize(
    ("script", "status", "passed", "failed"),
    [
        ("death Ann @10", "dying", 1, 0),
        ("deathsave Ann 9", "dying", 0, 1),
        ("save Ann death @1", "dying", 0, 2),
        ("test Ann death save @1\ndeath Ann @9", "out", 0, 3),
        ("death Ann 5\ndeath Ann 10\ndeath Ann 11\ndeath Ann 12", "down", 3, 0),
        ("death Ann 5\ndeath Ann 20", "up", 0, 0),
        ("damage Ann 1", "dying", 0, 1),
        ("attack Orc Ann @20,1,1", "dying", 0, 2),
        ("damage Ann 20", "out", 0, 3),
        ("stabilize Ann\ndamage Ann 1", "dying", 0, 1),
        ("death Ann 5\nheal Ann 1\ndamage Ann 1", "dying", 0, 0),
        ("temp Ann 5", "dying", 0, 0),
        ("set Ann status=out\nset Ann temp=2", "out", 0, 3),
        ("rule auto-death-saves=on\nset Ann init=30\nnext @1,1,1,4", "dying", 0, 1),
    ],
)
def test_dying(d20, script, status, passed, failed):
    ann = d20(f"damage Ann 20\n{script}")["Ann"]
    counts = [ann["tracks"].get(track, 0) for track in ("successes", "failures")]
    assert [ann["status"], *counts] == [status, passed, failed]


def test_the_dying_are_reminded_on_their_turn(d20):
    table = d20("set Ann init=30\ndamage Ann 20\nnext")
    assert "Ann must make a death save" in table.last["text"]


def test_only_the_dying_save_against_death(d20):
    assert "not dying" in d20().refusal("death Ann")


def test_with_no_hit_points_damage_is_counted(d20):
    table = d20("damage Bo 500\nheal Bo 20")
    assert (table["Bo"]["tracks"]["taken"], table["Bo"]["status"]) == (480, "up")


@pytest.mark.parametrize("line", ["drop Bo", "set Bo hp=0", "set Bo status=dying", "death Bo 12"])
def test_with_no_hit_points_the_gm_says_who_drops(d20, line):
    table = d20(line)
    assert table["Bo"]["status"] == "dying"
    assert table.run("heal Bo 1")["Bo"]["status"] == "up"


def test_damage_names_the_dc_to_keep_concentrating(d20):
    assert "con dc=12" in d20("effect Orc conc\ndamage Orc 25").last["text"]


def test_a_long_rest(d20):
    table = d20("damage party 7\ntemp Ann 3\nrest")
    assert (table["Ann"]["tracks"], table["Bo"]["tracks"]["taken"]) == (
        {"hp": 20, "temp": 0, "xp": 0},
        0,
    )


def test_hit_points_may_be_dice(d20):
    assert 12 <= d20("npc Yeti hp=2d4+10")["Yeti"]["tracks"]["hp"] <= 18


def test_players_see_no_numbers_of_a_foe(d20):
    table = d20("set Orc resist=fire\nattack Bo Orc damage=9 type=fire 17\ntemp Orc 6")
    assert table.players_view.log[-1] == "Bo hits Orc."
