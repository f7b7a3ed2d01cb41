"""The players' screen is the wrist map, and gives nothing else away."""

import pytest

from gmscreen.players.changes import places
from gmscreen.rules.views.lines import plain

# Everything here is public, and must read the same whatever lies behind it.
OPEN_PLAY = """
next
test Ann medicine 4
attack Ann Bo 5
search Bo 4
sanity party
hazard Bo laser 1 1
roll events 1
roll events 5
roll events 6
roll events @7,1
roll events @10,1
damage Ann 1
heal Ann 1
scores
next
"""
SECRETS = [
    "set Ann role=nancy\nset Bo role=pudsey",
    "set Ann role=pudsey\ndiscover Ann",
    "set Ann role=zeus\ngive Ann peanuts\nuse Ann peanuts",
    "give Ann chloroform\ngive Ann lantern\ngive Bo space suit",
    "damage Ann 3\ndamage Bo 4 track=sanity",
    "set Bo life=5",
    "effect Bo disorientated 3\nhazard Ann plant 1",
    "transponder Bo leave\nmove Bo mess\ndispense Bo\ntake Bo knife\ndrop Bo knife",
    "transponder Ann leave\nmove Ann med\nforce Ann bridge 6\nmove Ann bridge",
    "transponder Ann leave\ngive Ann red keypass\nmove Ann med\nmove Ann cabin",
    "~attack Bo Ann chainsaw 6\n~test Ann 1",
    "damage Bo 10\nsimuloid Bo",
]


def wrist_map(table):
    return "\n".join(map(plain, table.players_view.panel))


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_makes_no_difference_to_what_the_players_see(ship, secret):
    innocent, guilty = ship(), ship(secret)
    for line in OPEN_PLAY.strip().splitlines():
        assert guilty.run(line).players_view == innocent.run(line).players_view, line
    assert guilty.players_view.clocks == {"Self destruct": 5}


def test_the_dot_follows_the_transponder(ship):
    table = ship("~move Ann Mess")
    assert "Mess: a Ann" in wrist_map(table)
    table.run("transponder Ann leave\nmove Ann court")
    assert "Mess: a Ann" in wrist_map(table)
    assert "Squash Court" not in table.players_view.model_dump_json(exclude={"map"})
    assert "Squash Court" not in places(table.players_view).values()
    table.run("move Ann mess\ntransponder Ann wear\nmove Ann hydro")
    assert "Hydroponics Bay: a Ann" in wrist_map(table)
    assert "Ann" not in wrist_map(table.run("transponder Ann smash"))


def test_the_players_see_who_is_grurgan_and_no_more_of_the_deal(ship):
    blart = ship("pc Cy\ndeal @blart,pudsey,smgrthh").players_view
    assert [seat.looks for seat in blart.seats] == ["Grurgan", None, "Grurgan"]
    assert blart == ship("pc Cy\ndeal @smgrthh,pudsey,blart").players_view
    assert ship().engine.preview("set Bo grurgan").shows == ["Bo as Grurgan"]


def test_only_players_in_sight_have_dots(ship):
    assert "Hypersleep Chamber: a Ann " in wrist_map(ship("npc Thing\nmooks 3\nhide Bo"))


def test_the_extra_blip_goes_with_the_captains_body(ship):
    table = ship()
    assert "Engine Room: ? unknown" in wrist_map(table)
    table.run("set Ann place=engine\nunlock all\ntake Ann body\nmove Ann mess\ndrop Ann body")
    assert "Mess: a Ann, ? unknown" in wrist_map(table)
    assert "Engine Room:" not in wrist_map(table)


def test_a_scattered_crew_fits_under_the_map_on_a_small_screen(ship):
    table = ship('move Ann mess\nmove Bo med\npc Cy\npc Di place="bunk b"')
    lines = wrist_map(table).splitlines()
    assert len(lines) <= 11
    assert max(map(len, lines)) <= 56
    assert "Medical Bay: b Bo" in lines[-1]


def test_a_secret_knockout_does_not_change_who_is_next(ship):
    table = ship("pc Cy\ngive Ann chloroform\nnext")
    before = table.players_view
    assert table.run("~attack Ann Bo @6").effects("Bo") == {"knocked out": 2}
    assert table.players_view == before


def test_a_secret_killing_does_not_change_who_is_next_until_that_turn(ship):
    table = ship("pc Cy\ngive Ann missile\nnext")
    before = table.players_view
    assert (before.up, before.next) == ("Ann", "Bo")
    assert table.run("~attack Ann Bo @6")["Bo"]["status"] == "out"
    assert table.players_view == before
    after = table.run("next").players_view
    assert (after.up, after.next) == ("Cy", "Ann")


@pytest.mark.parametrize(
    ("line", "now", "later"),
    [
        ("~attack Ann Bo missile @6", [], ["Cy next"]),
        ("~transponder Ann leave", [], []),
        ("~transponder Ann smash", ["Ann's dot gone"], []),
        ("~move Ann mess", ["Ann's dot in Mess"], []),
        ("~give Bo body", ["a blip in Engine Room and Hypersleep Chamber"], []),
    ],
)
def test_the_preview_says_what_the_players_will_see(ship, line, now, later):
    preview = ship("pc Cy\nnext").engine.preview(line)
    assert (preview.shows, preview.shows_later) == (now, later)
