"""Random keys, pastes and resizes raise nothing, and users' text stays text."""

import os
import random

import pytest
from rich.cells import cell_len
from textual import events

from tests.support.screen import SIZES, burst, drive, screen_of, text_of, type_keys
from tests.support.systems import EVERY, STARTERS

STEPS = int(os.environ.get("MONKEY_STEPS", "400"))  # about six keys each
AWKWARD = [
    "[bold]Orc[/] [/]",
    "龍の王様ドラゴン",
    "שלום עולם",
    "x" * 150,
    "\x1b[31mRed\x1b]0;a\x07",
    "{0} %s \\",
]
WORDS = [
    "party",
    "foes",
    "2",
    "d6",
    "@3",
    "+2",
    "vs=6",
    "a",
    "b",
    "c",
    "e",
    "hidden",
    "=-1",
    ",",
    '"',
]
PASTES = [
    "[b]Newt[/]\nAC 12, HP 4, Speed 20, Bite +3 (1d4)",
    "5 HP, 1 Armor, 9 STR, 14 DEX, 7 WIL, bite (d8)",
    "龍 [/]\nd2 Smell\n1 {0} [/]\n2 \x1b[31mSmoke",
    "Tar\nSmoke",
    "Newt\nAC 12\nSpeed 20",
]
WINDOWS = [*SIZES, (200, 60), (100, 30), (40, 12), (20, 6), (5, 3), (1, 1)]


@pytest.mark.parametrize("system", EVERY)
def test_random_input_raises_nothing(play, system, home, monkeypatch):
    chance, table = random.Random(os.environ.get("MONKEY_SEED", system)), play("open demo", system)
    app = screen_of(table)
    monkeypatch.chdir(home)
    monkeypatch.setattr(app, "exit", lambda *_, **__: None)
    keys = [verb.key for verb in table.engine.verbs.values() if len(verb.key) == 1]

    def some_keys():
        words = " ".join(chance.choices(WORDS, k=chance.randrange(3)))
        return chance.choice(
            [
                chance.choice(keys) + words + "\r\x1b",
                chance.choice(keys) + "".join(chance.choices("\t↓↑⇤\r", k=3)) + "\r\x1b",
                "".join(chance.choices("jk123456l\t\r\x1b.~y/?:bP\x05⌦\x7f ↓↑n", k=4)),
            ]
        )

    async def steps(pilot):
        for _ in range(STEPS // 3 if system in STARTERS else STEPS):
            if (luck := chance.random()) < 0.04:
                await pilot.resize_terminal(*chance.choice(WINDOWS))
            elif luck < 0.1:
                app.post_message(events.Paste(f'npc "{chance.choice(AWKWARD)}"\n'))
                await burst(pilot, "\r", pause=False)
            elif luck < 0.13:
                app.post_message(events.Paste(chance.choice(PASTES)))
                await burst(pilot, some_keys())
                await burst(pilot, "\x1b")
            await burst(pilot, some_keys(), pause=False)
        await pilot.resize_terminal(*SIZES[0])
        await burst(pilot, "\x1b\x1b\x1b")
        return text_of(app)

    assert {"Initiative", "Spotlight"} & set(drive(app, steps).split())
    assert not (home / "reports").exists()
    assert table.engine.save.head > 10


@pytest.mark.parametrize("size", SIZES)
def test_awkward_names_stay_text_and_keep_the_columns_straight(play, size):
    table = play("\n".join(f'npc "{name}" init=1' for name in AWKWARD) + "\nnext")
    screen = type_keys(table, "", size)
    assert "[bold]Orc[/]" in screen
    assert "\x1b" not in screen
    rows = [line for line in screen.splitlines() if "▆" in line]
    assert len(rows) == len(AWKWARD)
    assert len({cell_len(row[: row.index("▆")]) for row in rows}) == 1
    assert {cell_len(line) for line in screen.splitlines()} == {size[0]}
