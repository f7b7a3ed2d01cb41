"""What the screen asks the Dealer before it acts. A script is asked nothing."""

import pytest

from gmscreen.rules.malevolence.ammo import guns, loaded
from tests.support.screen import SIZES, type_keys

CAST = "pc Ann class=killer white=3\nnpc Thing\n"


def rounds(table):
    return loaded(guns(table.engine.game.party[0])[0])


@pytest.mark.parametrize("size", SIZES)
def test_a_bare_attack_asks_and_spends_nothing(deal, size):
    table = deal(CAST)
    assert "Small Pistol at Thing: hit or miss?" in type_keys(table, "nx\r", size)
    assert (rounds(table), table["Thing"]["tracks"]["red"]) == (7, 0)


@pytest.mark.parametrize(
    ("answer", "outcome", "red"),
    [("h", "hit", 1), ("m", "miss", 0), ("\r", "hit", 1), ("↓\r", "miss", 0), ("4 5\r", "miss", 0)],
)
def test_a_key_answers(deal, answer, outcome, red):
    table = deal(CAST)
    type_keys(table, f"nx\r{answer}")
    assert (table.last["outcome"], table["Thing"]["tracks"]["red"]) == (outcome, red)
    assert rounds(table) == 6


def test_the_letters_are_only_answers_until_something_else_is_typed(deal):
    table = deal(CAST)
    type_keys(table, "nx\rshots=2 hit\r")
    assert (table.last["outcome"], rounds(table)) == ("hit", 5)


def test_a_result_with_nothing_to_beat_spends_nothing(deal):
    table = deal(CAST)
    assert "Add the difficulty" in type_keys(table, "nx5\r")
    assert rounds(table) == 7


def test_an_empty_gun_is_refused_before_any_question(deal):
    screen = type_keys(deal(f"{CAST}ammo Ann loaded=0"), "nx\r")
    assert "is empty" in screen
    assert "hit or miss?" not in screen


def test_a_hit_on_a_pack_asks_how_many_fall(deal):
    table = deal("pc Ann class=killer\nmooks 5 Rats")
    type_keys(table, "nx\rh2")
    assert (table["Rats"]["count"], rounds(table)) == (3, 6)


def test_a_script_is_refused_with_the_words_that_would_answer(deal):
    assert deal(CAST).refusal("attack Ann Thing").endswith("End the command with hit or miss.")


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("x4 6 white\rs", 6),
        ("x4 6 white\ro", 5),
        ("tjump 4 6 white=2\r\r", 8),
        ("tbluff 4 6 white\r", 5),
        ("tjump 4 6\r", 4),
        (":chase Ann Thing 4 6 white\rs", 6),
    ],
)
def test_superior_is_offered_where_the_class_suggests_it(deal, typed, total):
    table = deal(CAST)
    type_keys(table, f"n{typed}")
    assert table.last["total"] == total
