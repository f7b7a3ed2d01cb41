"""Clocks that only tick moves."""

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.players.changes import screen_changes
from gmscreen.ui.screens.players import PlayersApp
from gmscreen.ui.settings import read_settings
from tests.support.packs import write
from tests.support.screen import drive, screen_of, text_of

FILLING = "system: own\ngame: {title: Own, sheet: {hp: {track: down, start: 5}}, clocks: fill}"


def test_time_and_fights_leave_it_alone(play):
    table = play("pc Ann\nclock Vault 8 fill\ntick Vault 3\nnext\nnext\nend\ntime 2h")
    assert table.state["clocks"] == [{"name": "Vault", "rounds": 5, "size": 8, "filled": 3}]
    assert table.state["time"] == 7206


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("tick Vault", "Vault: 3 of 8."),
        ("tick Vault -3", "Vault: 5 of 8."),
        ("tick Vault +1", "Vault: 1 of 8."),
        ("tick Vault +9", "Vault: 0 of 8."),
        ("tick Vault 9", "Vault is full!"),
        ("clock Vault 6", "Vault: 2 of 6."),
        ("clock Vault 8", "Vault: 0 of 8."),
        ("clock Vault public", "Vault: 2 of 8."),
        ("clock Vault 3 rounds", "Vault: 3 rounds."),
    ],
)
def test_moving_it(play, line, said):
    assert play("clock Vault 8 filled=2").run(line).last["text"] == said


def test_a_full_one_acts_once_and_stays_until_the_next_scene(play):
    table = play('pc Ann\nclock Alarm 2 fill do="npc Guard"\ntick Alarm 2\ntick Alarm')
    assert table.order == ["Ann", "Guard"]
    assert table.run("next\nnext\nnext\nend\nclock Plan 4 fill").clocks == {"Alarm": 0, "Plan": 4}
    table.run("open demo")
    assert ("Alarm" in table.clocks, table.clocks["Plan"]) == (False, 4)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("clock Vault 10m fill", "segments, not a length"),
        ("clock Vault 0 fill", "at least 1 segment"),
        ("clock Vault 4 filled=5", "cannot have 5 filled"),
        ("clock Vault fill", "how many segments"),
    ],
)
def test_refusals(play, line, words):
    assert words in play("").refusal(line)


def test_where_clocks_fill_a_length_still_counts_down_and_a_kept_scene_has_both(play):
    write("own/game.yaml", FILLING)
    table = play("clock Vault 8\ntick Vault 3\nclock Bomb 3 rounds\nclock Torch 10m", "own")
    clocks = table.state["clocks"]
    assert [it.get("size") for it in clocks] == [8, None, None]
    table.run("keep-scene Heist")
    assert play("open Heist", "own").state["clocks"] == clocks


def test_players_see_a_public_one(play):
    table = play("clock Vault 8 fill public\nclock Alarm 4 fill\ntick Vault 3")
    assert table.players_view.clocks == {"Vault": (3, 8)}


@pytest.mark.parametrize(
    ("names", "width", "end"),
    [
        (["Vault"], 80, "Vault ●●●○○○○○ 3/8"),
        (["Vault", "Alarm", "Rivals", "Fire"], 80, "Vault 3/8  Alarm 3/8  Rivals 3/8  Fire 3/8"),
        ([f"Faction{it}" for it in "ABCDEFG"], 80, "FactionD 3/8  +3 clocks"),
    ],
)
def test_the_top_line_gives_up_pips_and_then_counts_the_rest(play, names, width, end):
    app = screen_of(play("\n".join(f"clock {name} 8 filled=3" for name in names)))

    async def steps(_):
        assert text_of(app).splitlines()[0].rstrip().endswith(end)

    drive(app, steps, (width, 24))


def test_the_players_terminal_gives_clocks_a_line_when_they_need_one(play):
    names = ("Vault", "Alarm", "Rivals")
    clocks = "".join(f"clock {name} 8 filled=3 public\n" for name in names)
    play(f"pc Ann\n{clocks}next", game="friday")
    app = PlayersApp(read_settings(), Follower("friday"))

    async def steps(_):
        return text_of(app).splitlines()

    turn, figures, *_ = drive(app, steps, (80, 24))
    assert turn.split() == ["Round", "1", "Up:", "Ann"]
    assert figures.strip() == "  ".join(f"{name}: ●●●○○○○○ 3/8" for name in names)


def test_a_preview_says_what_players_would_see_of_clocks_and_values(play):
    table = play("clock Vault 8 fill public")
    old = table.players_view.model_copy(update={"values": {"Fear": "2", "Heat": "1"}})
    new = table.run("tick Vault").players_view
    new.values = {"Fear": "3", "Heat": "1"}
    assert screen_changes(old, new) == ["Fear 3", "Vault 1/8"]
