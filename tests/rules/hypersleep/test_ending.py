"""What the players see when the one-shot ends."""

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.ui.screens.players import PlayersApp
from gmscreen.ui.settings import Settings
from tests.support.screen import drive, text_of

CAST = "set Ann role=zeus\nset Bo role=pudsey\nnext\n"


def test_it_has_the_verdict_and_everyones_role(ship):
    script = "pc Cy\npc Spy hidden life=50\nset Bo alias=Stranger\ndamage Cy 10\nend"
    ending = ship(CAST + script).players_view.ending
    assert ending.verdict == "Stranger wins with 30."
    assert [(it.name, it.role, it.score, it.note, it.won) for it in ending.scores] == [
        ("Stranger", "Castaway Pudsey", 30, "with 10 as the stowaway", True),
        ("Ann", "Doctor Zeus", 20, "", False),
        ("Cy", "", None, "dead", False),
    ]


@pytest.mark.parametrize(
    "script",
    [
        "end",
        "destruct now",
        "destruct 1 @6,6; next; next",
        "damage Ann 10; damage Bo 10",
        "open marines; cue 1",
        "destruct now; end",
        "~end; scores show",
        "npc Thing; damage party 10; next",
        "end; ~set Ann role=blart; handout last",
        "freeze; end; freeze",
    ],
)
def test_it_shows(ship, script):
    ending = ship(CAST + script.replace(";", "\n")).players_view.ending
    assert {it.role for it in ending.scores} == {"Doctor Zeus", "Castaway Pudsey"}


@pytest.mark.parametrize(
    "script",
    [
        "scores",
        "open marines",
        "~end",
        "~scores show",
        "scores show; next",
        "~destruct now",
        "damage Ann 10; ~damage Bo 10; clock Dawn 3",
        "damage Ann 10; away Bo",
        "freeze; end",
        "end; undo",
        "end; next",
        "end; deal Ann,Bo",
        "destruct now; simuloid Ann",
    ],
)
def test_it_does_not_show(ship, script):
    view = ship(CAST + script.replace(";", "\n")).players_view
    assert view.ending is None
    assert "Zeus" not in view.model_dump_json()


def test_a_terminal_shows_it_in_place_of_the_order_and_the_map(play):
    play(f"pc Ann\npc Bo\n{CAST}damage Ann 10\nend", "hypersleep", game="friday")

    async def screen(pilot):
        return text_of(pilot.app)

    text = drive(PlayersApp(Settings(), Follower("friday")), screen)
    words = " ".join(text.split())
    assert "Bo wins with 30." in words
    assert "Bo 30 Castaway Pudsey" in words
    assert "Ann dead Doctor Zeus" in words
    assert "Bunk A" not in words


def test_a_view_that_an_earlier_release_froze_still_opens(ship):
    table = ship("freeze")
    held = table.engine.game.held_view
    for key in ("map", "ending", "hour", "picture"):
        del held[key]
    held["places"] = {"Ann's dot": "Mess"}
    assert [seat.name for seat in table.players_view.seats] == ["Ann", "Bo"]
