from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice import TooCostly, odds
from gmscreen.dice.check import Check, Modifier, Pool, at_least, higher
from gmscreen.dice.distribution import percent
from gmscreen.errors import Refusal

D4, D6, FATE = range(1, 5), range(1, 7), (-1, 0, 1)


@pytest.mark.parametrize(
    ("dice", "each_die", "total"),
    [
        ("d6", [D6], sum),
        ("3d6-3", [D6] * 3, lambda faces: sum(faces) - 3),
        ("4dF", [FATE] * 4, sum),
        ("d66", [D6] * 2, lambda faces: faces[0] * 10 + faces[1]),
        ("2d66", [D6] * 4, lambda faces: sum(faces[::2]) * 10 + sum(faces[1::2])),
        ("2d6kh1", [D6] * 2, max),
        ("2d6kl1", [D6] * 2, min),
        ("4d6dl1", [D6] * 4, lambda faces: sum(faces) - min(faces)),
        ("4d4dh2", [D4] * 4, lambda faces: sum(sorted(faces)[:2])),
        ("3dFkh2", [FATE] * 3, lambda faces: sum(faces) - min(faces)),
        ("2d6dl2", [D6] * 2, lambda faces: 0),
        ("d6xd4", [D6, D4], lambda faces: faces[0] * faces[1]),
        ("(d4-d6)/2", [D4, D6], lambda faces: (faces[0] - faces[1]) // 2),
    ],
)
def test_odds_equal_brute_force(dice, each_die, total):
    counts = Counter(map(total, product(*each_die)))
    expected = [(each, Fraction(counts[each], counts.total())) for each in sorted(counts)]
    assert list(odds(dice).items()) == expected


def test_exploding_dice():
    chances = odds("d6!")
    assert (chances[5], chances[7], chances[13]) == tuple(Fraction(1, n) for n in (6, 36, 216))
    assert 6 not in chances
    assert sum(chances.values()) == 1
    assert odds("10d6!")[10] == Fraction(1, 6**10)


@pytest.mark.parametrize(
    "dice",
    ["1000d1000", "d1000000", "500d100kh250", "1000d6!", "d9000*d9000", "200d6+200d6+200d6"],
)
def test_costly_odds_are_refused(dice):
    with pytest.raises(TooCostly):
        odds(dice)


def test_an_explosion_that_could_divide_by_zero_is_refused():
    with pytest.raises(Refusal, match="zero"):
        odds("6/(d6!-7)")


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0%"), ("1/999", "<1%"), ("1/8", "13%"), ("998/999", ">99%"), ("1", "100%")],
)
def test_a_percentage_never_claims_a_false_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


@pytest.mark.parametrize(
    ("pools", "judge", "forecast"),
    [
        ([Pool("d6").plus(3, "Strong")], at_least(8), "needs 5+, 33%"),
        ([Pool("d6")], at_least(1), "cannot fail, 100%"),
        ([Pool("d6")], at_least(7), "no roll will do, 0%"),
        (
            [Pool("d6", modifier=Modifier(1)), Pool("d6")],
            higher,
            "success 58%, failure 28%, draw 14%",
        ),
        ([Pool("500d6")], at_least(9), "too many dice for odds"),
        ([Pool("d20x20+d20"), Pool("d20x20+d20")], higher, "too many dice for odds"),
    ],
)
def test_forecast(pools, judge, forecast):
    assert Check("", tuple(pools), judge).in_words() == forecast


def test_a_marked_die_is_told_apart():
    expected = Counter((sum(faces), faces[0] == 1) for faces in product(D6, repeat=3))
    scores = Pool("3d6", marked=True).scores()
    assert {(score.total, score.jinxed): ways for score, ways in scores.items()} == expected
