"""A game that was written from the manual of release 3.3 plays as it did."""

from pathlib import Path

import pytest

from tests.support.packs import faults_in, write

GAME = Path(__file__).parents[2] / "fixtures" / "own-game" / "lanterns.yaml"


@pytest.fixture
def lanterns(play):
    assert faults_in(write("lanterns/game.yaml", GAME.read_bytes())) == []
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
