"""The SRD in the box: it is read quickly, and gives way to what is the GM's own."""

import pytest

from gmscreen import folders
from gmscreen.cli import main
from gmscreen.content.creatures import Creature
from gmscreen.content.spells import Spell
from gmscreen.engine.search import search
from gmscreen.packs import discovery
from gmscreen.packs.loading import PackLoader
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.systems import load_system
from tests.support.packs import faults_in, load, write

OWN = """
system: d20
creatures:
  - {name: Goblin Boss, stats: {hp: 21}}
  - {name: Ogre, stats: {hp: 5}}
  - {name: Bog Troll, extends: Troll, aliases: troll, stats: {hp: 6}}
  - {name: Old Grey Wolf Mother, stats: {hp: 7}}
spells:
  - {name: Fireball, level: 1, damage: 1d4}
"""


def test_an_entry_that_waits_to_be_validated_reads_as_one_that_does_not(home):
    (home / "cache" / "d20.json").unlink(missing_ok=True)
    loader = PackLoader(load_system("d20"))
    quick, careful = loader.load(), loader.shipped()
    assert quick.faults == careful.faults == []
    assert quick.cards["creatures"]["goblin"].body != careful.cards["creatures"]["goblin"].body
    for model in quick.models.values():
        assert quick[model].all() == careful[model].all()
        cards = [
            [it._replace(body="") for it in own[model].cards.values()] for own in (quick, careful)
        ]
        assert cards[0] == cards[1]


def test_another_system_never_looks_at_it(play, monkeypatch):
    seen = []
    for name in ("_names", "_stamp"):
        look = getattr(discovery, name)
        monkeypatch.setattr(
            discovery, name, lambda path, look=look: seen.append(path) or look(path)
        )
    play("add zombie"), play("pc Ann", "cairn")
    assert seen and not [it for it in seen if it.startswith(str(folders.shipped() / "d20"))]


@pytest.mark.parametrize(
    ("typed", "name", "hp"),
    [
        ("gob", "Goblin Boss", 21),
        ("goblin", "Goblin", 7),
        ("ogre", "Ogre", 5),
        ("og", "Ogre", 5),
        ("troll", "Bog Troll", 6),
        ("srd troll", "Troll", 84),
        ("wol", "Old Grey Wolf Mother", 7),
        ("toll", "Toll Gremlin", 8),
        ("owlb", "Owlbear", 59),
    ],
)
def test_the_gms_own_creature_wins(typed, name, hp):
    write("own.yaml", OWN)
    index = load("d20")[Creature]
    found = index.find(typed)
    assert (found.name, int(found.stats["hp"].split()[0])) == (name, hp)
    assert index.matches(typed)[0].id == found.id


def test_the_gms_own_lead_the_lists_and_check_clean():
    path = write("own.yaml", OWN)
    content = load("d20")
    assert content[Spell].find("fire").damage == "1d4"
    stock = [card.stock for card in content[Creature].matches("")]
    assert stock == sorted(stock)
    assert faults_in(path) == []


def test_a_table_brings_in_the_gms_own_or_else_the_srds(play):
    write("own.yaml", OWN + "tables: [{name: Cave, rows: [2d4 goblins and 2 ogres]}]")
    table = play(system="d20")
    table.engine.decider = SCREEN
    table.run("roll cave @1,1,2")
    assert table.engine.game.queue[0].lines == ['add 3 "Goblin"', 'add 2 "Ogre"']


def test_a_creature_is_kept_under_a_name_that_the_srd_has(play):
    play("npc Guard hp=3 ac=9\nkeep Guard", "d20")
    assert load("d20")[Creature].find("guard").stats["hp"] == "3"


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("opportunity", ["rule"]),
        ("suffocat", ["rule"]),
        ("potion of healing", ["item"]),
        ("goblin", ["creature"]),
        ("shield", ["item", "spell"]),
        ("prone", ["effect"]),
    ],
)
def test_search_leads_with_what_is_meant(play, query, first):
    hits = search(play(system="d20").engine, query, 20)[: len(first)]
    assert sorted(hit.kind for hit in hits) == first
    assert all(query in hit.name.lower() for hit in hits)


def test_show_finds_the_goblin_before_a_table_of_its_names(capsys):
    main(["show", "goblin"])
    assert capsys.readouterr().out.startswith("Goblin\nhumanoid\nHP 7")


def test_a_missing_creature_says_where_to_get_one(play):
    advice = "Make one with npc, or import its stat block."
    assert play().refusal("add goblin").endswith(f"{advice} A d20 game has the SRD's monsters.")
    assert play(system="d20").refusal("add xqzzy").endswith(advice)
