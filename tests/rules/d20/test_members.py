"""A group that keeps each member's hit points."""

import pytest

from gmscreen.errors import Refusal
from tests.support.screen import type_keys

GROUP = "pc Ann hp=20 ac=12 init=9\nmooks 3 Thugs hp=10 ac=10 keep-hp=on init=5\n"


def left(table, name="Thugs"):
    who = table[name]
    members = sorted((k, n) for k, n in who["tracks"].items() if k.startswith("member"))
    assert who["count"] == sum(n > 0 for _, n in members)
    return [n for _, n in members]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("", [10, 10, 10]),
        ("damage Thugs 4\ndamage Thugs 4", [2, 10, 10]),
        ("damage Thugs 40\ndamage Thugs 1", [0, 9, 10]),
        ("damage Thugs 4\ndamage Thugs 1 member=3", [6, 10, 9]),
        ("attack Ann Thugs damage=d6 member=2 @15,3", [10, 7, 10]),
        ("attack Ann Thugs damage=6 times=3 member=3 @15,15,15", [4, 10, 0]),
        ("save Thugs dex dc=10 damage=12 @15,2,15", [4, 0, 4]),
        ("save Thugs dex dc=10 damage=12 negates @15,2,15", [10, 0, 10]),
        ("save Thugs dex dc=10 damage=4 caught=2 @2,2", [6, 6, 10]),
        ("set Thugs resist=fire\ndamage Thugs 8 fire", [6, 10, 10]),
        ("damage Thugs 8\nheal Thugs 5", [7, 10, 10]),
        ("damage Thugs 10\ndamage Thugs 3\nreinforce Thugs 2", [10, 7, 10, 10]),
        ("damage Thugs 3 member=2\nset Thugs count=2", [10, 0, 10]),
        ("damage Thugs 3\nset Thugs max-hp=20", [17, 20, 20]),
        ("damage Thugs 3\nattack Ann Thugs damage=9 @15\ngiveback 4", [7, 10, 10]),
        ("save Thugs dex dc=10 damage=12 @15,2,15\ngiveback 3", [10, 10, 10]),
        ("damage Thugs 3\nsplit Thugs 2 Rest\ndamage Rest 1\nmerge Thugs Rest", [7, 9, 10]),
    ],
)
def test_each_member_has_hit_points(play, script, expected):
    assert left(play(GROUP + script, "d20")) == expected


def test_a_blast_reads_as_one_sum_and_the_row_names_the_wounded(play):
    table = play(GROUP, "d20")
    screen = type_keys(table, ":save Thugs dex dc=10 damage=12 @2,15,2\r").replace("\xa0", " ")
    assert "30 damage, 2 down" in screen and "1/3 -2" in screen
    assert "#2 4/10" in screen and "member-" not in screen


def test_a_track_of_a_party_file_is_not_taken_for_a_member(play, tmp_path):
    path = tmp_path / "crew.yaml"
    path.write_text("format: 1\nsystem: d20\nparty: [{name: Ann, tracks: {member-dues: 3}}]")
    assert "Ann" in type_keys(play(f'load-party "{path.as_posix()}"', "d20"), "")


def test_a_split_sends_off_the_healthiest(play):
    table = play(f"{GROUP}damage Thugs 3\nsplit Thugs 2 Rest", "d20")
    assert (left(table), left(table, "Rest")) == ([7], [10, 10])


def test_a_group_like_a_creature_takes_its_hit_points_in_either_order(play):
    table = play('mooks 2 Thugs keep-hp=on like="Hedge Reaver"\nadd "Hedge Reaver"', "d20")
    assert left(table) == [table["Hedge Reaver"]["tracks"]["hp"]] * 2


def test_only_members_with_hit_points_are_worth_experience(play):
    fight = 'pc Ann\nmooks 2 Thugs like="Hedge Reaver" {}\nnext\nset Thugs count=0\nend'
    assert "XP" in play(fight.format("keep-hp=on"), "d20").last["text"]
    assert "XP" not in play(fight.format(""), "d20").last["text"]


def test_it_can_be_switched_off_and_the_last_fall_puts_it_out(play):
    assert play(f"{GROUP}damage Thugs 30 save=dex dc=20 @1,1,1", "d20")["Thugs"]["status"] == "out"
    assert play(f"{GROUP}set Thugs keep-hp=off\ndamage Thugs 2", "d20")["Thugs"]["count"] == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("mooks 3 Rats keep-hp=on", "no hit points to keep"),
        ("reinforce Thugs 98", "at most 100"),
        ("set Ann keep-hp=on", "is for a group"),
        ("damage Thugs 1 member=4", "No member 4"),
    ],
)
def test_refusals(play, line, message):
    with pytest.raises(Refusal, match=message):
        play(GROUP, "d20").run(line)
