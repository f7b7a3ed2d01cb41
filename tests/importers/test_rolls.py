import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen.content.tables import read_range
from gmscreen.dice.notation import LARGEST
from gmscreen.importers.rolls import dice_named, evident_die, format_range, range_of


@pytest.mark.parametrize(
    ("cell", "span"),
    [
        ("01–05", (1, 5)),
        ("97-00", (97, 100)),
        ("10+", (10, LARGEST)),
        ("<4", (-LARGEST, 3)),
        ("3.", (3, 3)),
        ("3.0", (3, 3)),
        ("1, 2", (1, 2)),
        ("1 or 2", (1, 2)),
        ("1, 5", None),
        ("5-2", None),
        ("1st - 4th", None),
        ("1/2", None),
        ("2d6", None),
    ],
)
def test_a_cell_as_rolls(cell, span):
    assert range_of(cell) == span


@given(st.text("0123456789-–+<>≤,. ort²٣", max_size=12) | st.text(max_size=12))
def test_any_cell_is_no_roll_or_one_that_a_pack_reads_back(cell):
    span = range_of(cell)
    assert span is None or read_range(format_range(span)) == span


@pytest.mark.parametrize(
    ("spans", "die"),
    [
        ([(1, 3), (4, 6)], "d6"),
        ([(2, 6), (7, 12)], "2d6"),
        ([(3, 9), (10, 18)], "3d6"),
        ([(11, 22), (23, 66)], "d66"),
        ([(1, 30), (31, 66)], "(d132+1)/2"),
        ([(0, 4), (5, 9)], "d10-1"),
        ([(-LARGEST, 6), (7, 9), (10, LARGEST)], "2d6"),
        ([(1990, 1990), (1991, 1991)], None),
    ],
)
def test_the_die_that_rows_show(spans, die):
    assert evident_die(spans) == die


def test_dice_in_prose_come_last_first():
    assert dice_named("Roll 1D20, or d% at night, for 2d6 rats") == ["2d6", "d100", "d20"]
