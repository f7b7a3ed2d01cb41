"""Odd things that a GM types when nothing is prepared."""

import pytest

from gmscreen.rules.core.mentions import creatures_in
from tests.support.packs import write
from tests.support.screen import type_keys

PACK = """
tables:
  - {name: Howls, rows: [{text: A howl., do: add wolf}]}
encounters:
  - {name: Dusk, adventure: Trip, do: [time 20:00 now], notes: "Check: Climb 6"}
  - {name: Soon, adventure: Trip, do: [time 19:00 now]}
  - {name: Breakfast, adventure: Trip, do: [time 08:00 now]}
"""


@pytest.fixture
def start(play):
    write("pack.yaml", PACK)
    return lambda script: play(script.replace(";", "\n"))


@pytest.mark.parametrize(
    ("line", "answer"), [("roll 1/6 @1", "Yes"), ("roll 50/50 @51", "No"), ("roll 12/4", "= 3")]
)
def test_a_fraction_is_a_chance(start, line, answer):
    assert answer in start(line).last["text"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("2-5 wolves", ['add d4+1 "Wolf"']),
        ("Three zombies and a wolf", ['add 3 "Zombie"', 'add 1 "Wolf"']),
        ("Tracks of 2d4 [5] wolves, a day old", []),
    ],
)
def test_whom_a_result_brings(start, text, lines):
    assert [each.line for each in creatures_in(text, start("").engine.board.content)] == lines


@pytest.mark.parametrize("line", ["give Ann pass, keys to Bo", "give Bo pass, keys from Ann"])
def test_several_things_change_hands(start, line):
    table = start(f"pc Ann; pc Bo; give Ann pass, keys; {line}")
    assert (table["Ann"]["items"], table["Bo"]["items"]) == ([], ["pass", "keys"])


@pytest.mark.parametrize("typed", ["30gp", "30 gp", "$30"])
def test_money_is_no_item(start, typed):
    assert "money+=30" in start("pc Ann").refusal(f"give Ann {typed}")


@pytest.mark.parametrize(
    ("scene", "hour"), [("Soon", "day 1, 20:00"), ("Breakfast", "day 2, 08:00")]
)
def test_a_scene_never_puts_the_clock_back(start, scene, hour):
    assert hour in start(f"open Trip; open {scene}").last["text"]


def test_a_check_cue_is_for_those_who_are_there_and_on_their_feet(start):
    table = start("pc Ann; pc Bo; pc Cy; open Trip; damage Bo 99; set Cy place=Yard")
    type_keys(table, "7\r")
    assert [each["who"] for each in table.last["results"]] == ["Ann"]


def test_a_foe_does_not_aim_at_someone_elsewhere_who_is_still_selected(start):
    table = start("pc Ann init=3; pc Bo init=8; npc Thug init=7; set Bo place=Road")
    type_keys(table, "nnx\r")
    assert table.last["results"][0]["target"] == "Ann"


def test_the_medic_turns_to_the_dying_before_one_who_once_was(start):
    script = "pc Doc medicine=2; pc Vera; damage Doc 1; damage Doc 9; spend Doc avoid-damage"
    assert "Vera" in type_keys(start(f"{script}; damage Vera 9"), "T").splitlines()[-3]


def test_an_old_offer_lapses_and_a_longer_wait_finishes_a_rest(start):
    table = start("pc Ann; damage Ann 2; watch Howls every=6h chance=6/6")
    type_keys(table, ":rest\r:watch end\r:time 7h\r")
    assert (table.engine.game.queue, table["Ann"]["tracks"]["health"]) == ([], 5)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("cparty foes\r\r", "Guards"),
        ("zparty Fire vs=6 damage=d6 grows=1\r", "Ann: Fire."),
        ("2xa,b\r", "Bo"),
        ("2M", "Morale"),
        ("5w\x141h\r", "Plot twist"),
        ("5N\r", "joins"),
    ],
)
def test_the_readmes_keys_for_what_was_never_prepared(start, keys, said):
    table = start("pc Ann; pc Bo; mooks 6 Guards")
    type_keys(table, keys)
    assert len(table.state["log"]) > 3
    assert said in table.last["text"]
