"""An alias hides a true name from the players, and shows faintly to the GM."""

import pytest

from tests.support.screen import type_keys
from tests.support.systems import EVERY

EVENING = """
    pc Ann init=1
    npc Dracula alias=Stranger init=9
    mooks 6 Vampires alias=Monks init=5
    next
    attack Dracula Ann
    effect Ann prone until=end:Dracula
    split Vampires 2
    next
    damage Dracula 99
    end
"""
PLAIN = {"attack": " damage=1", "npc": " hp=9"}  # That game gives nobody either.


@pytest.mark.parametrize("system", EVERY)
def test_no_true_name_reaches_the_players(play, system):
    table, seen = play("", system), ""
    for line in EVENING.splitlines():
        line += PLAIN.get(line.strip().partition(" ")[0], "") * (system == "plain")
        line += " miss" if system == "malevolence" and "attack" in line else ""
        seen += table.run(line).players_view.model_dump_json()
    shown = [name for name in ("Dracula", "Vampire", "Stranger", "Monks 2") if name in seen]
    assert shown == ["Stranger", "Monks 2"]


@pytest.mark.parametrize(
    ("script", "names"),
    [
        ("add 2 zombie alias=Guest", ["Guest", "Guest 2"]),
        ("add 2 zombie hidden alias=Guest\nreveal Zo2", ["Guest"]),
        ("mooks 4 Ghouls alias=Monks\nsplit Ghouls 2 Scouts", ["Monks", "Scouts"]),
    ],
)
def test_shared_aliases_are_told_apart(play, script, names):
    assert [seat.name for seat in play(script).players_view.seats] == names


def test_the_gm_sees_the_alias_on_the_row_and_the_card(play):
    screen = type_keys(play("npc Dracula alias=Stranger"), "")
    assert "as Stranger" in next(line for line in screen.splitlines() if line.startswith("┃ ›"))
    assert "The players know this as Stranger." in screen
