"""The preview's odds, against every way that the dice can fall."""

from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice.distribution import percent


@pytest.mark.parametrize(
    ("before", "line", "dice"),
    [
        ("", "attack Bo Orc +5", 1),
        ("", "attack Bo Orc +30", 1),
        ("", "attack Bo Orc -9", 1),
        ("", "attack Bo Orc +2 advantage", 2),
        ("effect Orc poisoned", "attack Orc Ann -1", 2),
        ("", "test Ann perception dc=18", 1),
        ("", "test Ann athletics vs=Orc", 2),
        ("effect Orc restrained", "save Orc dex dc=14", 2),
        ("", "hazard Ann major +1", 1),
        ("drop Ann", "death Ann", 1),
    ],
)
def test_the_forecast_is_exact(d20, before, line, dice):
    engine = d20(before).engine
    outcomes = []
    for faces in product(range(1, 21), repeat=dice):
        outcomes.append(engine.run(f"{line} @{','.join(map(str, faces))}").outcome)
        engine.run("undo")
    chance = Fraction(outcomes.count("hit") + outcomes.count("success"), len(outcomes))
    won = "success " if "vs=Orc" in line else "+, "
    assert f"{won}{percent(chance)}" in engine.preview(line).odds
