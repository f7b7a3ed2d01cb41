"""Names, tags, and finding who is meant."""

import pytest

from gmscreen.errors import Refusal
from gmscreen.game.names import find

CAST = """
pc Ann
pc Annabel
npc Zoë side=ally
npc "Old O'Neil" side=neutral
add 12 zombie
npc b
"""


def tags(table):
    return {who["name"]: who["tag"] for who in table.state["combatants"]}


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("ann", ["Ann"]),
        ("anna", ["Annabel"]),
        ("A", ["Ann"]),
        ("b", ["b"]),  # The name comes before Annabel's tag.
        ("ZOË", ["Zoë"]),
        ("zoe", ["Zoë"]),
        ("oneil", ["Old O'Neil"]),
        ("zombie 2", ["Zombie 2"]),
        ("Zombie2", ["Zombie 2"]),
        ("zo1", ["Zombie 1"]),
        ("zo12", ["Zombie 12"]),
        ("PARTY", ["Ann", "Annabel"]),
        ("allies", ["Zoë"]),
    ],
)
def test_who(play, word, names):
    assert [who.name for who in find(play(CAST).engine.game, word)] == names


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("an", r"Ann \(a\) or Annabel \(b\)"),
        ("zom", "Zombie 1.*Zombie 2"),
        ("zo13", "Nobody"),
        ("z2", "Nobody"),
        ("d", "Nobody"),
        ("Anabel", "Did you mean Annabel"),
    ],
)
def test_who_is_refused(play, word, cause):
    with pytest.raises(Refusal, match=cause):
        find(play(CAST).engine.game, word)


@pytest.mark.parametrize(
    ("script", "names"),
    [
        ("add zombie\nadd zombie", ["Zombie", "Zombie 2"]),
        ("add 2 zombie\nadd zombie", ["Zombie 1", "Zombie 2", "Zombie 3"]),
        ("add zombie\nadd 2 zombie", ["Zombie", "Zombie 2", "Zombie 3"]),
        ("add 3 zombie\nremove zo3,zo1\nadd zombie", ["Zombie 2", "Zombie 4"]),
        ('npc "zombie 2"\nadd 2 zombie', ["zombie 2", "Zombie 1", "Zombie 3"]),
        ("add 2 zombie name=Bob", ["Bob 1", "Bob 2"]),
        ("pc Ann\nnpc ann", ["Ann", "ann 2"]),
        ("pc Ann\nremove Ann\npc Ann", ["Ann"]),
        ("add 2 zombie\nend\nadd 2 zombie", ["Zombie 1", "Zombie 2"]),
    ],
)
def test_new_names(play, script, names):
    assert play(script).order == names


def test_pcs_and_groups_take_their_initial_if_it_is_free(play):
    table = play("pc Émile\npc Eve\npc Doc\nmooks 3 Guards\nnpc Zed")
    assert tags(table) == {"Émile": "e", "Eve": "a", "Doc": "b", "Guards": "g", "Zed": "c"}


def test_tags_skip_d_and_go_on_to_two_letters(play):
    assert " ".join(tags(play("add 27 zombie")).values()).endswith("x y z aa ab")
    assert "d" not in tags(play("add 5 zombie")).values()


def test_a_tag_never_changes_and_only_end_frees_it(play):
    table = play("pc Bo init=1\nnpc Orc init=2\nnext\nremove Orc\nnpc Rat\nset Bo name=Al init=9")
    assert tags(table) == {"Al": "b", "Rat": "c"}
    assert tags(table.run("end\nnpc Elf\nnpc Imp")) == {"Al": "b", "Elf": "a", "Imp": "c"}
