"""A secret change to a character shows on their own page only when their turn comes."""

import pytest

from gmscreen.engine.outbox import Outbox
from gmscreen.game.names import find_one
from gmscreen.sharing.pages import Pages

FIGHT = "pc Ann hp=20 ac=14 init=5 items=rope\nnpc Orc hp=9 init=20\nnext"


def sent_to_ann(table):
    engine, ann = table.engine, find_one(table.engine.game, "Ann")
    return Pages(engine).own(ann.id)[0], Outbox(engine).message_for(ann).text


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ("items+=Curse", "Curse"),
        ("ac=77", "77"),
        ("stealth=77", "77"),
        ("weapon=longsword", "Longsword"),
    ],
)
def test_it_waits_for_their_turn(play, change, shown):
    table = play(FIGHT, "d20")
    before = sent_to_ann(table)
    table.run(f"~set Ann {change}")
    assert sent_to_ann(table) == before
    table.run("next")
    assert shown in str(sent_to_ann(table))


def test_a_change_in_the_open_shows_at_once_and_leaves_secret_harm_hidden(play):
    table = play(f"{FIGHT}\n~damage Ann 7\n~set Ann ac=77\nset Ann items+=Lamp", "d20")
    you = sent_to_ann(table)[0]
    assert "Lamp" in dict(you["status"])["Carrying"]
    assert you["gauges"] == [{"name": "HP", "now": 20, "most": 20}]
