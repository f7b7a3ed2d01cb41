"""The map, locks, searches and hazards."""

import pytest

from gmscreen.content.gear import Item
from gmscreen.content.tables import Table
from gmscreen.rules.hypersleep.content import Clue, Room
from gmscreen.rules.hypersleep.ship import Ship, exits

# From the book: what lies there, and how many random things a search and then force turn up.
ROOMS = {
    "Hypersleep Chamber": ([], 0, 0),
    "Engine Room": (["Crow bar", "Red keypass", "Captain's body"], 0, 3),
    "Sleeping Quarters A": (["Guitar", "Orange moonboots", "Orange keypass", "Jigsaw"], 4, 0),
    "Sleeping Quarters B": (
        ["Hair dryer", "Swimming certificate", "VR headset", "Exercise bike"],
        3,
        0,
    ),
    "Mess": (["Knife", "Nose flute", "Grurgan salad"], 0, 0),
    "Armoury": (["Bourbon biscuits", "Flash light"], 0, 0),
    "Captain's Cabin": ([], 2, 1),
    "Squash Court": ([], 0, 0),
    "Hydroponics Bay": ([], 2, 0),
    "Cargo Bay": ([], 0, 3),
    "Medical Bay": (["Lazer scalpel", "Microscope"], 1, 0),
    "Bridge": ([], 0, 0),
    "Workshop": (["Flash light", "Crow bar", "Lascutter", "Green keypass"], 0, 0),
}


def lying(table, name):
    board = table.engine.board
    return [item.name for item in board.game.read(Ship).lying(board, board.content[Room].get(name))]


@pytest.mark.parametrize("name", ROOMS)
def test_every_room_holds_what_the_book_says(ship, name):
    fixed, searched, forced = ROOMS[name]
    table = ship(f'set Ann place="{name}"\nunlock all\nsearch Ann 3')
    assert lying(table, name) == fixed
    table.run("search Ann 4\nsearch Ann 6")
    assert len(lying(table, name)) == len(fixed) + searched
    if forced:
        table.run("force Ann 4")
    assert len(lying(table, name)) == len(fixed) + searched + forced
    assert "Nothing in or around" in table.refusal("force Ann")


def test_the_pack_agrees_with_itself(ship):
    board = ship().engine.board
    rooms = board.content[Room].all()
    assert [room.name for room in rooms] == list(ROOMS)
    assert [row.text for row in board.content[Table]["rooms"].rows] == list(ROOMS)
    for room in rooms:
        assert all(map(board.content[Item].get, room.items))
        assert all(map(board.content[Clue].get, room.clues))
        assert set(room.doors) <= set(ROOMS)
        for way in exits(board, room):  # Or the map could not draw the door.
            assert abs(way.at[0] - room.at[0]) + abs(way.at[1] - room.at[1]) == 1


def test_every_room_can_be_reached_with_the_keypasses_found_on_the_way(ship):
    table = ship()
    board = table.engine.board
    reached = {"Hypersleep Chamber"}
    for _ in ROOMS:
        found = [item for name in reached for item in lying(table, name)]
        ways = [way for name in reached for way in exits(board, board.content[Room].get(name))]
        reached |= {w.name for w in ways if not w.lock or f"{w.lock.title()} keypass" in found}
    assert reached == set(ROOMS)


@pytest.mark.parametrize("typed", ["Medical Bay", '"medical bay"', "to the medbay", "med", "medi"])
def test_a_room_by_any_name(ship, typed):
    assert ship(f"move Ann {typed}")["Ann"]["place"] == "Medical Bay"


def test_a_move_goes_through_one_door(ship):
    table = ship()
    assert "not adjacent" in table.refusal("move Ann Workshop")
    assert "already" in table.refusal("move Ann pods")
    assert "could be" in table.refusal("move Ann sleeping")
    assert "No room is called" in table.refusal("move Ann Sauna")


@pytest.mark.parametrize(
    ("start", "room", "colour"),
    [
        ("med", "Armoury", "red"),
        ("med", "Captain's Cabin", "red"),
        ("med", "Bridge", "green"),
        ("mess", "Engine Room", "orange"),
    ],
)
def test_a_keypass_opens_its_own_colour(ship, start, room, colour):
    wrong = "green" if colour == "red" else "red"
    table = ship(f"move party {start}\ngive Ann {colour} keypass\ngive Bo {wrong} keypass")
    assert f"{colour} keypass" in table.refusal(f"move Bo {room}")
    assert "no keypass" in table.refusal(f"unlock {room} by=Bo")
    assert table.run(f"move Ann {room}\nmove Bo {room}")["Bo"]["place"] == room
    table.run(f"move Ann {start}\nlock {room} by=Ann @1")
    assert table["Bo"]["tracks"]["sanity"] == 9
    assert "locked" in table.refusal(f"move Bo {start}")


