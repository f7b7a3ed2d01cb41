"""The examples in docs/own-game.md make one sound game."""

import re
from pathlib import Path

import pytest

from gmscreen.dice.formulas import formula
from tests.support.packs import faults_in, write

PAGE = (Path(__file__).parents[3] / "docs" / "own-game.md").read_text(encoding="utf-8")


@pytest.fixture
def lanterns(play):
    file = write("lanterns/game.yaml", "".join(re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)))
    assert faults_in(file) == []
    return play("pc Ann might=2 blades=1\nnpc Orc armour=1", "lanterns")


def test_its_attack_overflows_and_calls_for_a_check(lanterns):
    lanterns.run("attack Ann Orc damage=d8 cover=1 @5,5,6,3,6")
    assert lanterns["Orc"]["tracks"] == {"grit": 0, "flesh": 3, "dread": 1, "oil": 3}
    assert list(lanterns.effects("Orc")) == ["prone"]
    assert "Orc drops the lamp." in lanterns.last["text"]


def test_its_checks_and_hazards(lanterns):
    assert lanterns.run("test Ann lore edge vs=hard @1,4,5").last["outcome"] == "success"
    assert lanterns.run("push Ann @1,1,1").last["outcome"] == "fumble"
    lanterns.run("hazard Ann whisper @6\nspend Ann dread")
    assert lanterns["Ann"]["tracks"]["oil"] == 2
    assert set(lanterns.effects("Ann")) == {"stunned", "shaken"}


def test_each_recipe_is_a_formula():
    recipes = re.findall(r"\| `(?:roll|when|damage): (.*?)` \|", PAGE)
    assert len(recipes) > 3 and all(
        formula(each).names or formula(each).has_dice for each in recipes
    )


def test_the_recipe_for_health_that_comes_back(own):
    recipe = re.search(r"`(health: .*?)`", PAGE)[1]
    table = own(f"sheet:\n  {recipe}\n  wounds: {{track: up, most: 2, at-limit: out}}", "pc Ann")
    assert table.run("damage Ann 12")["Ann"]["tracks"] == {"health": 10, "wounds": 1}
    assert table.run("damage Ann 10")["Ann"]["status"] == "out"
