"""Settling ties, and the house rules for the order."""

import pytest

from tests.support.screen import type_keys
from tests.support.systems import SHIPPED

TIED = "pc Ann init=9; pc Bo init=9; npc Orc init=9; npc Imp init=4; "


@pytest.fixture
def start(play):
    return lambda script, system="onedice": play(script.replace(";", "\n"), system)


@pytest.mark.parametrize("system", [id for id in SHIPPED if id != "cairn"])
@pytest.mark.parametrize(
    ("script", "order"),
    [
        ("earlier Orc", "Ann Orc Bo Imp"),
        ("later Ann; later Ann; later Ann", "Bo Orc Imp Ann"),
        ("earlier Imp; earlier Imp; undo", "Ann Bo Imp Orc"),
        ("rule lowest-first=on", "Imp Ann Bo Orc"),
        ("rule lowest-first=on; later Imp", "Ann Imp Bo Orc"),
        ("rule by-sides=on; set Bo init=1", "Ann Bo Orc Imp"),
        ("rule by-sides=on; set Imp init=10", "Imp Orc Ann Bo"),
        ("rule by-sides=on; set Imp side=ally", "Ann Bo Imp Orc"),
        ("rule by-sides=on lowest-first=on", "Imp Orc Ann Bo"),
    ],
)
def test_order(start, system, script, order):
    assert start(TIED + script, system).order == order.split()


def test_a_row_takes_the_initiative_of_the_one_that_it_passes(start):
    assert start(TIED + "earlier Imp")["Imp"]["initiative"] == 9


def test_a_settled_tie_lasts_one_fight(start):
    table = start(TIED + "later Ann; next; end; set Ann,Bo init=9")
    assert table.order == ["Ann", "Bo"]


def test_a_mount_is_neither_a_row_to_pass_nor_its_sides_best(start):
    table = start(TIED + "add horse init=6; ride Ann Horse; earlier Imp")
    assert table.order == ["Ann", "Bo", "Imp", "Orc", "Horse"]
    assert table.run("rule by-sides=on\nset Horse init=20\nset Orc init=10").order[0] == "Orc"


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("", "earlier Ann", "Nobody goes before Ann"),
        ("pc Cy", "later Imp", "Nobody goes after Imp"),
        ("pc Cy", "earlier Cy", "no initiative"),
        ("rule by-sides=on", "earlier Orc", "cannot go before Bo"),
    ],
)
def test_refusals(start, script, line, cause):
    assert cause in start(TIED + script).refusal(line)


@pytest.mark.parametrize(
    ("keys", "order"),
    [(">>", "Bo Orc Ann Imp"), ("jj<<", "Orc Ann Bo Imp"), (">u", "Ann Bo Orc Imp")],
)
def test_one_key_moves_a_row(start, keys, order):
    table = start(TIED)
    type_keys(table, keys)
    assert table.order == order.split()


def test_initiative_is_rolled_again_each_round(start):
    table = start("rule reroll-each-round=on; pc Ann init=9; npc Orc init=2; next; next")
    assert table.players_view.next is None
    assert table.run("next 3 8").turn == (2, "Orc")
    assert table.run("next").turn == (2, "Ann")


def test_like_monsters_share_the_new_roll(start):
    rules = "rule reroll-each-round=on shared-initiative=on; "
    table = start(rules + "add 2 gremlin init=30; next; next; next 4", "d20")
    assert [who["initiative"] for who in table.state["combatants"]] == [4, 4]


@pytest.mark.parametrize("system", SHIPPED)
@pytest.mark.parametrize(
    ("rule", "attack", "hidden"),
    [("on", "attack", False), ("on", "~attack", True), ("off", "attack", True)],
)
def test_an_attack_gives_away_the_hidden(start, system, rule, attack, hidden):
    table = start(f"rule reveal-on-action={rule}; pc Ann; npc Lurker hidden init=99; next", system)
    needed = {"plain": "damage=1", "malevolence": "miss"}.get(system, "")
    table.run(f"{attack} Lurker Ann {needed}")
    assert table["Lurker"]["hidden"] == hidden
    assert table.players_view.up == (None if hidden else "Lurker")
