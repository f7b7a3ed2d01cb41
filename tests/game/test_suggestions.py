"""A suggestion is a near miss, or there is none."""

import pytest

from gmscreen.engine.search import search
from gmscreen.text import hint, hint_or_choices

KNOWN = ["Iron Rod", "Electric Prod", "Knife", "Laser Rifle", "Ann", "Pistol"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("pistl", "Pistol"), ("rifel", "Laser Rifle"), ("Adn", "Ann"), ("elec", "Electric Prod")],
)
def test_a_slip_is_put_right(typed, meant):
    assert hint(typed, KNOWN) == f" Did you mean {meant}?"


@pytest.mark.parametrize("typed", ["winchester", "wine", "crystal", "Dan", ""])
def test_an_unlike_word_gets_nothing(typed):
    assert hint(typed, KNOWN) == ""


def test_a_fixed_set_is_listed_whole_or_not_at_all():
    assert hint_or_choices("enemy", ["party", "foe"]) == " Try party or foe."
    assert hint_or_choices("enemy", map(str, range(11))) == ""


@pytest.mark.parametrize(
    "line",
    [
        "attack Ann Bo weapon=winchester",
        "set Ann weapon=winchester",
        "add winchester",
        "damage winchester 2",
        "open winchester",
        "winchester",
    ],
)
def test_no_refusal_offers_unrelated_names(play, line):
    cause, _, advice = play("pc Ann\npc Bo").refusal(line).partition(".")
    assert cause.endswith(" winchester")
    assert "?" not in advice


@pytest.mark.parametrize(
    ("first", "meant"), [("washed ashore", "The last windmill"), ("bleachers", "The last dance")]
)
def test_the_current_adventures_scene_wins(play, first, meant):
    table = play("pc Ann")
    assert "could be" in table.refusal("open last")
    table.run(f"open {first}")
    assert search(table.engine, "the last", 5)[0].name == meant
    assert table.run("open last").engine.game.scene.name == meant


def test_another_adventures_scene_still_opens(play):
    assert play("open bleachers\nopen windmill").engine.game.scene.name == "The last windmill"
