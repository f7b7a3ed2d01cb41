from collections import Counter

import pytest

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Item
from gmscreen.content.reference import Encounter, Hazard, Skill
from gmscreen.content.tables import Table
from gmscreen.game.names import named
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.onedice.content import Template
from tests.support.onedice import card, warnings

VARIANTS = {"Warhorse", "Racing Horse", "Peterman", "Poisonous Giant Ant", "Flying Giant Ant"}


@pytest.fixture
def content(play):
    return play().engine.board.content


def printed(index):
    return [each for each in index.all() if not each.ours and each.name not in VARIANTS]


def test_everything_in_the_book_is_there(content):
    assert content.faults == []
    kinds = Counter(each.kind == "vehicle" for each in printed(content[Creature]))
    assert (kinds[False], kinds[True]) == (84, 21)
    assert len(printed(content[Skill])) == 41
    assert len(printed(content[Template])) == 17
    # The book has the dagger and the hatchet on one row.
    assert sum(each.kind == "weapon" for each in printed(content[Item])) == 17 + 1


def test_templates_name_known_skills_and_leave_free_points(content):
    free = Counter()
    for template in content[Template].all():
        assert template.skills.keys() | template.either.keys() <= content[Skill].cards.keys()
        free[6 - sum(template.skills.values()) - bool(template.either)] += 1
    assert free == {2: 12, 3: 4, 4: 1}


@pytest.mark.parametrize("typed", ['"Rat, Giant"', "giant rat", "rat giant"])
def test_a_creature_is_found_in_either_word_order(play, typed):
    assert play(f"add {typed}").order == ["Giant Rat"]


def test_a_fragment_means_the_printed_creature_and_not_a_variant(play):
    assert play("add ant").order == ["Giant Ant"]


def test_every_hazard_fits_its_pane_and_says_what_it_is(content):
    hazards = content[Hazard].all()
    assert [each.name for each in hazards if len(each.name) > 13 or not each.notes] == []


def test_printed_numbers_stand(play):
    thug = play("add thug\nset Thug strong=5")["Thug"]
    assert (thug["stats"]["defence"], thug["stats"]["move"], thug["tracks"]["health"]) == (7, 30, 9)


def test_every_creature_shows_a_card_and_lands_each_attack(play, content):
    table = play()
    for creature in content[Creature].all():
        scale = "kaiju" if creature.scale == "kaiju" else "human"
        table.run(
            f"npc Dummy side=ally health=900 defence=0 strong=0 clever=0 quick=0 scale={scale}"
        )
        assert warnings(table, f"add {creature.id} name=It") == [], creature.name
        assert creature.notes and creature.notes in card(table, "It")
        for weapon in weapons_of(table.engine.board, named(table.engine.game, "It")):
            dice = "" if not weapon.save else "@1" if weapon.save.target else "@6,1"
            entry = table.engine.run(f"attack It Dummy weapon={weapon.id} {dice}")
            assert entry.outcome == "hit", (creature.name, weapon.name)
            assert table["Dummy"]["tracks"]["health"] < 900 or table.effects("Dummy")
            table.run("undo")
        table.run("undo\nundo")


def test_every_encounter_opens_and_plays_a_round(scene, content):
    table = scene()
    for encounter in content[Encounter].all():
        assert warnings(table, f"open {encounter.id}") == [], encounter.name
        assert not encounter.table or content[Table].get(encounter.table)
        for name in table.order:
            assert "Defence" in card(table, name)
        table.run("next\n" * (len(table.order) + 1))
        assert table.turn[0] >= 2
        while table.engine.save.head > 2:
            table.run("undo")
    assert len({each.adventure for each in content[Encounter].all()} - {""}) == 7


@pytest.mark.parametrize(
    ("name", "rides"),
    [
        ("The Nile road", ["Ferry", "Tank", "Biplane"]),
        ("A familiar face", ["Sedan"]),
        ("The call to the Cape", ["Pickup", "Limousine"]),
        ("Through the gates", ["Truck"]),
        ("T minus six", ["Saturn V"]),
        ("The picnic", ["Horse 1", "Horse 4"]),
        ("Main Street stampede", ["Wagon"]),
        ("The clean-up crew", ["Helicopter"]),
        ("The Jupiter anomaly", ["Roddenberry"]),
        ("The welcome party", ["Cart"]),
        ("Run for the ship", ["Roddenberry", "Horses", "Autogyro"]),
    ],
)
def test_a_scene_supplies_what_its_notes_ride_in(play, name, rides):
    table = play(f'pc Ann\nopen "{name}"')
    for ride in rides:
        table.run(f'ride Ann "{ride}"')
        assert named(table.engine.game, "Ann").mount == named(table.engine.game, ride).id