@pytest.mark.parametrize(
    ("edge", "opens"),
    [("give Ann camera", False), ("give Ann crowbar", True), ("set Ann role=zeus", True)],
)
def test_a_tool_or_zeus_helps_to_force_a_door(ship, edge, opens):
    table = ship(f"move Ann med\n{edge}\nforce Ann bridge door @2,5")
    assert ("Unlocked: Bridge" in table.last["text"]) == opens


def test_the_engine_room_locker_has_two_items_and_a_weapon(ship):
    table = ship("set Ann place=engine\nforce Ann locker @4,1,2,19")
    assert lying(table, "Engine Room")[3:] == ["Axe", "Camera", "Chainsaw"]


@pytest.mark.parametrize(("item", "kept"), [("camera", 2), ("flashlight", 5), ("goggles", 5)])
def test_searching_in_the_dark_is_at_a_disadvantage(ship, item, kept):
    assert ship(f"set Ann place=engine\ngive Ann {item}\nsearch Ann @5,2").last["total"] == kept


def test_a_search_reads_out_the_clue(ship):
    table = ship("move Ann mess\nsearch Ann @3")
    assert "Zenova" not in table.last["text"]
    assert "Blart*" in table.run("search Ann @4").last["text"]


@pytest.mark.parametrize(
    ("who", "faces", "sanity", "limit"),
    [
        ("species=human", "4", 10, 3),
        ("species=human", "3,1", 8, 1),
        ("species=human", "1,2", 8, 2),
        ("species=human", "2,3", 9, 3),
        ("species=human", "2,6", 9, 3),
        ("grurgan", "4,3", 9, 3),
        ("role=smith", "4,2", 8, 2),
        ("role=blart", "5", 10, 3),
    ],
)
def test_the_workshop_laser(ship, who, faces, sanity, limit):
    table = ship(f"set Ann place=court {who}\nmove Ann workshop @{faces}")
    assert table["Ann"]["tracks"] == {"life": 10, "sanity": sanity}
    assert "drop" in table.run("give Ann axe\n" * limit).refusal("give Ann axe")


def test_the_lowest_limit_holds_and_outlasts_the_fight(ship):
    table = ship("set Ann items=axe,camera\nnext\nhazard Ann laser @1,1")
    assert "must drop 1" in table.last["text"]
    table.run("hazard Ann laser @1,2\nend\ndrop Ann axe")
    assert "only 1" in table.refusal("take Ann axe")


def test_the_laser_fires_once_at_each_until_disabled(ship):
    table = ship("pc Cy\nset party place=court\nmove Ann shop @6\nmove Ann court\nmove Ann shop")
    assert "Laser" not in table.last["text"]
    assert "Laser" in table.run("disable Ann @3\nmove Bo shop @6").last["text"]
    assert "Laser" not in table.run("disable Ann @4\nmove Cy shop").last["text"]


@pytest.mark.parametrize("tool", ["lighter", "hammer"])
def test_the_plant_holds_a_searcher_until_burned_or_clubbed(ship, tool):
    table = ship(f"set party place=hydro items={tool},camera\nsearch Ann @4,1,1,2")
    assert table["Ann"]["tracks"] == {"life": 9, "sanity": 9}
    assert lying(table, "Hydroponics Bay") == ["Axe", "Axe"]
    assert "held" in table.run("use Ann camera").refusal("move Ann mess")
    assert table.run(f"use Bo {tool}\nmove Ann mess")["Ann"]["place"] == "Mess"
    assert table.run("search Bo @4,3")["Bo"]["tracks"] == {"life": 10, "sanity": 10}


def test_the_cat_is_one_sanity_check(ship):
    table = ship("hazard Ann cat @2")
    assert table["Ann"]["tracks"] == {"life": 10, "sanity": 9}
    assert "spent" in table.run("hazard Bo cat @3").last["text"]
    assert table["Bo"]["tracks"]["sanity"] == 10


def test_the_headset_costs_sanity_each_time(ship):
    table = ship("move Ann qb\nuse Ann headset\ntake Ann vr\nuse Ann vr\nhazard Ann headset")
    assert (table["Ann"]["tracks"]["sanity"], table["Ann"]["items"]) == (7, ["VR headset"])
