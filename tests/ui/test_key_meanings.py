"""A key means one kind of thing in every system."""

import pytest

from gmscreen.engine import file_verbs
from gmscreen.rules.verbs.registry import REDO, SHARED, UNDO, verbs_of
from gmscreen.ui.keys import ACTIONS
from tests.support.systems import EVERY, system_called

# Keys that serve verbs of different names. Any other key serves one name only.
KINDS = {
    "F": ("break out or in", {"flee", "force"}),
    "g": ("move", {"move", "dodge"}),
    "I": ("get an item", {"give", "take", "gear"}),
    "J": ("deal", {"deal", "draw"}),
    "O": ("get off, or put down", {"dismount", "drop"}),
    "R": ("go again", {"push", "reload"}),
    "S": ("roll to resist", {"save", "sanity", "struggle"}),
    "T": ("treat", {"treat", "stabilise", "soak", "repair"}),
    "V": ("hand out", {"award", "chips", "give", "inspire", "refund"}),
    "Y": ("raise a score", {"improve", "temp"}),
    "*": ("use a power or an item", {"special", "use"}),
}
DRASTIC = {
    "d20": {"drop", "rest"},
    "hypersleep": {"air", "destruct", "doors", "lights"},
    "malevolence": {"destroy", "incapacitate", "reset", "shuffle"},
    "onedice": {"recast", "refill", "rest"},
    "turps": {"award", "hours"},
}


def verbs(id):
    return {**verbs_of(system_called(id)), **{verb.name: verb for verb in file_verbs.VERBS}}


def test_a_key_means_one_kind_of_thing():
    meanings = {action.key: {name} for name, action in ACTIONS.items()}
    for id in EVERY:
        for verb in verbs(id).values():
            meanings.setdefault(verb.key, set()).add(verb.name)
    several = {key: names for key, names in meanings.items() if key and len(names) > 1}
    assert several == {key: names for key, (_, names) in KINDS.items()}


@pytest.mark.parametrize("id", EVERY)
def test_no_system_takes_a_shared_key(id):
    """But a game with its own rules for getting an item keeps I for them."""
    own = verbs(id)
    moved = {v.name for v in (*SHARED, UNDO, REDO) if v.name in own and own[v.name].key != v.key}
    assert moved == ({"give"} if id in ("hypersleep", "malevolence") else set())


@pytest.mark.parametrize("id", EVERY)
def test_nothing_drastic_has_a_letter(id):
    keys = {name: verbs(id)[name].key for name in {"end", *DRASTIC.get(id, ())}}
    assert {name: key for name, key in keys.items() if len(key) == 1} == {}


@pytest.mark.parametrize("id", EVERY)
def test_a_systems_frequent_verbs_have_keys(id):
    frequent = system_called(id).display.frequent
    assert {"calm", "fight"} <= frequent.keys() <= {"calm", "fight", "dying", "chase"}
    assert all(verbs(id)[name].key for names in frequent.values() for name in names)
