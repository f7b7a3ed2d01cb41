"""A creature typed or pasted as the book prints one. Every one here is our own."""

import pytest

from gmscreen.content.creatures import Creature
from tests.support.onedice import warnings
from tests.support.packs import load
from tests.support.screen import prep_of, screen_of
from tests.ui.test_paste import pasting

EEL = "Bog Eel S 3 C 1 Q 4 H 11 D 8 Mv 20 Sk Bite 2 (Damage 3), Stealthy 1 X 15"


def bites_as_printed(table):
    eel = table["Bog Eel"]
    assert eel["stats"] == {"strong": 3, "clever": 1, "quick": 4, "defence": 8, "move": 20}
    assert (eel["tracks"], eel["skills"]) == ({"health": 11, "xp": 15}, {"sneaky": 1})
    assert table.run('attack "Bog Eel" Ann @2')["Ann"]["tracks"]["health"] == 2


@pytest.mark.parametrize(
    "typed",
    [
        EEL,
        "Eel, Bog, S 3, C 1, Q 4, H 11, D 8, Mv 20, Sk Bite 2 (3 Damage) Sneaky 1, XP 15",
        '"Bog Eel" s3 c1 q4 h11 d8 mv20 sk bite 2 (damage 3), sneaky 1 x 15',
        f"{EEL} It lurks in 3 feet of water.",
        "Bog Eel S 3 C 1 Q 4 Sk Bite 2 (Damage 3), Sneaky 1 H 11 D 8 Mv 20 X 15",
    ],
)
def test_typed(play, typed):
    bites_as_printed(play(f"pc Ann\nnpc {typed}"))


def test_pasted_in_play(play):
    table = play("pc Ann")
    pasting(screen_of(table), (EEL, "\r\r"))
    bites_as_printed(table)


def test_pasted_in_prep():
    pasting(prep_of(), (EEL, "\r"))
    assert "bog-eel" in load()[Creature].cards


def test_fields_and_hidden_go_with_it_and_a_grades_name_is_only_a_word(play):
    eel = play(f"npc Slow {EEL.replace('X 15', 'Sp Tough Skin')} side=ally hidden")["Slow Bog Eel"]
    assert (eel["side"], eel["hidden"], eel["stats"]["move"]) == ("ally", True, 20)


def test_mooks(play):
    eels = play("mooks 5 Eels Combat 4, Everything Else 2, Defence 5, Move 10")["Eels"]
    assert (eels["count"], eels["stats"]) == (5, {"combat": 4, "else": 2, "defence": 5, "move": 10})


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("npc Eel S 3 C 1 Q 4 Hh 11 D 8", "from here: Hh 11"),
        ("npc S 3 C 1 Q 4", "needs a name"),
        ("npc Eel S 3 C 1 Q 4 hiden", "from here: hiden"),
        ("mooks 4 Eels S 3 C 1 Q 4", "Combat and Everything Else"),
    ],
)
def test_what_would_be_misread_is_refused(play, line, why):
    assert why in play().refusal(line)


def test_a_guess_is_said(play):
    assert "Nip is taken as a new skill" in str(warnings(play(), "npc Eel S 3 C 1 Q 4 Sk Nip 2"))
