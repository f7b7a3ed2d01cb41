"""Transponders, and the dots that follow them."""

import pytest

from gmscreen.narration.sentences import entry_text
from gmscreen.players.changes import places
from gmscreen.rules.hypersleep.maps import true_map

PODS = "Hypersleep Chamber"


def dots(table):
    return [places(table.players_view).get(f"{name}'s dot") for name in ("Ann", "Bo")]


@pytest.mark.parametrize("deed", ["wear", "take", "leave", "plant Bo", "smash"])
def test_a_smashed_one_is_gone_for_good(ship, deed):
    table = ship("transponder Ann smash")
    assert "is smashed" in table.refusal(f"transponder Ann {deed}")
    assert dots(table) == [None, PODS]
    assert dots(table.run("set Ann smashed=off")) == [PODS, PODS]


@pytest.mark.parametrize(
    "line", ["transponder Bo take", "transponder Bo take Ann", "take Bo transponder", "take Bo ann"]
)
def test_one_on_the_deck_can_be_picked_up_with_full_hands(ship, line):
    table = ship(f"set Bo items=axe,axe,axe\ntransponder Ann leave\n{line}\nmove Bo mess")
    assert (dots(table), table["Ann"]["place"]) == (["Mess", "Mess"], PODS)
    assert table.players_view.log[-1] == "Ann's dot moves to Mess. Bo's dot moves to Mess."
    table.run("drop Bo transponder\nmove Bo court")
    assert dots(table) == ["Mess", "Squash Court"]


@pytest.mark.parametrize(("face", "dot"), [(3, PODS), (4, "Mess")])
@pytest.mark.parametrize("line", ["transponder Ann plant Bo", "transponder Bo take Ann"])
def test_planting_or_snatching_one_is_an_action_roll(ship, line, face, dot):
    assert dots(ship(f"{line} @{face}\nmove Bo mess")) == [dot, "Mess"]


@pytest.mark.parametrize(
    "script", ["give Ann transponder to Bo", "effect Bo vomiting 1\ntransponder Ann plant Bo"]
)
def test_the_willing_and_the_helpless_need_no_roll(ship, script):
    table = ship(script)
    assert table.last["total"] is None
    assert dots(table.run("set Bo place=mess\nmove Ann med")) == ["Mess", "Mess"]
    assert "Bo has Ann's transponder" in table.refusal("transponder Ann leave")


@pytest.mark.parametrize(("face", "dot"), [(3, PODS), (4, None)])
def test_smashing_one_that_is_worn_is_an_action_roll(ship, face, dot):
    assert dots(ship(f"transponder Bo smash Ann @{face}")) == [dot, PODS]


@pytest.mark.parametrize("line", ["remove Cy", "simuloid Cy"])
def test_it_stays_behind_when_its_bearer_goes(ship, line):
    table = ship(f"pc Cy\ngive Ann transponder to Cy\nmove Cy mess\n{line}")
    assert dots(table) == ["Mess", PODS]
    table.run("move Ann mess\ntransponder Ann wear\nmove Ann court")
    assert dots(table) == ["Squash Court", PODS]


def test_slips_are_refused(ship):
    table = ship("npc Thing")
    assert "On whom" in table.refusal("transponder Ann plant")
    assert "Only a player" in table.refusal("transponder Thing leave")
    assert "already" in table.run("transponder Ann leave").refusal("transponder Ann leave")


@pytest.mark.parametrize(
    ("setup", "line", "warned"),
    [
        ("transponder Ann leave", "attack Ann Bo", ["Ann"]),
        ("transponder Ann leave", "attack Bo Ann", ["Ann"]),
        ("transponder Ann leave", "test Ann vs=Bo", ["Ann"]),
        ("transponder Ann leave", "~attack Ann Bo", []),
        ("transponder Ann leave\ntransponder Bo leave", "attack Ann Bo", []),
        ("transponder Ann smash", "attack Ann Bo", []),
        ("", "attack Ann Bo", []),
    ],
)
def test_the_preview_warns_when_a_public_act_belies_a_dot(ship, setup, line, warned):
    preview = ship(f"{setup}\nmove party mess").engine.preview(line)
    text = entry_text(preview.entry)
    assert [name for name in ("Ann", "Bo") if f"gives away {name}'s" in text] == warned


def test_each_dot_has_one_colour_everywhere(ship):
    table = ship(
        "npc Thing\n" * 5
        + "".join(f"pc {name}\n" for name in ["Cy", "Di", "Ed", "Fay", "Gus", "Hal"])
    )
    table.run("remove Bo\npc Ivy\ntransponder Ann leave\nmove Ann,Cy,Di mess")
    view = table.players_view
    colours = {table[seat.name]["tag"]: seat.colour for seat in view.seats if seat.colour}
    assert len(set(colours.values())) == 8
    table.run("remove foes")
    for lines in (view.panel, true_map(table.engine.board, None)):
        spans = [span for line in lines for span in line]
        assert {span.text: span.style for span in spans if span.text in colours} == colours
    assert table.run("set Ann colour=red").players_view.seats[0].colour == "red"
