import pytest

from gmscreen.engine.runner import Runner
from gmscreen.game.log import LogEntry
from gmscreen.rules.core.decider import SCREEN, SCRIPT
from gmscreen.rules.d20.concentration import concentrate
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain

CAST = """
pc Cy hp=40 con=10
npc Hag hp=40 con=10
npc Yeti hp=40
effect Yeti paralysed caster=Cy
"""


@pytest.fixture
def game(play):
    def start(script="", on_screen=False):
        table = play(CAST, system="d20")
        table.engine.decider = SCREEN if on_screen else SCRIPT
        return table.run(script)

    return start


def holds(table):
    found = "concentrating" in table.effects("Cy"), "paralysed" in table.effects("Yeti")
    assert found[0] == found[1]
    return found[0]


def waiting(table):
    return [each.call.fields["dc"] for each in table.engine.game.queue]


@pytest.mark.parametrize(
    "script",
    [
        "damage Cy 40",
        "drop Cy",
        "set Cy hp=0",
        "set Cy status=out",
        "effect Cy incapacitated",
        "effect Cy paralyzed",
        "effect Cy petrified",
        "effect Cy stunned",
        "effect Cy asleep",
        "set Cy exhaustion=6",
        "clear Cy conc",
        "damage Cy 5\nsave Cy con dc=10 9",
        "damage Cy 25\nsave Cy con 11",
        "damage Cy 5\ndamage Cy 5\nsave Cy con dc=10 15\nsave Cy con dc=10 9",
        "save Cy concentration dc=14 13",
        "test Cy concentration 9",
        "effect Cy concentrating 1\nnext\nnext\nnext\nnext",
        "effect Cy concentrating 9\nset Yeti side=ally\nnext\nend",
    ],
)
def test_it_ends_with_what_it_sustained(game, script):
    assert not holds(game(script))


@pytest.mark.parametrize(
    "script",
    [
        "damage Cy 39",
        "damage Cy 5\nsave Cy con dc=10 10",
        "save Cy con dc=10 1",
        "damage Cy 5\nsave Cy con dc=15 1",
        "damage Cy 5\nsave Cy wis dc=10 1",
        "damage Cy 5\nsave Cy con dc=10 damage=2 1",
        "damage Cy 5\nsave Cy con dc=10 15\nsave Cy con dc=10 1",
        "next\ndamage Cy 5\n" + "next\n" * 6 + "save Cy con dc=10 1",
        "effect Cy surprised",
        "effect Hag concentrating\ndamage Hag 40",
    ],
)
def test_it_holds(game, script):
    assert holds(game(script))


@pytest.mark.parametrize("line", ["damage Hag 40", "remove Hag"])
def test_a_monster_that_falls_or_leaves_lets_go(game, line):
    assert game(f"effect Cy frightened caster=Hag\n{line}").effects("Cy") == {"concentrating": None}


def test_the_incapacitated_cannot_start(game):
    table = game("effect Hag stunned\neffect Cy blinded caster=Hag")
    assert (list(table.effects("Hag")), list(table.effects("Cy"))) == (
        ["stunned"],
        ["concentrating"],
    )


def test_on_screen_each_harm_leaves_a_save_waiting(game):
    table = game("temp Cy 9\ndamage Cy 5\ndamage Cy 30", on_screen=True)
    assert waiting(table) == ["10", "15"]
    assert waiting(table.run("save Cy con dc=15 20")) == ["10"]
    table.run("set Cy con-save=-30").engine.accept()
    assert (holds(table), waiting(table)) == (False, [])


def test_no_save_waits_once_it_has_ended(game):
    assert waiting(game("damage Cy 5\ndamage Cy 5\neffect Cy stunned", on_screen=True)) == []


@pytest.mark.parametrize(
    "script", ["damage Cy 40", "drop Cy", "damage Cy 5", "damage Cy 5\nsave Cy con 1"]
)
def test_giving_the_blow_back_restores_it(game, script):
    table = game(f"{script}\ngiveback 5", on_screen=True)
    assert (holds(table), waiting(table)) == (True, [])


def test_giving_the_blow_back_leaves_a_later_spell_alone(game):
    table = game("damage Cy 5\nsave Cy con 1\neffect Hag blinded caster=Cy\ngiveback 5")
    assert (table.effects("Yeti"), list(table.effects("Hag"))) == ({}, ["blinded"])


def test_a_new_spell_ends_the_last_and_is_named_on_the_card(game):
    table = game()
    engine = table.engine
    play = Runner(engine.board, engine.verbs, None, engine, LogEntry(line="", verb="")).play
    cy, _, yeti = engine.game.combatants.values()
    concentrate(play, cy, "Fog Bank")
    assert (yeti.effects, [each.name for each in cy.effects]) == ([], ["concentrating"])
    assert any("Fog Bank" in plain(line) for line in combatant_card(engine.board, cy).lines)


def test_enter_rolls_one_waiting_save_and_leaves_the_next(game):
    table = game("set Cy con-save=30\ndamage Cy 5\ndamage Cy 5\ndamage Cy 24", on_screen=True)
    table.engine.accept()
    assert waiting(table) == ["10", "12"]
    assert waiting(table.run("save Cy concentration dc=12 40")) == ["10"]
