"""The character form changes only what the GM changes."""

import pytest

from gmscreen.game.names import named
from tests.support.screen import type_keys

EDIT, CLEAR = "\x05", "\x15"
TO_SKILLS = "\t" * 5
COP = {"bruiser": 1, "shooting": 1, "investigation": 1}


@pytest.mark.parametrize(
    ("fields", "typed", "skills"),
    [
        ("template=cop swim=1", f"{TO_SKILLS}{CLEAR}climb 2", COP | {"climb": 2}),
        ("template=cop shooting=2", f"{TO_SKILLS}{CLEAR}", COP),
        ("template=cop", f"{TO_SKILLS}shooting 0", {"bruiser": 1, "investigation": 1}),
        ("shooting=1", f"\tcop\t\t\t\t{CLEAR}swim 2", COP | {"swim": 2}),
        ("skill:acro=2", f"{TO_SKILLS}, swim 1", {"acro": 2, "swim": 1}),
        ("lore-1920s=2", f"{TO_SKILLS}, swim 1", {"lore-1920s": 2, "swim": 1}),
    ],
)
def test_editing_skills_keeps_the_templates_and_the_untouched(play, fields, typed, skills):
    table = play(f"pc Kit {fields}")
    type_keys(table, f"{EDIT}{typed}\r")
    assert table["Kit"]["skills"] == skills


@pytest.mark.parametrize(("typed", "items"), [("rope", ["rope"]), (CLEAR, [])])
def test_replacing_the_items_keeps_weapons_and_armour(play, typed, items):
    table = play("pc Kit items=torch weapon=sword armour=light")
    type_keys(table, f"{EDIT}{TO_SKILLS}\t{typed}\r")
    assert [name.lower() for name in table["Kit"]["items"]] == [*items, "sword", "light armour"]


@pytest.mark.parametrize("system", ["d20", "hypersleep", "malevolence", "onedice", "turps"])
def test_renaming_changes_nothing_else(play, system):
    table = play("open demo", system)
    who = table.engine.game.party[0]
    before, steps = who.model_dump(), table.engine.board.order().index(who)
    type_keys(table, f"{'j' * steps}{EDIT}{CLEAR}Zed\r")
    assert named(table.engine.game, "Zed").model_dump() == before | {"name": "Zed"}


def test_what_was_left_unsaved_comes_back_only_when_asked_for(play):
    table, escape = play(""), "\x1b[27u"
    type_keys(table, f"PKit\tcop{escape}PJo\r")
    assert (table.order, table["Jo"]["skills"]) == (["Jo"], {})
    type_keys(table, f"PKit\tcop{escape}P\x1a\r")
    assert table["Kit"]["skills"] == COP
