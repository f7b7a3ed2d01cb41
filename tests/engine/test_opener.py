"""Turning a game in memory into a saved one."""

from contextlib import closing

import pytest

from gmscreen import open_game
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal


def test_a_saved_copy_of_a_demo_keeps_its_history():
    demo = Opener().demo("turps")
    demo.run("next")
    with closing(Opener().saved_copy(demo, "friday")) as kept:
        assert (kept.save.name, kept.system.id, kept.game.round) == ("friday", "turps", 1)
        kept.run("undo")
        assert kept.game.round == 0


def test_a_saved_copy_never_replaces_a_game():
    with open_game("Friday") as game:
        game.run("pc Zed")
    with pytest.raises(Refusal, match="There is a game called Friday already"):
        Opener().saved_copy(Opener().demo("turps"), "friday")
    with open_game("Friday") as game:
        assert [who["name"] for who in game.state()["combatants"]] == ["Zed"]
