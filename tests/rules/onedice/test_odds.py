"""The odds in a preview, against rolling every possible face."""

import re
from collections import Counter
from itertools import product

import pytest

CAST = "add zombie\nadd thug\nadd werewolf\nadd gorgon\nadd mermaid\nmooks 7 Guards\nadd jeep\n"


def outcomes(table, line, dice):
    """The share of each outcome, in per cent."""
    found = Counter()
    for faces in product("123456", repeat=dice):
        found[table.engine.run(f"{line} @{','.join(faces)}").outcome] += 1
        table.run("undo")
    return {outcome: round(100 * count / found.total()) for outcome, count in found.items()}


@pytest.mark.parametrize(
    ("setup", "line", "outcome"),
    [
        ("", "attack Eve Zombie", "hit"),
        ("", "attack Eve Werewolf", "hit"),
        ("", "attack Zombie Max", "hit"),
        ("", "attack Guards Eve", "hit"),
        ("", "attack Max Thug cover -1", "hit"),
        ("", "attack Eve Werewolf stunt=advanced-action", "hit"),
        ("rule tie-hits=on", "attack Eve Zombie", "hit"),
        ("rule lucky-six=on", "attack Eve Werewolf", "hit"),
        ("move Eve\neffect Thug disadvantaged", "attack Thug Eve", "hit"),
        ("", "attack Gorgon Eve", "miss"),
        ("", "test Eve climb vs=hard advantage", "success"),
        ("", "treat Max Eve", "success"),
        ("", "treat Max Eve vs=10", "success"),
        ("", "hazard Eve moderate", "success"),
        ("ride Eve Jeep", "hazard Eve major", "success"),
    ],
)
def test_one_roll(scene, setup, line, outcome):
    table = scene(CAST + setup)
    (shown,) = re.findall(r"(\d+)%", table.engine.preview(line).odds)
    assert int(shown) == outcomes(table, line, 1).get(outcome, 0)


@pytest.mark.parametrize(
    ("setup", "line", "words"),
    [
        ("", "test Eve strong vs=Zombie", {}),
        ("", "flee Eve Zombie chase", {}),
        ("", "attack Mermaid Max weapon=siren", {"hit": "failure", "miss": "success"}),
        (
            "ride Eve Jeep\nchase Eve Guards",
            "chase",
            {"success": "back", "failure": "gain", "draw": "up"},
        ),
    ],
)
def test_opposed_rolls(scene, setup, line, words):
    table = scene(CAST + setup)
    shown = re.findall(r"(\w+) (\d+)%", table.engine.preview(line).odds)
    rolled = {words.get(name, name): share for name, share in outcomes(table, line, 2).items()}
    assert {word: int(share) for word, share in shown} == rolled


@pytest.mark.parametrize(
    ("setup", "line", "outcome"),
    [
        ("effect Eve charm attacks=+1d6", "attack Eve Werewolf", "hit"),
        (
            "effect Eve charm attacks=advantage\neffect Thug fog attacked=-1d6",
            "attack Eve Thug",
            "hit",
        ),
        ("effect Eve charm attacks=+1d6\nrule lucky-six=on", "attack Eve Werewolf -4", "hit"),
        ("effect Eve charm checks=-1d6", "test Eve climb vs=6 advantage", "success"),
        ("effect Eve charm saves=-1d6", "attack Gorgon Eve", "miss"),
        ("effect Max charm checks=+1d6", "treat Max Eve vs=10", "success"),
    ],
)
def test_a_roll_with_a_triggers_die(scene, setup, line, outcome):
    table = scene(CAST + setup)
    (shown,) = re.findall(r"(\d+)%", table.engine.preview(line).odds)
    assert int(shown) == outcomes(table, line, 2)[outcome]
