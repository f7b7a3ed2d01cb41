"""`next`, which the key runs, and the forecast of who is next."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen.errors import Refusal
from gmscreen.rules.views.lines import plain
from gmscreen.rules.views.tracker import turn_line
from tests.support.screen import type_keys
from tests.support.systems import SHIPPED

TRIO = "pc Ann init=20; pc Bo init=15; npc Orc init=10; next; "
GOBLINS = "pc Ann hp=500 ac=30 init=5; add 4 gremlin name=Goblin init=9; next; "


@pytest.fixture
def start(play):
    return lambda script, system="d20": play(script.replace(";", "\n"), system)


def press(table):
    """Passes the turn, having checked that both screens said to whom."""
    board, was = table.engine.board, table.turn[1]
    header, told = plain(turn_line(board, board.order())), table.players_view.next
    round, name = table.run("next").turn
    assert (header.partition(", then ")[2] or was, told) == (name, name)
    return f"{name.replace(' ', '')}:{round}"


def presses(table, expected):
    return " ".join(press(table) for _ in expected.split())


@pytest.mark.parametrize(
    ("system", "script", "expected"),
    [
        ("onedice", "damage Bo 99", "Orc:1 Ann:2 Orc:2"),
        ("onedice", "effect Bo mesmerised", "Orc:1 Ann:2"),
        ("onedice", "add horse init=18; ride Bo Horse", "Bo:1 Orc:1"),
        ("onedice", "add horse init=18; ride Bo Horse; damage Bo 99", "Orc:1"),
        ("onedice", "add horse init=18; ride Orc Horse; damage Orc 99", "Horse:1 Bo:1"),
        ("turps", "set Bo status=down", "Orc:1 Ann:2"),
        ("d20", "drop Bo; stabilise Bo", "Orc:1 Ann:2"),
        ("d20", "drop Bo; effect Bo unconscious", "Bo:1 Orc:1"),
        ("d20", "effect Bo stunned 2", "Orc:1 Ann:2 Orc:2 Ann:3 Bo:3"),
        ("d20", "effect Bo stunned until=start:Bo", "Bo:1"),
        ("d20", "effect Orc stunned until=end:Bo; effect Bo stunned", "Orc:1"),
        ("d20", "effect Bo stunned until=end:Ann", "Orc:1 Ann:2 Bo:2"),
        ("d20", "effect Ann stunned until=round", "Bo:1 Orc:1 Ann:2"),
        ("d20", "effect Bo,Orc stunned", "Ann:2 Ann:3"),
        ("d20", "effect Ann,Bo,Orc stunned", "Bo:1 Orc:1 Ann:2"),
        ("d20", "turn Orc; effect Ann stunned", "Bo:1"),
        ("d20", "set Orc side=neutral; attack Orc Ann 1", "Bo:1 Orc:1"),
        *((each, "npc Cook side=neutral init=12", "Bo:1 Orc:1") for each in SHIPPED),
    ],
)
def test_who_is_passed_over(start, system, script, expected):
    assert presses(start(TRIO + script, system), expected) == expected


def test_next_all_stops_at_everyone(start):
    table = start(TRIO + "effect Bo stunned; set Orc side=neutral")
    assert [table.run("next all").turn[1] for _ in range(2)] == ["Bo", "Orc"]


def test_effects_count_down_and_the_gm_is_told_why(start):
    table = start(TRIO + "effect Bo stunned; effect Bo prone 3; next")
    assert table.effects("Bo") == {"stunned": None, "prone": 2}
    assert "Bo is stunned, and loses this turn" in table.last["text"]
    assert "Bo is up" not in table.last["text"]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("attack Go1,Go2,Go3,Go4 Ann", "Ann:1 Goblin1:2 Goblin2:2"),
        ("attack Go1,Go2 Ann; attack Go3 Ann", "Goblin4:1"),
        ("attack Go1,Go2,Go4 Ann", "Goblin3:1 Ann:1"),
        ("attack Go1,Go3,Go4 Ann; damage Go2 99", "Ann:1"),
        ("attack Go1,Go2 Ann; turn Ann", "Goblin1:1 Goblin3:1"),
        ("attack Go1,Go2 Ann; undo", "Goblin2:1"),
        ("set Go2 name=Boss; attack Go1,Boss Ann", "Goblin3:1"),
        ("set Go2 name=Boss; attack Boss Ann", "Boss:1"),
        ("attack Go1,Go2 Ann; next all", "Goblin3:1"),
    ],
)
def test_those_who_attacked_together_are_passed_over(start, script, expected):
    assert presses(start(GOBLINS + script), expected) == expected


def test_a_secret_does_not_show_in_who_is_next(start):
    table = start(TRIO + "~effect Bo stunned")
    assert table.players_view.next == "Bo"
    assert table.run("next").turn == (1, "Orc")


PEOPLE = st.sampled_from(["Ann", "Bo", "Orc", "Imp"])
UNTIL = st.sampled_from(["1", "2", "until=round", "until=start:Bo", "until=end:Ann"])
STEPS = st.one_of(
    st.just("next"),
    st.builds("effect {} stunned {}".format, PEOPLE, UNTIL),
    st.builds("{} {}".format, st.sampled_from(["turn", "drop", "earlier", "stabilise"]), PEOPLE),
)


@given(st.lists(STEPS, min_size=4, max_size=14))
def test_both_screens_always_say_who_is_next(start, steps):
    table = start(TRIO + "npc Imp init=5")
    for step in [*steps, "next"]:
        try:
            press(table) if step == "next" else table.run(step)
        except Refusal:
            continue


@pytest.mark.parametrize("keys", ["nnnn", "    ", "nnnw"])
def test_a_round_for_four_takes_four_presses(start, keys):
    party = "".join(
        f"pc {name} init={9 - at}; " for at, name in enumerate(["Al", "Bo", "Cy", "Jo"])
    )
    others = "add 4 horse init=7; ride party horse; mooks 5 Folk side=neutral init=3; "
    table = start(f"{party}{others}npc Doc side=ally status=down init=8; next", "onedice")
    type_keys(table, keys)
    assert table.turn == (2, "Al")
