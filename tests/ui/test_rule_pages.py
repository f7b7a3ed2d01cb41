"""A rule page takes its keys from the keymap."""

import re

import pytest

from gmscreen.cli import main
from gmscreen.content.reference import Summary
from gmscreen.ui.keys import Keymap
from tests.support.screen import type_keys
from tests.support.systems import SHIPPED

SPELLED_OUT = r"\((?:[A-Za-z!*$#&%]|(?:Ctrl|Shift)\+\w+)\)|\b[Pp]ress \S\b|Ctrl\+"


@pytest.mark.parametrize("system", SHIPPED)
def test_no_shipped_page_spells_a_key_out_or_names_one_that_is_not_there(play, system):
    engine = play("", system).engine
    text = " ".join(page.notes for page in engine.board.content[Summary].all())
    assert re.findall(SPELLED_OUT, text) == []
    assert set(re.findall(r"`\{(.*?)\}`", text)) <= Keymap(engine.verbs, {}).labels.keys()


def test_a_page_and_a_commands_card_show_the_gms_own_key(play, home):
    assert "surprise (!)" in type_keys(play(), "/ambush")
    (home / "config.yaml").write_text("keys: {surprise: ctrl+b}")
    assert "surprise (Ctrl+B)" in type_keys(play(), "/ambush")
    assert "Key Ctrl+B" in type_keys(play(), "/surprise↓")


def test_the_command_line_shows_the_usual_key(capsys):
    main(["show", "wearing armour"])
    assert "edit-form (Ctrl+E), or with set (E)" in capsys.readouterr().out
