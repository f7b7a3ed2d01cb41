from random import Random

import pytest

from gmscreen.dice.check import Check, Pool, higher
from gmscreen.dice.roller import Called, Given, Roller, Unrolled
from gmscreen.errors import Refusal

SWORD = Pool("d6").plus(3, "Strong")


@pytest.mark.parametrize(
    ("given", "total", "working", "warnings"),
    [
        (Given(faces=["4"]), 7, "[4] + 3 Strong = 7", []),
        (Given(faces=["4"], modifier=-2), 5, "[4] + 3 Strong - 2 = 5", []),
        (Given([Called(9)]), 9, "9 called", []),
        (Given([Called(9)], modifier=2), 11, "9 called + 2 = 11", []),
        (Given([Called(12)]), 12, "12 called", ["d6+3 cannot give 12."]),
        (Given([Called(2)]), 2, "2 called", ["d6+3 cannot give 2. For the die's face, type @2."]),
    ],
)
def test_typed_dice(given, total, working, warnings):
    roller = Roller(None)
    with roller.given(given):
        throw = roller.throw(roller.modified(SWORD))
    assert (throw.total, throw.working, roller.warnings) == (total, working, warnings)


def test_actors_roll_before_an_opponent_who_rolls_once():
    roller, opponent = Roller(None), Pool("d6")
    with roller.given(Given(faces=["6", "1", "3"])):
        results = roller.checks([Check("", (Pool("d6"), opponent), higher) for _ in range(2)])
    assert [[throw.total for throw in each.throws] for each in results] == [[6, 3], [1, 3]]
    assert [each.outcome for each in results] == ["success", "failure"]


def test_a_preview_gives_the_odds_that_are_left():
    roller = Roller(None)
    with roller.given(Given([Called(6)])), pytest.raises(Unrolled) as unrolled:
        roller.check(Check("Race", (Pool("d6"), Pool("d6")), higher))
    assert unrolled.value.odds == "Race: success 83%, draw 17%."


def test_what_was_rolled_is_enough_to_repeat_it():
    first, again = Roller(Random(1)), Roller(None)
    with first.given(Given([Called(5)])):
        totals = [first.amount(dice).total for dice in ("3", "d6", "4d20", "d66")]
    with again.given(first.used):
        assert [again.amount(dice).total for dice in ("3", "d6", "4d20", "d66")] == totals
    assert totals[:2] == [3, 5]


def test_a_typed_face_picks_a_card():
    roller = Roller(None)
    with roller.given(Given(faces=["qh", "2c"])):
        assert roller.pick(["KS", "QH"], "Card") == "QH"
        with pytest.raises(Refusal, match="2c is not there"):
            roller.pick(["KS"], "Card")
