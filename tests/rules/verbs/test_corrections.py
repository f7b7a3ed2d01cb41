"""Giving back a blow, or moving it, leaves all as if it had been right the first time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

STEPS = st.lists(
    st.tuples(st.sampled_from(["damage", "damage", "heal"]), st.integers(1, 25)),
    min_size=1,
    max_size=6,
)


@pytest.mark.parametrize(
    ("system", "setup"),
    [("onedice", "npc X health=20"), ("onedice", "mooks 20 X"), ("d20", "pc X hp=20 temp=4")],
)
@given(steps=STEPS, data=st.data())
def test_giving_back_equals_never_having_struck(play, system, setup, steps, data):
    lines = ["damage X 9", *(f"{verb} X {amount}" for verb, amount in steps)]
    blows = [at for at, line in enumerate(lines) if line.startswith("damage")]
    wrong = data.draw(st.lists(st.sampled_from(blows), min_size=1, max_size=2, unique=True))
    mended = play("\n".join([setup, *lines, *(f"giveback {at + 2}" for at in wrong)]), system)["X"]
    right = play("\n".join([setup, *(x for at, x in enumerate(lines) if at not in wrong)]), system)[
        "X"
    ]
    for each in (mended, right):
        each["tracks"] = {name: now for name, now in each["tracks"].items() if now}
    assert mended == right


def test_the_felled_come_back_to_the_group_that_theirs_joined(play):
    table = play("mooks 10 Reds\nmooks 10 Blues\ndamage Blues 8\ndamage Blues 7\nmerge Reds Blues")
    assert table.run("giveback 3")["Reds"]["count"] == 13


def test_the_felled_come_back_beside_reinforcements(play):
    table = play("mooks 10 Reds\ndamage Reds 4\nreinforce Reds 4\ngiveback 2")
    assert table["Reds"]["count"] == 14


def test_a_moved_blow_is_struck_by_whoever_struck_it(play):
    table = play(
        "pc Ann\nnpc Bob\nnpc Cy\nattack Ann Bob @6\nset Ann name=Zed strong=1\npc Ann strong=9"
    )
    table.run("retarget 4 Cy")
    assert (table["Bob"]["tracks"]["health"], table["Cy"]["tracks"]["health"]) == (6, 4)
    assert (table.last["results"][0]["who"], table["Zed"]["stats"]["strong"]) == ("Zed", 1)


@pytest.mark.parametrize("since", ["damage Mob 9", "remove Mob", "mooks 2 Few\nmerge Few Mob"])
def test_a_moved_blow_has_the_strength_that_the_group_had(play, since):
    table = play("pc Ann health=20\npc Bo health=20\nmooks 10 Mob\nattack Mob Ann @6")
    left, total = table["Ann"]["tracks"]["health"], table.last["total"]
    table.run(f"{since}\nretarget 4 Bo")
    assert (table["Ann"]["tracks"]["health"], table["Bo"]["tracks"]["health"]) == (20, left)
    assert table.last["total"] == total and left < 20


def test_a_blow_moves_twice_with_totals_called_by_name(play):
    table = play("pc Ann\npc Bo\npc Cy\nhazard Ann,Bo moderate Bo:3 @6,2\nretarget 4 Ann,Cy")
    assert [table[name]["tracks"]["health"] for name in ("Ann", "Bo", "Cy")] == [6, 6, 4]
    table.run("retarget 5 Cy,Ann")
    assert [table[name]["tracks"]["health"] for name in ("Ann", "Bo", "Cy")] == [4, 6, 6]


def test_an_effect_given_since_is_not_taken_for_the_blows(play, home):
    (home / "packs").mkdir()
    (home / "packs" / "a.yaml").write_text(
        "items: [{name: Club2, damage: 0, inflicts: {effect: dazed}}]"
    )
    table = play("pc Ann\nnpc Bo\nattack Ann Bo weapon=club2 @6\nclear Bo dazed\neffect Bo dazed 3")
    assert table.run("giveback 3").effects("Bo") == {"dazed": 3}
