import pytest

from tests.support.onedice import card, health, points, warnings


@pytest.mark.parametrize(
    ("fields", "numbers"),
    [("", (6, 6, 20)), ("strong=3 clever=2 quick=1", (9, 9, 10)), ("strong=1 quick=3", (3, 9, 30))],
)
def test_derived_values(play, fields, numbers):
    table = play(f"pc Kit {fields}")
    stats = table["Kit"]["stats"]
    assert (health(table, "Kit"), stats["defence"], stats["move"]) == numbers
    assert points(table, "Kit") == 6


def test_a_change_of_strong_keeps_wounds_and_bonus_health(play):
    table = play("pc Kit bonus-health=1\ndamage Kit 2\nset Kit strong=3")
    assert "Health 8/10" in card(table, "Kit")


@pytest.mark.parametrize(
    ("fields", "skills"),
    [
        ("template=cop", {"bruiser": 1, "shooting": 1, "investigation": 1}),
        ("template=doc drive=1", {"medicine": 2, "psychology": 1, "drive": 1}),
        ("psychology=2 template=doctor", {"medicine": 2, "psychology": 2}),
        ("template=inventor", {"science": 2, "research": 1, "engineering": 1}),
        ("template=inventor computers=1", {"science": 2, "research": 1, "computers": 1}),
    ],
)
def test_templates(play, fields, skills):
    assert play(f"pc Kit {fields}")["Kit"]["skills"] == skills


def test_a_new_template_replaces_the_old_and_keeps_the_free_points(play):
    table = play("pc Kit template=cop swim=2\nset Kit template=scientist")
    assert table["Kit"]["skills"] == {"swim": 2, "science": 2, "research": 2}
    assert "Scientist" in card(table, "Kit")


def test_the_same_template_again_changes_nothing(play):
    table = play("pc Kit template=scientist\nset Kit research=0\nset Kit template=scientist")
    assert table["Kit"]["skills"] == {"science": 2}


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("", []),
        ("strong=3 clever=1 template=scientist swim=2", []),
        ("strong=1", ["1 ability point still to spend."]),
        ("strong=3 quick=3", ["2 ability points over the usual 6."]),
        ("strong=4 clever=1 quick=1", ["Strong 4: a starting ability is 1 to 3."]),
        ("template=student", ["4 skill points still to spend."]),
        (
            "template=scientist swim=3",
            ["1 skill point over the usual 6.", "Swim 3: a starting skill is 1 to 2."],
        ),
    ],
)
def test_points_are_counted_with_warnings(play, fields, said):
    assert warnings(play(), f"pc Kit {fields}") == said


def test_only_a_new_characters_scores_are_counted(play):
    table = play("pc Kit strong=3 swim=1")
    assert warnings(table, "set Kit health=3") == []
    assert warnings(table, "npc Ogre strong=9") == []
    assert len(warnings(table, "set Kit swim=2")) == 2
    assert warnings(table, "set Kit xp=150 swim=3") == []


def test_a_level_sets_the_experience_that_it_takes(play):
    table = play("pc Kit level=4")
    assert (table["Kit"]["tracks"]["xp"], table["Kit"]["skills"]) == (600, {})
    assert table.run("set Kit xp=700\nset Kit level=4")["Kit"]["tracks"]["xp"] == 700
    assert "1 to 11" in table.refusal("set Kit level=12")
