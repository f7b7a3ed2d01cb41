"""Undo never gives an id out again."""

import random
from contextlib import suppress

import pytest

from gmscreen.errors import Refusal
from gmscreen.rules.core.decider import SCREEN


@pytest.mark.parametrize(
    "between",
    ["undo", "undo\nundo", "undo\nredo\nundo", "undo\nnote x\nundo\nundo", "note x\nundo\nundo"],
)
@pytest.mark.parametrize("quits", [False, True])
def test_a_newcomer_never_takes_an_undone_id(play, between, quits):
    table = play(f"pc Ann\npc Bo\n{between}", game="friday")
    if quits:
        table.engine.close()
        table = play(game="friday")
    assert table.run("pc Cy").engine.game.combatants[3].name == "Cy"


def test_a_blow_never_takes_an_undone_id(play):
    engine = play("pc Ann\ndamage Ann 1\nundo\ndamage Ann 2").engine
    assert [blow.id for blow in engine.entry(2).blows] == [2]


def test_taking_what_waits_gives_out_no_undone_id(play, home):
    (home / "packs").mkdir()
    (home / "packs" / "a.yaml").write_text("tables: [{name: Door, rows: [{text: A, do: npc Cy}]}]")
    table = play()
    table.engine.decider = SCREEN
    table.run("roll Door\npc Bo\nundo").engine.accept()
    assert list(table.engine.game.combatants) == [2]


@pytest.mark.parametrize("seed", range(5))
def test_an_id_means_one_person_for_ever(play, seed):
    chance, engine, names = random.Random(seed), play().engine, {}
    for step in range(200):
        lines = [f"pc P{step}", f"mooks 4 M{step}", "note x", "damage party 0", "redo"]
        with suppress(Refusal):
            engine.run(chance.choice([*lines, *["undo"] * 4]))
        for id, who in engine.game.combatants.items():
            assert names.setdefault(id, who.name) == who.name
    assert len(names) > 20
