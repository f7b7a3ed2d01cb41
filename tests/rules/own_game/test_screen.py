import re

import pytest

from tests.support.forms import choose, labels
from tests.support.screen import LARGE, SIZES, burst, screen_of, type_keys
from tests.support.shared_game import in_a_loop, shared

SCENES = {"plain": "nt2d6+1 vs=8\rda 7\rnn", "cairn": "n7\rxa5\rn16\rn3\rnxh"}


@pytest.mark.parametrize("size", [*SIZES, LARGE], ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("system", SCENES)
def test_snapshot(snap_compare, play, system, size):
    app = screen_of(play("open demo", system))
    assert snap_compare(app, terminal_size=size, run_before=lambda it: burst(it, SCENES[system]))


@in_a_loop
async def test_a_player_answers_from_their_page(play):
    table = play("pc Ann hp=1 str=12 weapon=sword\nnpc Orc hp=9\nnext @1", "cairn")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await choose(ann, "Attack", "Sword", "Orc", damage=5)
        await game.keys("\r:attack Orc Ann damage=3\r")
        assert table["Orc"]["tracks"]["hp"] == 4
        assert labels(ann, "owed") == ["STR save"]
        await choose(ann, "STR save", your_total=11)
        await game.keys("\r")
        assert table["Ann"]["status"] == "dying"


WIDE = """
title: Own
sheet:
  hp: {track: down, start: 9}
  stress: {track: up, most: 6}
  determination: 3
  perception: 4
  reputation: 5
columns: [hp, stress, determination, perception, reputation]
"""


@pytest.mark.parametrize(
    ("size", "headings", "mark"),
    [((80, 24), "Stress", "+3 on card"), ((200, 55), "Determination Perception Reputation", "")],
)
def test_columns_that_do_not_fit_are_counted_and_on_the_card(own, size, headings, mark):
    text = type_keys(own(WIDE, "pc Ann stress=2"), "", size)
    _, top, row, *_ = text.splitlines()
    assert headings in top
    assert re.findall(r"\+\d on card", text) == ([mark] if mark else [])
    assert " 2/6 " in row.partition("┃│")[0]
    assert "Reputation 5" in text
